"""Views that rank the whole field, as jobs for `slow.ranked_view`.

A worker process imports a job's module, so these stay apart from the commands and all they load.
"""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot.chat.replies import Message
from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views import players, standings

if TYPE_CHECKING:
    from bot.views.rating_band import Band


def card(words: Words, player: int, tournament: Tournament) -> list[str]:
    return list(players.card(words, tournament, player))


def standings_toast(
    words: Words, after: int | None, player: int | None, tournament: Tournament
) -> str:
    return standings.standings_toast(words, tournament, tournament.standings(after), player)


def pages(
    words: Words,
    after: int | None,
    band: "Band | None",
    tournament: Tournament,
    top: int | None = None,
) -> list[Message]:
    draw = partial(_pages, words, after, band, tournament, top)
    return draw() if band else [*tournament.memo.value("table", (words, after, top), draw)]


def _pages(
    words: Words, after: int | None, band: "Band | None", tournament: Tournament, top: int | None
) -> list[Message]:
    state, table = tournament.state, tournament.standings(after)
    table = band.places(words, state, table) if band else table
    shown = replace(table, rows=tuple(r for r in table.rows if r.rank <= top)) if top else table
    if band is None:
        return standings.messages(words, tournament, shown, after)
    return [
        replace(page, blocks=(*page.blocks, band.note(words, state, table)))
        for page in standings.messages(words, tournament, shown, after, band.name(words))
    ]
