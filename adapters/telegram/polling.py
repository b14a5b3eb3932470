"""Fetching updates so that a crash loses none.

Asking for offset N makes Telegram forget everything before N. So the offset never passes an
update that is still being handled, and what comes again behind that one is recognised and skipped.
Telegram shows only 100 updates from the offset on, so a slow one is put in the inbox and passed.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from telegram import Bot, Update

from adapters.telegram.connection import TOKEN_REFUSED
from adapters.telegram.faults import SecondPoller, TokenRefused, delivery_errors, pause_after
from adapters.telegram.lanes import Lanes
from adapters.telegram.requests import REQUEST_SECONDS
from bot.chat.platform import BadToken, DeliveryError, Inbox
from bot.runtime.clock import Clock

LONG_POLL_SECONDS = 25
WINDOW = 100
# An ordinary command is over by then, and costs no second write.
SLOW_SECONDS = 0.05
LAST_CONFIRMATION_SECONDS = 2.0
# Two pollers take turns to succeed, so one good answer does not mean that the other has gone.
CONFLICT_OVER_SECONDS = 600
_DROP_AGAIN_SECONDS = 30

log = logging.getLogger(__name__)

T = TypeVar("T")
Handling = Mapping[int, asyncio.Task[None]]


class Poller:
    def __init__(self, bot: Bot, clock: Clock, recheck_seconds: float, inbox: Inbox) -> None:
        self._bot = bot
        self._clock = clock
        self._recheck_seconds = recheck_seconds
        self._inbox = inbox
        # None stands for an update that needs no handling, or is in the inbox.
        self._unconfirmed: dict[int, asyncio.Task[None] | None] = {}
        self._contents: dict[int, dict[str, Any]] = {}
        self._chores = Lanes()
        self._keeping: asyncio.Task[None] | None = None
        self._last_conflict: float | None = None

    async def connect(self) -> None:
        await self._persist(self._bot.get_me)
        await self._persist(self._bot.delete_webhook)

    async def run(self, dispatch: Callable[[Sequence[Update]], Awaitable[Handling]]) -> None:
        restored = {n: json.loads(content) for n, content in (await self._inbox.kept()).items()}
        handling = await dispatch([each for raw in restored.values() if (each := self._parse(raw))])
        for number in restored:
            self._chores.add(number, partial(self._drop_after, number, handling.get(number)))
        while True:
            batch = await self._persist(partial(self._fetch, LONG_POLL_SECONDS))
            self._contents = {raw["update_id"]: raw for raw in batch} | self._contents
            fresh = [raw for raw in batch if raw["update_id"] not in self._unconfirmed]
            # A crash may have come after an update was kept, but before it was confirmed.
            unseen = [raw for raw in fresh if raw != restored.get(raw["update_id"])]
            handling = await dispatch([update for raw in unseen if (update := self._parse(raw))])
            self._unconfirmed |= {raw["update_id"]: handling.get(raw["update_id"]) for raw in fresh}
            # While an update is unconfirmed Telegram answers at once, so the loop would spin.
            if oldest := self._unconfirmed.get(self._offset() or 0):
                await self._wait_or_keep(oldest)

    async def confirm(self) -> None:
        """Confirms the handled updates before stopping. If that fails, repeats are recognised."""
        await self._chores.finish(LAST_CONFIRMATION_SECONDS)
        if self._unconfirmed:
            with suppress(DeliveryError, TimeoutError), delivery_errors():
                await asyncio.wait_for(self._fetch(0), LAST_CONFIRMATION_SECONDS)

    async def _wait_or_keep(self, oldest: asyncio.Task[None]) -> None:
        await asyncio.wait([oldest], timeout=min(SLOW_SECONDS, self._recheck_seconds))
        # Where the next look is due at once, nobody is held up until the window is full.
        harmless = self._recheck_seconds <= SLOW_SECONDS and len(self._unconfirmed) < WINDOW
        if oldest.done() or harmless:
            return
        if self._keeping is None or self._keeping.done():
            self._keeping = self._chores.add("keeping", self._keep_unfinished)
        await asyncio.wait(
            [oldest, self._keeping],
            timeout=self._recheck_seconds,
            return_when=asyncio.FIRST_COMPLETED,
        )

    async def _keep_unfinished(self) -> None:
        slow = {n: task for n, task in self._unconfirmed.items() if task and not task.done()}
        if not await self._inbox.keep({n: json.dumps(self._contents[n]) for n in slow}):
            await asyncio.sleep(self._recheck_seconds)
            return
        for number, task in slow.items():
            if number in self._unconfirmed:
                self._unconfirmed[number] = None
            self._chores.add(number, partial(self._drop_after, number, task))

    async def _drop_after(self, number: int, handling: asyncio.Task[None] | None) -> None:
        if handling:
            await asyncio.wait([handling])
            if handling.cancelled():
                return
        # Left there, a command that was refused today would be carried out after a restart.
        while not await self._inbox.drop(number):
            await self._clock.sleep(_DROP_AGAIN_SECONDS)

    def _offset(self) -> int | None:
        for number, task in self._unconfirmed.items():
            if task and (not task.done() or task.cancelled()):
                return number
        # No offset is kept once all is confirmed: after an idle week, ids start afresh.
        return max(self._unconfirmed) + 1 if self._unconfirmed else None

    async def _fetch(self, seconds: int) -> list[dict[str, Any]]:
        offset = self._offset()
        # `Bot.get_updates` fails the whole batch, for ever, if it cannot parse one update.
        # Telegram ignores a method's case; the library warns against the usual spelling.
        batch: list[dict[str, Any]] = await self._bot.do_api_request(
            "getupdates",
            {
                "offset": offset,
                "timeout": seconds,
                "allowed_updates": [Update.MESSAGE, Update.CALLBACK_QUERY],
            },
            read_timeout=seconds + REQUEST_SECONDS,
        )
        if offset is not None:
            self._unconfirmed = {n: task for n, task in self._unconfirmed.items() if n >= offset}
            self._contents = {n: self._contents[n] for n in self._unconfirmed}
        return batch

    def _parse(self, raw: dict[str, Any]) -> Update | None:
        try:
            return Update.de_json(raw, self._bot)
        except Exception as failure:
            log.warning("Skipping unreadable Telegram update %s: %r", raw["update_id"], failure)
            return None

    async def _persist(self, call: Callable[[], Awaitable[T]]) -> T:
        failures = 0
        outage = False
        while True:
            try:
                with delivery_errors():
                    result = await call()
            except TokenRefused:
                raise BadToken(TOKEN_REFUSED) from None
            except SecondPoller as failure:
                self._report_conflict()
                pause = pause_after(failure, failures)
            except DeliveryError as failure:
                if not outage:
                    log.warning("Telegram cannot be reached (%s). Trying again.", failure)
                outage = True
                pause = pause_after(failure, failures)
            else:
                if outage:
                    log.info("Telegram can be reached again")
                return result
            failures += 1
            await self._clock.sleep(pause)

    def _report_conflict(self) -> None:
        now = self._clock.monotonic()
        if self._last_conflict is None or now - self._last_conflict > CONFLICT_OVER_SECONDS:
            log.error(
                "Another program is using this Telegram token and takes some of the commands. "
                "Stop it, or send /revoke to @BotFather and restart with the new token."
            )
        self._last_conflict = now
