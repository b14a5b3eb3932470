"""The "New link" button. The chess site does not say when a link has died, so players do."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, InTournament, RoundNumber
from bot.model.club import Role
from bot.model.game_links import OFFER_LASTS, Stage, latest
from bot.model.tournament import Tournament
from bot.views import site_links as shown
from bot.views import site_notices
from bot.work import site_links, site_requests
from bot.work.site_results import keep
from engine.statements import Refusal
from engine.tournament.games import Game

# If both players press, they must end up with the same link.
_FRESH = timedelta(minutes=10)
# No pairing has these terms, so the old link is still followed but never offered again.
_REPLACED = "replaced"


@dataclass
class NoGameToLink(Refusal):
    pass


@dataclass
class NoNewLink(Refusal):
    pass


class NewLinkArguments(InTournament, frozen=True):
    round: RoundNumber = None


async def new_link(call: Call, arguments: NewLinkArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    player = lookup.own_entry(call, tournament)
    games = [
        game
        for game in tournament.state.open_games(player)
        if not game.result and arguments.round in (None, game.round)
    ]
    if not games or not tournament.is_online:
        raise NoGameToLink
    stale = [game for game in games if _is_replaceable(call, tournament, game)]
    after = await _replace_links(call, tournament, stale) if stale else tournament
    if renewed := [
        game for game in stale if after.links.get(game.id) != tournament.links.get(game.id)
    ]:
        others = {each for game in renewed for each in game.players} - {player}
        wording = partial(site_notices.renewed, tournament=after, renewed=renewed)
        call.mail.tell_players(after, sorted(others), wording)
    lines = [line for game in games if (line := shown.own_line(call.words, after, game))]
    # It has no toast, as a link in a toast cannot be opened.
    return answers.reply(*(lines or [call.words("site-referred")]))


def _is_replaceable(call: Call, tournament: Tournament, game: Game) -> bool:
    if latest(tournament.links, game.id, Stage.PLAYING, Stage.REFERRED):
        return False
    offer = latest(tournament.links, game.id, Stage.OFFERED)
    return not (offer and offer.until and call.now - (offer.until - OFFER_LASTS) < _FRESH)


async def _replace_links(call: Call, tournament: Tournament, games: list[Game]) -> Tournament:
    everything = site_links.wanted(call.club, replace(tournament, links={}), call.now)
    wishes = [wish for wish in everything if wish.game in games]
    make = partial(site_links.make, call.services.site_client, wishes, call.now)
    made = await site_requests.ask(call, make)
    # The old link may be alive, so it stays unless there is a new one.
    if any(link.stage is Stage.UNREACHABLE for link in made):
        raise NoNewLink
    offers = (latest(tournament.links, game.id, Stage.OFFERED) for game in games)
    old = [replace(offer, terms=_REPLACED) for offer in offers if offer]
    return keep(call, tournament, *old, *made)


COMMAND = Command("newlink", NewLinkArguments, Role.ANYONE, new_link, listed=False)
