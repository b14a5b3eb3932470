"""The prize list and the school table as files, for the chat and the command line alike."""

from dataclasses import dataclass
from fractions import Fraction

from bot.chat.replies import File
from bot.documents import sheets
from bot.documents.printing import Paper, Sheet
from bot.documents.sheets import prizes as prize_sheets
from bot.files.spreadsheet import Value, csv_file
from bot.model.prizes import Entrants, school_rules
from bot.model.tournament import Tournament
from bot.text.wording import DEFAULT_LANGUAGE, Words, words_for
from bot.views import prizes as prize_views
from bot.views import schools as school_views
from engine.statements import Refusal


@dataclass
class NoPrizes(Refusal):
    organiser: bool = True


def prizes(
    words: Words, tournament: Tournament, field: Entrants, suffix: str, paper: Paper
) -> sheets.Rendered:
    """Gives a CSV file, a PDF or pictures. It blocks, so offload it."""
    if not tournament.state.prizes:
        raise NoPrizes
    stem = sheets.file_stem(tournament, "prizes", 0)
    if suffix != "csv":
        return _printed(words, prize_sheets.prizes(words, tournament, field), stem, suffix, paper)
    rows: list[tuple[Value, ...]] = [("prize", "name", "amount")]
    # Programs read it, so it is in English, and an amount of money is a bare number.
    for row in prize_views.rows(words_for(DEFAULT_LANGUAGE), tournament, field):
        things = " + ".join(row.items)
        prize = f"{row.prize} (with {things})" if things and row.cents else row.prize
        rows.append(
            (prize, row.name, things if things and not row.cents else Fraction(row.cents, 100))
        )
    return sheets.Rendered((File(f"{stem}.csv", csv_file(rows)),), ())


def schools(
    words: Words,
    tournament: Tournament,
    field: Entrants,
    suffix: str,
    paper: Paper,
    after_round: int | None = None,
    best: int | None = None,
) -> sheets.Rendered:
    """Gives a CSV file, a PDF or pictures. It blocks, so offload it."""
    stem, rules = (
        sheets.file_stem(tournament, "schools", after_round or 0),
        school_rules(tournament, best),
    )
    if suffix != "csv":
        sheet = prize_sheets.schools(words, tournament, field, rules, after_round)
        return _printed(words, sheet, stem, suffix, paper)
    rows: list[tuple[Value, ...]] = [("rank", "name", "points", "players")]
    rows += [
        (row.rank, school_views.team_name(row), row.points, len(row.counted))
        for row in school_views.ranked(tournament, field, rules, after_round)
    ]
    return sheets.Rendered((File(f"{stem}.csv", csv_file(rows)),), ())


def _printed(words: Words, sheet: Sheet, stem: str, suffix: str, paper: Paper) -> sheets.Rendered:
    return sheets.render_document(words, sheet, stem, paper=None if suffix == "png" else paper)
