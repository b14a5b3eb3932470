"""A link for every game that is still to be played."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from bot.model.club import Club
from bot.model.game_links import GAPS, LIVE, OFFER_LASTS, GameLink, Stage, latest
from bot.model.tournament import Tournament
from bot.sites.accounts import accounts_in
from bot.sites.checks import seats
from bot.sites.client import SiteClient, site_clock
from bot.sites.site import ChallengeRefused, SiteAccount, SiteUnavailable, Terms
from bot.views import game_times, posts
from bot.views.profiles import pairing_with_past
from bot.work import ratings
from bot.work.site_results import keep
from bot.work.unit_of_work import UnitOfWork
from engine.tournament.games import Game

_LASTS = {
    Stage.OFFERED: OFFER_LASTS,
    Stage.UNREACHABLE: timedelta(minutes=1),
    Stage.CLOSED: timedelta(hours=1),
    Stage.REFUSED: timedelta(hours=1),
}


@dataclass(frozen=True, slots=True)
class Wanted:
    game: Game
    terms: Terms
    title: str

    @property
    def digest(self) -> str:
        """Returns a hash that shows when the terms change, without storing anybody's name."""
        terms = self.terms
        clock = terms.clock and (terms.clock.seconds, terms.clock.increment)
        return hashlib.sha256(f"{terms.white} {terms.black} {clock}".encode()).hexdigest()[:8]

    @property
    def names(self) -> tuple[str, ...]:
        """Returns both account names, or nothing unless there are two."""
        names = {self.terms.white, self.terms.black} - {""}
        return tuple(names) if len(names) == 2 else ()

    def link(self, stage: Stage, now: datetime, site_id: str = "", url: str = "") -> GameLink:
        until = now + _LASTS[stage] if stage in _LASTS else None
        return GameLink(self.game.id, stage, site_id, url, self.digest, until)


def wanted(club: Club, tournament: Tournament, now: datetime) -> Iterator[Wanted]:
    state, links = tournament.state, tournament.links
    accounts = accounts_in(club, tournament)
    for game in state.open_games():
        if game.result or latest(links, game.id, Stage.PLAYING, Stage.REFERRED):
            continue
        title = posts.round_title(club.words, tournament, game.round)
        clock = site_clock(state.settings.time_of(game.round))
        wish = Wanted(game, Terms(*seats(game, accounts), clock), title)
        last = latest(links, game.id, *LIVE, *GAPS)
        overdue = last and last.stage in GAPS and last.until and last.until <= now
        if last is None or last.terms != wish.digest or overdue:
            yield wish


async def make(site_client: SiteClient, wishes: Sequence[Wanted], now: datetime) -> list[GameLink]:
    """Creates each link, or records why not. After one failure the site is not asked again."""
    made: dict[int, GameLink] = {
        wish.game.id: wish.link(Stage.UNREACHABLE if wish.names else Stage.UNLINKED, now)
        for wish in wishes
    }
    if possible := [wish for wish in wishes if wish.names]:
        try:
            known = await site_client.look_up(name for wish in possible for name in wish.names)
            for wish in possible:
                made[wish.game.id] = await _challenge(site_client, wish, known, now)
        except SiteUnavailable:
            pass
    return list(made.values())


async def _challenge(
    site_client: SiteClient, wish: Wanted, known: Mapping[str, SiteAccount], now: datetime
) -> GameLink:
    if any(name not in known or known[name].closed for name in wish.names):
        return wish.link(Stage.CLOSED, now)
    try:
        site_id = await site_client.site.challenge(
            wish.terms, wish.title, now + _LASTS[Stage.OFFERED]
        )
    except ChallengeRefused:
        return wish.link(Stage.REFUSED, now)
    return wish.link(Stage.OFFERED, now, site_id, site_client.site.url(site_id))


async def publish(work: UnitOfWork, tournament_id: int, links: Sequence[GameLink]) -> None:
    """Stores the links, and sends the private pairings that were waiting for them."""
    before = await work.load(tournament_id)
    after = keep(work, before, *links)
    seated = {
        (game.round, player)
        for link in links
        if link.stage is Stage.OFFERED or link.game not in before.links
        if (game := after.state.game(link.game))
        for player in game.players
    }
    for number in {number for number, _ in seated}:
        await ratings.look_up_past_scores(work, after, after.state.rounds[number - 1])
    for number, player in sorted(seated):
        round_ = after.state.rounds[number - 1]
        wording = partial(pairing_with_past, after, round_, player, work.changes.past_scores)
        invited = game_times.inviting(work.club, after, round_, player, wording)
        work.mail.tell_privately(after, after.person_of(player), after.name(player), invited)
