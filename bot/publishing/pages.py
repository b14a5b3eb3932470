"""The port that the web server reads. A page is drawn once a change, however many ask for it."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from weakref import WeakValueDictionary

from bot.chat.web import Busy, WebPage
from bot.documents.web import html
from bot.documents.web.page import HOME, Page, Text, View
from bot.model.club import CLUB_PAGE, Club
from bot.publishing import club as club_pages
from bot.publishing import tournaments
from bot.publishing.drawing import Drawn, packed
from bot.runtime.clock import Clock
from bot.runtime.threads import movable
from bot.runtime.workers import Workers
from bot.storage import publications
from bot.storage.store import Store
from bot.text.wording import words_for

_NAME = re.compile(r"[a-z0-9-]{1,40}")
_CACHE_BYTES = 40_000_000
# What an entry counts for at least, so that addresses of no page cannot pile up.
_ENTRY_BYTES = 2000
_MOST_EXPLANATIONS_WAITING = 20


@dataclass
class _Lane:
    """The pages of one link that readers wait for. They are drawn together, which is quicker."""

    wanted: set[str] = field(default_factory=set)
    next_batch: asyncio.Task[Drawn] | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class PublishedPages:
    """It should have `workers` of its own, so that no command waits behind a page."""

    def __init__(self, store: Store, clock: Clock, workers: Workers) -> None:
        self._store, self._clock, self._workers = store, clock, workers
        self.content_policy = html.content_policy()
        # By token and name, the club's revision when it was drawn, and the page.
        self._cache: OrderedDict[tuple[str, str], tuple[int, WebPage | None]] = OrderedDict()
        self._cached_bytes = 0
        self._lanes: WeakValueDictionary[str, _Lane] = WeakValueDictionary()
        # Explanations are slow. They go one at a time, which leaves a worker free for results.
        self._explaining = asyncio.Lock()
        self._explanations_waiting = 0
        self._refreshed = float("-inf")

    async def get(self, token: str, name: str) -> WebPage | None:
        name = name or HOME
        if not _NAME.fullmatch(name) or not token.isascii():
            return None
        if (found := await publications.find(self._store.database, token)) is None:
            return None
        if (now := self._clock.monotonic()) >= self._refreshed + 1:
            # Another process, such as a console, may write to the same database.
            self._refreshed = now
            await self._store.refresh_cache()
        if self._is_fresh(found[0], token, name):
            self._cache.move_to_end((token, name))
            return self._cache[token, name][1]
        if tournaments.is_explanation(name):
            return await self._explanation(token, name)
        lane = self._lanes.setdefault(token, _Lane())
        lane.wanted.add(name)
        lane.next_batch = lane.next_batch or asyncio.create_task(self._batch(token, lane))
        return (await asyncio.shield(lane.next_batch)).get(name)

    def not_found(self, languages: list[str]) -> WebPage:
        return _not_found(words_for(*languages).language)

    async def _batch(self, token: str, lane: _Lane) -> Drawn:
        async with lane.lock:
            wanted, lane.wanted, lane.next_batch = lane.wanted, set(), None
            return await self._draw(token, wanted)

    async def _explanation(self, token: str, name: str) -> WebPage | None:
        if self._explanations_waiting >= _MOST_EXPLANATIONS_WAITING:
            raise Busy
        self._explanations_waiting += 1
        try:
            async with self._explaining:
                return (await self._draw(token, [name])).get(name)
        finally:
            self._explanations_waiting -= 1

    async def _draw(self, token: str, names: Collection[str]) -> Drawn:
        store = self._store
        if (found := await publications.find(store.database, token)) is None:
            return {}
        club_id, number = found
        revision = store.revision(club_id)
        fresh = {n: self._cache[token, n][1] for n in names if self._is_fresh(club_id, token, n)}
        wanted = [name for name in names if name not in fresh]
        club = await store.club(club_id)
        # The club in the cache may be a moment older than a link that has just been made.
        if not wanted or club is None or club.publication(number).token != token:
            return fresh
        job = await movable(
            club_pages.job(store, club, self._clock.now(), wanted)
            if number == CLUB_PAGE
            else tournaments.job(store, club, number, self._clock.now(), wanted)
        )
        # An explanation does not take the club's turn, so that its results do not wait for it.
        turn = 0 if tournaments.is_explanation(wanted[0]) else club_id
        drawn = await self._workers.run(job.run, long=job.long, club=turn) if job else {}
        for name in wanted:
            self._keep((token, name), revision, drawn.get(name))
        return fresh | drawn

    def _is_fresh(self, club_id: int, token: str, name: str) -> bool:
        kept = self._cache.get((token, name))
        return kept is not None and kept[0] == self._store.revision(club_id)

    def _keep(self, key: tuple[str, str], revision: int, page: WebPage | None) -> None:
        if key in self._cache:
            self._cached_bytes -= _size(self._cache.pop(key)[1])
        self._cache[key] = revision, page
        self._cached_bytes += _size(page)
        while self._cached_bytes > _CACHE_BYTES:
            self._cached_bytes -= _size(self._cache.popitem(last=False)[1][1])


def _size(page: WebPage | None) -> int:
    return _ENTRY_BYTES + (len(page.gzipped_html) if page else 0)


@cache
def _not_found(language: str) -> WebPage:
    club = Club(0, language=language)
    view = View(HOME, club.words("web-not-found"), (Text((club.words("web-not-found-help"),)),))
    return packed(html.render(club, Page("Roundkeeper", "", (), (view,))))
