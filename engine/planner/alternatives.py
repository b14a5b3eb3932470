"""What to change when the rounds do not fit. Each alternative changes as little as it can."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.planner.field_size import minimum_rounds, perfect_scores
from engine.planner.timetable import DAY, SHORTEST_GAP, Calendar
from engine.time_control import Period, TimeControl

_USUAL_BONUSES = (10, 5, 3, 2, 0)
_EXTENSION_STEP = 5
_LONGEST_EXTENSION = 180


@dataclass(frozen=True, slots=True)
class FewerRounds:
    """`perfect_scores` is the most players who could win every game, if the field is known."""

    rounds: int
    perfect_scores: int | None


@dataclass(frozen=True, slots=True)
class FasterControl:
    rounds: int
    control: TimeControl


@dataclass(frozen=True, slots=True)
class ShorterGap:
    gap: int


@dataclass(frozen=True, slots=True)
class LongerDays:
    """Every day closes this much later."""

    minutes: int


Alternative = FewerRounds | FasterControl | ShorterGap | LongerDays


def alternatives(
    calendar: Calendar, control: TimeControl, rounds: int, players: int | None
) -> tuple[Alternative, ...]:
    game = control.longest_game_minutes
    capacity = calendar.capacity(game)
    if capacity is None or capacity >= rounds:
        return ()
    fewer = FewerRounds(capacity, perfect_scores(players, capacity) if players else None)
    full = _faster_control(calendar, control, rounds)
    minimum = minimum_rounds(players) if players else rounds
    middle = _faster_control(calendar, control, minimum) if capacity < minimum < rounds else None
    found = (
        fewer if capacity else None,
        full,
        None if full and middle and full.control == middle.control else middle,
        _shorter_gap(calendar, game, rounds),
        _longer_days(calendar, game, rounds),
    )
    return tuple(alternative for alternative in found if alternative)


def slowest_control(like: TimeControl, fits: Callable[[int], bool]) -> TimeControl | None:
    """The slowest control under `like` whose longest game `fits`. It keeps the bonus if it can."""
    minutes = bisect_left(
        range(1, like.minutes_per_player), True, key=lambda each: not fits(2 * each)
    )
    if not minutes:
        return None
    wanted = like.increment + like.delay
    bonus = next(b for b in (wanted, *_USUAL_BONUSES) if b <= wanted and 2 * b <= minutes)
    periods = (Period(minutes - bonus),)
    return TimeControl(periods, delay=bonus) if like.delay else TimeControl(periods, bonus)


def _faster_control(calendar: Calendar, control: TimeControl, rounds: int) -> FasterControl | None:
    faster = slowest_control(control, lambda game: calendar.holds(rounds, game))
    return FasterControl(rounds, faster) if faster else None


def _shorter_gap(calendar: Calendar, game: int, rounds: int) -> ShorterGap | None:
    for gap in range(calendar.gap - 1, SHORTEST_GAP - 1, -1):
        if replace(calendar, gap=gap).holds(rounds, game):
            return ShorterGap(gap)
    return None


def _longer_days(calendar: Calendar, game: int, rounds: int) -> LongerDays | None:
    for minutes in range(_EXTENSION_STEP, _LONGEST_EXTENSION + 1, _EXTENSION_STEP):
        if any(day.closes + minutes > DAY for day in calendar.days):
            break
        days = tuple(replace(day, closes=day.closes + minutes) for day in calendar.days)
        if replace(calendar, days=days).holds(rounds, game):
            return LongerDays(minutes)
    return None
