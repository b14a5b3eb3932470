"""A core that records what it is asked and answers as told."""

import asyncio
from datetime import timedelta

from bot.chat.platform import MenuEntry, Option, OptionKind
from bot.chat.replies import Message, Reply
from tests.fakes.instant_clock import InstantClock
from tests.fakes.waiting import changed


def option(name, kind=OptionKind.TEXT, **fields):
    return Option(name, {"en": f"The {name}", "hu": f"A(z) {name}"}, kind, **fields)


MENU = (
    MenuEntry("status", {"en": "x" * 150, "hu": "Állás", "tr": "Durum", "es": "Estado", "eo": "S"}),
    MenuEntry(
        "result",
        {"en": "Report a result"},
        (
            option("board", OptionKind.NUMBER, suggests=True),
            option("outcome", required=True, choices=("win", "draw", "loss")),
            option("player", suggests=True, choices=("Ada",)),
            option("preview", OptionKind.FLAG),
            option("from", choices=tuple(f"zone{number}" for number in range(26))),
        ),
    ),
    MenuEntry("import", {"en": "Read a file"}, (option("file", OptionKind.FILE),), True),
)


def says(*texts, **fields):
    return Reply(tuple(Message((text,)) for text in texts), **fields)


class ScriptedCore:
    def __init__(self):
        self.reply = says("Noted")
        # While it is cleared, commands wait.
        self.running = asyncio.Event()
        self.running.set()
        self.suggestions = []
        self.updates, self.uploads, self.asked, self.greeted = [], [], [], []

    def menu(self):
        return MENU

    def as_options(self, line):
        return None

    async def handle(self, update):
        self.updates.append(update)
        changed()
        await self.running.wait()
        if update.attachment:
            self.uploads.append(await update.attachment.read())
        return self.reply

    async def suggest(self, update, option, typed):
        self.asked.append((update.line, dict(update.options), option, typed))
        return self.suggestions

    def shown(self, key, message, redraw, seconds):
        pass

    async def greet(self, chat, language):
        self.greeted.append((chat, language))
        return Message(("Hello",))

    def say(self, key, language, **arguments):
        return f"{key} in {language}"


class HastyClock(InstantClock):
    """Time passes only by sleeping, which takes none."""

    async def sleep(self, seconds):
        self.sleeps.append(seconds)
        self.time += timedelta(seconds=seconds)
        changed()
        await asyncio.sleep(0)
