"""The calendar and the autopilot's settings, in words."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.model.agenda import TIME_TO_DISPUTE
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.planning.overrun import overrun
from bot.planning.times import duration
from bot.text.joining import dotted
from bot.text.wording import Words
from engine import time_control
from engine.decisions.calendar import SEPARATE_DAYS, longest_round, round_dates
from engine.planner.forecast import forecast
from engine.planner.timetable import USUAL_GAP
from engine.tournament.schedule import PairWhen, Timing
from engine.tournament.state import TournamentState

_MINUTE = timedelta(minutes=1)
_MOST_DATES = 11


def moment(words: Words, state: TournamentState, when: datetime) -> str:
    return words.moment(when, ZoneInfo(state.dates.zone))


def date_line(words: Words, state: TournamentState, number: int) -> str:
    date = state.dates.of(number)
    line = words("schedule-round", round=number, date=moment(words, state, date)) if date else ""
    return with_control(line, state, number)


def round_control(state: TournamentState, number: int) -> str:
    """Returns the round's time control if rounds differ in it, and otherwise nothing."""
    return (state.settings.early_time and state.settings.time_of(number)) or ""


def with_control(line: str, state: TournamentState, number: int) -> str:
    return dotted(line, round_control(state, number))


def next_date(words: Words, state: TournamentState) -> str:
    number = state.round_number + 1
    date = round_dates(state).get(number)
    return words("schedule-next", round=number, date=moment(words, state, date)) if date else ""


def timetable(words: Words, state: TournamentState) -> str:
    """The first few rounds still to come."""
    coming = [number for number in round_dates(state) if number > state.round_number]
    return "\n".join(date_line(words, state, number) for number in coming[:_MOST_DATES])


def dated_from_plan(words: Words, state: TournamentState) -> str:
    date = state.dates.of(1)
    if date is None:
        return ""
    later = date.astimezone(ZoneInfo(state.dates.zone)).date() + timedelta(weeks=1)
    return words("schedule-from-plan", date=moment(words, state, date), later=later.isoformat())


def next_start_or_overrun(words: Words, state: TournamentState, now: datetime) -> str:
    """When the next round starts; or, if the round in play overruns, the new finish."""
    dates, number = round_dates(state), state.round_number
    own, following = dates.get(number), dates.get(number + 1)
    longest, time = longest_round(state, number), state.settings.time_of(number + 1)
    if own and following and longest and time and following - own < SEPARATE_DAYS:
        control = time_control.parse(time)
        planned_gap = (following - own - longest) // _MINUTE
        gap = max(0, min(USUAL_GAP, planned_gap))
        # With every result in, only a start that has already passed is late.
        overruns = bool(state.rounds[-1].open_games) or now > following
        later = [date for each, date in dates.items() if each > number]
        if overruns and (late := forecast(now, later, control, gap)):
            return overrun(late, words, ZoneInfo(state.dates.zone))
    return next_date(words, state)


def calendar(words: Words, club: Club, tournament: Tournament) -> Iterator[str]:
    state = tournament.state
    if not state.dates:
        yield from (words("schedule-none"), words("schedule-how"))
        return
    dates = round_dates(state)
    yield "\n".join(
        with_control(
            words(
                "schedule-round-moved" if number in state.dates.moved else "schedule-round",
                round=number,
                date=moment(words, state, date),
            ),
            state,
            number,
        )
        for number, date in dates.items()
    )
    to_come = range(state.round_number + 1, tournament.rules.planned_rounds(state) + 1)
    undated = [number for number in to_come if number not in dates]
    if undated and not state.final:
        yield words("schedule-undated-from", round=undated[0])
    elif state.settings.rounds is None and state.dates.every:
        yield words("schedule-round-count-open")
    if state.dates.zone != club.timezone:
        yield words("schedule-zone-changed", old=state.dates.zone, zone=club.timezone)
    else:
        unset = club.timezone == "UTC"
        yield words("schedule-zone-unset" if unset else "schedule-zone", zone=club.timezone)


def autopilot(words: Words, tournament: Tournament) -> str:
    if not tournament.state.autopilot:
        return words("autopilot-off")
    return "\n• ".join([words("autopilot-on"), *_parts(words, tournament)])


def _parts(words: Words, tournament: Tournament) -> Iterator[str]:
    state, pilot = tournament.state, tournament.state.autopilot
    if pilot.ask and state.settings.check_in and not state.rounds:
        yield words("autopilot-check-in")
    if pilot.ask and tournament.rules.takes_absences:
        yield _timed(words, "ask", pilot.ask) if state.dates else words("autopilot-ask-undated")
        yield words("autopilot-silence", silence=pilot.silence)
    if pilot.pair is not PairWhen.NO:
        on_time = pilot.pair is PairWhen.ON_TIME and state.dates
        yield words("autopilot-pair-on-time" if on_time else "autopilot-pair-at-once")
        if pilot.publish:
            yield words("autopilot-publish", time=_length(words, pilot.publish))
        if not state.rounds and not state.dates.of(1):
            yield words("autopilot-pair-first")
        elif on_time and not state.dates.of(tournament.rules.planned_rounds(state)):
            yield words("autopilot-pair-undated")
    yield words("autopilot-pairings", pairings=pilot.pairings)
    if pilot.remind:
        yield _timed(words, "remind", pilot.remind)
    if isinstance(pilot.deadline, timedelta) or (pilot.deadline and state.dates):
        yield _timed(words, "deadline", pilot.deadline)
        yield words("autopilot-overdue", overdue=pilot.overdue)
    if pilot.standings:
        yield words("autopilot-standings")
    if pilot.finish:
        yield words("autopilot-finish", time=_length(words, TIME_TO_DISPUTE))


def _timed(words: Words, part: str, timing: Timing) -> str:
    if isinstance(timing, timedelta):
        return words(f"autopilot-{part}-at", time=_length(words, timing))
    return words(f"autopilot-{part}")


def _length(words: Words, span: timedelta) -> str:
    if span.seconds:
        return duration(span // _MINUTE, words)
    return words("schedule-days", count=span.days)
