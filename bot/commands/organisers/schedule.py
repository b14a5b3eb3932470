"""/schedule: the dates of the rounds, and the autopilot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Annotated, Any

from bot.chat.command_line import Loose
from bot.chat.paging import in_rows
from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, RoundNumber
from bot.commands.common.first_round import JUST_PASSED
from bot.commands.common.help_entry import HelpEntry, Topic, before_play
from bot.commands.organisers import schedule_words
from bot.model.agenda import Job, Kind, is_check_in
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.planning import timetables
from bot.planning.request import PlanRequest
from bot.storage import jobs
from bot.storage.outbox import Post
from bot.text import markup
from bot.text.dates import (
    AmbiguousDate,
    DateOnOtherWeekday,
    NoSuchDate,
    UnreadableDate,
    UnreadableInterval,
    read_interval,
    read_moment,
)
from bot.text.folding import fold
from bot.text.phrases.asides import is_only_show
from bot.views import schedule as views
from bot.views.posts import PostKind
from engine.decisions import calendar, rounds
from engine.decisions.consequences import require_running
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.events.calendar import AutopilotSet
from engine.tournament.schedule import (
    FULL_AUTOPILOT,
    Autopilot,
    Overdue,
    OwnPairings,
    PairWhen,
    Silence,
    Timing,
)
from engine.tournament.state import TournamentState

_YES = {"yes", "on", "true", "igen", "evet"}
_NO = {"no", "off", "false", "none", "nem", "hayir"}
# "Today 19:00", typed at 19:02, means now.
_USUAL_LEAD = timedelta(days=1)


@dataclass
class DateInThePast(Refusal):
    date: str


@dataclass
class NoRoundThatDay(Refusal):
    text: str


@dataclass
class OneChangeOfDates(Refusal):
    pass


@dataclass
class OneDayAWeek(Refusal):
    pass


@dataclass
class RoundWithoutDate(Refusal):
    round: int


@dataclass
class HoursStartOnOtherDay(Refusal):
    text: str


@dataclass
class UnreadableTiming(Refusal):
    option: str
    text: str


@dataclass
class ReminderAfterDeadline(Refusal):
    pass


@dataclass
class NobodyToAsk(Refusal):
    pass


class ScheduleArguments(InTournament, frozen=True):
    start: str | None = None
    every: str | None = None
    autopilot: bool | None = None
    round: RoundNumber = None
    date: str | None = None
    skip: str | None = None
    hours: str | None = None
    meals: str | None = None
    gap: int | None = None
    clear: bool = False
    ask: str | None = None
    silence: Silence | None = None
    pair: PairWhen | None = None
    publish: str | None = None
    pairings: OwnPairings | None = None
    remind: str | None = None
    deadline: str | None = None
    overdue: Overdue | None = None
    standings: bool | None = None
    finish: bool | None = None
    # The rest of a date that was typed without quotes.
    rest: Annotated[str | None, Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`Tuesday 19:00 every week`, `skip 3`, or the hour of `start=2031-03-18 19:00`."""
        if loose.text.lower() == "clear":
            return {"clear": "yes"}
        if is_only_show(loose.text):
            return {}
        # Further on, as in `every 2 hours`, this word is a unit and no option.
        typed = [
            replace(word, quoted=True) if place and word.text == "hours" else word
            for place, word in enumerate(loose.words)
        ]
        words = [word.text for word in typed]
        # The words of the dates come first, and have a reader of their own.
        options = cls.model_fields.keys() - {"start", "every", "round", "date", "skip"}
        labels = (n for n, word in enumerate(typed) if word.text in options and not word.quoted)
        end = next(labels, len(words))
        found, unread = cls.labelled_options(Loose(tuple(typed[end:]), loose.raw))
        if [word.text for word in unread] == ["autopilot"]:
            found, unread = {"autopilot": "yes"}, []
        dates = " ".join([*words[:end], *(word.text for word in unread)]).removesuffix(" with")
        return schedule_words.sort(dates.rstrip(","), named) | found

    def typed(self, option: str) -> str:
        return f"{getattr(self, option)} {self.rest or ''}".strip()


async def schedule(call: Call, arguments: ScheduleArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    if not arguments.model_dump(exclude_defaults=True, exclude={"tournament"}):
        title = call.words("schedule-title", title=tournament.title)
        shown = views.calendar(call.words, call.club, tournament)
        return answers.reply(*shown, views.autopilot(call.words, tournament), title=title)
    call.caller.require(Role.ORGANISER)
    state = tournament.state
    require_running(state)
    events = _date_events(call, state, arguments)
    shown_dates = bool(events)
    pilot = _autopilot(state.autopilot, arguments)
    if pilot != state.autopilot:
        events.append(AutopilotSet(pilot))
    after = call.record(tournament, events) if events else tournament
    if fold(arguments.ask or "") == "now":
        return _ask_now(call, after)
    blocks = [*views.calendar(call.words, call.club, after)] if shown_dates else []
    if arguments.clear:
        blocks = [call.words("schedule-removed")]
    if not (shown_dates and pilot and pilot == state.autopilot):
        blocks.append(views.autopilot(call.words, after))
    if not events:
        return answers.reply(*blocks)
    title = call.words("schedule-title", title=after.title)
    reply = answers.done(call, after, *blocks)
    return replace(reply, messages=(replace(reply.messages[0], title=title),), toast="")


def _ask_now(call: Call, tournament: Tournament) -> Reply:
    state, number = tournament.state, tournament.state.round_number + 1
    if state.rounds and rounds.rounds_left(state) <= 0:
        raise rounds.AllRoundsPaired(state.round_number, tournament.rules.sets_rounds)
    if not tournament.rules.takes_absences and not is_check_in(state, number):
        raise NobodyToAsk
    call.changes.statements.append(jobs.close(Job(tournament.id, Kind.ASK, number), call.now))
    call.mail.post(tournament, Post(PostKind.CALL, number, fresh=True))
    return answers.reply(call.words("schedule-asked", round=number))


def _date_events(call: Call, state: TournamentState, arguments: ScheduleArguments) -> list[Event]:
    in_hours = bool(arguments.hours or arguments.meals or arguments.gap is not None)
    series = bool(arguments.start or arguments.every or in_hours)
    ways = (series, bool(arguments.date), bool(arguments.skip), arguments.clear)
    if sum(ways) > 1 or (in_hours and (arguments.every or not arguments.hours)):
        raise OneChangeOfDates
    number = arguments.round or state.round_number + 1
    if in_hours:
        return _in_hours(call, state, number, arguments)
    if series:
        try:
            return _series(call, state, number, arguments)
        except (DateOnOtherWeekday, NoSuchDate, UnreadableDate):
            typed = arguments.typed("start")
            if arguments.every and schedule_words.names_several_weekdays(typed):
                raise OneDayAWeek from None
            # `sat 10-6` is a date if one fits it, and otherwise a day's hours.
            if arguments.every or not schedule_words.are_hours(typed):
                raise
        hours = ScheduleArguments(hours=typed)
        return _in_hours(call, state, number, hours)
    if arguments.date:
        date = _to_come(call, _moment(call, arguments, "date", _usual_hour(call, state, number)))
        return calendar.move_round(state, number, date, call.club.timezone)
    call.unused("round")
    if arguments.skip:
        return calendar.skip_date(state, _round_to_skip(call, state, arguments))
    if arguments.clear:
        return calendar.clear_dates(state)
    if arguments.round:
        raise RoundWithoutDate(arguments.round)
    return []


def _series(
    call: Call, state: TournamentState, first: int, arguments: ScheduleArguments
) -> list[Event]:
    every = read_interval(arguments.every) if arguments.every else state.dates.every
    start = state.dates.of(first)
    if arguments.start:
        start = _moment(call, arguments, "start", _usual_hour(call, state, first))
    if start is None:
        raise calendar.RoundUndated(first)
    _to_come(call, start)
    starts = [start] if every else calendar.shifted(state.dates, first, start, call.club.zone)
    return calendar.date_rounds(state, first, starts, every, call.club.timezone)


def _in_hours(
    call: Call, state: TournamentState, first: int, arguments: ScheduleArguments
) -> list[Event]:
    request = PlanRequest(hours=arguments.hours, meals=arguments.meals, gap=arguments.gap)
    plan, zone = timetables.plan_for(state, first, request), call.club.zone
    day = timetables.first_day(plan, call.now, zone)
    if arguments.start:
        day = _moment(call, arguments, "start", time(23, 59)).date()
        if plan.slots[0].weekday not in (None, day.weekday()):
            raise HoursStartOnOtherDay(arguments.typed("start"))
    _to_come(call, timetables.starts(plan, day, zone)[0])
    return timetables.dated(state, first, plan, day, zone)


def _round_to_skip(call: Call, state: TournamentState, arguments: ScheduleArguments) -> int:
    if re.fullmatch("[1-9][0-9]{0,2}", arguments.typed("skip")):
        return int(arguments.typed("skip"))
    day = _moment(call, arguments, "skip", time(23, 59)).date()
    for number, date in calendar.round_dates(state).items():
        if number > state.round_number and date.astimezone(call.club.zone).date() == day:
            return number
    raise NoRoundThatDay(arguments.typed("skip"))


def _usual_hour(call: Call, state: TournamentState, number: int) -> time | None:
    date = state.dates.of(number)
    return date.astimezone(call.club.zone).time() if date else None


def _moment(call: Call, arguments: ScheduleArguments, option: str, hour: time | None) -> datetime:
    zone = call.club.zone
    try:
        return read_moment(arguments.typed(option), call.now, zone, hour).replace(microsecond=0)
    except AmbiguousDate as doubt:
        choices = [
            answers.again(call, _reading(call, reading), **{option: reading, "rest": None})
            for reading in doubt.readings
        ]
        question = call.words("schedule-which-date", text=doubt.text)
        raise Question(question, in_rows(choices, 1)) from None


def _reading(call: Call, reading: str) -> str:
    zone = call.club.zone
    when = datetime.fromisoformat(reading).replace(tzinfo=zone)
    label = markup.plain(call.words.moment(when, zone))
    typed_hour = " " in reading and not reading.endswith("23:59")
    return label if typed_hour else label.removesuffix(f"{when:%H:%M}").rstrip(", ")


def _to_come(call: Call, date: datetime) -> datetime:
    if date < call.now - JUST_PASSED:
        raise DateInThePast(call.words.moment(date, call.club.zone))
    return date


def _autopilot(pilot: Autopilot, arguments: ScheduleArguments) -> Autopilot:
    if arguments.autopilot is not None:
        pilot = _switched_on(pilot) if arguments.autopilot else Autopilot()
    plain = {"silence", "pair", "pairings", "overdue", "standings", "finish"}
    wanted: dict[str, Any] = arguments.model_dump(include=plain, exclude_none=True)
    # Each of these would mean nothing without the other.
    if arguments.silence is Silence.AWAY:
        wanted["ask"] = pilot.ask or True
    if arguments.overdue:
        wanted["deadline"] = pilot.deadline or True
    if arguments.publish:
        early = _timing("publish", arguments.publish, False)
        wanted["publish"] = _USUAL_LEAD if early is True else early or timedelta()
        if early and not arguments.pair:
            wanted["pair"] = PairWhen.ON_TIME
    for option in "ask", "remind", "deadline":
        if typed := getattr(arguments, option):
            wanted[option] = _timing(option, typed, getattr(pilot, option))
    pilot = replace(pilot, **wanted)
    remind, deadline = pilot.remind, pilot.deadline
    if isinstance(remind, timedelta) and isinstance(deadline, timedelta) and remind >= deadline:
        raise ReminderAfterDeadline
    return pilot


def _switched_on(pilot: Autopilot) -> Autopilot:
    """Switches on every part of the autopilot, keeping what the organiser already chose."""
    off = Autopilot()
    chosen = {
        name: getattr(pilot, name)
        for name in Autopilot.__slots__
        if getattr(pilot, name) != getattr(off, name)
    }
    return replace(FULL_AUTOPILOT, **chosen)


def _timing(option: str, typed: str, current: Timing) -> Timing:
    word = fold(typed)
    if word == "now" and option == "ask":
        return current or True
    if word in _YES or word in _NO:
        return word in _YES
    try:
        return read_interval(typed)
    except UnreadableInterval as error:
        raise UnreadableTiming(option, error.text) from None


COMMANDS = (
    Command(
        "schedule",
        ScheduleArguments,
        Role.ANYONE,
        schedule,
        public=True,
        asks_when_old=True,
        help=HelpEntry(Topic.PREPARE, lambda now: now.organiser and before_play(now)),
    ),
)
