"""Colours for the formats that choose opponents first and colours afterwards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, count, cycle

from engine.crosstable import Colour
from engine.statements import Statement
from engine.tournament.games import Game, GameKind, Result, Round

_FORFEITS = frozenset(result for result in Result if result.is_forfeit)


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
        boards: list[tuple[int, int]] = []
        regular = GameKind.REGULAR
        for round_ in rounds:
            for game in round_.games:
                if game.kind is regular and game.result not in _FORFEITS:
                    boards.append((game.white, game.black))
                    if game.partners:
                        boards.append(game.partners[::-1])
        seats = [*chain.from_iterable(boards)]
        self.balance = Counter(seats[::2])
        self.balance.subtract(Counter(seats[1::2]))
        self._latest = dict(zip(seats, cycle((1, -1))))
        # By White and Black, how recently they last met with those colours.
        self._met = dict(zip(boards, count(1)))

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
        if lead := self._met.get((first, second), 0) - self._met.get((second, first), 0):
            return lead, ColourRule.REMATCH
        if lead := self._latest.get(first, 0) - self._latest.get(second, 0):
            return lead, ColourRule.ALTERNATION
        return 0, ColourRule.LEVEL
