"""Empties the outbox: at least once, in order within a chat, each chat at its own pace."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.clock import Clock
from bot.club import Club
from bot.delivery.courier import Courier
from bot.delivery.mail import Mail
from bot.platform import Address, ChatMoved, Platform, RetryLater, Unreachable
from bot.replies import Message
from bot.storage import clubs, outbox
from bot.storage.outbox import Letter, Post, Waiting
from bot.storage.store import Changes, Store

log = logging.getLogger(__name__)

LONGEST_WAIT = 600
# What a chat could not be told for this long is no longer news.
GIVE_UP_SECONDS = 14 * 24 * 3600


class Outbox:
    def __init__(self, store: Store, clock: Clock, platforms: Mapping[str, Platform]) -> None:
        self._store = store
        self._clock = clock
        self._platforms = platforms
        self._lanes: dict[Address, asyncio.Task[None]] = {}
        self._bells: dict[Address, asyncio.Event] = {}
        self._busy: set[Address] = set()
        self._idle = asyncio.Event()
        self._idle.set()

    async def resume(self) -> None:
        """Takes up what an earlier run, or another process, left waiting."""
        waiting = await outbox.addresses(self._store.database)
        self.wake(to for to in waiting if to not in self._lanes)

    def wake(self, addresses: Iterable[Address]) -> None:
        for to in addresses:
            if to.platform not in self._platforms:
                continue
            self._mark(to, busy=True)
            self._bells.setdefault(to, asyncio.Event()).set()
            if to not in self._lanes:
                self._lanes[to] = asyncio.create_task(self._run(to))

    async def flush(self) -> None:
        """Waits until all that can be delivered now has been."""
        self.wake(list(self._lanes))
        await self._idle.wait()

    async def close(self) -> None:
        lanes = list(self._lanes.values())
        for lane in lanes:
            lane.cancel()
        await asyncio.gather(*lanes, return_exceptions=True)

    async def move_chat(self, platform: str, old: str, new: str) -> None:
        if await clubs.of_chat(self._store.database, platform, old):
            await self._store.database.write(clubs.move_chat(platform, old, new))
            self._store.drop_caches()
            self.wake([Address(platform, new)])

    def _mark(self, to: Address, *, busy: bool) -> None:
        (self._busy.add if busy else self._busy.discard)(to)
        (self._idle.clear if self._busy else self._idle.set)()

    async def _run(self, to: Address) -> None:
        bell, failures = self._bells[to], 0
        try:
            while True:
                bell.clear()
                backoff = min(2.0**failures, LONGEST_WAIT)
                try:
                    wait = await self._deliver_due(to)
                except RetryLater as error:
                    log.warning("Delivery to %s %s waits: %s", to.platform, to.chat, error)
                    failures = min(failures + 1, 20)
                    await self._rest(to, error.seconds or backoff, firm=error.seconds is not None)
                    continue
                except Exception:
                    log.exception("Delivery to %s %s failed", to.platform, to.chat)
                    failures = min(failures + 1, 20)
                    await self._rest(to, backoff)
                    continue
                failures = 0
                if wait is not None:
                    await self._rest(to, wait)
                elif not bell.is_set():
                    return
        finally:
            del self._lanes[to], self._bells[to]
            self._mark(to, busy=False)

    async def _rest(self, to: Address, seconds: float, *, firm: bool = False) -> None:
        """New mail ends the rest early, unless it is one that the platform asked for."""
        until = self._clock.now().timestamp() + seconds
        sleep = asyncio.create_task(self._clock.sleep(seconds))
        bell = self._bells[to]
        try:
            while not sleep.done():
                if bell.is_set() and (not firm or self._clock.now().timestamp() >= until):
                    break
                bell.clear()
                self._mark(to, busy=False)
                rung = asyncio.create_task(bell.wait())
                try:
                    await asyncio.wait([sleep, rung], return_when=asyncio.FIRST_COMPLETED)
                finally:
                    rung.cancel()
        finally:
            sleep.cancel()
        self._mark(to, busy=True)

    async def _deliver_due(self, to: Address) -> float | None:
        """Returns how long to wait for the rest, if any is left."""
        rows = await outbox.waiting(self._store.database, to)
        while rows:
            now = self._clock.now().timestamp()
            row = next((row for row in rows if row.due <= now), None)
            if row is None:
                return min(row.due for row in rows) - now
            club = await self._store.club(row.club)
            done = _covered_by(row, rows)
            changes = Changes([outbox.remove(done)])
            try:
                if club and now - row.due < GIVE_UP_SECONDS:
                    courier = Courier(self._store, self._platforms[to.platform], club, to, row)
                    changes.statements += await courier.deliver()
                    self._note_trouble(changes, club, to, None)
            except ChatMoved as moved:
                await self.move_chat(to.platform, to.chat, moved.new_id)
                return None
            except Unreachable as error:
                if club and not to.private:
                    changes = Changes()
                    self._note_trouble(changes, club, to, error.obstacle)
                    await self._commit(changes, to)
                    return LONGEST_WAIT
                if club:
                    await self._fall_back(changes, club, to, row)
            await self._commit(changes, to)
            rows = [row for row in rows if row.id not in done]
        return None

    async def _commit(self, changes: Changes, lane: Address) -> None:
        await self._store.commit(changes)
        self.wake(changes.addresses - {lane})

    async def _fall_back(self, changes: Changes, club: Club, to: Address, row: Waiting) -> None:
        if isinstance(row.parcel, Letter) and row.parcel.fallback:
            chat_id, message = row.parcel.fallback
            if chat := club.chat(to.platform, chat_id):
                competition = await self._store.competition(row.tournament or 0)
                Mail(club, changes, self._clock.now()).to_chat(competition, chat, message)

    def _note_trouble(self, changes: Changes, club: Club, to: Address, trouble: str | None) -> None:
        """Tells the club once, by whatever other way there is to reach it."""
        chat = None if to.private else club.chat(to.platform, to.chat)
        if chat is None or chat.trouble == trouble:
            return
        changes.statements.append(clubs.save_chat(club.id, replace(chat, trouble=trouble)))
        changes.clubs.add(club.id)
        if trouble is None:
            return
        log.warning("Cannot post in %s chat %s: %s", to.platform, to.chat, trouble)
        mail = Mail(club, changes, self._clock.now())
        notice = Message(
            (club.words("chat-trouble", chat=chat.title, platform=to.platform, trouble=trouble),)
        )
        others = [other for other in club.chats if other != chat and not other.trouble]
        if others:
            mail.to_chat(None, others[0], notice)
        else:
            for account in club.accounts.values():
                if account.admin:
                    mail.to_account(account, notice)


def _covered_by(row: Waiting, rows: list[Waiting]) -> list[int]:
    """A post is worded when it is delivered, so one delivery serves its later updates too."""
    post = row.parcel
    if not isinstance(post, Post):
        return [row.id]
    return [
        other.id
        for other in rows
        if other is row
        or (
            other.tournament == row.tournament
            and isinstance(other.parcel, Post)
            and post.covers(other.parcel)
        )
    ]
