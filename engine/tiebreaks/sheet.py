"""A crosstable as the tie-breaks see it, with points as whole numbers of a common unit."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from math import lcm
from typing import Any

from propcache.api import cached_property

from engine.crosstable import FORFEITS, PLAYED, Cell, Colour, Crosstable, Mark
from engine.tiebreaks.codes import Code
from engine.tiebreaks.working import Term, Working

_PAIRED = PLAYED | FORFEITS
_FREED_AT_ONCE = 5000


@dataclass(slots=True)
class Round:
    number: int
    mark: Mark
    points: int
    opponent: int | None
    colour: Colour | None


@dataclass
class Sheet:
    """`rows` leaves out games without a result, and rounds that have no result yet."""

    table: Crosstable
    rows: dict[int, list[Round]]
    ratings: dict[int, int]
    rounds: int
    # How many units make a point, and what a win and a draw are worth in them.
    unit: int
    win: int
    draw: int
    # What Buchholz and its kin add up, by player and by whether forfeits count as games.
    opponents: dict[tuple[int, bool], list[tuple[Term, int]]] = field(
        default_factory=dict, init=False
    )
    # The same as bare numbers, for the `regular_rows`.
    faced: dict[int, list[int]] = field(default_factory=dict, init=False)
    _remembered: dict[Hashable, dict[int, Working]] = field(default_factory=dict, init=False)
    _scores: dict[Hashable, dict[int, int]] = field(default_factory=dict, init=False)

    @cached_property
    def cells(self) -> dict[int, tuple[Cell, ...]]:
        return {card.number: card.cells for card in self.table.cards}

    @cached_property
    def scored(self) -> dict[int, list[int]]:
        return {player: [round.points for round in row] for player, row in self.rows.items()}

    @cached_property
    def points(self) -> dict[int, int]:
        return {player: sum(scored) for player, scored in self.scored.items()}

    @cached_property
    def regular_rows(self) -> dict[int, list[Round]]:
        """The rows that hold nothing but games that were played."""
        rows = self.rows.items()
        others = {n for n, row in rows for r in row if r.mark not in PLAYED or not r.opponent}
        return {n: row for n, row in rows if n not in others} if others else self.rows

    @cached_property
    def most_games(self) -> int:
        return max(sum(r.opponent is not None for r in row) for row in self.rows.values())

    @cached_property
    def before_last_round(self) -> "Sheet":
        """With every game of the last round drawn, whatever its result (C.07 8.3)."""
        last = self.table.rounds
        if not last or last < self.table.planned_rounds:
            return self
        rows = {}
        for card in self.table.cards:
            cell = card.cells[-1]
            final = Round(last, Mark.DRAW, self.draw, cell.opponent, cell.colour)
            if cell.opponent is None:
                final = replace(final, mark=cell.mark, points=int(cell.points * self.unit))
            rows[card.number] = [*(r for r in self.rows[card.number] if r.number < last), final]
        return replace(self, rows=rows, rounds=last)

    def games(self, player: int, *, with_forfeits: bool) -> list[tuple[int, Round]]:
        """The player's opponents, each with the round in which they met."""
        marks = _PAIRED if with_forfeits else PLAYED
        return [(r.opponent, r) for r in self.rows[player] if r.opponent and r.mark in marks]

    def scores(self, score: Callable[["Sheet", int], int]) -> dict[int, int]:
        """Everyone's score by one way of counting, worked out once."""
        if score not in self._scores:
            self._scores[score] = {player: score(self, player) for player in self.rows}
        return self._scores[score]

    def workings(self, rule: "Rule", code: Code) -> dict[int, Working]:
        """Everyone's value of one tie-break, worked out once."""
        if code not in self._remembered:
            self._remembered[code] = {player: rule(self, code, player) for player in self.rows}
        return self._remembered[code]

    def clear(self) -> None:
        """Frees a large one player by player, as freeing it at once would stop other threads."""
        if len(self.rows) * self.rounds < _FREED_AT_ONCE:
            return
        by_player: list[dict[Any, Any]] = [*self._remembered.values(), self.opponents]
        by_player += self.faced, self.scored, self.regular_rows, self.rows
        for each in by_player:
            while each:
                each.popitem()


Rule = Callable[[Sheet, Code, int], Working]


def sheet_of(table: Crosstable, unrated: int | None) -> Sheet:
    scoring = table.scoring
    # Cells share a few fractions, which are slow to take apart and to hash.
    fractions = {id(cell.points): cell.points for card in table.cards for cell in card.cells}
    fractions |= {id(scoring.win): scoring.win, id(scoring.draw): scoring.draw}
    unit = lcm(*{points.denominator for points in fractions.values()})
    units = {key: each.numerator * unit // each.denominator for key, each in fractions.items()}
    rounds, pending = _rounds_with_results(table), Mark.PENDING
    rows = {
        card.number: [
            Round(number, cell.mark, units[id(cell.points)], cell.opponent, cell.colour)
            for number, cell in enumerate(card.cells[:rounds], 1)
            if cell.mark is not pending
        ]
        for card in table.cards
    }
    ratings = {card.number: rating for card in table.cards if (rating := card.rating or unrated)}
    win, draw = units[id(scoring.win)], units[id(scoring.draw)]
    return Sheet(table, rows, ratings, rounds, unit, win, draw)


def _rounds_with_results(table: Crosstable) -> int:
    """Publishing a round changes no tie-break: its byes count from its first result."""
    for rounds in range(table.rounds, 0, -1):
        marks = {card.cells[rounds - 1].mark for card in table.cards}
        if Mark.PENDING not in marks or marks & _PAIRED:
            return rounds
    return 0
