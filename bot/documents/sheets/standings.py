"""The standings, with the tie-breaks explained."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.documents.printing import Align, Column, Emphasis, Section, Sheet
from bot.documents.sheets.subject import Subject
from bot.model.records import SeasonRow
from bot.text.joining import dotted
from bot.views.standings import has_left, heading, row_rating, value_text
from bot.views.tiebreak_names import tiebreak_explanation, tiebreak_name
from engine.statements import Refusal
from engine.tournament.state import Standing, Standings

_PODIUM = 3


@dataclass
class NobodyToPrint(Refusal):
    pass


class Leaderboard:
    """The places, names, ratings and points with which standings and crosstables begin."""

    def __init__(self, subject: Subject, standings: Standings) -> None:
        if not standings.rows:
            raise NobodyToPrint
        self._subject = subject
        self._rows = standings.rows
        self._rated = any(subject.rating(row.players) for row in standings.rows)

    def columns(self) -> Iterator[Column]:
        subject = self._subject
        yield Column("#", Align.RIGHT, Emphasis.MUTED)
        yield subject.name_column()
        if self._rated:
            yield Column(subject.words("column-rating"), Align.RIGHT, Emphasis.MUTED)
        if subject.state.rounds:
            yield subject.centred("column-points", Emphasis.STRONG)

    def cells(self, number: int, row: Standing) -> Iterator[str]:
        subject, tournament = self._subject, self._subject.tournament
        yield str(number)
        yield tournament.row_name(row) + " *" * has_left(tournament, row)
        if self._rated:
            yield str(row_rating(subject.state, row) or "")
        if subject.state.rounds:
            yield subject.words.points(row.points)

    def notes(self) -> Iterator[str]:
        subject = self._subject
        if any(has_left(subject.tournament, row) for row in self._rows):
            yield subject.words("key-left")
        if subject.tournament.rules.by_teams and subject.state.rounds:
            yield subject.words("team-points-key", primary=subject.state.settings.primary)
        if subject.words.has(key := f"sheet-places-{subject.state.settings.format}"):
            yield subject.words(key)


def standings(subject: Subject) -> Sheet:
    words, state, band = subject.words, subject.state, subject.band
    table = subject.tournament.standings(subject.round)
    if band:
        table = band.places(words, state, table)
    board = Leaderboard(subject, table)
    codes = table.tiebreaks if state.rounds else ()
    rows = tuple(
        (
            *board.cells(row.rank if state.rounds else number, row),
            *(value_text(words, value) for value in row.values[: len(codes)]),
        )
        for number, row in enumerate(table.rows, 1)
    )
    columns = (*board.columns(), *(Column(code, Align.RIGHT) for code in codes))
    notes = (*board.notes(), band.note(words, state, table) if band else "", *_key(subject, codes))
    return Sheet(
        subject.tournament.title,
        dotted(
            heading(words, subject.tournament, subject.round),
            band.name(words) if band else "",
            subject.headline,
        ),
        (Section("", columns, rows, highlighted_rows(table.rows)),),
        tuple(filter(None, notes)),
    )


def highlighted_rows(rows: Sequence[Standing | SeasonRow]) -> int:
    """Counts the rows to highlight, which is none while many players share the top places."""
    top = [row for row in rows if row.rank <= _PODIUM]
    leaders = len([*takewhile(lambda row: row.points > 0, top)])
    return leaders if leaders <= 2 * _PODIUM else 0


def _key(subject: Subject, codes: Sequence[str]) -> Iterator[str]:
    words = subject.words
    if subject.picture:
        yield " · ".join(f"{code}: {tiebreak_name(words, code)}" for code in codes)
    elif codes:
        yield words("sheet-tiebreaks")
        for code in codes:
            name, about = tiebreak_name(words, code), tiebreak_explanation(words, code)
            yield words("sheet-tiebreak", code=code, name=name, about=about)
