"""`/result LINK`, and an organiser's call for a doubtful game to be played again."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.model.club import Role
from bot.model.game_links import USED, GameLink, Stage, latest
from bot.model.tournament import Tournament
from bot.sites import checks
from bot.sites.accounts import accounts_in
from bot.sites.site import Ending, SiteGame
from bot.storage import game_links as stored
from bot.views import echo, games, notices, site_links
from bot.views.ratings import echo_line
from bot.work import ratings
from bot.work.site_requests import ask
from bot.work.site_results import keep, record_or_review
from engine.decisions import results
from engine.decisions.consequences import require_running
from engine.statements import Refusal
from engine.tournament.games import Game

_ADDRESS = re.compile(r"://|[A-Za-z]\.[A-Za-z]{2,6}/")


@dataclass
class NotAGameLink(Refusal):
    pass


@dataclass
class NoSuchSiteGame(Refusal):
    pass


@dataclass
class SiteAccountNeeded(Refusal):
    player: int


@dataclass
class NotThePairedTwo(Refusal):
    white: str
    black: str


@dataclass
class SiteGameTooEarly(Refusal):
    pass


@dataclass
class SiteGameNotOver(Refusal):
    pass


@dataclass
class SiteGameAborted(Refusal):
    pass


@dataclass
class SiteGameUsed(Refusal):
    pass


@dataclass
class SiteGameSettled(Refusal):
    game: Game


@dataclass
class NothingToReview(Refusal):
    pass


def holds_address(text: str) -> bool:
    return _ADDRESS.search(text) is not None


async def by_link(
    call: Call, tournament: Tournament, text: str, meant: Callable[[Game], bool]
) -> Reply:
    """Records a result from a game's link. `meant` selects the games that it may be for."""
    require_running(tournament.state)
    site = call.services.site_client.site
    site_id = site.game_in(text)
    if site_id is None:
        raise NotAGameLink
    if not call.caller.is_organiser:
        lookup.own_entry(call, tournament)
    played = await ask(call, lambda: site.game(site_id))
    if played is None:
        raise NoSuchSiteGame
    tournament = call.subject = await call.load(tournament.id)
    require_running(tournament.state)
    game = _game_played(call, tournament, played, meant)
    await _require_unused(call, site_id)
    if checks.is_settled(game):
        raise SiteGameSettled(game)
    if played.ending is Ending.NOT_YET:
        raise SiteGameNotOver
    if played.ending is Ending.ABORTED:
        raise SiteGameAborted
    link = GameLink(game.id, Stage.PLAYING, site_id, site.url(site_id))
    after, verdict = record_or_review(call, tournament, game, link, played)
    if verdict.doubts:
        doubts = (call.words("site-doubt", doubt=doubt) for doubt in verdict.doubts)
        return answers.reply(call.words("site-referred"), *doubts)
    source = call.words("site-result", link=site_links.address(link.url))
    told = echo.results(call.words, tournament, after, [game.id])
    rated = echo_line(call.words, await ratings.changes_by(call, after, [game.id]))
    return answers.done(call, after, *told, source, rated)


def _game_played(
    call: Call, tournament: Tournament, played: SiteGame, meant: Callable[[Game], bool]
) -> Game:
    accounts, own = accounts_in(call.club, tournament), lookup.entry_in(call, tournament)
    allowed = [
        game
        for game in tournament.state.games()
        if meant(game) and not game.partners and (call.caller.is_organiser or own in game.players)
    ]
    theirs = [g for g in allowed if {*checks.seats(g, accounts)} == {played.white, played.black}]
    if not theirs:
        raise _not_theirs(allowed, accounts, own, played)
    for game in theirs:
        if any(link.id == played.id for link in tournament.links.get(game.id, ())):
            return game
    in_time = [game for game in theirs if checks.paired_at(tournament, game) <= played.began]
    if not in_time:
        raise SiteGameTooEarly
    # Two players may have several games: the legs of a match, or one in each cycle.
    return min(
        in_time,
        key=lambda game: (
            checks.is_settled(game),
            not game.is_open,
            checks.seats(game, accounts)[0] != played.white,
            -game.round,
        ),
    )


def _not_theirs(
    allowed: list[Game], accounts: Mapping[int, str], own: int | None, played: SiteGame
) -> Refusal:
    for game in reversed(allowed):
        likely = own in game.players or {*checks.seats(game, accounts)} & {
            played.white,
            played.black,
        }
        unknown = [player for player in game.players if player not in accounts]
        if game.is_open and likely and unknown:
            return SiteAccountNeeded(own if own and own in unknown else unknown[0])
    return NotThePairedTwo(played.white, played.black)


async def _require_unused(call: Call, site_id: str) -> None:
    database = call.services.store.database
    for key in await stored.tournaments_with(database, call.club.id, site_id):
        tournament = await call.load(key)
        for links in tournament.links.values():
            for link in links:
                if (
                    link.id == site_id
                    and link.stage in USED
                    and not _was_freed_by_undo(call, tournament, link)
                ):
                    raise SiteGameUsed


def _was_freed_by_undo(call: Call, tournament: Tournament, link: GameLink) -> bool:
    """Returns whether an undo has freed the site game to be sent in again.

    If somebody else undid it, only an organiser may send it in.
    """
    log = tournament.log
    if link.action is None or link.action not in log.undone:
        return False
    undos = [each for each in log.actions if each.reversal and each.reversal.action == link.action]
    return call.caller.is_organiser or undos[-1].by == log.action(link.action).by


def replay(call: Call, tournament: Tournament, game_id: int) -> Reply:
    call.caller.require(Role.ORGANISER)
    require_running(tournament.state)
    game = results.game_by_id(tournament.state, game_id)
    if checks.is_settled(game) or not latest(tournament.links, game.id, Stage.REFERRED):
        raise NothingToReview
    if game.result:
        raise results.HasResult(game)
    referred = [link for link in tournament.links[game.id] if link.stage is Stage.REFERRED]
    keep(call, tournament, *(replace(link, stage=Stage.SET_ASIDE) for link in referred))
    place = partial(games.place, tournament=tournament, game=game)
    call.mail.tell_players(
        tournament,
        game.players,
        lambda words: notices.plain(words, tournament, "site-replay", place=place(words)),
    )
    return answers.reply(call.words("site-replay", place=place(call.words)))
