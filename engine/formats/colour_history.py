"""Colours for the formats that choose opponents first and colours afterwards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from engine.crosstable import Colour
from engine.statements import Statement
from engine.tournament.games import Game, GameKind, Round


class ColourRule(StrEnum):
    BALANCE = "balance"
    REMATCH = "rematch"
    ALTERNATION = "alternation"
    LEVEL = "level"


@dataclass(frozen=True)
class ColourByHistory(Statement):
    player: int
    opponent: int
    colour: Colour
    rule: ColourRule


class ColourHistory:
    """The colours of the games so far. Forfeits and deciders do not count."""

    def __init__(self, rounds: Iterable[Round]) -> None:
        self.balance: Counter[int] = Counter()
        self._latest: Counter[int] = Counter()
        self._white_of: dict[tuple[int, int], int] = {}
        for round_ in rounds:
            for game in round_.games:
                if game.kind is GameKind.REGULAR and not game.is_forfeit:
                    self._note(game.white, game.black)
                    if game.partners:
                        second = game.seatings[1]
                        self._note(second.white, second.black)

    def _note(self, white: int, black: int) -> None:
        self.balance[white] += 1
        self.balance[black] -= 1
        self._latest[white], self._latest[black] = 1, -1
        self._white_of[_in_order(white, black)] = white

    def seat(self, first: int, second: int) -> tuple[int, int]:
        """White and Black. `first` has White if their histories do not decide."""
        return (second, first) if self._compare(first, second)[0] > 0 else (first, second)

    def explain(self, game: Game, player: int) -> ColourByHistory:
        colour = game.side_of(player)
        opponent = game.side(colour.other)[0]
        return ColourByHistory(player, opponent, colour, self._compare(player, opponent)[1])

    def _compare(self, first: int, second: int) -> tuple[int, ColourRule]:
        if lead := self.balance[first] - self.balance[second]:
            return lead, ColourRule.BALANCE
        if white := self._white_of.get(_in_order(first, second)):
            return (1 if white == first else -1), ColourRule.REMATCH
        if lead := self._latest[first] - self._latest[second]:
            return lead, ColourRule.ALTERNATION
        return 0, ColourRule.LEVEL


def _in_order(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one < other else (other, one)
