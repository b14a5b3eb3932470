"""The timetable that an organiser would publish, and whether it works.

`timetable.py` has the safe plan, in which every round lasts as long as its longest game. Real
events are often tighter, start their rounds at round times, and stop for lunch.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from math import ceil

from engine.planner.timetable import HOUR, SHORTEST_GAP, USUAL_GAP, Day, Meal, Slot
from engine.time_control import TimeControl

MOST_ROUNDS = 60
LONG_GAME_MOVES = 100
_BLITZ_MINUTES, _QUICK_MINUTES, _QUICK_GAP = 10, 29, 10
# After a game this long the players need their whole break, and the next round waits for them.
_SLOW_GAME = 2 * HOUR
_QUARTER, _FIVE = 15, 5
_LUNCHES = (45, 30)
_LUNCH_FROM, _LUNCH_BY = 11 * HOUR + 45, 14 * HOUR
_LONG_DAY = 5 * HOUR + 30


class Verdict(StrEnum):
    FITS = "fits"
    TIGHT = "tight"
    NO = "no"

    @property
    def rank(self) -> int:
        return list(Verdict).index(self)


@dataclass(frozen=True, slots=True)
class Leeway:
    """How tight a day may be. The figures are set by events that were really advertised."""

    # The least share of its longest game that a round may be given.
    share: float
    # The most minutes by which the worst case may pass the closing time.
    overrun: int


_USUAL_LEEWAY, _BRISK_LEEWAY, _WEEKLY_LEEWAY = Leeway(0.8, 60), Leeway(0.7, 90), Leeway(0.75, 60)


def usual_gap(control: TimeControl) -> int:
    if control.minutes_per_player <= _BLITZ_MINUTES:
        return SHORTEST_GAP
    return _QUICK_GAP if control.minutes_per_player <= _QUICK_MINUTES else USUAL_GAP


@dataclass(frozen=True, slots=True)
class Outline:
    """An event to be laid into its days. A weekly one has a single day."""

    days: tuple[Day, ...]
    rounds: int
    control: TimeControl
    # None follows the control.
    gap: int | None = None
    games: int = 1
    early: TimeControl | None = None
    early_rounds: int = 0
    # Children and online players seldom use all their time.
    brisk: bool = False
    weekly: bool = False
    adds_lunch: bool = True

    def control_of(self, number: int) -> TimeControl:
        return self.early if self.early and number <= self.early_rounds else self.control

    def lengths(self, first: int, count: int) -> tuple[int, ...]:
        """Returns the longest that each of these rounds can take."""
        numbers = range(first, first + count)
        return tuple(self.control_of(each).longest_game_minutes * self.games for each in numbers)

    @property
    def long_game_extra(self) -> int:
        """Returns the minutes that a long game adds to the 60 moves that are planned for."""
        bonus = self.control.increment + self.control.delay
        return ceil(2 * (LONG_GAME_MOVES - 60) * bonus / 60)

    @property
    def pace(self) -> "Pace":
        usual = usual_gap(self.control) if self.gap is None else self.gap
        keeps_gap = self.gap is not None or self.control.longest_game_minutes >= _SLOW_GAME
        leeway = _BRISK_LEEWAY if self.brisk else _WEEKLY_LEEWAY if self.weekly else _USUAL_LEEWAY
        step = _FIVE if self.control.minutes_per_player <= _BLITZ_MINUTES else _QUARTER
        return Pace(usual, usual if keeps_gap else SHORTEST_GAP, step, leeway, self.adds_lunch)


@dataclass(frozen=True, slots=True)
class Pace:
    gap: int
    least_gap: int
    # Rounds start on multiples of this many minutes where there is room.
    step: int
    leeway: Leeway
    adds_lunch: bool


@dataclass(frozen=True, slots=True)
class Round:
    start: int
    end: int
    # The minutes of the meal break that follows it.
    meal: int = 0


@dataclass(frozen=True, slots=True)
class DayPlan:
    day: Day
    verdict: Verdict
    rounds: tuple[Round, ...]
    gap: int
    # When play ends if every round lasts as long as its longest game.
    worst_end: int
    # A round has less time than its longest game.
    squeezed: bool = False
    lacks_lunch: bool = False

    @property
    def overrun(self) -> int:
        return max(0, self.worst_end - self.day.closes)


@dataclass(frozen=True, slots=True)
class Programme:
    outline: Outline
    days: tuple[DayPlan, ...]

    @property
    def verdict(self) -> Verdict:
        return self.hardest.verdict

    @property
    def hardest(self) -> DayPlan:
        """Returns the day with the least time to spare."""
        played = (each for each in self.days if each.rounds)
        return max(played, key=lambda each: (each.verdict.rank, each.worst_end - each.day.closes))

    @property
    def slots(self) -> tuple[Slot, ...]:
        days = self.days * self.outline.rounds if self.outline.weekly else self.days
        rounds = ((n, plan.day, each) for n, plan in enumerate(days, 1) for each in plan.rounds)
        return tuple(
            Slot(number, day_number, day.weekday, each.start, each.end)
            for number, (day_number, day, each) in enumerate(rounds, 1)
        )


def programme(outline: Outline) -> Programme:
    """Gives each round to the day that can best bear it."""
    if outline.weekly:
        return _with_counts(outline, [1])
    counts = [0] * len(outline.days)

    def strain(index: int) -> tuple[int, ...]:
        trial = [count + (each == index) for each, count in enumerate(counts)]
        # A round that is added can move an early round to another day, so all days are judged.
        days = _with_counts(outline, trial).days
        ranks = [each.verdict.rank for each in days]
        return max(ranks), sum(each.overrun for each in days), sum(ranks), counts[index]

    for _ in range(outline.rounds):
        counts[min(range(len(counts)), key=strain)] += 1
    return _with_counts(outline, counts)


def room(outline: Outline, verdict: Verdict) -> int:
    """Returns the most rounds, up to `MOST_ROUNDS`, that get this verdict or a better one."""
    total, pace = 0, outline.pace
    for day in outline.days:
        count = 0
        while total + count < MOST_ROUNDS:
            lengths = outline.lengths(total + 1, count + 1)
            if _plan_day(day, lengths, pace).verdict.rank > verdict.rank:
                break
            count += 1
        total += count
    return MOST_ROUNDS if outline.weekly and total else total


def comfortable_end(day: Day, lengths: Sequence[int], pace: Pace) -> int:
    """Returns when these rounds end with full gaps and a short lunch."""
    return _lay(_with_lunch(day, _LUNCHES[-1], pace), lengths, pace.gap, _FIVE)[-1].end


def _with_counts(outline: Outline, counts: Sequence[int]) -> Programme:
    days, first, pace = [], 1, outline.pace
    for day, count in zip(outline.days, counts, strict=True):
        days.append(_plan_day(day, outline.lengths(first, count), pace))
        first += count
    return Programme(outline, tuple(days))


@lru_cache(maxsize=4096)
def _plan_day(day: Day, lengths: tuple[int, ...], pace: Pace) -> DayPlan:
    if not lengths:
        return DayPlan(day, Verdict.FITS, (), pace.gap, day.opens)
    safe = _lay(day, lengths, pace.gap, 1)
    verdict = Verdict.FITS if safe[-1].end <= day.closes else Verdict.TIGHT
    least = [ceil(pace.leeway.share * length) for length in lengths]
    if _lay(day, least, pace.least_gap, 1)[-1].end <= day.closes:
        hungry = _with_lunch(day, _LUNCHES[0], pace) != day and safe[-1].end > _LUNCH_BY
        for rounds, gap in _layouts(day, lengths, least, pace, hungry):
            worst = _worst_end(rounds, lengths, gap)
            if worst <= day.closes + (0 if verdict is Verdict.FITS else pace.leeway.overrun):
                squeezed = sum(each.end - each.start for each in rounds) < sum(lengths)
                lacks_lunch = hungry and len(rounds) > 1 and not any(each.meal for each in rounds)
                if verdict is Verdict.FITS:
                    return DayPlan(day, verdict, rounds, gap, rounds[-1].end, False, lacks_lunch)
                return DayPlan(day, verdict, rounds, gap, worst, squeezed, lacks_lunch)
    return DayPlan(day, Verdict.NO, safe, pace.gap, safe[-1].end)


def _layouts(
    day: Day, lengths: Sequence[int], least: Sequence[int], pace: Pace, hungry: bool
) -> Iterator[tuple[tuple[Round, ...], int]]:
    """Yields ways to lay out the day, each with its gap, from the most comfortable on."""
    fed = [_with_lunch(day, minutes, pace) for minutes in _LUNCHES] if hungry else []
    slow = len(lengths) == 1 or max(lengths) >= _SLOW_GAME
    for days in fed, [day]:
        for gap in dict.fromkeys((pace.gap, min(pace.gap, 2 * pace.least_gap), pace.least_gap)):
            for step in pace.step, _FIVE:
                for each in days:
                    if (rounds := _lay(each, lengths, gap, step))[-1].end <= day.closes:
                        yield rounds, gap
        for each in days[-1:]:
            gap = pace.least_gap
            if (rounds := _lay(each, lengths, gap, 1))[-1].end <= day.closes:
                yield _on_fives(rounds, gap), gap
            for cut in range(1, 1 if slow else max(lengths) - max(least) + 1):
                shorter = [max(low, full - cut) for low, full in zip(least, lengths, strict=True)]
                if (rounds := _lay(each, shorter, gap, _FIVE))[-1].end <= day.closes:
                    yield rounds, gap
                    break
    for step in _FIVE, 1:
        yield _lay(day, lengths, pace.least_gap, step), pace.least_gap
    yield _on_fives(_lay(day, least, pace.least_gap, 1), pace.least_gap), pace.least_gap


def _with_lunch(day: Day, minutes: int, pace: Pace) -> Day:
    has_lunch = any(meal.start < _LUNCH_BY + HOUR for meal in day.meals)
    if has_lunch or not pace.adds_lunch or day.minutes < _LONG_DAY or day.opens >= _LUNCH_FROM:
        return day
    return replace(day, meals=(*day.meals, Meal(_LUNCH_FROM, minutes, fixed=False)))


def _lay(day: Day, lengths: Sequence[int], gap: int, step: int) -> tuple[Round, ...]:
    """Places the rounds one after another, even past the closing time."""
    fixed = sorted((meal for meal in day.meals if meal.fixed), key=lambda meal: meal.start)
    waiting = [meal for meal in day.meals if not meal.fixed and meal.start > day.opens]
    rounds: list[Round] = []
    start = day.opens
    for length in lengths:
        eaten = 0
        if rounds:
            end = rounds[-1].end
            eaten = sum(meal.minutes for meal in waiting if meal.start <= end)
            waiting = [meal for meal in waiting if meal.start > end]
            start = ceil((end + max(gap, eaten)) / step) * step
        for meal in fixed:
            if start < meal.end and meal.start < start + length:
                start = meal.end
            if rounds and rounds[-1].end <= meal.start < start:
                eaten += meal.minutes
        if rounds:
            rounds[-1] = replace(rounds[-1], meal=eaten)
        rounds.append(Round(start, start + length))
    return tuple(rounds)


def _on_fives(rounds: Sequence[Round], gap: int) -> tuple[Round, ...]:
    """Moves the later starts back to five minutes, at the cost of part of a gap."""
    first, *later = rounds
    early = [each.start % _FIVE if gap >= _FIVE else 0 for each in later]
    moved = (Round(r.start - by, r.end - by, r.meal) for r, by in zip(later, early, strict=True))
    return (first, *moved)


def _worst_end(rounds: Sequence[Round], lengths: Sequence[int], gap: int) -> int:
    free = end = 0
    for each, length in zip(rounds, lengths, strict=True):
        end = max(each.start, free) + length
        free = end + max(gap, each.meal)
    return end
