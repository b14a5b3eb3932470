"""The adapter between the fake server and a scripted core."""

import asyncio
import inspect
import struct
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from adapters.telegram import TelegramAdapter
from bot.chat.platform import Address, MenuEntry
from bot.chat.replies import Button, File, Message, Reply
from bot.text.wording import words_for
from tests.fakes.instant_clock import InstantClock
from tests.fakes.waiting import changed

MENU = (
    MenuEntry("result", {"en": "Report a result", "hu": "Eredmény beküldése"}),
    MenuEntry("import", {"en": "Read a file " + "x" * 300}),
    MenuEntry("pair", {"en": "Pair a round", "hu": "Párosítás"}, for_organisers=True),
)
GO = ((Button("Go", "go"),),)


class HurriedClock(InstantClock):
    """A sleep moves the time on at once. While `running` is cleared, sleepers wait."""

    def __init__(self):
        super().__init__()
        self.running = asyncio.Event()
        self.running.set()

    async def sleep(self, seconds):
        self.sleeps.append(seconds)
        wake = self.time + timedelta(seconds=seconds)
        await asyncio.sleep(0)
        await self.running.wait()
        self.time = max(self.time, wake)


class MemoryInbox(dict):
    """With `full` it takes nothing, as when the disk is."""

    full = False

    async def keep(self, updates):
        self.update({} if self.full else updates)
        return not self.full

    async def kept(self):
        return dict(self)

    async def drop(self, number):
        del self[number]
        changed()
        return True


class ScriptedCore:
    """Says "heard", unless `script` has the line's reply or an async function that makes it."""

    def __init__(self):
        self.script = {}
        self.updates = []
        self.moves = []
        self.kept = MemoryInbox()

    def inbox(self, platform):
        return self.kept

    @property
    def lines(self):
        return [update.line for update in self.updates]

    def menu(self):
        return MENU

    async def handle(self, update):
        self.updates.append(update)
        reply = self.script.get(update.line, says("heard"))
        return await reply(update) if inspect.iscoroutinefunction(reply) else reply

    def hold(self, line):
        """Makes a command slow: it ends when the returned event is set."""
        release = asyncio.Event()

        async def slow(_):
            await release.wait()
            return says("at last")

        self.script[line] = slow
        return release

    def shown(self, key, message, redraw, seconds):
        pass

    async def greet(self, chat, language):
        return Message((f"Hello {chat.title} ({language})",))

    async def chat_moved(self, platform, old_id, new_id):
        self.moves.append((platform, old_id, new_id, len(self.updates)))

    def say(self, key, language, **arguments):
        return words_for(language)(key, **arguments)


def says(text, buttons=(), files=(), **manner):
    return Reply((Message((text,), buttons=buttons, files=files),), **manner)


def picture(name="table.png", width=800, height=600):
    """As much of a PNG as the adapter and the fake look at."""
    return File(name, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height))


def address(chat, topic=""):
    return Address("telegram", str(chat.id), str(topic), chat.private)


@asynccontextmanager
async def serving(telegram, core, clock, **options):
    """Yields the adapter and the task that runs it."""
    adapter = TelegramAdapter(core, telegram.token, api_url=telegram.url, clock=clock, **options)
    task = asyncio.create_task(adapter.serve())
    try:
        await telegram.connected()
        yield adapter, task
    finally:
        if not task.done():
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
