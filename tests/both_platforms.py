"""One club in a Discord server and a Telegram group: the real application on real SQLite, behind
the real discord.py and python-telegram-bot, with a fake clock.

    async with BothPlatforms(tmp_path / "club.db") as club:
        ada, ben = club.on_discord("Ada"), club.on_telegram("Ben")
        await club.olga.say("/new Spring Open")     # `omar` organises too, from Telegram
        await ada.press("Join")                     # the newest such button that Ada can see
        await ada.type("Szeged")                    # into the open modal or reply box
        answer = await ben.say("/me", private=True) # an `Answer`: text, buttons, toast, pings
        await club.omar.say("/import", file=("entries.csv", b"Ada,1850"))
        await club.wait(hours=2)
        await club.restart()
        club.discord_posts(), club.telegram_posts(), ada.inbox(), ada.pings()   # lists of `Note`

Every action returns once its answer and all the mail that is due have arrived. On Discord a line
is sent as a slash command with typed options. `transcript` tells all that happened; a test run
with `-s` and TRANSCRIPT=1 prints it.
"""

import asyncio
import contextvars
import os
import re
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field

from adapters.telegram import TelegramAdapter
from bot.app import open_app
from bot.chat.platform import OptionKind
from bot.commands.menu import as_options
from bot.commands.registry import command_named
from bot.config import Config, Storage
from tests.club import FakeClock
from tests.fakes.discord_sim import DiscordSim
from tests.fakes.discord_wire import Seen
from tests.fakes.telegram_chats import Upload
from tests.fakes.telegram_server import TelegramServer
from tests.fakes.waiting import telegram_answers


@dataclass(frozen=True)
class Note:
    """A message of the bot's on either platform, at one moment."""

    where: str
    id: int
    text: str
    buttons: tuple[str, ...]
    pings: tuple
    files: tuple[str, ...]
    links: tuple[str, ...]
    ephemeral: bool = False
    source: object = field(default=None, compare=False, repr=False)

    def content(self, name):
        on_discord = isinstance(self.source, Seen)
        return self.source.files[name] if on_discord else self.source.file.content


def _discord_notes(where, messages):
    return [
        Note(where, m.id, m.text, m.buttons, m.pings, tuple(m.files), m.links, m.ephemeral, m)
        for m in messages
    ]


def _telegram_notes(where, chat):
    return [
        Note(
            where,
            post.id,
            post.text,
            tuple(post.buttons),
            tuple(post.pings),
            (post.file.name,) if post.file else (),
            tuple(post.links),
            source=post,
        )
        for post in chat.posts
    ]


@dataclass
class Answer:
    """What an action showed its author: `new` and `edited` messages, and perhaps a toast."""

    new: list[Note]
    edited: list[Note]
    toast: str = ""

    @property
    def text(self):
        return "\n".join(filter(None, [self.toast, *(n.text for n in self.new + self.edited)]))

    @property
    def buttons(self):
        return [label for note in self.new + self.edited for label in note.buttons]

    @property
    def files(self):
        """The contents by name."""
        return {name: note.content(name) for note in self.new + self.edited for name in note.files}

    @property
    def links(self):
        return [link for note in self.new + self.edited for link in note.links]


class Member:
    def __init__(self, club, name, account):
        self.club, self.name, self.account, self.id = club, name, account, account.id

    async def say(self, line, *, private=False, **more):
        return await self._act(line, lambda: self._say(line, private, **more))

    async def press(self, label, on=None):
        """On that `Note`; else on the newest with the label, in the group or else in private."""
        found = [note for note in self.inbox() + self.sees() if label in note.buttons]
        assert on or found, f"{self.name} has no {label!r}: {[n.buttons for n in self.sees()]}"
        return await self._act(f"[{label}]", lambda: self._press(label, on or found[-1]))

    async def type(self, *texts):
        """Fills in Discord's open modal, or on Telegram replies to one question after another."""
        return await self._act(f"types {texts}", lambda: self._type(texts))

    def pings(self):
        """The group's messages that mention this member."""
        return [note for note in self.sees() if self.id in note.pings]

    async def _act(self, what, action):
        club = self.club
        club.clock.advance(seconds=1)
        before = {(note.where, note.id): note for note in self.sees() + self.inbox()}
        club.transcript.append(f"\n>>> {self.name} ({self.platform}): {what}")
        toast = await action()
        await club.settle()
        toast = toast() if toast else ""
        changed = [n for n in self.sees() + self.inbox() if before.get((n.where, n.id)) != n]
        new = [note for note in changed if (note.where, note.id) not in before]
        answer = Answer(new, [note for note in changed if note not in new], toast)
        club.transcript += [f"(toast) {toast}"] if toast else []
        club.note_down(note for note in changed if note.ephemeral)
        assert "Something went wrong" not in answer.text, what
        return answer


class DiscordMember(Member):
    platform = "discord"

    def sees(self):
        return _discord_notes("discord", self.account.sees())

    def inbox(self):
        return _discord_notes(f"to {self.name}", self.account.dms())

    async def _say(self, line, private, **more):
        name, options = slash_options(line)
        await self.account.slash(name, dm=private, **options, **more)

    async def _press(self, label, note):
        await self.account.press(label, note.source)

    async def _type(self, texts):
        await self.account.fill(*texts)


class TelegramMember(Member):
    platform = "telegram"

    def sees(self):
        return _telegram_notes("telegram", self.club.group)

    def inbox(self):
        return _telegram_notes(f"to {self.name}", self.account.private)

    async def _say(self, line, private, file=None, **more):
        chat = self.account.private if private else self.club.group
        await self.account.say(chat, line, file=file and Upload(*file), wait=False, **more)

    async def _press(self, label, note):
        answer = await self.account.press(note.source, label, wait=False)
        return lambda: answer.toast or ""

    async def _type(self, texts):
        for text in texts:
            posts = self.club.group.posts + self.account.private.posts
            asked = [post for post in posts if any(f"user={self.id}&" in x for x in post.links)]
            await self.account.say(asked[-1].chat, text, reply_to=asked[-1], wait=False)
            await self.club.settle()


def slash_options(line):
    """A typed line as the options that somebody would fill in on Discord."""
    name, options = as_options(line)
    numbers = {each.name for each in command_named(name).visible if each.kind is OptionKind.NUMBER}
    return name, {key: int(value) if key in numbers else value for key, value in options.items()}


class BothPlatforms:
    """`group` holds the options of the Telegram group: `forum=True`, `supergroup=False`."""

    def __init__(self, path, config=None, *, processes=False, **group):
        self.config = (config or Config()).model_copy(update={"database": Storage(path=path)})
        self.clock = FakeClock()
        self.members = []
        self.transcript = []
        self._processes = processes
        self._group_options = group
        self._noted = {}
        self._platforms, self._process = AsyncExitStack(), AsyncExitStack()

    async def __aenter__(self):
        self.telegram = await self._platforms.enter_async_context(TelegramServer(clock=self.clock))
        self.group = self.telegram.group("Sample Chess Group", **self._group_options)
        await self._open_app()
        self.discord = await self._platforms.enter_async_context(DiscordSim(self.app, self.clock))
        await self._connect()
        self.olga = self.on_discord("Olga", admin=True)
        self.omar = self.on_telegram("Omar", admin=True)
        invitation = await self.olga.say("/club invite")
        await self.omar.say(re.search(r"/club join\S+", invitation.text)[0])
        await self.olga.say("/club organiser=Omar")
        return self

    async def __aexit__(self, *outcome):
        if os.environ.get("TRANSCRIPT"):
            print("\n".join(self.transcript))
        await self._process.aclose()
        await self._platforms.__aexit__(*outcome)
        assert outcome[0] or not self.telegram.refusals, self.telegram.refusals

    def on_discord(self, name, *, admin=False, language="en-US"):
        account = self.discord.member(name, admin=admin, language=language)
        self.members.append(DiscordMember(self, name, account))
        return self.members[-1]

    def on_telegram(self, name, *, admin=False, language="en"):
        account = self.telegram.user(name, language)
        self.group.admins += [account] if admin else []
        self.members.append(TelegramMember(self, name, account))
        return self.members[-1]

    def discord_posts(self):
        return _discord_notes("discord", self.discord.messages())

    def telegram_posts(self):
        return _telegram_notes("telegram", self.group)

    async def restart(self):
        await self.stop()
        await self.start()

    async def stop(self):
        await self._process.aclose()

    async def start(self):
        await self._open_app()
        await self.discord.restart(self.app)
        await self._connect()

    async def wait(self, **duration):
        self.transcript.append(f"\n>>> waiting {duration}")
        self.clock.advance(**duration)
        await self.app.tick()
        await self.settle()

    async def settle(self):
        await self.telegram.all_confirmed()
        await telegram_answers()
        await self.app.flush()
        inboxes = (note for member in self.members for note in member.inbox())
        self.note_down([*self.discord_posts(), *self.telegram_posts(), *inboxes])

    async def tournament(self):
        """The newest."""
        store = self.app.services.store
        [(newest,)] = await store.database.read("SELECT max(id) FROM tournaments")
        return await store.tournament(newest)

    def note_down(self, notes):
        for note in notes:
            earlier = self._noted.get((note.where, note.id))
            if earlier != note:
                self._noted[note.where, note.id] = note
                self.transcript.append(_told(note, earlier))

    async def _open_app(self):
        opening = open_app(self.config, self.clock, processes=self._processes)
        self.app = await self._process.enter_async_context(opening)
        # simcord waits for every task that an interaction starts, and the outbox's outlive it.
        outside, wake = contextvars.copy_context(), self.app.outbox.wake
        self.app.outbox.wake = lambda addresses: outside.copy().run(wake, addresses)

    async def _connect(self):
        server = self.telegram
        adapter = TelegramAdapter(self.app, server.token, api_url=server.url, clock=self.clock)
        polls = server.count("getUpdates")
        self._process.push_async_callback(_stop, asyncio.create_task(adapter.serve()))
        await server.until(lambda: server.count("getUpdates") > polls)
        await self.app.attach(adapter)
        await self.app.attach(self.discord.adapter)
        await self.settle()


async def _stop(task):
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


def _told(note, earlier):
    """Of an edit, only the lines that are new."""
    old = earlier.text.splitlines() if earlier else ()
    marks = ["ephemeral"] * note.ephemeral + ["edited"] * bool(earlier) + ["ping"] * len(note.pings)
    shown = [line for line in note.text.splitlines() if line not in old]
    if not earlier or earlier.buttons != note.buttons:
        shown.append(" ".join(f"[{label}]" for label in (*note.buttons, *note.files)))
    return "\n  ".join([f"- {' '.join([note.where, *marks])}", *filter(None, shown)])
