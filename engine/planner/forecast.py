"""When a round overruns: the new finish, and the ways to win the time back."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from engine.planner.alternatives import slowest_control
from engine.planner.timetable import SHORTEST_GAP, USUAL_GAP
from engine.time_control import TimeControl

# A longer break between rounds is a night, which swallows any delay.
_NIGHT = timedelta(hours=6)
_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class CutGaps:
    gap: int
    finish: datetime


@dataclass(frozen=True, slots=True)
class SpeedUp:
    control: TimeControl
    finish: datetime


@dataclass(frozen=True, slots=True)
class DropRound:
    finish: datetime


Recovery = CutGaps | SpeedUp | DropRound


@dataclass(frozen=True, slots=True)
class Forecast:
    """The rest of the day's play, if the round in play ends now. All times are in UTC."""

    starts: tuple[datetime, ...]
    planned_finish: datetime
    finish: datetime
    recoveries: tuple[Recovery, ...]

    @property
    def minutes_late(self) -> int:
        return (self.finish - self.planned_finish) // _MINUTE


def forecast(
    now: datetime, planned_starts: Sequence[datetime], control: TimeControl, gap: int = USUAL_GAP
) -> Forecast | None:
    """Forecasts the delay, or returns None if the next round can still start on time."""
    now = now.astimezone(UTC).replace(second=0, microsecond=0)
    game = control.longest_game_minutes
    planned = _same_day(sorted(start.astimezone(UTC) for start in planned_starts), game)
    if not planned or now + gap * _MINUTE <= planned[0]:
        return None
    planned_finish = planned[-1] + game * _MINUTE
    finish = _finish(now, planned, game, gap)
    recoveries = _recoveries(now, planned, control, gap) if finish > planned_finish else ()
    return Forecast(_starts(now, planned, game, gap), planned_finish, finish, recoveries)


def _same_day(starts: list[datetime], game: int) -> list[datetime]:
    for count, (earlier, later) in enumerate(pairwise(starts), 1):
        if later - earlier > game * _MINUTE + _NIGHT:
            return starts[:count]
    return starts


def _starts(now: datetime, planned: list[datetime], game: int, gap: int) -> tuple[datetime, ...]:
    """Returns the new start times. No round starts before its time, or players would miss it."""
    starts: list[datetime] = []
    for announced in planned:
        free = starts[-1] + game * _MINUTE if starts else now
        starts.append(max(announced, free + gap * _MINUTE))
    return tuple(starts)


def _finish(now: datetime, planned: list[datetime], game: int, gap: int) -> datetime:
    return _starts(now, planned, game, gap)[-1] + game * _MINUTE if planned else now


def _recoveries(
    now: datetime, planned: list[datetime], control: TimeControl, gap: int
) -> tuple[Recovery, ...]:
    game = control.longest_game_minutes
    deadline = planned[-1] + game * _MINUTE
    found: list[Recovery] = []
    if gaps := range(gap - 1, SHORTEST_GAP - 1, -1):
        enough = (each for each in gaps if _finish(now, planned, game, each) <= deadline)
        shorter = next(enough, SHORTEST_GAP)
        found.append(CutGaps(shorter, _finish(now, planned, game, shorter)))
    if faster := slowest_control(
        control, lambda each: _finish(now, planned, each.longest_game_minutes, gap) <= deadline
    ):
        found.append(SpeedUp(faster, _finish(now, planned, faster.longest_game_minutes, gap)))
    found.append(DropRound(_finish(now, planned[:-1], game, gap)))
    return tuple(found)
