"""`roundkeeper run`: the platforms side by side, until a signal or the last of them stops."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from filelock import FileLock, Timeout

from bot.app import App, open_app
from bot.clock import Clock
from bot.config import Config
from bot.markup import plain
from bot.platform import BadToken, Platform
from bot.storage.database import StorageFault
from bot.wording import words_for
from engine.statements import Refusal

log = logging.getLogger("roundkeeper")

Connect = Callable[[App], Sequence[Platform]]
_LAST_DELIVERIES_SECONDS = 3


@dataclass
class AlreadyRunning(Refusal):
    file: str


@dataclass
class TokenRefused(Refusal):
    platform: str
    section: str


class _WithoutTokens(logging.Formatter):
    def __init__(self, config: Config) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        tokens = (config.discord.token, config.telegram.token)
        self._tokens = [token.get_secret_value() for token in tokens if token]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for token in self._tokens:
            text = text.replace(token, "[token]")
        return text


def serve(config: Config, connect: Connect) -> int:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_WithoutTokens(config))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    if config.discord.token or config.telegram.token:
        for package in "roundkeeper", "bot", "adapters":
            logging.getLogger(package).setLevel(config.log.level.upper())
    path = config.database.path.resolve()
    lock = FileLock(f"{path}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(str(config.database.path)) from None
    except OSError:
        raise StorageFault("read-only") from None
    try:
        return asyncio.run(_serve(config, connect))
    finally:
        lock.release()


async def _serve(config: Config, connect: Connect) -> int:
    stop = asyncio.Event()
    for signal_number in signal.SIGINT, signal.SIGTERM:
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which raises instead.
            asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    async with open_app(config, Clock(), processes=True) as app:
        platforms = connect(app)
        for platform in platforms:
            await app.attach(platform)
        log.info("Serving %s from %s", ", ".join(p.name for p in platforms), config.database.path)
        serving = asyncio.gather(*map(_serve_one, platforms))
        tasks: list[asyncio.Future[Any]] = [serving]
        tasks += map(asyncio.create_task, (stop.wait(), app.keep_time()))
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        status = 0 if stop.is_set() or (serving.done() and any(serving.result())) else 1
        with suppress(TimeoutError):
            await asyncio.wait_for(app.outbox.flush(), _LAST_DELIVERIES_SECONDS)
        await app.outbox.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        log.info("Stopped")
        return status


async def _serve_one(platform: Platform) -> bool:
    """Whether it ended well. One platform's failure leaves the other running."""
    try:
        await platform.serve()
    except BadToken:
        refusal = TokenRefused(platform.name.title(), platform.name)
        log.error("%s", plain(words_for().statement(refusal)))
        return False
    except Exception:
        log.exception("%s stopped", platform.name)
        return False
    return True
