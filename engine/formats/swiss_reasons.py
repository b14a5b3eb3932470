"""What a Swiss has to say about a round that its system did not pair in the usual way."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from engine.statements import Statement
from engine.tournament.games import Method


@dataclass(frozen=True)
class SwissLookedAhead(Statement):
    pass


@dataclass(frozen=True)
class SwissLookAheadGaveUp(Statement):
    pass


@dataclass(frozen=True)
class SwissRelaxed(Statement):
    pass


@dataclass(frozen=True)
class SwissRematches(Statement):
    pass


@dataclass(frozen=True)
class SwissUsualOpponent(Statement):
    player: int
    other: int


@dataclass(frozen=True)
class SwissUsualBye(Statement):
    player: int


@dataclass(frozen=True)
class SwissStartingOrder(Statement):
    by_lot: bool


@dataclass(frozen=True)
class SwissOpenGameAsDraw(Statement):
    player: int


@dataclass(frozen=True)
class SwissBothColours(Statement):
    pass


METHOD_NOTES: dict[Method, Statement] = {
    Method.LOOKAHEAD: SwissLookedAhead(),
    Method.UNCHECKED: SwissLookAheadGaveUp(),
    Method.RELAXED: SwissRelaxed(),
    Method.REMATCHES: SwissRematches(),
}


def renumbered(statement: Statement, player_of: Callable[[int], int]) -> Statement:
    """The statement with players' own numbers in place of their pairing numbers."""
    original: Any = statement
    changes: dict[str, object] = {
        name: player_of(number)
        for name in ("player", "opponent", "other")
        if (number := getattr(original, name, None))
    }
    if players := getattr(original, "players", None):
        changes["players"] = tuple(map(player_of, players))
    return replace(original, **changes) if changes else statement
