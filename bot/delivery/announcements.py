"""Who is told what when a tournament changes.

It compares the tournament before and after, so a command, its undo and the autopilot all cause
the right messages without asking for them.
"""

from collections.abc import Set
from functools import partial

from bot.chat.replies import Message
from bot.delivery.mail import DIGEST_DELAY, Mail
from bot.model.settings import texts_of
from bot.model.tournament import Tournament
from bot.storage.outbox import Post
from bot.text.wording import Words
from bot.views import game_times, history, notices
from bot.views.posts import PostKind
from bot.views.profiles import pairing_with_past
from bot.views.reports import opponents_of_reporter
from bot.views.wording import Wording
from engine.decisions.arranging import lasts_days
from engine.immutable import changed
from engine.log import Action
from engine.tournament.events.roster import Cause, PartnerInvited, StatusChanged
from engine.tournament.games import Backing, Game, GameStatus, Round
from engine.tournament.schedule import OwnPairings
from engine.tournament.state import Status

_NO_PAUSE = (Cause.ASKED, Cause.PLACE_FREE)


def announce_changes(mail: Mail, before: Tournament, after: Tournament) -> None:
    old, new = before.state, after.state
    relabelled = before.labels is not after.labels
    if not before.log.head:
        mail.post(after, Post(PostKind.ENTRY, fresh=True))
        if new.rounds and new.open_games():
            mail.post(after, Post(PostKind.ROUND, new.round_number, fresh=True))
        return
    if (
        relabelled
        or old.teams != new.teams
        or (old.players, old.settings, old.final)
        != (
            new.players,
            new.settings,
            new.final,
        )
    ):
        mail.post(after, Post(PostKind.ENTRY))
    if after.log.is_void:
        return
    edited = []
    for was, now in zip(old.rounds, new.rounds, strict=False):
        if was is not now and was != now:
            if not _only_confirmed(was, now):
                edited.append(now.number)
                mail.post(after, Post(PostKind.ROUND, now.number))
            _round_changed(mail, after, was, now)
    for round_ in new.rounds[old.round_number :]:
        mail.post(after, Post(PostKind.ROUND, round_.number, fresh=True))
        _send_pairings(mail, after, round_)
    # The latest round's post also shows what comes next, which depends on all the others. A new
    # round does not wait for that edit.
    latest = min(old.round_number, new.round_number)
    if latest and latest not in edited:
        was_due, due = ((each.round_number, each.final, each.settings) for each in (old, new))
        if edited or relabelled or was_due != due:
            mail.post(after, Post(PostKind.ROUND, latest))
    for round_ in old.rounds[new.round_number :]:
        mail.post(after, Post(PostKind.ROUND, round_.number))
        mail.announce(
            after, notices.plain(mail.club.words, after, "round-taken-back", round=round_.number)
        )
    _roster_news(mail, after)
    _status_news(mail, before, after)
    _rule_news(mail, before, after)


def _only_confirmed(was: Round, now: Round) -> bool:
    """Whether opponents have agreed to results and no more, which a round's post does not show."""
    return (
        len(was.games) == len(now.games)
        and all(
            old.backing is Backing.REPORT and changed(old, backing=Backing.AGREEMENT) == game
            for old, game in zip(was.games, now.games, strict=True)
            if old is not game
        )
        and changed(was, games=now.games) == now
    )


def _send_pairings(mail: Mail, tournament: Tournament, round_: Round) -> None:
    if tournament.state.autopilot.pairings is OwnPairings.NO:
        return
    wanting = {account.person for account in mail.club.accounts.values() if account.direct}
    invites = bool(wanting) and not game_times.in_one_sitting(tournament)
    for player, label in tournament.labels.players.items():
        if label.person not in wanting or _awaits_link(tournament, round_, player):
            continue
        if round_.games_of(player) or round_.bye_of(player):
            wording: Wording = partial(
                pairing_with_past, tournament, round_, player, mail.changes.past_scores
            )
            if invites:
                wording = game_times.inviting(mail.club, tournament, round_, player, wording)
            mail.tell_privately(tournament, label.person, tournament.name(player), wording)


def _awaits_link(tournament: Tournament, round_: Round, player: int) -> bool:
    """Returns whether the pairing message must wait for the game's link to the chess site."""
    return tournament.state.settings.online and any(
        game.is_open and game.id not in tournament.links for game in round_.games_of(player)
    )


def _round_changed(mail: Mail, after: Tournament, was: Round, now: Round) -> None:
    earlier = {game.id: game for game in was.games}
    added = [game for game in now.games if game.id not in earlier]
    for game in now.games:
        old = earlier.pop(game.id, game)
        if old is not game and old != game:
            _game_changed(mail, after, old, game)
    moved = {player for game in (*added, *earlier.values()) for player in game.players}
    if moved := moved & after.state.players.keys():
        wording = partial(
            notices.boards_changed,
            tournament=after,
            round_=now,
            players=sorted(moved),
            added=added,
        )
        mail.tell_players(after, sorted(moved), wording)
    for game in earlier.values():
        if game.status is GameStatus.DISPUTED:
            mail.post(after, Post(PostKind.DISPUTE, game.id))


def _game_changed(mail: Mail, tournament: Tournament, old: Game, game: Game) -> None:
    action = tournament.log.actions[-1]
    was_disputed = old.status is GameStatus.DISPUTED
    if was_disputed or game.status is GameStatus.DISPUTED:
        mail.post(tournament, Post(PostKind.DISPUTE, game.id, fresh=not was_disputed))
    own = {
        player for player in game.players if action.by and tournament.person_of(player) == action.by
    }
    if own and _is_overruled(old, game, action):
        mail.announce(tournament, notices.own_ruling(mail.club.words, tournament, game))
    elif _is_new_claim(old, game, action):
        _claimed(mail, tournament, game)
    elif _is_corrected(old, game, own):
        others = [player for player in game.players if player not in own]
        wording = partial(notices.corrected, tournament=tournament, game=game)
        mail.tell_players(tournament, others, wording)


def _is_overruled(old: Game, game: Game, action: Action) -> bool:
    """Returns whether an organiser has replaced or cleared a result."""
    return bool(old.result) and game.backing in (Backing.RULING, None) and not action.reversal


def _is_new_claim(old: Game, game: Game, action: Action) -> bool:
    uncovered = action.reversal and old.backing is Backing.RULING
    return (
        game.backing is Backing.REPORT and game.counted not in (None, old.result) and not uncovered
    )


def _is_corrected(old: Game, game: Game, own: Set[int]) -> bool:
    """Returns whether the opponent should be told of a changed result.

    `own` is the player who made the change, if one did. Taking back one's own report is not
    announced.
    """
    if old.status is GameStatus.DISPUTED:
        return game.status is not GameStatus.DISPUTED and old.disputed_by not in own
    return old.result not in (None, game.result) and old.reported_by not in own


def _claimed(mail: Mail, tournament: Tournament, game: Game) -> None:
    club = mail.club
    wording = partial(notices.claim, tournament=tournament, game=game)
    # Results that are days apart would each have a post of their own in the group.
    scattered = lasts_days(tournament.state, game.round)
    if game.round < tournament.state.round_number and scattered:
        for player in opponents_of_reporter(game):
            mail.tell_one(
                tournament, tournament.person_of(player), tournament.name(player), wording
            )
        return
    if game.round < tournament.state.round_number:
        mail.tell_players(tournament, opponents_of_reporter(game), wording)
        return
    digest = Post(PostKind.CLAIMS, game.round, fresh=True, since=tournament.log.head)
    chats = set()
    for player in opponents_of_reporter(game):
        person = tournament.person_of(player)
        if mail.tell_privately(tournament, person, tournament.name(player), wording):
            continue
        for account in club.accounts_of(person):
            if scattered:
                mail.to_account_or_digest(tournament, account, wording, digest)
            elif chat := club.chat_of(account):
                chats.add(chat)
    mail.post(tournament, digest, delay=DIGEST_DELAY, chats=chats)


def _roster_news(mail: Mail, tournament: Tournament) -> None:
    paused: dict[Cause, list[int]] = {}
    for event in tournament.log.actions[-1].events:
        if isinstance(event, StatusChanged) and event.cause not in _NO_PAUSE:
            paused.setdefault(event.cause, []).append(event.player)
        elif isinstance(event, PartnerInvited):
            wording = partial(notices.invitation, tournament=tournament, inviter=event.player)
            mail.tell_players(tournament, [event.other], wording)
    for cause, players in paused.items():
        mail.tell_players(
            tournament, players, partial(notices.paused, tournament=tournament, cause=cause)
        )


def _status_news(mail: Mail, before: Tournament, after: Tournament) -> None:
    """Tells the players whom somebody else has withdrawn, paused or brought back."""
    action, old = after.log.actions[-1], before.state.players
    if action.by is None or old is after.state.players:
        return
    told = {
        event.player
        for event in action.events
        if isinstance(event, StatusChanged) and event.cause is not Cause.ASKED
    }
    by_status: dict[Status, list[int]] = {}
    for number, player in after.state.players.items():
        moved = number in old and old[number].status is not player.status
        # `announce_entries` tells those who get a place.
        moved = moved and (old[number].status, player.status) != (Status.WAITING, Status.ACTIVE)
        if moved and number not in told and after.person_of(number) != action.by:
            by_status.setdefault(player.status, []).append(number)
    for status, players in by_status.items():

        def wording(words: Words, status: Status = status) -> Message:
            name = history.actor_name(words, mail.club, action)
            if status is Status.WAITING:
                return notices.plain(words, after, "back-on-waiting-list", name=name)
            return notices.plain(words, after, "status-changed-for-you", name=name, status=status)

        mail.tell_players(after, players, wording)


def _rule_news(mail: Mail, before: Tournament, after: Tournament) -> None:
    old, new, words = before.state, after.state, mail.club.words
    message: Message | None = None
    if new.final and not old.final:
        message = notices.finished(words, after)
    elif old.final and not new.final:
        message = notices.plain(words, after, "reopened")
    elif (
        old.start
        and new.start
        and (old.settings is not new.settings or before.labels is not after.labels)
        and (old.settings != new.settings or texts_of(before) != texts_of(after))
    ):
        message = notices.rules_changed(words, before, after)
    if message:
        mail.announce(after, message)
