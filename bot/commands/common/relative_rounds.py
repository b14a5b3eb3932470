"""Rounds that are named without a number: `/pairings last round`, `/standings previous`."""

import re
from typing import Annotated, Literal

from bot.commands.common.declaration import Hint
from engine.tournament.state import TournamentState

RelativeRound = Annotated[Literal["last", "previous", "next"] | None, Hint.HIDDEN]

_SPELLINGS = {
    "last": r"last(?: round| rd| week)?(?:'?s)?|utols[oó]|m[uú]lt heti|son|ge[cç]en(?: hafta)?",
    "previous": r"prev(?:ious)?|el[oöő]z[oöő]|[oö]nceki",
    "next": r"next(?: week)?|k[oö]vetkez[oöő]|sonraki",
}
_ROUND = r" (?:round|rd|fordul[oó]|tur)"


def read(text: str) -> dict[str, str]:
    """A single word with a capital is left alone, as Son may be a player."""
    if text.isalpha() and text.istitle():
        return {}
    for meaning, pattern in _SPELLINGS.items():
        if re.fullmatch(rf"(?i)(?:the |az? )?(?:{pattern})(?:{_ROUND})?\??", text):
            return {"relative": meaning}
    return {}


def number(state: TournamentState, relative: str | None) -> int | None:
    """The last round is the latest that has been played, apart from postponed games."""
    if not (relative and state.rounds):
        return None
    if relative == "next":
        return state.round_number + 1
    is_over = all(game.postponed for game in state.rounds[-1].open_games)
    return state.round_number if relative == "last" and is_over else max(state.round_number - 1, 1)
