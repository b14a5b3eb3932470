"""Keeps online tournaments supplied with links, and brings their results in.

All that it knows is in the database, so a restart loses nothing. It never talks to the site
during a club's turn: it looks, asks, and then decides again on the tournament as it is by then.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.club import Phase
from bot.competition import Competition
from bot.dispatch import Dispatcher
from bot.online import offers
from bot.online.checks import is_settled
from bot.online.links import LIVE, GameLink, Stage
from bot.online.recording import conclude, keep
from bot.online.site import Ending, SiteGame, SiteUnavailable
from bot.paging import in_rows
from bot.storage import online as stored
from bot.storage.store import Changes
from bot.views import site_notices
from bot.work import Services, Work
from engine.tournament.games import Game

log = logging.getLogger(__name__)

POLL = timedelta(seconds=15)
# For tournaments that another process has put online.
_RESCAN = timedelta(minutes=10)
# The first boards of a large round need not wait for the last.
_LINKS_AT_ONCE = 20


def _is_online(competition: Competition) -> bool:
    return competition.phase is Phase.RUNNING and competition.state.settings.online


def _followed(competition: Competition) -> Iterator[tuple[Game, GameLink]]:
    for game in competition.state.games():
        if not is_settled(game):
            links = competition.links.get(game.id, ())
            yield from ((game, link) for link in links if link.stage in LIVE)


class Follower:
    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        self._services = services
        self._store = services.store
        self._dispatcher = dispatcher
        self._watched: set[int] = set()
        self._next_poll = self._next_scan = services.clock.now()
        self._stirred = asyncio.Event()
        self._busy = asyncio.Lock()
        dispatcher.listeners.append(self._notice)

    def _notice(self, changes: Changes) -> None:
        online = {key for key, each in changes.competitions.items() if _is_online(each)}
        self._watched |= online
        if online or (self._watched and changes.clubs) or self._watched & changes.rewritten:
            self._stirred.set()

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            try:
                await self.catch_up()
            except Exception:
                log.exception("Following online games failed")
            nap = self._services.clock.sleep(POLL.total_seconds())
            waits = [asyncio.ensure_future(each) for each in (nap, self._stirred.wait())]
            try:
                await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for each in waits:
                    each.cancel()

    async def catch_up(self) -> None:
        """Does whatever is due. With no tournament online, the site hears nothing."""
        async with self._busy:
            self._stirred.clear()
            now = self._services.clock.now()
            if now >= self._next_scan:
                self._next_scan = now + _RESCAN
                self._watched |= set(await stored.running(self._store.database))
            if now >= self._next_poll:
                self._next_poll = now + POLL
                await self._poll(now)
            for competition in await self._online():
                await self._guarded(competition, partial(self._offer, competition))

    async def _online(self) -> list[Competition]:
        found = []
        for key in sorted(self._watched):
            competition = await self._store.competition(key)
            if competition and _is_online(competition):
                found.append(competition)
            else:
                self._watched.discard(key)
        return found

    async def _guarded(self, competition: Competition, job: Callable[[], Awaitable[None]]) -> None:
        """One tournament's trouble must not hold up the others."""
        try:
            await job()
        except Exception:
            log.exception("Following tournament %d failed", competition.id)

    async def _offer(self, competition: Competition) -> None:
        club, clock = await self._store.club(competition.club), self._services.clock
        wishes = list(offers.wanted(club, competition, clock.now())) if club else []
        for batch in in_rows(wishes, _LINKS_AT_ONCE):
            links = await offers.make(self._services.desk, batch, clock.now())
            job = partial(offers.publish, competition_id=competition.id, links=links)
            await self._dispatcher.act(competition.club, job)

    async def _poll(self, now: datetime) -> None:
        desk = self._services.desk
        followed = [(each, link) for each in await self._online() for _, link in _followed(each)]
        played = None
        with suppress(SiteUnavailable):
            games = await desk.site.games([link.id for _, link in followed]) if followed else []
            played = {game.id: game for game in games}
        desk.silent = played is None
        if played is None:
            return
        for competition, link in followed:
            if _stage_now(link, played, now) is not link.stage:
                job = partial(_advance, key=competition.id, site_id=link.id, played=played, now=now)
                act = partial(self._dispatcher.act, competition.club, job)
                await self._guarded(competition, act)


def _stage_now(link: GameLink, played: Mapping[str, SiteGame], now: datetime) -> Stage | None:
    """None if the game has been played to an end."""
    if link.id not in played:
        return Stage.LAPSED if link.until and link.until <= now else link.stage
    return {Ending.NOT_YET: Stage.PLAYING, Ending.ABORTED: Stage.LAPSED}.get(played[link.id].ending)


async def _advance(
    work: Work, key: int, site_id: str, played: Mapping[str, SiteGame], now: datetime
) -> None:
    competition = await work.load(key)
    found = next((each for each in _followed(competition) if each[1].id == site_id), None)
    if found is None or not _is_online(competition):
        return
    game, link = found
    stage = _stage_now(link, played, now)
    if stage is None:
        conclude(work, competition, game, link, played[site_id])
        return
    keep(work, competition, replace(link, stage=stage))
    if stage is Stage.LAPSED and site_id in played and game.result is None:
        wording = partial(site_notices.aborted, competition=competition, game=game)
        work.mail.tell_players(competition, game.players, wording)
