"""Empties the outbox: at least once, in order within a chat, each chat at its own pace."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.chat.platform import Address, ChatMoved, Platform, RetryLater, Unreachable
from bot.delivery.receipts import HeldReceipts
from bot.delivery.sender import ChatSender, PlacesBlocked
from bot.runtime.clock import Clock
from bot.storage import clubs, outbox
from bot.storage.database import Conflict, StorageFault
from bot.storage.store import Store

log = logging.getLogger(__name__)

SHORTEST_WAIT = 1
LONGEST_WAIT = 60
# For a chat that stays shut until a person puts it right.
UNREACHABLE_WAIT = 600
# Fewer failures than this are everyday, as while a platform connects.
_FAILURES_WORTH_A_WARNING = 3
_SAME_TIME_SECONDS = 0.01


@dataclass
class _Lane:
    """The delivery state of one address. Between attempts only a timer is running."""

    courier: ChatSender
    task: asyncio.Task[None] | None = None
    alarm: asyncio.Task[None] | None = None
    alarm_at: float = 0
    # Mail has come since the attempt under way began.
    woken: bool = False
    failures: int = 0
    # Only some of the chat's places are shut, so new mail is tried at once.
    partly_open: bool = False
    # New mail may end a wait early, but not before this time.
    held_until: float = 0


class Outbox:
    def __init__(self, store: Store, clock: Clock, platforms: Mapping[str, Platform]) -> None:
        self._store = store
        self._clock = clock
        self._platforms = platforms
        self._lanes: dict[Address, _Lane] = {}
        self._held = HeldReceipts(store.database, clock)
        self._starting = asyncio.Lock()
        self._closed = False

    async def resume(self) -> None:
        """Takes up what an earlier run, or another process, left waiting."""
        await self._held.try_to_save()
        due = await outbox.addresses(self._store.database, self._clock.now())
        self.wake(to for to in due if to not in self._lanes or not self._lanes[to].failures)

    def wake(self, addresses: Iterable[Address]) -> None:
        for to in addresses:
            if self._closed or to.platform not in self._platforms:
                continue
            if to not in self._lanes:
                platform = self._platforms[to.platform]
                self._lanes[to] = _Lane(
                    ChatSender(self._store, self._clock, platform, to, self.wake, self._held)
                )
            lane = self._lanes[to]
            if lane.task:
                lane.woken = True
            elif (held := lane.held_until - self._now()) > 0:
                self._set_alarm(to, lane, held)
            else:
                self._start(to, lane)

    async def flush(self) -> None:
        """Waits until all that can be delivered now has been."""
        now, idle = self._now(), (each for each in self._lanes.items() if not each[1].task)
        self.wake([to for to, lane in idle if lane.failures or lane.alarm_at <= now])
        while tasks := [lane.task for lane in self._lanes.values() if lane.task]:
            await asyncio.wait(tasks)
        await self._held.try_to_save()

    async def close(self) -> None:
        self._closed = True
        lanes, self._lanes = self._lanes.values(), {}
        tasks = [task for lane in lanes for task in (lane.task, lane.alarm) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._held.close()

    async def move_chat(self, platform: str, old: str, new: str) -> None:
        if await clubs.of_chat(self._store.database, platform, old):
            await self._held.save()
            await self._store.database.write(clubs.move_chat(platform, old, new))
            self._store.drop_caches()
            self.wake([Address(platform, new)])

    def _now(self) -> float:
        return self._clock.monotonic()

    def _start(self, to: Address, lane: _Lane) -> None:
        lane.woken = False
        lane.task = asyncio.create_task(self._run(to, lane))

    def _set_alarm(self, to: Address, lane: _Lane, seconds: float) -> None:
        at = self._now() + seconds
        # A chat that waits for its digest asks for the same time after every result.
        if lane.alarm and abs(at - lane.alarm_at) < _SAME_TIME_SECONDS:
            return

        async def ring() -> None:
            await self._clock.sleep(at - self._now())
            lane.alarm = None
            if lane.task:
                lane.woken = True
            else:
                self._start(to, lane)

        if lane.alarm:
            lane.alarm.cancel()
        lane.alarm, lane.alarm_at = asyncio.create_task(ring()), at

    async def _run(self, to: Address, lane: _Lane) -> None:
        # The answer to the command that woke this lane goes first: Telegram takes one message a
        # second in a chat.
        await asyncio.sleep(0)
        # A large round wakes thousands of lanes. One starts at each turn of the event loop.
        async with self._starting:
            await asyncio.sleep(0)
        wait = await self._attempt(to, lane)
        lane.task = None
        if self._closed:
            return
        # A failed attempt has its wait even so: mail that came meanwhile proves nothing.
        if lane.woken and (lane.partly_open or not lane.failures):
            self._start(to, lane)
        elif wait is None:
            if lane.alarm:
                lane.alarm.cancel()
            del self._lanes[to]
        else:
            self._set_alarm(to, lane, wait)

    async def _attempt(self, to: Address, lane: _Lane) -> float | None:
        """Delivers what is due. Returns how long to wait for the rest, if any is left."""
        lane.partly_open = False
        lane.courier.try_every_place()
        try:
            try:
                while (wait := await lane.courier.deliver_next()) == 0:
                    self._note_success(to, lane)
            except ChatMoved as moved:
                await self.move_chat(to.platform, to.chat, moved.new_id)
                wait = 0
        except PlacesBlocked as blocked:
            lane.failures, lane.partly_open = 1, True
            return min(blocked.next_due or UNREACHABLE_WAIT, UNREACHABLE_WAIT)
        except Exception as error:
            return self._note_failure(to, lane, error)
        self._note_success(to, lane)
        return wait

    def _note_success(self, to: Address, lane: _Lane) -> None:
        if lane.failures >= _FAILURES_WORTH_A_WARNING:
            log.info("Delivery to %s goes on", _named(to))
        lane.failures = 0

    def _note_failure(self, to: Address, lane: _Lane, error: Exception) -> float:
        asked = error.seconds if isinstance(error, RetryLater) else None
        backoff = min(SHORTEST_WAIT << min(lane.failures, 10), LONGEST_WAIT)
        lane.failures += 1
        lane.held_until = self._now() + (asked or SHORTEST_WAIT)
        if isinstance(error, Unreachable):
            return UNREACHABLE_WAIT
        if not isinstance(error, RetryLater | StorageFault | Conflict):
            log.error("Delivery to %s failed", _named(to), exc_info=error)
        elif lane.failures == _FAILURES_WORTH_A_WARNING:
            log.warning("Delivery to %s waits: %r", _named(to), error)
        return asked or backoff


def _named(to: Address) -> str:
    """Describes an address for the log, leaving out a private chat's id, which is personal."""
    return f"a private chat on {to.platform}" if to.private else f"{to.platform} chat {to.chat}"
