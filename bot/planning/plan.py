"""From a request to the figures of the safe plan. `advice.py` builds on them."""

from dataclasses import dataclass, replace

from bot.planning.hours import has_clock_times, read_days, read_shape, with_meals
from bot.planning.request import NO_MEALS, PlanRequest
from engine import time_control
from engine.planner import field_size, sole_winner
from engine.planner.programme import MOST_ROUNDS
from engine.planner.timetable import (
    USUAL_DAYS,
    USUAL_GAP,
    Calendar,
    Day,
    Shape,
    Slot,
    sitting_minutes,
)
from engine.statements import Refusal
from engine.time_control import TimeControl
from engine.tournament.settings import FormatName

_LONGEST_GAP = 240
_MOST_WEEKS_APART = 4
_HIGHEST_DRAW_RATE = 90
_FORMATS = (
    FormatName.SWISS,
    FormatName.ROUND_ROBIN,
    FormatName.DOUBLE_ROUND_ROBIN,
    FormatName.KNOCKOUT,
)
_CYCLES = {FormatName.ROUND_ROBIN: 1, FormatName.DOUBLE_ROUND_ROBIN: 2}


@dataclass
class PlanNumberOutOfRange(Refusal):
    option: str
    value: int
    least: int
    most: int
    example: int


@dataclass
class PlanNeedsRematches(Refusal):
    count: int
    rounds: int
    most: int
    double: int


@dataclass
class FormatNotPlanned(Refusal):
    text: str


@dataclass
class WeeklyWithSeveralDays(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Plan:
    """The planner's figures. Whatever the request does not settle is None or empty."""

    request: PlanRequest
    players: int | None
    format: FormatName | None
    # As asked, else as advised for the field, else as many as fit.
    rounds: int | None
    control: TimeControl | None
    gap: int
    # As it is given, and with the prize-giving taken off the last day.
    whole_days: tuple[Day, ...]
    calendar: Calendar | None
    # The organiser gave the times of day; otherwise the timetable starts at usual hours.
    real_hours: bool
    draw_rate: int

    @property
    def weeks_apart(self) -> int:
        """Returns the weeks from one week of play to the next, or 0 if the days say it all."""
        calendar, apart = self.calendar, self.request.weeks_apart
        repeats = calendar and (calendar.weekly or len(calendar.days) > len(self.whole_days))
        return apart if repeats or apart > 1 else 0

    @property
    def round_minutes(self) -> int:
        """Returns the longest that a round can take, or 0 without a control."""
        return self.control.longest_game_minutes * self.request.games if self.control else 0

    @property
    def early_lengths(self) -> tuple[int, ...]:
        """Returns the longest that each of the rounds at the early control can take."""
        request = self.request
        if not request.early_time:
            return ()
        game = time_control.parse(request.early_time).longest_game_minutes * request.games
        return (game,) * min(request.early_rounds, self.rounds or request.early_rounds)

    @property
    def recommended(self) -> int | None:
        """Returns the rounds recommended for a Swiss, even if another format is advised."""
        if self.players is None:
            return None
        return field_size.recommended_rounds(self.players, clear_winner=self.request.clear_winner)

    @property
    def total_minutes(self) -> int | None:
        """Returns the length of the event if it is played in one sitting."""
        if not (self.rounds and self.control):
            return None
        return sitting_minutes(self.rounds, self.round_minutes, self.gap)

    @property
    def rounds_that_fit(self) -> int | None:
        """A weekly event fits all its rounds, or none."""
        if not (self.calendar and self.control):
            return None
        capacity = self.calendar.capacity(self.round_minutes)
        return self.rounds if capacity is None else capacity

    @property
    def timetable(self) -> tuple[Slot, ...]:
        """The rounds that fit."""
        if not (self.calendar and self.control and self.rounds):
            return ()
        return self.calendar.timetable(self.rounds, self.round_minutes)


def make_plan(request: PlanRequest) -> Plan:
    _check_numbers(request)
    gap = USUAL_GAP if request.gap is None else request.gap
    draw_rate = sole_winner.USUAL_DRAW_PERCENT if request.draw_rate is None else request.draw_rate
    control = None if request.time is None else time_control.parse(request.time)
    days, weekly, real_hours = _days(request)
    plan = Plan(
        request, request.players, None, None, control, gap, days, None, real_hours, draw_rate
    )
    if days:
        last = replace(days[-1], closes=days[-1].closes - (request.prizegiving or 0))
        plan = replace(plan, calendar=Calendar((*days[:-1], last), gap, weekly))
    room = _rounds_with_room(plan)
    format_name = _format_asked(request)
    if request.players:
        format_name, rounds = _format_and_rounds(request.players, request, room)
    else:
        rounds = request.rounds or request.weeks or (0 if weekly else room or 0)
    plan = replace(plan, format=format_name, rounds=rounds or None)
    if weekly and plan.calendar and request.weeks and rounds > request.weeks:
        # Some evenings need more than one round.
        return replace(plan, calendar=Calendar(plan.calendar.days * request.weeks, gap))
    return plan


def chances(plan: Plan) -> dict[int, float]:
    """Returns the chance of a sole winner by round count. It can take half a second."""
    if not (plan.players and plan.rounds and plan.format) or plan.format is FormatName.KNOCKOUT:
        return {}
    if plan.format is FormatName.SWISS:
        return sole_winner.swiss_chances(plan.players, plan.rounds, plan.draw_rate)
    chance = sole_winner.round_robin_chance(plan.players, _CYCLES[plan.format], plan.draw_rate)
    return {} if chance is None else {plan.rounds: chance}


def _check_numbers(request: PlanRequest) -> None:
    if request.players is not None:
        field_size.check_field_size(request.players)
    for option, value, least, most, example in (
        ("rounds", request.rounds, 1, MOST_ROUNDS, 5),
        ("weeks", request.weeks, 1, MOST_ROUNDS, 7),
        ("weeks_apart", request.weeks_apart, 1, _MOST_WEEKS_APART, 2),
        ("games", request.games, 1, 2, 1),
        ("early_rounds", request.early_rounds, 1, MOST_ROUNDS, 2),
        ("prizegiving", request.prizegiving, 0, _LONGEST_GAP, USUAL_GAP),
        ("gap", request.gap, 0, _LONGEST_GAP, USUAL_GAP),
        ("draw_rate", request.draw_rate, 0, _HIGHEST_DRAW_RATE, sole_winner.USUAL_DRAW_PERCENT),
    ):
        if value is not None and not least <= value <= most:
            raise PlanNumberOutOfRange(option, value, least, most, example)


def _days(request: PlanRequest) -> tuple[tuple[Day, ...], bool, bool]:
    """Returns the days, whether they are weekly, and whether their times are the organiser's."""
    hours, shape = request.hours, None
    if request.shape is not None:
        if hours is None and any(map(str.isdecimal, request.shape)):
            hours = request.shape
        else:
            shape = read_shape(request.shape)
    days = read_days(hours, shape) if hours is not None else USUAL_DAYS[shape] if shape else ()
    if shape is Shape.WEEKLY and len(days) > 1:
        raise WeeklyWithSeveralDays
    if days and request.meals not in (None, "", NO_MEALS):
        days = with_meals(days, request.meals or "")
    return (
        days,
        shape is Shape.WEEKLY,
        has_clock_times(hours or "") and not request.assumes("length"),
    )


def _rounds_with_room(plan: Plan) -> int | None:
    """Returns the rounds that the calendar is known to have room for."""
    calendar, most = plan.calendar, plan.request.weeks or MOST_ROUNDS
    if not (calendar and plan.control):
        return most if calendar and calendar.weekly else None
    capacity = calendar.capacity(plan.round_minutes)
    return most if capacity is None else min(capacity, most)


def _format_asked(request: PlanRequest) -> FormatName | None:
    if request.format is not None and request.format not in _FORMATS:
        raise FormatNotPlanned(request.format[:40])
    return FormatName(request.format) if request.format else None


def _format_and_rounds(
    players: int, request: PlanRequest, room: int | None
) -> tuple[FormatName, int]:
    most, rounds, asked = field_size.hard_maximum(players), request.rounds, _format_asked(request)
    if asked is FormatName.KNOCKOUT:
        return asked, field_size.minimum_rounds(players)
    if asked in _CYCLES and rounds is None:
        rounds = _CYCLES[asked] * most
        if rounds > MOST_ROUNDS:
            raise PlanNumberOutOfRange("rounds", rounds, 1, MOST_ROUNDS, 5)
    elif rounds is None and request.weeks:
        rounds = 2 * most if request.weeks >= 2 * most else min(request.weeks, most)
    elif rounds is None:
        if not asked and field_size.advised_format(players, room) == field_size.ROUND_ROBIN:
            return FormatName.ROUND_ROBIN, most
        rounds = field_size.recommended_rounds(players, clear_winner=request.clear_winner)
    for format_name, cycles in _CYCLES.items():
        if rounds == cycles * most:
            return format_name, rounds
    if rounds > most:
        raise PlanNeedsRematches(players, rounds, most, 2 * most)
    return FormatName.SWISS, rounds
