"""What the autopilot has to do for a tournament, and when. It all follows from the log."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from bot.model.club import Phase
from bot.model.tournament import Tournament
from engine.decisions.arranging import arrangement, players_choose_time
from engine.decisions.calendar import SEPARATE_DAYS, longest_round
from engine.decisions.rounds import blocking_games, rounds_left
from engine.tournament.events.calendar import AutopilotSet
from engine.tournament.events.play import GameEvent, RoundPaired
from engine.tournament.games import Game, GameStatus
from engine.tournament.schedule import PairWhen, Silence
from engine.tournament.state import Status, TournamentState

HOUR = timedelta(hours=1)
# Time to object to the last result before it decides the podium.
TIME_TO_DISPUTE = timedelta(minutes=15)
_USUAL_NOTICE = timedelta(days=2)
_USUAL_REMINDER = timedelta(days=1)
_USUAL_GAME = timedelta(hours=3)
_TIME_TO_REPORT = timedelta(minutes=5)


class Kind(StrEnum):
    """The kinds of job, in the order in which they run when several are due."""

    DEADLINE = "deadline"
    REMIND = "remind"
    # These two are about a game with an agreed time: an hour before it, and after it.
    SOON = "soon"
    CHASE = "chase"
    STANDINGS = "standings"
    ASK = "ask"
    PAIR = "pair"
    FINISH = "finish"


@dataclass(frozen=True, slots=True)
class Job:
    tournament: int
    kind: Kind
    # For a job about one game, the game's id.
    round: int

    @property
    def key(self) -> tuple[int, str, int]:
        return self.tournament, self.kind, self.round


def agenda(tournament: Tournament) -> dict[Job, datetime]:
    if tournament.phase is not Phase.RUNNING:
        return {}
    state = tournament.state
    times = [*(_times(tournament) if state.autopilot else ()), *_agreed_times(state)]
    return {Job(tournament.id, kind, number): due for kind, number, due in times if due}


def _agreed_times(state: TournamentState) -> Iterator[tuple[Kind, int, datetime]]:
    """Players who agree a time are reminded of it, with or without the autopilot."""
    if not state.arrangements:
        return
    length = (longest_round(state, state.round_number) or _USUAL_GAME) + _TIME_TO_REPORT
    for game in {(g.round, g.board): g for g in state.open_games() if not g.result}.values():
        if agreed := arrangement(state, game).agreed:
            yield Kind.SOON, game.id, agreed - HOUR
            yield Kind.CHASE, game.id, agreed + max(length, HOUR)


def pairing_time(state: TournamentState, round_number: int) -> datetime | None:
    date = state.dates.of(round_number)
    return date and date - state.autopilot.publish


def awaited_games(state: TournamentState) -> list[Game]:
    """Returns the open games that are not postponed and that both sides still mean to play."""
    return [
        game
        for game in state.rounds[-1].games
        if game.status is GameStatus.PENDING
        and all(state.players[each].status is not Status.WITHDRAWN for each in game.players)
    ]


def postponed_games(state: TournamentState) -> list[Game]:
    """The postponed games of earlier rounds."""
    games = (game for round_ in state.rounds[:-1] for game in round_.games)
    return [game for game in games if game.postponed and game.result is None]


def is_check_in(state: TournamentState, round_number: int) -> bool:
    return round_number == 1 and state.settings.check_in


def deadline(tournament: Tournament) -> datetime | None:
    """Returns the deadline of the round in play, if it has one."""
    state, timing = tournament.state, tournament.state.autopilot.deadline
    if isinstance(timing, timedelta):
        return _began(tournament) + timing
    own, gap = state.dates.of(state.round_number), _time_for_round(state)
    # Within one sitting a game without a result is most likely still being played.
    if not (timing and gap) or gap < SEPARATE_DAYS:
        return None
    began = _began(tournament)
    # The results must be in before the next round is paired, which may be ahead of its date.
    early = state.autopilot.publish if rounds_left(state) > 0 else timedelta()
    return max((own or began) + gap - early, began + (gap - early) / 2, began + 2 * HOUR) - HOUR


def _times(tournament: Tournament) -> Iterator[tuple[Kind, int, datetime | None]]:
    state, pilot = tournament.state, tournament.state.autopilot
    current, more = state.round_number, not state.rounds or rounds_left(state) > 0
    played = bool(state.rounds) and not awaited_games(state)
    if more:
        yield Kind.ASK, current + 1, _ask_time(tournament)
        if pilot.pair is PairWhen.ON_TIME and state.dates:
            yield Kind.PAIR, current + 1, pairing_time(state, current + 1)
        elif pilot.pair is not PairWhen.NO and not state.rounds:
            yield Kind.PAIR, 1, pairing_time(state, 1)
        elif pilot.pair is not PairWhen.NO and played:
            yield Kind.PAIR, current + 1, _latest(tournament, RoundPaired)
    if not state.rounds:
        return
    if not played or postponed_games(state):
        yield Kind.REMIND, current, _reminder_time(tournament)
    if not played:
        yield Kind.DEADLINE, current, deadline(tournament)
    elif more and pilot.standings and not blocking_games(state):
        yield Kind.STANDINGS, current, _latest(tournament, RoundPaired)
    elif not more and pilot.finish:
        yield Kind.FINISH, current, _latest(tournament, GameEvent) + TIME_TO_DISPUTE


def _ask_time(tournament: Tournament) -> datetime | None:
    state, timing = tournament.state, tournament.state.autopilot.ask
    number = state.round_number + 1
    date, previous = pairing_time(state, number), pairing_time(state, number - 1)
    if not (date and timing):
        return None
    if is_check_in(state, number):
        # Checking in means being there, however early the other rounds are asked about.
        return date - (min(timing, HOUR) if isinstance(timing, timedelta) else HOUR)
    if not tournament.rules.takes_absences:
        return None
    if isinstance(timing, timedelta):
        return date - timing
    if previous is None:
        # Whoever joins a tournament that opened at such short notice has thereby answered.
        opening = tournament.log.actions[0]
        on_from_the_start = any(isinstance(each, AutopilotSet) for each in opening.events)
        answered = on_from_the_start and state.autopilot.silence is Silence.PRESENT
        return None if answered and date - _USUAL_NOTICE <= opening.at else date - _USUAL_NOTICE
    gap = date - previous
    return date - min(_USUAL_NOTICE, gap / 2) if gap >= SEPARATE_DAYS else None


def _reminder_time(tournament: Tournament) -> datetime | None:
    state, timing = tournament.state, tournament.state.autopilot.remind
    if not timing:
        return None
    if isinstance(timing, timedelta):
        return _began(tournament) + timing
    gap, wait = _time_for_round(state), _USUAL_REMINDER
    began, due = _began(tournament), deadline(tournament)
    end = due + HOUR if due else gap and began + gap
    if end and players_choose_time(state, state.round_number) and end - began > 2 * wait:
        return began + (end - began) / 2
    if gap and gap >= SEPARATE_DAYS:
        wait = min(wait, gap / 2)
    elif longest := longest_round(state, state.round_number):
        wait = longest + _TIME_TO_REPORT
    elif gap:
        wait = gap
    return began + (wait if due is None or began + wait < due else (due - began) / 2)


def _time_for_round(state: TournamentState) -> timedelta | None:
    """Returns the time until the next round. The last round gets as long as the one before."""
    number = state.round_number
    for first in number, number - 1:
        start, end = state.dates.of(first), state.dates.of(first + 1)
        if start and end:
            return end - start
    return None


def _began(tournament: Tournament) -> datetime:
    """Returns when the round began, so that one that was paired late still gets its time."""
    paired = _latest(tournament, RoundPaired)
    return max(paired, tournament.state.dates.of(tournament.state.round_number) or paired)


def _latest(tournament: Tournament, kind: type) -> datetime:
    log = tournament.log
    for action in reversed(log.actions):
        if action.number not in log.undone and any(isinstance(e, kind) for e in action.events):
            # The time is rounded as it is when stored, so that a restart moves no job.
            return action.at.replace(microsecond=0)
    return log.actions[0].at.replace(microsecond=0)
