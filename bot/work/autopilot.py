"""What each job does. One that cannot be done yet raises the refusal that says why."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby

from bot.model.agenda import HOUR, Job, Kind, awaited_games, deadline, postponed_games
from bot.model.game_links import Stage, latest
from bot.model.tournament import Tournament
from bot.sites.checks import is_under_way
from bot.storage.outbox import Post
from bot.views import autopilot
from bot.views.posts import PostKind
from bot.work.next_round import next_round
from bot.work.unit_of_work import UnitOfWork
from engine.decisions import calendar, results, rounds
from engine.tournament.events.base import Event, apply_events
from engine.tournament.games import Game, Result
from engine.tournament.schedule import Overdue
from engine.tournament.state import TournamentState

_REMINDER_KEEPS = timedelta(hours=12)


def is_stale(tournament: Tournament, job: Job, due: datetime, now: datetime) -> bool:
    """Returns whether the job's time passed while the bot was not running."""
    if job.kind is Kind.ASK:
        date = tournament.state.dates.of(job.round) or now
        return now > date - min(HOUR, (date - due) / 4)
    if job.kind is Kind.REMIND:
        last_call = deadline(tournament)
        return now - due > _REMINDER_KEEPS or (last_call is not None and last_call <= now)
    return False


async def _ask(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    work.mail.post(tournament, Post(PostKind.CALL, job.round, fresh=True))


async def _standings(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    work.mail.post(tournament, Post(PostKind.STANDINGS, job.round, fresh=True))


async def _pair(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    events = await next_round(work, tournament)
    events += calendar.catch_up(apply_events(tournament.state, events), work.now)
    work.record(tournament, events)


async def _finish(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    work.record(tournament, rounds.finish(tournament.state))


async def _remind(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    wording = partial(autopilot.reminder, tournament=tournament, due=deadline(tournament))
    # A message for each round, as its buttons report on one round.
    missing = (*postponed_games(tournament.state), *awaited_games(tournament.state))
    for _, games in groupby(missing, lambda game: game.round):
        _tell_boards(work, tournament, list(games), wording)


async def _deadline(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    state = tournament.state
    games, measure = awaited_games(state), state.autopilot.overdue
    # Nobody could report while the bot was down, and that must not cost them the game.
    if measure is Overdue.FORFEIT and work.now - (deadline(tournament) or work.now) > HOUR:
        measure = Overdue.POSTPONE
    if measure is Overdue.POSTPONE and not tournament.rules.postpones:
        measure = Overdue.TELL
    if measure is Overdue.FORFEIT:
        games = [
            g for g in games if not is_under_way(tournament, g, work.services.site_client.silent)
        ]
        # One of the two came to a game that has vanished, and only an organiser can learn which.
        if tried := [g for g in games if latest(tournament.links, g.id, Stage.VANISHED)]:
            asking = partial(autopilot.overdue, tournament=tournament, measure=Overdue.TELL)
            work.mail.tell_organisers(tournament, partial(asking, games=tried))
        games = [game for game in games if game not in tried]
        if not games:
            return
    wording = partial(autopilot.overdue, tournament=tournament, measure=measure)
    if measure is Overdue.TELL:
        work.mail.tell_organisers(tournament, partial(wording, games=games))
        return
    postpones = measure is Overdue.POSTPONE
    work.record(
        tournament, results.postpone(state, games) if postpones else _forfeits(state, games)
    )
    _tell_boards(work, tournament, games, wording)


def _forfeits(state: TournamentState, games: list[Game]) -> list[Event]:
    """Forfeits overdue games. Both sides lose, unless just one of them has paused."""
    events: list[Event] = []
    away = state.players.keys() - set(state.active)
    for game in games:
        if state.game(game.id) == game:
            ruling = results.rule(state, game, game.forfeited_by(away) or Result.DOUBLE_FORFEIT)
            events += ruling
            state = apply_events(state, ruling)
    return events


def _tell_boards(
    work: UnitOfWork, tournament: Tournament, games: list[Game], wording: autopilot.AboutGames
) -> None:
    """Tells players of their games in private, and mentions the others once in each chat."""
    others: dict[int, list[Game]] = {}
    for player in dict.fromkeys(player for game in games for player in game.players):
        own = [game for game in games if player in game.players]
        person, name = tournament.person_of(player), tournament.name(player)
        if not work.mail.tell_privately(tournament, person, name, partial(wording, games=own)):
            others[player] = own
    listed = list(dict.fromkeys(game for own in others.values() for game in own))
    if listed:
        work.mail.tell_players(tournament, others, partial(wording, games=listed))


TASKS: dict[Kind, Callable[[UnitOfWork, Tournament, Job], Awaitable[None]]] = {
    Kind.DEADLINE: _deadline,
    Kind.REMIND: _remind,
    Kind.STANDINGS: _standings,
    Kind.ASK: _ask,
    Kind.PAIR: _pair,
    Kind.FINISH: _finish,
}
