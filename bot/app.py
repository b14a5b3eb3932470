"""The application, wired together. The command line and the tests both start it here."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager

from bot.background.scheduler import Scheduler
from bot.background.site_follower import SiteFollower
from bot.chat.platform import Address, Chat, Inbox, MenuEntry, Platform, Redraw, Suggestion, Update
from bot.chat.replies import Message, Reply
from bot.commands.menu import as_options, menu, suggestions
from bot.config import Config
from bot.delivery.live_desks import LiveDesks
from bot.delivery.outbox import Outbox
from bot.dispatch import identity
from bot.dispatch.dispatcher import Dispatcher
from bot.dispatch.language import sender_words
from bot.runtime import gc_tuning, heap
from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit
from bot.runtime.threads import movable
from bot.runtime.workers import Workers
from bot.storage import tokens
from bot.storage.backups import Backups
from bot.storage.database import Database, StorageFault
from bot.storage.inbox import StoredInbox
from bot.storage.store import Store
from bot.text.markup import clean
from bot.text.wording import words_for
from bot.views.greeting import greeting
from bot.work.services import Services
from engine.statements import Refusal

log = logging.getLogger(__name__)

_TICK_SECONDS = 5
_COLLECT_SECONDS = 1
_REDRAW_SECONDS = 1


class App:
    """The `Core` that adapters talk to."""

    def __init__(self, config: Config, store: Store, clock: Clock, workers: Workers) -> None:
        self._platforms: dict[str, Platform] = {}
        guesses = RateLimit(clock, burst=5, seconds=600)
        self.services = Services(config, store, clock, workers, guesses, self._platforms)
        self.outbox = Outbox(store, clock, self._platforms)
        self.dispatcher = Dispatcher(self.services, self.outbox)
        self.desks = LiveDesks(store, clock)
        self.dispatcher.listeners.append(self.desks.changed)
        self.follower = SiteFollower(self.services, self.dispatcher)
        self.scheduler = Scheduler(self.services, self.dispatcher)
        # Roomy enough for an organiser who taps in a whole round.
        self._commands = RateLimit(clock, burst=60, seconds=1)
        self._warnings = RateLimit(clock, burst=1, seconds=30)
        self._under_way: set[asyncio.Future[None]] = set()

    async def attach(self, platform: Platform) -> None:
        self._platforms[platform.name] = platform
        await self.outbox.resume()

    async def tick(self) -> None:
        """Does whatever has come due."""
        await self.scheduler.resume()
        await self.outbox.resume()

    async def flush(self) -> None:
        """Waits until no autopilot job is running and all due messages have been sent."""
        await self.scheduler.flush()
        await self.outbox.flush()
        await self.desks.redraw_due()

    async def finish_commands(self) -> None:
        """Waits for the commands that are being carried out now."""
        if self._under_way:
            await asyncio.wait(self._under_way)

    async def run_periodic_tasks(self) -> None:
        """Runs until it is cancelled. A chore that fails is tried again at its next turn."""
        gc_tuning.tune_interpreter()
        heap.share_between_threads()
        await asyncio.gather(
            self.follower.run(),
            self._every(_COLLECT_SECONDS, self._collect),
            self._every(_TICK_SECONDS, self.tick),
            self._every(_REDRAW_SECONDS, self.desks.redraw_due),
            self._every(3600, self._tidy),
            self._free_memory_hourly(),
        )

    async def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await chore()
            except Exception:
                log.exception("A background chore failed")
            await self.services.clock.sleep(seconds)

    async def _collect(self) -> None:
        gc_tuning.collect_recent()

    async def _free_memory_hourly(self) -> None:
        while True:
            await self.services.clock.sleep(3600)
            self.services.store.drop_finished()
            gc_tuning.collect_all()
            heap.give_back()

    async def _tidy(self) -> None:
        await self.services.store.database.write(tokens.expired(self.services.clock.now()))
        await self.services.store.database.scrub()

    def menu(self) -> Sequence[MenuEntry]:
        return menu()

    def as_options(self, line: str) -> tuple[str, Mapping[str, str | bool]] | None:
        try:
            return as_options(line)
        except Refusal:
            return None

    async def handle(self, update: Update) -> Reply | None:
        who = update.chat.platform, update.sender.id
        if update.id is not None and not self._commands.try_acquire(who):
            warned = update.overheard or not self._warnings.try_acquire(who)
            return None if warned else await self._refusal(update, "too-fast")
        finished: asyncio.Future[None] = asyncio.Future()
        self._under_way.add(finished)
        try:
            return await self.dispatcher.answer(update)
        except StorageFault as fault:
            return await self._refusal(update, "storage-fault", fault=fault.fault)
        except Exception:
            reference = secrets.token_hex(3)
            log.exception("Fault %s in a command from %s", reference, update.chat.platform)
            return await self._refusal(update, "internal-fault", reference=reference)
        finally:
            self._under_way.remove(finished)
            finished.set_result(None)

    async def _refusal(self, update: Update, key: str, **arguments: str) -> Reply:
        try:
            words = await sender_words(self.services, update)
        except Exception:
            # The fault that is being reported may be in reading the club.
            words = words_for(update.sender.language, self.services.config.clubs.language)
        message = Message((words(key, **arguments),))
        return Reply((message,), ok=False, private=True, language=words.language)

    async def suggest(self, update: Update, option: str, typed: str) -> Sequence[Suggestion]:
        try:
            return await movable(suggestions(self.services.store, update, option, clean(typed)))
        except Refusal:
            return []

    async def greet(self, chat: Chat, language: str) -> Message:
        club = await self.services.store.club(
            await identity.get_or_create_club(self.services, chat)
        )
        # If it is being added again, what the chat has missed can now follow.
        self.outbox.wake([Address(chat.platform, chat.id)])
        return greeting(words_for(club.language if club else language))

    def shown(self, key: str, message: Message, redraw: Redraw, seconds: float) -> None:
        self.desks.shown(key, message, redraw, seconds)

    async def chat_moved(self, platform: str, old_id: str, new_id: str) -> None:
        await self.outbox.move_chat(platform, old_id, new_id)

    def inbox(self, platform: str) -> Inbox:
        return StoredInbox(self.services.store.database, platform)

    def say(self, key: str, language: str, **arguments: str | int) -> str:
        return words_for(language)(key, **arguments)


@asynccontextmanager
async def open_app(config: Config, clock: Clock, *, processes: bool = False) -> AsyncIterator[App]:
    """Opens the application. With `processes`, long jobs run in worker processes."""
    database = await Database.open(config.database.path, Backups(config, clock).before_migration)
    workers = Workers(processes=processes)
    app = App(config, Store(database, config.web.address), clock, workers)
    try:
        yield app
    finally:
        await app.scheduler.close()
        await app.outbox.close()
        await app.services.site_client.close()
        workers.close()
        await database.close()
