"""A club to tell stories with: the real application on real SQLite, a fake clock, and a platform
that keeps what it is sent. The `club` fixture of conftest.py is one of these."""

import asyncio
import re
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.app import open_app
from bot.chat.platform import Attachment, Chat, Sender, Update
from bot.chat.replies import Button, Message
from bot.config import Config, Storage
from bot.runtime.clock import Clock
from bot.text import markup

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Ece", "Feri", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lale"]
GROUP = Chat("test", "group", title="Test club", whispers=True)
ORGANISER = "Olga"


class FakeClock(Clock):
    def __init__(self, start=datetime(2031, 3, 10, 12, tzinfo=UTC)):
        self.time = start
        # Only `advance` moves this. Assigning to `time` is like setting the computer's clock.
        self._elapsed = timedelta()
        self._sleepers = []

    def now(self):
        return self.time

    def monotonic(self):
        return self._elapsed.total_seconds()

    async def sleep(self, seconds):
        alarm = asyncio.get_running_loop().create_future()
        self._sleepers.append((self.time + timedelta(seconds=seconds), alarm))
        self.advance()
        await alarm

    def advance(self, **duration):
        self.time += timedelta(**duration)
        self._elapsed += timedelta(**duration)
        for due, alarm in self._sleepers:
            if due <= self.time and not alarm.done():
                alarm.set_result(None)
        self._sleepers = [(due, alarm) for due, alarm in self._sleepers if not alarm.done()]


@dataclass
class Shown:
    """Messages as somebody sees them."""

    messages: list[Message]
    ok: bool = True
    reply: object = None

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def buttons(self):
        rows = (row for message in self.messages for row in message.rows(5))
        return {b.label: b.line for row in rows for b in row if isinstance(b, Button)}

    @property
    def files(self):
        return [file for message in self.messages for file in message.files]

    @property
    def pings(self):
        blocks = (b for message in self.messages for b in message.blocks if isinstance(b, str))
        return [s.user for b in blocks for s in markup.spans(b) if isinstance(s, markup.Mention)]


@dataclass
class RecordingPlatform:
    name: str = "test"
    # By chat, as they stand after any edits. A private chat has its user's name.
    chats: dict[str, list[Message]] = field(default_factory=dict)
    # By chat, what to raise instead of delivering.
    faults: dict[str, Exception] = field(default_factory=dict)
    admins: set[str] = field(default_factory=lambda: {ORGANISER})

    async def serve(self):
        await asyncio.Event().wait()

    async def send(self, to, message, key):
        if to.chat in self.faults:
            raise self.faults[to.chat]
        self.chats.setdefault(to.chat, []).append(message)
        return str(len(self.chats[to.chat]) - 1)

    async def edit(self, to, message_id, message):
        if to.chat in self.faults:
            raise self.faults[to.chat]
        self.chats[to.chat][int(message_id)] = message

    async def is_admin(self, chat_id, user_id):
        return user_id in self.admins


def bare(text):
    """Pairings without the ratings and scores beside the names."""
    return re.sub(r" \([\d½., ]+\)", "", text)


def private_chat(name):
    return Chat("test", name, private=True, whispers=True)


class Club:
    def __init__(self, path, config=None):
        self.path = path
        self.config = (config or Config()).model_copy(update={"database": Storage(path=path)})
        self.clock = FakeClock()
        self.platform = RecordingPlatform()
        self._stack = AsyncExitStack()
        self._ids = count(1)

    async def __aenter__(self):
        self.app = await self._stack.enter_async_context(open_app(self.config, self.clock))
        await self.app.attach(self.platform)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    def update(self, who, line, *, chat=GROUP, file=None, **more):
        """`who` is a name or a Sender; `file` is a name and its bytes."""

        async def read():
            return file[1]

        admin = who in self.platform.admins and not chat.private
        sender = who if isinstance(who, Sender) else Sender(who, who, admin=admin)
        attachment = file and Attachment(file[0], len(file[1]), read)
        return replace(
            Update(chat, sender, line, attachment=attachment, id=str(next(self._ids))), **more
        )

    async def attempt(self, who, line, **more):
        """Sends a command that may be accepted or refused, but must not crash."""
        self.clock.advance(seconds=1)
        reply = await self.app.handle(self.update(who, line, **more))
        await self.app.flush()
        shown = Shown(list(reply.messages), reply.ok, reply)
        assert "Something went wrong" not in shown.text, line
        return shown

    async def say(self, who, line, **more):
        shown = await self.attempt(who, line, **more)
        assert shown.ok, f"{line}: {shown.text}"
        return shown

    async def refused(self, who, line, **more):
        """Also checks that the refusal added nothing to any tournament."""
        actions = "SELECT count(*) FROM actions"
        before = await self.sql(actions)
        shown = await self.attempt(who, line, **more)
        assert not shown.ok, f"{line}: {shown.text}"
        assert await self.sql(actions) == before
        return shown

    async def do(self, line, **more):
        """The organiser's command. A /finish is meant, even if rounds are left."""
        line += " sure=yes" if line.startswith("/finish") else ""
        return await self.say(ORGANISER, line, **more)

    async def press(self, who, label, under=None, *, ok=True, **more):
        """A button of `under`, or the latest with that label in the group."""
        line = (under or self.posts()).buttons[label]
        return await (self.say if ok else self.refused)(who, line, pressed=True, **more)

    async def type(self, who, under, *texts, **more):
        """Answers the prompt of `under`, a text for each of its first fields."""
        prompt = under.messages[-1].prompt
        options = {field.option: text for field, text in zip(prompt.fields, texts, strict=False)}
        return await self.attempt(who, prompt.line, pressed=True, options=options, **more)

    def posts(self, chat="group", since=0):
        return Shown(self.platform.chats.get(chat, [])[since:])

    async def wait(self, **duration):
        self.clock.advance(**duration)
        await self.app.tick()
        await self.app.flush()

    async def sql(self, query, *parameters):
        database = self.app.services.store.database
        return await database.run(lambda writer: writer.execute(query, parameters).fetchall())

    async def tournament(self, number=None):
        """That one, or the newest."""
        [(newest,)] = await self.sql("SELECT max(id) FROM tournaments")
        return await self.app.services.store.tournament(number or newest)

    async def state(self):
        return (await self.tournament()).state

    async def open(self, players, settings=""):
        """Opens a tournament that this many of NAMES join, the first rated highest."""
        await self.do(f'/new "Test Open" {settings}')
        for place, name in enumerate(NAMES[:players]):
            await self.say(name, f"/register {2000 - 50 * place}")

    async def start(self, players, settings=""):
        await self.open(players, settings)
        await self.do("/pair")
        return await self.boards()

    async def boards(self, round_number=0):
        """By board, the names of White and Black in that round, or the latest."""
        tournament = await self.tournament()
        games = tournament.state.rounds[round_number - 1].games
        return {g.board: (tournament.name(g.white), tournament.name(g.black)) for g in games[::-1]}

    async def results(self, round_number=0):
        games = (await self.state()).rounds[round_number - 1].games
        return {game.board: game.counted and game.counted.value for game in games}

    async def points(self):
        tournament = await self.tournament()
        rows = tournament.rules.standings(tournament.state).rows
        return {tournament.side_name(row.players): float(row.points) for row in rows}

    async def play_round(self, result="1-0"):
        """The organiser enters that result for every open game of the latest round."""
        while games := [g for g in (await self.state()).rounds[-1].games if g.is_open]:
            await self.do(f"/result {result} {games[0].board}")
