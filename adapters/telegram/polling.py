"""Fetching updates so that a crash loses none.

Asking for offset N makes Telegram forget everything before N. So the offset never passes an
update that is still being handled, and what comes again behind that one is recognised and skipped.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from telegram import Bot, Update

from adapters.telegram.connection import REQUEST_SECONDS, TOKEN_REFUSED
from adapters.telegram.faults import SecondPoller, TokenRefused, delivery_errors, pause_after
from bot.chat.platform import BadToken, DeliveryError
from bot.runtime.clock import Clock

LONG_POLL_SECONDS = 25
LAST_CONFIRMATION_SECONDS = 2.0
# Two pollers take turns to succeed, so one good answer does not mean that the other has gone.
CONFLICT_OVER_SECONDS = 600

log = logging.getLogger(__name__)

T = TypeVar("T")
Handling = Mapping[int, asyncio.Task[None]]


class Poller:
    def __init__(self, bot: Bot, clock: Clock, recheck_seconds: float) -> None:
        self._bot = bot
        self._clock = clock
        self._recheck_seconds = recheck_seconds
        # None stands for an update that needs no handling.
        self._unconfirmed: dict[int, asyncio.Task[None] | None] = {}
        self._last_conflict: float | None = None

    async def connect(self) -> None:
        await self._persist(self._bot.get_me)
        await self._persist(self._bot.delete_webhook)

    async def run(self, dispatch: Callable[[Sequence[Update]], Awaitable[Handling]]) -> None:
        while True:
            batch = await self._persist(partial(self._fetch, LONG_POLL_SECONDS))
            fresh = [raw for raw in batch if raw["update_id"] not in self._unconfirmed]
            handling = await dispatch([update for raw in fresh if (update := self._parse(raw))])
            self._unconfirmed |= {raw["update_id"]: handling.get(raw["update_id"]) for raw in fresh}
            # While an update is unconfirmed Telegram answers at once, so the loop would spin.
            if oldest := self._unconfirmed.get(self._offset() or 0):
                await asyncio.wait([oldest], timeout=self._recheck_seconds)

    async def confirm(self) -> None:
        """Confirms the handled updates before stopping. If that fails, repeats are recognised."""
        if self._unconfirmed:
            with suppress(DeliveryError, TimeoutError), delivery_errors():
                await asyncio.wait_for(self._fetch(0), LAST_CONFIRMATION_SECONDS)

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
