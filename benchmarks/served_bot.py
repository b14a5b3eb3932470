"""The bot as `roundkeeper run` serves it, in a process of its own, for the loopback benchmarks.

It differs in three ways: a refusal is logged, SIGUSR1 moves its clock on by a week, and it can keep
to Telegram's flood limits at an address that is not Telegram's.
"""

import asyncio
import importlib.util
import logging
import signal
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from datetime import datetime, timedelta
from functools import partial

from adapters.discord import DiscordAdapter
from adapters.telegram import TelegramAdapter
from bot.app import App
from bot.chat.platform import Platform, Update
from bot.chat.replies import Reply
from bot.config import Config
from bot.runtime.clock import Clock
from bot.terminal.serve import serve

log = logging.getLogger(__name__)

_LONGEST_SECONDS = 1800


class SkippingClock(Clock):
    """Real time, plus the weeks that have been skipped."""

    def __init__(self) -> None:
        self._ahead = timedelta()
        self._skipped = asyncio.Event()

    def now(self) -> datetime:
        return super().now() + self._ahead

    def monotonic(self) -> float:
        return super().monotonic() + self._ahead.total_seconds()

    async def sleep(self, seconds: float) -> None:
        end = self.monotonic() + seconds
        await asyncio.sleep(0)
        while (left := end - self.monotonic()) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._skipped.wait()

    def skip_week(self) -> None:
        self._ahead += timedelta(weeks=1)
        self._skipped.set()
        self._skipped.clear()


def _connect(clock: SkippingClock, paced: bool, app: App) -> Sequence[Platform]:
    handle, config = app.handle, app.services.config

    async def handle_and_log(update: Update) -> Reply | None:
        reply = await handle(update)
        if reply and not reply.ok:
            log.warning("Refused: %s: %s", update.line, reply.messages[0].text)
        return reply

    app.handle = handle_and_log  # type: ignore[method-assign]
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, clock.skip_week)
    discord, telegram = config.discord, config.telegram
    return [
        DiscordAdapter(
            app,
            discord.token.get_secret_value(),
            api_url=discord.api_url,
            gateway_url=discord.gateway_url,
            clock=clock,
        ),
        TelegramAdapter(
            app,
            telegram.token.get_secret_value(),
            api_url=telegram.api_url,
            clock=clock,
            paced=paced,
        ),
    ]


def main() -> int:
    """Reads the settings, as JSON, from the standard input."""
    config, clock = Config.model_validate_json(sys.stdin.read()), SkippingClock()
    # Should the benchmark be killed, the bot must not be left running.
    signal.alarm(_LONGEST_SECONDS)
    # On loopback a heartbeat can be answered before discord.py has noted that it sent one.
    logging.getLogger("discord.gateway").addFilter(lambda record: "keep up" not in record.msg)
    # A worker process imports the main module, so it is given that of a running bot.
    sys.modules["__main__"].__spec__ = importlib.util.find_spec("bot.cli")
    return serve(
        config, partial(_connect, clock, "--paced" in sys.argv), lambda app: nullcontext(), clock
    )


if __name__ == "__main__":
    sys.exit(main())
