"""The records that single out players: byes, acceleration, pairs kept apart, unusual points."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from engine.crosstable import Cell, Mark
from engine.trf.refusals import Part, TrfBonusPoints, TrfTooLarge, TrfUnknownPlayer
from engine.trf.report import MAX_ROUNDS, KeptApart
from engine.trf.text import Line

# Players times rounds. A short record can stand for millions of cells or pairs.
MAX_CELLS = 250_000

BYE_LETTERS = {"F": Mark.FULL_BYE, "H": Mark.HALF_BYE, "Z": Mark.ZERO_BYE}
RESULT_LETTERS = {
    **BYE_LETTERS,
    "W": Mark.WIN,
    "D": Mark.DRAW,
    "L": Mark.LOSS,
    "+": Mark.FORFEIT_WIN,
    "-": Mark.FORFEIT_LOSS,
    "U": Mark.PAIRING_BYE,
}


class Instructions:
    """Reads those records, turning the file's starting numbers into pairing numbers."""

    def __init__(self, numbers: Mapping[int, int]) -> None:
        self._numbers = numbers
        self._cells_left = 2 * MAX_CELLS

    def byes(self, lines: Iterable[Line], next_round: int) -> Iterator[tuple[int, int, Mark]]:
        """Round, player and kind of bye, from 240 and XXZ."""
        for line in lines:
            if line.record == "XXZ":
                round, mark, listed = next_round, Mark.ZERO_BYE, line.value
            elif line.columns(5, 5).upper() in BYE_LETTERS:
                round, listed = line.round(line.columns(6, 9)), line.columns(10)
                mark = BYE_LETTERS[line.columns(5, 5).upper()]
            else:
                raise line.bad(Part.BYE, line.value)
            for player in self._players(line, listed):
                yield round, player, mark

    def kept_apart(self, line: Line) -> KeptApart:
        """From 260 or XXP."""
        players = frozenset(self._players(line, line.columns(4 if line.record == "XXP" else 12)))
        self._spend(len(players) ** 2)
        if line.record == "XXP":
            return KeptApart(players)
        first, last = line.round(line.columns(4, 7)), line.round(line.columns(8, 11))
        return KeptApart(players, first or 1, last or first or MAX_ROUNDS)

    def virtual_points(self, lines: Iterable[Line]) -> dict[int, tuple[Fraction, ...]]:
        """From 250 and XXA."""
        given: dict[int, dict[int, Fraction]] = {}
        for line in lines:
            players, points = self._bonus(line) if line.record == "250" else self._own_bonus(line)
            self._spend(len(players) * max(points, default=1))
            for player in players:
                given.setdefault(player, {}).update(points)
        last = {
            player: max((round for round, bonus in points.items() if bonus), default=0)
            for player, points in given.items()
        }
        return {
            player: tuple(points.get(round + 1, Fraction(0)) for round in range(last[player]))
            for player, points in given.items()
            if last[player]
        }

    def award_unusual_points(self, line: Line, rows: Mapping[int, list[Cell]]) -> None:
        """299: another value for one kind of result, for some rounds and players or for all."""
        mark = RESULT_LETTERS.get(line.columns(5, 5).upper())
        if mark is None:
            raise TrfBonusPoints(line.number)
        points = line.points(line.columns(13, 18) or line.columns(7, 12))
        round = line.round(line.columns(19, 22))
        for player in self._players(line, line.columns(23)) or rows:
            cells = rows[player]
            self._spend(len(cells) + 1)
            for index, cell in enumerate(cells):
                if cell.mark is mark and round in (0, index + 1):
                    cells[index] = replace(cell, points=points)

    def _bonus(self, line: Line) -> tuple[list[int], dict[int, Fraction]]:
        points = line.points(line.columns(9, 13) or line.columns(4, 8))
        first_round = line.round(line.columns(14, 17)) or 1
        last_round = line.round(line.columns(18, 21)) or first_round
        first = line.whole(line.columns(22, 26), Part.NUMBER)
        last = line.whole(line.columns(27, 31) or str(first), Part.NUMBER)
        self._spend(len(self._numbers) + last_round)
        players = [new for old, new in self._numbers.items() if first <= old <= last]
        return players, dict.fromkeys(range(first_round, last_round + 1), points)

    def _own_bonus(self, line: Line) -> tuple[list[int], dict[int, Fraction]]:
        starts = range(9, min(len(line.text), 9 + 5 * MAX_ROUNDS), 5)
        self._spend(len(starts))
        return self._players(line, line.columns(4, 8)), {
            round: line.points(line.columns(start, start + 4) or "0")
            for round, start in enumerate(starts, 1)
        }

    def _players(self, line: Line, text: str) -> list[int]:
        listed = [line.whole(word, Part.NUMBER) for word in text.split()]
        for number in listed:
            if number and number not in self._numbers:
                raise TrfUnknownPlayer(line.number, number)
        return [self._numbers[number] for number in listed if number]

    def _spend(self, cells: int) -> None:
        self._cells_left -= cells
        if self._cells_left < 0:
            raise TrfTooLarge
