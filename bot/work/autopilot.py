"""What each job does. One that cannot be done yet raises the refusal that says why."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby, takewhile

from bot.chat.replies import Message
from bot.delivery.arranging_announcements import tell_both
from bot.model.agenda import HOUR, Job, Kind, awaited_games, deadline, pairing_time, postponed_games
from bot.model.game_links import Stage, latest
from bot.model.tournament import Tournament
from bot.sites.checks import is_under_way
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import arranging, autopilot
from bot.views.arranging import OwnGame
from bot.views.posts import PostKind
from bot.work.drafts import next_draft
from bot.work.unit_of_work import UnitOfWork
from engine.decisions import calendar, results, rounds
from engine.decisions.arranging import arrangement, at_fault
from engine.tournament.events.arranging import TimeAgreed
from engine.tournament.events.base import Event, apply_events
from engine.tournament.games import Game, Result
from engine.tournament.schedule import Overdue
from engine.tournament.state import Status, TournamentState

_CHASED_LONG_AGO = timedelta(days=2)
_REMINDER_KEEPS = timedelta(hours=12)


def is_stale(tournament: Tournament, job: Job, due: datetime, now: datetime) -> bool:
    """Returns whether the job's time passed while the bot was not running."""
    if job.kind is Kind.ASK:
        date = pairing_time(tournament.state, job.round) or now
        return now > date - min(HOUR, (date - due) / 4)
    if job.kind is Kind.SOON:
        # Those who agreed on a time within the hour have only just been told.
        return now >= due + HOUR or _agreed_after(tournament, job, due)
    if job.kind is Kind.REMIND:
        last_call = deadline(tournament)
        return now - due > _REMINDER_KEEPS or (last_call is not None and last_call <= now)
    return False


def _agreed_after(tournament: Tournament, job: Job, moment: datetime) -> bool:
    game = results.game_by_id(tournament.state, job.round)
    recent = takewhile(lambda action: action.at > moment, reversed(tournament.log.actions))
    return any(
        isinstance(event, TimeAgreed) and event.player in game.players
        for action in recent
        for event in action.events
    )


async def _tell_both(
    view: Callable[[Words, OwnGame], Message], work: UnitOfWork, tournament: Tournament, job: Job
) -> None:
    state = tournament.state
    last = results.game_by_id(state, job.round)
    game = results.leg_meant(state.rounds[last.round - 1].games_at(last.board), None, None)
    if all(state.players[player].status is not Status.WITHDRAWN for player in game.players):
        tell_both(work.mail, tournament, game, view)


async def _ask(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    work.mail.post(tournament, Post(PostKind.CALL, job.round, fresh=True))


async def _standings(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    work.mail.post(tournament, Post(PostKind.STANDINGS, job.round, fresh=True))


async def _pair(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    draft = await next_draft(work, tournament)
    if draft.lost_edits:
        work.mail.tell_organisers(
            tournament, lambda words: Message((words("draft-edits-lost"),), tournament.title)
        )
    events = draft.events
    events += calendar.catch_up(apply_events(tournament.state, events), work.now)
    work.record(tournament, events)


async def _finish(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    work.record(tournament, rounds.finish(tournament.state))


async def _remind(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    wording = partial(autopilot.reminder, tournament=tournament, due=deadline(tournament))
    # A message for each round, as its buttons report on one round.
    state = tournament.state
    # A game with an agreed time is chased after that time instead.
    missing = [
        game
        for game in (*postponed_games(state), *awaited_games(state))
        if not (agreed := arrangement(state, game).agreed) or agreed < work.now - _CHASED_LONG_AGO
    ]
    for _, games in groupby(missing, lambda game: game.round):
        _tell_boards(work, tournament, list(games), wording)


async def _deadline(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    state = tournament.state
    games, measure = awaited_games(state), state.autopilot.overdue
    due = deadline(tournament) or work.now
    tried = any(arrangement(state, game).heard_from for game in games)
    report = partial(autopilot.effort, tournament=tournament, zone=work.club.zone, games=games)
    # Nobody could report while the bot was down, and that must not cost them the game.
    if measure in (Overdue.FORFEIT, Overdue.AT_FAULT) and work.now - due > HOUR:
        measure = Overdue.POSTPONE
    if measure is Overdue.AT_FAULT:
        faulted = [game for game in games if at_fault(state, game, due)]
        tournament = _handle_overdue(work, tournament, faulted, Overdue.FORFEIT, due)
        games, measure = awaited_games(tournament.state), Overdue.POSTPONE
        games = [game for game in games if game not in faulted]
    _handle_overdue(work, tournament, games, measure, due)
    tells = _possible(tournament, measure) is Overdue.TELL
    if tried and not (tells and games):
        work.mail.tell_organisers(tournament, report)


def _possible(tournament: Tournament, measure: Overdue) -> Overdue:
    """Where the format cannot postpone a game, the organisers are told instead."""
    cannot = measure is Overdue.POSTPONE and not tournament.rules.postpones
    return Overdue.TELL if cannot else measure


def _handle_overdue(
    work: UnitOfWork, tournament: Tournament, games: list[Game], measure: Overdue, due: datetime
) -> Tournament:
    """Deals with overdue games in one way, and returns the tournament as it then is."""
    state, measure = tournament.state, _possible(tournament, measure)
    if measure is Overdue.FORFEIT:
        games = [
            g for g in games if not is_under_way(tournament, g, work.services.site_client.silent)
        ]
        if tried := [g for g in games if _link_in_doubt(tournament, g, due)]:
            asking = partial(
                autopilot.overdue, tournament=tournament, zone=work.club.zone, measure=Overdue.TELL
            )
            work.mail.tell_organisers(tournament, partial(asking, games=tried))
        games = [game for game in games if game not in tried]
    if not games:
        return tournament
    wording = partial(
        autopilot.overdue, tournament=tournament, zone=work.club.zone, measure=measure
    )
    if measure is Overdue.TELL:
        work.mail.tell_organisers(tournament, partial(wording, games=games))
        return tournament
    postpones = measure is Overdue.POSTPONE
    after = work.record(
        tournament, results.postpone(state, games) if postpones else _forfeits(state, games, due)
    )
    _tell_boards(work, tournament, games, wording)
    return after


def _link_in_doubt(tournament: Tournament, game: Game, due: datetime) -> bool:
    """Returns whether the site may have kept a player from the game.

    One of the two came to a game that has vanished. A link that died before its game began looks
    like one that nobody opened, so it is never grounds for forfeiting both.
    """
    if latest(tournament.links, game.id, Stage.VANISHED):
        return True
    unseen = latest(tournament.links, game.id, Stage.OFFERED, Stage.LAPSED, Stage.UNREACHABLE)
    return bool(unseen) and _forfeit(tournament.state, game, due) is Result.DOUBLE_FORFEIT


def _forfeit(state: TournamentState, game: Game, due: datetime) -> Result:
    """Both sides lose, unless just one has paused or never answered."""
    away = {each for each in game.players if state.players[each].status is not Status.ACTIVE}
    silent = {at_fault(state, game, due) or 0}
    return game.forfeited_by(away) or game.forfeited_by(silent) or Result.DOUBLE_FORFEIT


def _forfeits(state: TournamentState, games: list[Game], due: datetime) -> list[Event]:
    events: list[Event] = []
    for game, result in [(game, _forfeit(state, game, due)) for game in games]:
        if state.game(game.id) == game:
            ruling = results.rule(state, game, result)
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
    Kind.SOON: partial(_tell_both, arranging.starting_soon),
    Kind.CHASE: partial(_tell_both, arranging.chase),
    Kind.STANDINGS: _standings,
    Kind.ASK: _ask,
    Kind.PAIR: _pair,
    Kind.FINISH: _finish,
}
