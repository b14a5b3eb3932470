"""Turns a plan into a tournament, once the organiser has given its date and its name."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from itertools import count
from string import ascii_uppercase

from babel.dates import format_date, format_skeleton

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import Button, Prompt, Reply, TextField
from bot.commands.anyone.plan_buttons import plan_button
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.commands.common.lookup import NoClub
from bot.commands.common.values import checked_name
from bot.commands.organisers.settings import AlreadyOpen, open_tournament
from bot.model.club import Phase, Role
from bot.planning import timetables
from bot.planning.advice import Advice, outline_of, suggested_control
from bot.planning.answer import left_out
from bot.planning.understood import understood
from bot.text.dates import read_moment
from bot.views import schedule
from bot.work import sections
from engine import time_control
from engine.decisions import rules
from engine.planner import rating
from engine.planner.programme import Programme, Verdict, programme
from engine.sections import MAX_SECTIONS
from engine.statements import Refusal
from engine.tournament.events.base import apply_events
from engine.tournament.settings import FormatName, Settings
from engine.tournament.state import TournamentState

_UNDATED = "later"
_DATES_OFFERED = 6
_SATURDAY = 5


@dataclass
class PlanCannotOpen(Refusal):
    pass


@dataclass
class PlanStartsOnOtherDay(Refusal):
    given: str
    first: str


@dataclass
class PlanStartHasPassed(Refusal):
    given: str


async def open_plan(call: Call, advice: Advice, name: str | None, ignored: Sequence[str]) -> Reply:
    if not call.club.id:
        raise NoClub
    call.caller.require(Role.ORGANISER)
    if not advice.plan.rounds or advice.verdict is Verdict.NO:
        raise PlanCannotOpen
    call.notes += filter(None, [left_out(ignored, call.words)])
    typed, planned, day = advice.plan.request.date, _programme(advice), None
    if planned and typed != _UNDATED:
        try:
            day = _first_day(call, planned, typed) if typed else None
        except Refusal as refusal:
            return await _ask_date(call, advice, planned, name, call.words.statement(refusal))
        if day is None:
            return await _ask_date(call, advice, planned, name)
    elif typed and not planned:
        call.no_effect("date")
    if name is None:
        return await _ask_name(call, advice, day)
    return await _open(call, advice, checked_name(name), planned, day)


def _programme(advice: Advice) -> Programme | None:
    """Without a control, the rounds are timed for the slowest one that fits."""
    plan = advice.plan
    outline = None if advice.programme else outline_of(plan, suggested_control(plan))
    return programme(outline) if outline else advice.programme


def _first_day(call: Call, planned: Programme, typed: str) -> date:
    day = read_moment(typed, call.now, call.club.zone, time(23, 59)).date()
    if (weekday := planned.slots[0].weekday) not in (None, day.weekday()):
        first = day + timedelta(days=(weekday or 0) - day.weekday())
        raise PlanStartsOnOtherDay(
            _shown(call, day), format_date(first, "EEEE", call.words.language)
        )
    if timetables.starts(planned, day, call.club.zone)[0] < call.now:
        raise PlanStartHasPassed(_shown(call, day))
    return day


def _likely_days(call: Call, planned: Programme) -> list[date]:
    """Returns the coming days of the right weekday; failing one, Saturdays or the next evenings."""
    first, slot = timetables.first_day(planned, call.now, call.club.zone), planned.slots[0]
    if slot.weekday is None and (slot.start >= 17 * 60 or planned.outline.weekly):
        return [first + timedelta(days=ahead) for ahead in range(_DATES_OFFERED + 1)]
    if slot.weekday is None:
        first += timedelta(days=(_SATURDAY - first.weekday()) % 7)
    return [first + timedelta(weeks=ahead) for ahead in range(_DATES_OFFERED)]


async def _likely_names(call: Call, advice: Advice, day: date | None) -> list[str]:
    plan, words = advice.plan, call.club.words
    day = day or call.now.astimezone(call.club.zone).date()
    days = len(plan.whole_days)
    kinds = ["junior"] * plan.request.children
    if plan.request.shape == "weekly":
        kinds.append("championship")
    elif days in (2, 3):
        kinds.append("weekend")
    kinds += filter(None, [rating.fide_category(plan.control) if plan.control else None])
    taken = {each.title for each in await call.tournaments(Phase.RUNNING)}
    names = []
    for kind in kinds or ["open"]:
        when = format_skeleton("yMMMM", day, locale=words.language)
        name = words("plan-name", kind=kind, month=when, year=day.year)
        numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
        names.append(next(each for each in numbered if each not in taken))
    return list(dict.fromkeys(names))


async def _ask_date(
    call: Call, advice: Advice, planned: Programme, name: str | None, problem: str = ""
) -> Reply:
    words, days = call.words, _likely_days(call, planned)
    dates = {_shown(call, day): day.isoformat() for day in days} | {
        words("button-date-later"): _UNDATED
    }
    buttons = [_step(call, advice, label, date=value, name=name) for label, value in dates.items()]
    zone = words(
        "plan-zone-unset" if call.club.timezone == "UTC" else "schedule-zone",
        zone=call.club.timezone,
    )
    return answers.reply(
        problem,
        understood(
            replace(advice.plan, request=advice.plan.request.model_copy(update={"date": None})),
            words,
        ),
        zone,
        title=words("plan-ask-date"),
        buttons=in_rows(buttons, 3),
        prompt=_typed(call, advice, "date", name=name),
    )


async def _ask_name(call: Call, advice: Advice, day: date | None) -> Reply:
    names = await _likely_names(call, advice, day)
    return answers.reply(
        _shown(call, day) if day else "",
        title=call.words("plan-ask-name"),
        buttons=[[_step(call, advice, name, name=name)] for name in names],
        prompt=_typed(call, advice, "name"),
    )


def _step(call: Call, advice: Advice, label: str, /, **chosen: object) -> Button:
    return command_line.answering(
        plan_button(call, label, advice.plan.request, open=True, **chosen)
    )


def _typed(call: Call, advice: Advice, option: str, **chosen: object) -> Prompt:
    label = call.words("button-type-other")
    line = _step(call, advice, label, **chosen, **{option: None}).line
    return Prompt(label, line, (TextField(option, call.words(f"plan-type-{option}")),))


async def _open(
    call: Call, advice: Advice, title: str, planned: Programme | None, day: date | None
) -> Reply:
    if any(
        each.title == title and not each.state.players
        for each in await call.tournaments(Phase.RUNNING)
    ):
        raise AlreadyOpen(title)
    plan, request, words = advice.plan, advice.plan.request, call.words
    settings = Settings(
        plan.format or FormatName.SWISS,
        rounds=plan.rounds if plan.format in (None, FormatName.SWISS) else None,
        time=str(plan.control) if plan.control else None,
        games=request.games,
        online=request.online,
        early_time=request.early_time and str(time_control.parse(request.early_time)),
        early_rounds=request.early_rounds,
    )
    if request.assumes("teams"):
        is_swiss = settings.format is FormatName.SWISS
        settings = replace(
            settings,
            format=FormatName.TEAM_SWISS if is_swiss else FormatName.TEAM_ROUND_ROBIN,
            cycles=2 if settings.format is FormatName.DOUBLE_ROUND_ROBIN else 1,
            boards=request.boards or settings.boards,
        )
    events = rules.open_tournament(settings, secrets.randbits(48))
    if planned and day:
        state = apply_events(TournamentState(), events)
        events += timetables.dated(state, 1, planned, day, call.club.zone, plan.weeks_apart)
    tournament = await open_tournament(call, title, events)
    notes = [
        schedule.dated_from_plan(words, tournament.state),
        words("plan-opened-online") if request.online else "",
    ]
    if (wanted := request.sections or 1) > MAX_SECTIONS:
        notes.append(words("plan-opened-one-section"))
    elif wanted > 1:
        names = list(ascii_uppercase[:wanted])
        await sections.rearrange(call, tournament, names)
        notes.append(words("plan-opened-sections", names=", ".join(names)))
    return answers.done(call, tournament, words("opened", title=title), *notes)


def _shown(call: Call, day: date) -> str:
    return format_skeleton(
        "MMMEd", day, locale="en_GB" if call.words.language == "en" else call.words.language
    )
