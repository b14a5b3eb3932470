"""What each job does. One that cannot be done yet raises the refusal that says why."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby

from bot.competition import Competition
from bot.next_round import next_round
from bot.online.checks import is_under_way
from bot.scheduler.agenda import HOUR, awaited, deadline, put_off
from bot.storage.jobs import Job, Kind
from bot.storage.outbox import Post
from bot.views import autopilot
from bot.views.posts import PostKind
from bot.work import Work
from engine.tournament import calendar, results, rounds
from engine.tournament.events.base import Event, fold
from engine.tournament.games import Game, Result
from engine.tournament.schedule import Overdue
from engine.tournament.state import Tournament

_REMINDER_KEEPS = timedelta(hours=12)


def is_stale(competition: Competition, job: Job, due: datetime, now: datetime) -> bool:
    """Whether its moment passed while the bot was not running."""
    if job.kind is Kind.ASK:
        date = competition.state.dates.of(job.round) or now
        return now > date - min(HOUR, (date - due) / 4)
    if job.kind is Kind.REMIND:
        last_call = deadline(competition)
        return now - due > _REMINDER_KEEPS or (last_call is not None and last_call <= now)
    return False


async def _ask(work: Work, competition: Competition, job: Job) -> None:
    work.mail.post(competition, Post(PostKind.CALL, job.round, fresh=True))


async def _standings(work: Work, competition: Competition, job: Job) -> None:
    work.mail.post(competition, Post(PostKind.STANDINGS, job.round, fresh=True))


async def _pair(work: Work, competition: Competition, job: Job) -> None:
    events = await next_round(work, competition)
    events += calendar.catch_up(fold(competition.state, events), work.now)
    work.record(competition, events)


async def _finish(work: Work, competition: Competition, job: Job) -> None:
    work.record(competition, rounds.finish(competition.state))


async def _remind(work: Work, competition: Competition, job: Job) -> None:
    wording = partial(autopilot.reminder, competition=competition, due=deadline(competition))
    # A message for each round, as its buttons report on one round.
    missing = (*put_off(competition.state), *awaited(competition.state))
    for _, games in groupby(missing, lambda game: game.round):
        _tell_boards(work, competition, list(games), wording)


async def _deadline(work: Work, competition: Competition, job: Job) -> None:
    state = competition.state
    games, measure = awaited(state), state.autopilot.overdue
    # Nobody could report while the bot was down, and that must not cost them the game.
    if measure is Overdue.FORFEIT and work.now - (deadline(competition) or work.now) > HOUR:
        measure = Overdue.POSTPONE
    if measure is Overdue.POSTPONE and not competition.rules.postpones:
        measure = Overdue.TELL
    if measure is Overdue.FORFEIT:
        games = [g for g in games if not is_under_way(competition, g, work.services.desk.silent)]
        if not games:
            return
    wording = partial(autopilot.overdue, competition=competition, measure=measure)
    if measure is Overdue.TELL:
        work.mail.tell_organisers(competition, partial(wording, games=games))
        return
    postpones = measure is Overdue.POSTPONE
    work.record(
        competition, results.postpone(state, games) if postpones else _forfeits(state, games)
    )
    _tell_boards(work, competition, games, wording)


def _forfeits(state: Tournament, games: list[Game]) -> list[Event]:
    """Lost by both, unless only one side has paused."""
    events: list[Event] = []
    away = state.players.keys() - set(state.active)
    for game in games:
        if state.game(game.id) == game:
            ruling = results.rule(state, game, game.forfeited_by(away) or Result.DOUBLE_FORFEIT)
            events += ruling
            state = fold(state, ruling)
    return events


def _tell_boards(
    work: Work, competition: Competition, games: list[Game], wording: autopilot.AboutGames
) -> None:
    """Each of their own games in private; the rest in one mention a chat."""
    others: dict[int, list[Game]] = {}
    for player in dict.fromkeys(player for game in games for player in game.players):
        own = [game for game in games if player in game.players]
        person, name = competition.person_of(player), competition.name(player)
        if not work.mail.whisper(competition, person, name, partial(wording, games=own)):
            others[player] = own
    listed = list(dict.fromkeys(game for own in others.values() for game in own))
    if listed:
        work.mail.tell_players(competition, others, partial(wording, games=listed))


TASKS: dict[Kind, Callable[[Work, Competition, Job], Awaitable[None]]] = {
    Kind.DEADLINE: _deadline,
    Kind.REMIND: _remind,
    Kind.STANDINGS: _standings,
    Kind.ASK: _ask,
    Kind.PAIR: _pair,
    Kind.FINISH: _finish,
}
