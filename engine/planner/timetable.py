"""Rounds laid into days. Times are minutes after the day's midnight."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

HOUR = 60
DAY = 24 * HOUR
USUAL_GAP = 15
# Time to enter the last result, pair and find the boards. It is all that blitz needs.
SHORTEST_GAP = 5


class Shape(StrEnum):
    EVENING = "evening"
    DAY = "day"
    WEEKEND = "weekend"
    LONG_WEEKEND = "long-weekend"
    WEEKLY = "weekly"


@dataclass(frozen=True, slots=True)
class Meal:
    """A fixed meal is kept free of games. Any other takes the first gap from `start` on."""

    start: int
    minutes: int
    fixed: bool = True

    @property
    def end(self) -> int:
        return self.start + self.minutes


@dataclass(frozen=True, slots=True)
class Day:
    """`weekday` counts from Monday, 0. A day that ends after midnight closes later than `DAY`."""

    opens: int
    closes: int
    weekday: int | None = None
    meals: tuple[Meal, ...] = ()

    @property
    def minutes(self) -> int:
        return self.closes - self.opens


@dataclass(frozen=True, slots=True)
class Slot:
    """One round. `day` counts from 1; in a weekly event it is the week."""

    round: int
    day: int
    weekday: int | None
    start: int
    end: int


_EVENING = (Day(19 * HOUR, 22 * HOUR),)
USUAL_DAYS = {
    Shape.EVENING: _EVENING,
    Shape.WEEKLY: _EVENING,
    Shape.DAY: (Day(10 * HOUR, 18 * HOUR),),
    Shape.WEEKEND: (Day(10 * HOUR, 18 * HOUR, 5), Day(10 * HOUR, 18 * HOUR, 6)),
    Shape.LONG_WEEKEND: (
        Day(18 * HOUR, 22 * HOUR, 4),
        Day(10 * HOUR, 19 * HOUR, 5),
        Day(10 * HOUR, 19 * HOUR, 6),
    ),
}


def sitting_minutes(rounds: int, game: int, gap: int) -> int:
    return rounds * game + (rounds - 1) * gap


def round_starts(day: Day, game: int, gap: int, early: tuple[int, ...] = ()) -> list[int]:
    """The earliest start of every round that the day can hold. `early` has the first lengths."""
    fixed = sorted((meal for meal in day.meals if meal.fixed), key=lambda meal: meal.start)
    waiting = [meal for meal in day.meals if not meal.fixed and meal.start > day.opens]
    starts: list[int] = []
    start = day.opens
    while True:
        length = early[len(starts)] if len(starts) < len(early) else game
        for meal in fixed:
            if start < meal.end and meal.start < start + length:
                start = meal.end
        end = start + length
        if end > day.closes:
            return starts
        starts.append(start)
        start = end + max(gap, sum(meal.minutes for meal in waiting if meal.start <= end))
        waiting = [meal for meal in waiting if meal.start > end]


@dataclass(frozen=True, slots=True)
class Calendar:
    """The playing days and the gap between rounds. A weekly one repeats its only day."""

    days: tuple[Day, ...]
    gap: int = USUAL_GAP
    weekly: bool = False

    def capacity(self, game: int) -> int | None:
        """How many rounds fit. None if any number does: a weekly event just runs longer."""
        rounds = sum(len(round_starts(day, game, self.gap)) for day in self.days)
        return None if self.weekly and rounds else rounds

    def holds(self, rounds: int, game: int) -> bool:
        capacity = self.capacity(game)
        return capacity is None or capacity >= rounds

    def timetable(self, rounds: int, game: int) -> tuple[Slot, ...]:
        """As many of the rounds as fit, spread evenly over the days."""
        days = self.days * rounds if self.weekly else self.days
        starts = [round_starts(day, game, self.gap) for day in days]
        return tuple(
            Slot(number, index + 1, days[index].weekday, start, start + game)
            for number, (index, start) in enumerate(_spread(starts, rounds), 1)
        )


def _spread(starts: Sequence[Sequence[int]], rounds: int) -> list[tuple[int, int]]:
    """(day, start): every day gets a first round before any gets a second."""
    by_turn = sorted(
        (turn, day, start) for day, times in enumerate(starts) for turn, start in enumerate(times)
    )
    return sorted((day, start) for _, day, start in by_turn[:rounds])
