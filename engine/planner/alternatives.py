"""What to change when the rounds do not fit, the smallest change first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from engine.planner.programme import Outline, Programme, Verdict, comfortable_end, programme
from engine.planner.timetable import HOUR, Day
from engine.time_control import TimeControl, parse

# The controls that players know, the fastest first.
KNOWN_CONTROLS = tuple(
    map(
        parse,
        (
            *("3+2", "5+3", "10+5", "15+10", "20+10", "G/25 d5", "25+10", "G/30 d5", "G/45 d5"),
            *("45+15", "G/60 d5", "60+30", "90+30"),
        ),
    )
)
_FRIDAY, _SATURDAY = 4, 5
_LATEST_CLOSE = 23 * HOUR
_A_LITTLE, _LONGEST_EXTENSION = 2 * HOUR, 5 * HOUR
# A control with the other kind of bonus is chosen only if it gives this much more time.
_WORTH_A_CHANGE = 1.25


class Change(StrEnum):
    LATER = "later"
    FRIDAY = "friday"
    EARLY = "early"
    FASTER = "faster"
    # Only the number of rounds changes.
    ROUNDS = "rounds"


@dataclass(frozen=True, slots=True)
class Alternative:
    change: Change
    programme: Programme


def alternatives(failed: Programme) -> Iterator[Alternative]:
    """Yields the ways to play all the rounds of a programme that does not work."""
    outline, later = failed.outline, _later(failed)
    is_little = max(each.overrun for each in failed.days) <= _A_LITTLE
    for change, changed in (
        (Change.LATER, later if is_little else None),
        (Change.FRIDAY, _with_friday(outline)),
        (Change.LATER, None if is_little else later),
        (Change.EARLY, _faster_early_rounds(outline)),
        (
            Change.FASTER,
            faster(outline, Verdict.TIGHT if failed.verdict is Verdict.NO else Verdict.FITS),
        ),
    ):
        if changed and (result := programme(changed)).verdict is not Verdict.NO:
            yield Alternative(change, result)


def slowest_control(
    like: TimeControl | None, fits: Callable[[TimeControl], bool]
) -> TimeControl | None:
    """Returns the slowest known control that `fits` and is faster than `like`."""

    def worth(control: TimeControl) -> float:
        alike = bool(control.delay) == bool(like and like.delay)
        return control.minutes_per_player * (_WORTH_A_CHANGE if alike else 1)

    quicker = (
        c for c in KNOWN_CONTROLS if not like or c.minutes_per_player < like.minutes_per_player
    )
    return next(filter(fits, sorted(quicker, key=worth, reverse=True)), None)


def faster(outline: Outline, verdict: Verdict) -> Outline | None:
    """Returns the event at the slowest known control that ends in time with this verdict."""

    def at(control: TimeControl) -> Outline:
        return replace(outline, control=control, early=None, early_rounds=0)

    def works(control: TimeControl) -> bool:
        days = programme(at(control)).days
        return all(day.verdict.rank <= verdict.rank and not day.overrun for day in days)

    found = slowest_control(outline.control, works)
    return at(found) if found else None


def _later(failed: Programme) -> Outline | None:
    outline, days, first = failed.outline, [], 1
    for plan in failed.days:
        day, lengths = plan.day, outline.lengths(first, len(plan.rounds))
        first += len(lengths)
        if plan.verdict is not Verdict.FITS:
            closes = ceil(comfortable_end(day, lengths, outline.pace) / 15) * 15
            if closes > min(_LATEST_CLOSE, day.closes + _LONGEST_EXTENSION):
                return None
            day = replace(day, closes=closes)
        days.append(day)
    return replace(outline, days=tuple(days))


def _with_friday(outline: Outline) -> Outline | None:
    if outline.weekly or len(outline.days) < 2 or outline.days[0].weekday != _SATURDAY:
        return None
    opens = (19 if outline.lengths(1, 1)[0] <= 3 * HOUR else 18) * HOUR
    return replace(outline, days=(Day(opens, 22 * HOUR, _FRIDAY), *outline.days))


def _faster_early_rounds(outline: Outline) -> Outline | None:
    """It suits a slow event of several days, and keeps at least a third of the thinking time."""
    control = outline.control
    if outline.early or len(outline.days) < 2 or control.minutes_per_player < HOUR:
        return None
    for count in range(2, min(4, outline.rounds - 1)):

        def works(early: TimeControl, count: int = count) -> bool:
            days = programme(replace(outline, early=early, early_rounds=count)).days
            return days[0].verdict is Verdict.FITS and all(
                d.verdict is not Verdict.NO for d in days
            )

        early = slowest_control(control, works)
        if early and 3 * early.minutes_per_player >= control.minutes_per_player:
            return replace(outline, early=early, early_rounds=count)
    return None
