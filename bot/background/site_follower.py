"""Keeps online tournaments supplied with links, and brings their results in.

All that it knows is in the database, so a restart loses nothing. It never talks to the site
while a club is locked: it looks, asks, and then decides again on the tournament as it is by then.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.chat.paging import in_rows
from bot.dispatch.dispatcher import Dispatcher
from bot.model.game_links import LIVE, GameLink, Stage
from bot.model.tournament import Tournament
from bot.sites.checks import is_settled
from bot.sites.site import Ending, SiteGame, SiteUnavailable
from bot.storage import game_links as stored
from bot.storage.store import Changes
from bot.views import site_notices
from bot.work import site_links
from bot.work.services import Services
from bot.work.site_results import keep, record_or_review
from bot.work.unit_of_work import UnitOfWork
from engine.tournament.games import Game

log = logging.getLogger(__name__)

POLL = timedelta(seconds=15)
# Polling finds the tournaments that another process has put online.
_RESCAN = timedelta(minutes=10)
# The first boards of a large round need not wait for the last.
_LINKS_AT_ONCE = 20


def _followed(tournament: Tournament) -> Iterator[tuple[Game, GameLink]]:
    for game in tournament.state.games():
        if not is_settled(game):
            links = tournament.links.get(game.id, ())
            yield from ((game, link) for link in links if link.stage in LIVE)


class SiteFollower:
    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        self._services = services
        self._store = services.store
        self._dispatcher = dispatcher
        self._watched: set[int] = set()
        self._next_poll = self._next_scan = services.clock.monotonic()
        self._changed = asyncio.Event()
        self._busy = asyncio.Lock()
        dispatcher.listeners.append(self._on_commit)

    def _on_commit(self, changes: Changes) -> None:
        self._watched |= changes.online
        if changes.online or (self._watched and changes.clubs) or self._watched & changes.rewritten:
            self._changed.set()

    async def run(self) -> None:
        """Follows the online tournaments until it is cancelled."""
        while True:
            try:
                await self.catch_up()
            except Exception:
                log.exception("Following online games failed")
            nap = self._services.clock.sleep(POLL.total_seconds())
            waits = [asyncio.ensure_future(each) for each in (nap, self._changed.wait())]
            try:
                await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for each in waits:
                    each.cancel()

    async def catch_up(self) -> None:
        """Does whatever is due. With no tournament online, the site hears nothing."""
        async with self._busy:
            self._changed.clear()
            now = self._services.clock.monotonic()
            if now >= self._next_scan:
                self._next_scan = now + _RESCAN.total_seconds()
                self._watched |= set(await stored.running(self._store.database))
            if now >= self._next_poll:
                self._next_poll = now + POLL.total_seconds()
                await self._poll(self._services.clock.now())
            for tournament in await self._online():
                await self._logging_failures(tournament, partial(self._offer, tournament))

    async def _online(self) -> list[Tournament]:
        found = []
        for key in sorted(self._watched):
            tournament = await self._store.tournament(key)
            if tournament and tournament.is_online:
                found.append(tournament)
            else:
                self._watched.discard(key)
        return found

    async def _logging_failures(
        self, tournament: Tournament, job: Callable[[], Awaitable[None]]
    ) -> None:
        """One tournament's trouble must not hold up the others."""
        try:
            await job()
        except Exception:
            log.exception("Following tournament %d failed", tournament.id)

    async def _offer(self, tournament: Tournament) -> None:
        club, clock = await self._store.club(tournament.club), self._services.clock
        wishes = list(site_links.wanted(club, tournament, clock.now())) if club else []
        for batch in in_rows(wishes, _LINKS_AT_ONCE):
            links = await site_links.make(self._services.site_client, batch, clock.now())
            job = partial(site_links.publish, tournament_id=tournament.id, links=links)
            await self._dispatcher.act(tournament.club, job)

    async def _poll(self, now: datetime) -> None:
        site_client = self._services.site_client
        followed = [(each, link) for each in await self._online() for _, link in _followed(each)]
        played = None
        with suppress(SiteUnavailable):
            games = (
                await site_client.site.games([link.id for _, link in followed]) if followed else []
            )
            played = {game.id: game for game in games}
        site_client.silent = played is None
        if played is None:
            return
        for tournament, link in followed:
            if _stage_now(link, played, now) is not link.stage:
                job = partial(_advance, key=tournament.id, site_id=link.id, played=played, now=now)
                act = partial(self._dispatcher.act, tournament.club, job)
                await self._logging_failures(tournament, act)


def _stage_now(link: GameLink, played: Mapping[str, SiteGame], now: datetime) -> Stage | None:
    """Returns the link's new stage, or None if the game has been played to an end."""
    if link.id not in played:
        if link.stage is Stage.PLAYING:
            return Stage.VANISHED
        return Stage.LAPSED if link.until and link.until <= now else link.stage
    return {Ending.NOT_YET: Stage.PLAYING, Ending.ABORTED: Stage.LAPSED}.get(played[link.id].ending)


async def _advance(
    work: UnitOfWork, key: int, site_id: str, played: Mapping[str, SiteGame], now: datetime
) -> None:
    tournament = await work.load(key)
    found = next((each for each in _followed(tournament) if each[1].id == site_id), None)
    if found is None or not tournament.is_online:
        return
    game, link = found
    stage = _stage_now(link, played, now)
    if stage is None:
        record_or_review(work, tournament, game, link, played[site_id])
        return
    keep(work, tournament, replace(link, stage=stage))
    aborted = stage is Stage.LAPSED and site_id in played
    if (aborted or stage is Stage.VANISHED) and game.result is None:
        notice = site_notices.aborted if aborted else site_notices.vanished
        wording = partial(notice, tournament=tournament, game=game)
        work.mail.tell_players(tournament, game.players, wording)
