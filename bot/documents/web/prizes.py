"""The prize list and the school table on the web."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from bot.documents.printing import Sheet
from bot.documents.sheets import prizes as sheets
from bot.documents.web import tables
from bot.documents.web.page import Block, Text
from bot.model.prizes import Entrants, has_school_table
from bot.model.tournament import Tournament
from bot.text.wording import Words
from engine.statements import Refusal


@dataclass(frozen=True)
class PrizeSource:
    entrants: Entrants
    # A school may be named after a player, such as its coach.
    shorten_names: Callable[[Sheet], Sheet]


def has_prize_page(tournament: Tournament) -> bool:
    return bool(tournament.state.prizes) or has_school_table(tournament)


def blocks(
    words: Words, tournament: Tournament, source: PrizeSource, targets: Mapping[str, str]
) -> Iterator[Block]:
    if tournament.state.prizes:
        sheet = source.shorten_names(sheets.prizes(words, tournament, source.entrants))
        if sheet.subtitle:
            yield Text((sheet.subtitle,))
        # The last column gives reasons, which would tell the age or sex of those who did not win.
        [section] = sheet.sections
        rows = tuple(row[:-1] for row in section.rows)
        yield tables.table(replace(section, columns=section.columns[:-1], rows=rows), targets)
        yield from tables.notes(sheet)
    if has_school_table(tournament):
        try:
            sheet = source.shorten_names(sheets.schools(words, tournament, source.entrants))
        except Refusal:
            yield Text((words("web-no-schools"),), words("schools-title"))
        else:
            yield replace(tables.table(sheet.sections[0], {}), heading=words("schools-title"))
            yield from tables.notes(sheet)
