"""`roundkeeper run`: the platforms side by side, until a signal or the last of them stops."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from typing import Any

from bot.app import App, open_app
from bot.chat.platform import BadToken, Platform
from bot.config import Config
from bot.runtime.clock import Clock
from bot.storage.backups import Backups, examine
from bot.storage.lock import exclusive_lock
from bot.storage.store import Changes
from bot.terminal.refusals import worded
from engine.statements import Refusal

log = logging.getLogger("roundkeeper")

Connect = Callable[[App], Sequence[Platform]]
_LAST_HEAVY_WORK_SECONDS = 5
ServePages = Callable[[App], AbstractAsyncContextManager[None]]
_LAST_COMMANDS_SECONDS = 20
_LAST_DELIVERIES_SECONDS = 3
_BACKUP_CHECK_SECONDS = 600


@dataclass
class TokenRefused(Refusal):
    platform: str
    section: str


class WithoutTokens(logging.Formatter):
    def __init__(self, config: Config) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        tokens = (config.discord.token, config.telegram.token)
        # A Telegram token's secret follows its colon, which an address may spell as %3A.
        self._secrets = [token.get_secret_value().rpartition(":")[2] for token in tokens]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in filter(None, self._secrets):
            text = text.replace(secret, "[token]")
        return text


def serve(config: Config, connect: Connect, pages: ServePages, clock: Clock | None = None) -> int:
    path = config.database.path
    with exclusive_lock(path):
        if path.exists():
            # Writing to a damaged file spreads the damage.
            examine(path)
        _start_log(config)
        try:
            return asyncio.run(_serve(config, connect, pages, clock or Clock()))
        except Refusal:
            raise
        except Exception:
            # Through the log, which takes the tokens out of a traceback.
            log.exception("Stopped by a fault")
            return 1


def _start_log(config: Config) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(WithoutTokens(config))
    # The libraries stay at warnings: below that they quote what people write.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    if config.discord.token or config.telegram.token:
        for package in "roundkeeper", "bot", "adapters":
            logging.getLogger(package).setLevel(config.log.level.upper())


async def _serve(config: Config, connect: Connect, pages: ServePages, clock: Clock) -> int:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for signal_number in signal.SIGINT, signal.SIGTERM:
        try:
            loop.add_signal_handler(signal_number, stop.set)
        except NotImplementedError:  # Windows' event loop takes no signals.
            signal.signal(signal_number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with open_app(config, clock, processes=True) as app, pages(app):
        app.dispatcher.listeners.append(_log_actions)
        platforms = connect(app)
        for platform in platforms:
            await app.attach(platform)
        log.info("Serving %s from %s", ", ".join(p.name for p in platforms), config.database.path)
        # A cancelled `gather` would otherwise end with the first platform that stops, and the
        # database would be closed under the other's commands.
        serving = asyncio.gather(*map(_serve_one, platforms), return_exceptions=True)
        tasks: list[asyncio.Future[Any]] = [serving]
        tasks += map(
            asyncio.create_task, (stop.wait(), app.run_periodic_tasks(), _keep_backups(app))
        )
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        status = 0 if stop.is_set() or (serving.done() and any(serving.result())) else 1
        # The platforms stay connected meanwhile, so that these commands' posts go out too.
        with suppress(TimeoutError):
            await asyncio.wait_for(app.finish_commands(), _LAST_HEAVY_WORK_SECONDS)
        app.services.workers.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(app.finish_commands(), _LAST_COMMANDS_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(app.outbox.flush(), _LAST_DELIVERIES_SECONDS)
        await app.outbox.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        log.info("Stopped")
        return status


async def _serve_one(platform: Platform) -> bool:
    """Serves one platform and returns whether it ended well. The others keep running."""
    try:
        await platform.serve()
    except BadToken:
        refusal = TokenRefused(platform.name.title(), platform.name)
        log.error("%s", worded(refusal))
        return False
    except Refusal as refusal:
        log.error("%s", worded(refusal))
        return False
    except Exception:
        log.exception("%s stopped", platform.name)
        return False
    return True


async def _keep_backups(app: App) -> None:
    clock = app.services.clock
    backups = Backups(app.services.config, clock)
    while True:
        try:
            await backups.make_if_due()
        except Refusal as refusal:
            log.error("No backup was made. %s", worded(refusal))
        except Exception:
            log.exception("The backups could not be rotated")
        await clock.sleep(_BACKUP_CHECK_SECONDS)


def _log_actions(changes: Changes) -> None:
    for tournament in changes.tournaments.values():
        action = tournament.log.actions[-1]
        kinds = dict.fromkeys(type(event).__name__ for event in action.events)
        log.info(
            "Club %d, tournament %d, action %d: %s",
            tournament.club,
            tournament.id,
            action.number,
            ", ".join(kinds) or "undo",
        )
