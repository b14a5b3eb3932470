"""Views that rank the whole field, as jobs for `Work.view`.

A worker process imports a job's module, so these stay apart from the commands and all they load.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from bot.competition import Competition
from bot.replies import Message
from bot.views import players, standings
from bot.wording import Words

if TYPE_CHECKING:
    from bot.sheets.band import Band


def card(words: Words, player: int, competition: Competition) -> list[str]:
    return list(players.card(words, competition, player))


def glance(words: Words, after: int | None, player: int | None, competition: Competition) -> str:
    return standings.glance(words, competition, competition.standings(after), player)


def pages(
    words: Words, after: int | None, band: "Band | None", competition: Competition
) -> list[Message]:
    state, table = competition.state, competition.standings(after)
    if band is None:
        return standings.messages(words, competition, table, after)
    table = band.places(words, state, table)
    return [
        replace(page, blocks=(*page.blocks, band.note(words, state, table)))
        for page in standings.messages(words, competition, table, after, band.name(words))
    ]
