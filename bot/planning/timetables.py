"""Turns a plan's timetable into real dates."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.planning.advice import outline_of
from bot.planning.plan import make_plan
from bot.planning.request import PlanRequest
from engine.decisions.calendar import date_rounds
from engine.planner.programme import MOST_ROUNDS, Programme, Verdict, programme, room
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.state import TournamentState


@dataclass
class HoursNeedTimeControl(Refusal):
    pass


@dataclass
class NoRoundFitsHours(Refusal):
    pass


def plan_for(state: TournamentState, first: int, request: PlanRequest) -> Programme:
    """Round `first` and those after it in the request's hours; as many as fit, if the count is
    still open."""
    settings = state.settings
    if not settings.time:
        raise HoursNeedTimeControl
    early_left = settings.early_rounds - first + 1
    known = {"time": settings.time, "games": settings.games}
    if early_left > 0:
        known |= {"early_time": settings.early_time, "early_rounds": min(early_left, MOST_ROUNDS)}
    outline = outline_of(make_plan(request.model_copy(update=known)))
    left = max(1, settings.rounds - first + 1) if settings.rounds else None
    most = outline and room(outline, Verdict.TIGHT if left else Verdict.FITS)
    if not (outline and most):
        raise NoRoundFitsHours
    return programme(replace(outline, rounds=min(left or most, most)))


def first_day(plan: Programme, now: datetime, zone: ZoneInfo) -> date:
    """The next day on which the plan could begin."""
    slot, today = plan.slots[0], now.astimezone(zone).date()
    days = (today + timedelta(days=ahead) for ahead in range(8))
    return next(
        day
        for day in days
        if slot.weekday in (None, day.weekday()) and _at(day, slot.start, zone) > now
    )


def starts(plan: Programme, day: date, zone: ZoneInfo, weeks_apart: int = 0) -> list[datetime]:
    """With `weeks_apart`, the plan plays in only one week of so many, and an unnamed day is all
    that it has in that week."""
    found, previous, opening = [], plan.slots[0], day
    for slot in plan.slots:
        ahead = (slot.day - previous.day) * (7 if weeks_apart else 1)
        if ahead and slot.weekday is not None and previous.weekday is not None:
            ahead = (slot.weekday - previous.weekday - 1) % 7 + 1
        day, previous = day + timedelta(days=ahead), slot
        skipped = (day - opening).days // 7 * max(weeks_apart - 1, 0)
        found.append(_at(day + timedelta(weeks=skipped), slot.start, zone))
    return found


def dated(
    state: TournamentState,
    first: int,
    plan: Programme,
    day: date,
    zone: ZoneInfo,
    weeks_apart: int = 0,
) -> list[Event]:
    times = starts(plan, day, zone, weeks_apart)
    if plan.outline.weekly:
        return date_rounds(state, first, times[:1], timedelta(weeks=weeks_apart or 1), zone.key)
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
