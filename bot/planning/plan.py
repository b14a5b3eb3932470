"""From a request to every figure of its answer."""

from dataclasses import dataclass

from bot.planning.hours import has_clock_times, read_days, read_shape, with_meals
from bot.planning.request import PlanRequest
from engine import time_control
from engine.planner import field_size, sole_winner
from engine.planner.alternatives import Alternative, alternatives, slowest_control
from engine.planner.timetable import USUAL_DAYS, USUAL_GAP, Calendar, Shape, Slot, sitting_minutes
from engine.statements import Refusal
from engine.time_control import Period, TimeControl
from engine.tournament.settings import FormatName

MOST_ROUNDS = 60
_LONGEST_GAP = 240
_HIGHEST_DRAW_RATE = 90
_SLOWEST_SUGGESTION = TimeControl((Period(91),), increment=30)
_CYCLES = {FormatName.ROUND_ROBIN: 1, FormatName.DOUBLE_ROUND_ROBIN: 2}


@dataclass
class NothingToPlan(Refusal):
    pass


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
class MealsWithoutDays(Refusal):
    pass


@dataclass
class WeeklyWithSeveralDays(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Plan:
    """The planner's figures. Whatever the request does not settle is None or empty."""

    players: int | None
    format: FormatName | None
    # As asked, else as advised for the field, else as many as fit.
    rounds: int | None
    rounds_asked: bool
    clear_winner: bool
    control: TimeControl | None
    gap: int
    calendar: Calendar | None
    # The organiser gave the times of day; otherwise the timetable starts at usual hours.
    real_hours: bool
    draw_rate: int
    # The chance of a sole winner on points, by round count.
    chances: dict[int, float]

    @property
    def recommended(self) -> int | None:
        """Returns the rounds recommended for a Swiss, even if another format is advised."""
        if self.players is None:
            return None
        return field_size.recommended_rounds(self.players, clear_winner=self.clear_winner)

    @property
    def total_minutes(self) -> int | None:
        """Returns the length of the event if it is played in one sitting."""
        if not (self.rounds and self.control):
            return None
        return sitting_minutes(self.rounds, self.control.longest_game_minutes, self.gap)

    @property
    def rounds_that_fit(self) -> int | None:
        """A weekly event fits all its rounds, or none."""
        if not (self.calendar and self.control):
            return None
        capacity = self.calendar.capacity(self.control.longest_game_minutes)
        return self.rounds if capacity is None else capacity

    @property
    def fits(self) -> bool:
        return len(self.timetable) == self.rounds

    @property
    def timetable(self) -> tuple[Slot, ...]:
        """The rounds that fit."""
        if not (self.calendar and self.control and self.rounds):
            return ()
        return self.calendar.timetable(self.rounds, self.control.longest_game_minutes)

    @property
    def alternatives(self) -> tuple[Alternative, ...]:
        if not (self.calendar and self.control):
            return ()
        return alternatives(self.calendar, self.control, self.rounds or 1, self.players)

    @property
    def suggested_control(self) -> TimeControl | None:
        """Returns the slowest time control that fits, up to G/90 +30."""
        calendar, rounds = self.calendar, self.rounds
        if not (calendar and rounds):
            return None
        return slowest_control(_SLOWEST_SUGGESTION, lambda game: calendar.holds(rounds, game))


def make_plan(request: PlanRequest) -> Plan:
    """Works out the plan. It can take half a second, so run it off the event loop."""
    _check_numbers(request)
    players, rounds = request.players, request.rounds
    gap = USUAL_GAP if request.gap is None else request.gap
    draw_rate = sole_winner.USUAL_DRAW_PERCENT if request.draw_rate is None else request.draw_rate
    control = None if request.time is None else time_control.parse(request.time)
    calendar, real_hours = _calendar(request, gap)
    if not (players or rounds or control):
        raise NothingToPlan
    room = _rounds_with_room(calendar, control)
    format_name, chances = None, {}
    if players:
        format_name, rounds = _format_and_rounds(players, request, room)
        chances = _chances(players, format_name, rounds, draw_rate)
    elif calendar and not calendar.weekly:
        rounds = rounds or room or None
    return Plan(
        players=players,
        format=format_name,
        rounds=rounds,
        rounds_asked=request.rounds is not None,
        clear_winner=request.clear_winner,
        control=control,
        gap=gap,
        calendar=calendar,
        real_hours=real_hours,
        draw_rate=draw_rate,
        chances=chances,
    )


def _check_numbers(request: PlanRequest) -> None:
    if request.players is not None:
        field_size.check_field_size(request.players)
    for option, value, least, most, example in (
        ("rounds", request.rounds, 1, MOST_ROUNDS, 5),
        ("gap", request.gap, 0, _LONGEST_GAP, USUAL_GAP),
        ("draw_rate", request.draw_rate, 0, _HIGHEST_DRAW_RATE, sole_winner.USUAL_DRAW_PERCENT),
    ):
        if value is not None and not least <= value <= most:
            raise PlanNumberOutOfRange(option, value, least, most, example)


def _calendar(request: PlanRequest, gap: int) -> tuple[Calendar | None, bool]:
    """The calendar, and whether its times of day are the organiser's own."""
    hours, shape = request.hours, None
    if request.shape is not None:
        if hours is None and any(map(str.isdecimal, request.shape)):
            hours = request.shape
        else:
            shape = read_shape(request.shape)
    if hours is not None:
        days = read_days(hours, shape)
    elif shape:
        days = USUAL_DAYS[shape]
    elif request.meals:
        raise MealsWithoutDays
    else:
        return None, False
    if shape is Shape.WEEKLY and len(days) > 1:
        raise WeeklyWithSeveralDays
    if request.meals:
        days = with_meals(days, request.meals)
    return Calendar(days, gap, shape is Shape.WEEKLY), has_clock_times(hours or "")


def _rounds_with_room(calendar: Calendar | None, control: TimeControl | None) -> int | None:
    """The rounds that the calendar is known to have room for."""
    if not (calendar and control):
        return MOST_ROUNDS if calendar and calendar.weekly else None
    capacity = calendar.capacity(control.longest_game_minutes)
    return MOST_ROUNDS if capacity is None else min(capacity, MOST_ROUNDS)


def _format_and_rounds(
    players: int, request: PlanRequest, room: int | None
) -> tuple[FormatName, int]:
    most, rounds = field_size.hard_maximum(players), request.rounds
    if rounds is None:
        if field_size.advised_format(players, room) == field_size.ROUND_ROBIN:
            return FormatName.ROUND_ROBIN, most
        rounds = field_size.recommended_rounds(players, clear_winner=request.clear_winner)
    for format_name, cycles in _CYCLES.items():
        if rounds == cycles * most:
            return format_name, rounds
    if rounds > most:
        raise PlanNeedsRematches(players, rounds, most, 2 * most)
    return FormatName.SWISS, rounds


def _chances(players: int, name: FormatName, rounds: int, draw_rate: int) -> dict[int, float]:
    if name is FormatName.SWISS:
        return sole_winner.swiss_chances(players, rounds, draw_rate)
    chance = sole_winner.round_robin_chance(players, _CYCLES[name], draw_rate)
    return {} if chance is None else {rounds: chance}
