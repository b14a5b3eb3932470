"""Dating the rounds, and moving or skipping a date."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from engine import time_control
from engine.decisions.consequences import require_running
from engine.decisions.roster import require_round_to_come
from engine.formats import format_of
from engine.statements import Refusal
from engine.tournament.events.base import Event
from engine.tournament.events.calendar import DatesCleared, DateSkipped, DatesSet, RoundMoved
from engine.tournament.schedule import Dates
from engine.tournament.state import TournamentState

# Rounds this far apart are separate occasions, not one sitting or one weekend.
SEPARATE_DAYS = timedelta(hours=20)


@dataclass
class RoundUndated(Refusal):
    round: int


@dataclass
class NoLaterDate(Refusal):
    round: int


@dataclass
class RoundsOutOfOrder(Refusal):
    earlier: int
    later: int


def round_dates(state: TournamentState) -> dict[int, datetime]:
    """By round, in UTC. Before round 1, for the rounds that today's field would play."""
    if not state.dates:
        return {}
    last = state.round_number if state.final else format_of(state).planned_rounds(state)
    return {number: date for number in range(1, last + 1) if (date := state.dates.of(number))}


def longest_round(state: TournamentState, number: int) -> timedelta | None:
    """Returns the longest that this round can take, or None without a time control."""
    time = state.settings.time_of(number)
    if not time:
        return None
    return timedelta(minutes=time_control.parse(time).longest_game_minutes * state.settings.games)


def players_yet_to_answer(state: TournamentState) -> list[int]:
    """Returns the players who have not said whether they are coming to the next round."""
    number = state.round_number + 1
    players = (state.players[each] for each in state.active)
    return [each.number for each in players if each.coming != number and not each.request(number)]


def date_rounds(
    state: TournamentState,
    first: int,
    starts: Sequence[datetime],
    every: timedelta | None,
    zone: str,
) -> list[Event]:
    """Dates round `first` and those after it. Earlier rounds keep their dates."""
    require_round_to_come(state, first)
    kept = {number: date for number in range(1, first) if (date := state.dates.of(number))}
    anchors = kept | {number: at.astimezone(UTC) for number, at in enumerate(starts, first)}
    return [DatesSet(_in_order(state, Dates(zone, anchors, every), first), first)]


def shifted(dates: Dates, first: int, start: datetime, zone: ZoneInfo) -> list[datetime]:
    """A timetable from round `first` on, begun at `start` instead. Later days keep their hours."""
    old: list[datetime] = []
    while not dates.every and (date := dates.of(first + len(old))):
        old.append(date.astimezone(ZoneInfo(dates.zone)).replace(tzinfo=zone))
    if not old:
        return [start]
    start = start.astimezone(zone)
    days = start.date() - old[0].date()
    return [start + (at - old[0]) if at.date() == old[0].date() else at + days for at in old]


def move_round(state: TournamentState, number: int, date: datetime, zone: str) -> list[Event]:
    """Moves one round's date, even if the round is paired: pairings may go out days early."""
    if number != state.round_number:
        require_round_to_come(state, number)
    require_running(state)
    dates = state.dates or Dates(zone)
    dates = replace(dates, moved={**dates.moved, number: date.astimezone(UTC)})
    return [RoundMoved(_in_order(state, dates, number), number)]


def skip_date(state: TournamentState, number: int) -> list[Event]:
    """Skips a date, so that this round and each later one take the next date."""
    require_round_to_come(state, number)
    if state.dates.of(number) is None:
        raise RoundUndated(number)
    if state.dates.regular(number + 1) is None:
        raise NoLaterDate(number)
    return [DateSkipped(_skipping(state.dates, number), number)]


def catch_up(state: TournamentState, now: datetime) -> list[Event]:
    """Skips the dates that leave no time to play a round that was paired late, at `now`."""
    dates, number = state.dates, state.round_number + 1
    every, own = dates.every, dates.of(state.round_number)
    if not (every and own) or every < SEPARATE_DAYS or number not in round_dates(state):
        return []
    room = min(every / 2, now - own)
    while (date := dates.of(number)) and date < now + room and dates.regular(number + 1):
        dates = _skipping(dates, number)
    return [] if dates is state.dates else [DateSkipped(dates, number)]


def clear_dates(state: TournamentState) -> list[Event]:
    require_running(state)
    if not state.dates:
        raise RoundUndated(state.round_number + 1)
    return [DatesCleared(Dates(), 1)]


def _skipping(dates: Dates, number: int) -> Dates:
    def closed_up(by_round: dict[int, datetime]) -> dict[int, datetime]:
        return {each - (each > number): at for each, at in by_round.items() if each != number}

    anchors = dict(dates.anchors)
    if following := dates.regular(number + 1):
        anchors[number + 1] = following
    return replace(dates, anchors=closed_up(anchors), moved=closed_up(dict(dates.moved)))


def _in_order(state: TournamentState, dates: Dates, number: int) -> Dates:
    """Checks that the dates are in order. Paired rounds are exempt, as they may be played early."""
    own, before, after = dates.of(number), dates.of(number - 1), dates.of(number + 1)
    if own and before and own <= before and number - 1 > state.round_number:
        raise RoundsOutOfOrder(number - 1, number)
    if own and after and after <= own and number != state.settings.rounds:
        raise RoundsOutOfOrder(number, number + 1)
    return dates
