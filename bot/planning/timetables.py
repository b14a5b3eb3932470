"""Turns a plan's timetable into real dates."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.planning import Plan, PlanRequest, make_plan
from engine.decisions.calendar import date_rounds
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.state import TournamentState

_WEEK = timedelta(weeks=1)


@dataclass
class HoursNeedTimeControl(Refusal):
    pass


@dataclass
class NoRoundFitsHours(Refusal):
    pass


def plan_for(state: TournamentState, first: int, request: PlanRequest) -> Plan:
    """Round `first` and those after it in the request's hours; as many as fit, if the count is
    still open."""
    if not state.settings.time:
        raise HoursNeedTimeControl
    left = max(1, state.settings.rounds - first + 1) if state.settings.rounds else None
    plan = make_plan(request.model_copy(update={"time": state.settings.time, "rounds": left}))
    if not plan.timetable:
        raise NoRoundFitsHours
    return plan


def first_day(plan: Plan, now: datetime, zone: ZoneInfo) -> date:
    """The next day on which the plan could begin."""
    slot, today = plan.timetable[0], now.astimezone(zone).date()
    days = (today + timedelta(days=ahead) for ahead in range(8))
    return next(
        day
        for day in days
        if slot.weekday in (None, day.weekday()) and _at(day, slot.start, zone) > now
    )


def starts(plan: Plan, day: date, zone: ZoneInfo) -> list[datetime]:
    found, previous = [], plan.timetable[0]
    for slot in plan.timetable:
        ahead = slot.day - previous.day
        if ahead and slot.weekday is not None and previous.weekday is not None:
            ahead = (slot.weekday - previous.weekday - 1) % 7 + 1
        day, previous = day + timedelta(days=ahead), slot
        found.append(_at(day, slot.start, zone))
    return found


def dated(state: TournamentState, first: int, plan: Plan, day: date, zone: ZoneInfo) -> list[Event]:
    times = starts(plan, day, zone)
    if plan.calendar and plan.calendar.weekly:
        return date_rounds(state, first, times[:1], _WEEK, zone.key)
    return date_rounds(state, first, times, None, zone.key)


def on_coming_days(
    opening: list[Event], request: PlanRequest, now: datetime, zone: ZoneInfo
) -> list[Event]:
    """Dates a tournament that is being opened with a plan, which names no day of the month."""
    state = apply_events(TournamentState(), opening)
    plan = plan_for(state, 1, request)
    return dated(state, 1, plan, first_day(plan, now, zone), zone)


def _at(day: date, minutes: int, zone: ZoneInfo) -> datetime:
    return datetime.combine(day, time(), zone) + timedelta(minutes=minutes)
