"""Sample clubs on the real application, for the benchmarks that time commands."""

import asyncio
import secrets
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from bot.app import App, open_app
from bot.chat.platform import Address, Chat, Sender, Update
from bot.chat.replies import Message, Reply
from bot.config import Config, Storage
from bot.model.tournament import Tournament
from bot.runtime.clock import Clock
from bot.storage import rating_steps, results

ORGANISER = "Organiser"
FIELD = 30

# The tables that hold a club, and what makes each column of copy `n` its own.
_OWN_COLUMNS = {
    "clubs": {"id": "n", "key": "key || n"},
    "chats": {"id": "n", "club": "n"},
    "members": {"id": "id + n", "club": "n"},
    "accounts": {"user": "n || substr(user, 2)", "club": "n", "person": "person + n", "chat": "n"},
    "tournaments": {"id": "n", "club": "n", "chat": "n"},
    "actions": {"tournament": "n", "person": "person + n"},
    "labels": {"tournament": "n", "person": "person + n", "member": "member + n"},
    "posts": {"tournament": "n", "chat": "n"},
}


@dataclass
class CountingPlatform:
    """Accepts every message at once."""

    name: str = "sample"
    delivered: int = 0

    async def serve(self) -> None:
        await asyncio.Event().wait()

    async def send(self, to: Address, message: Message, key: str) -> str:
        self.delivered += 1
        return key

    async def edit(self, to: Address, message_id: str, message: Message) -> None:
        self.delivered += 1

    async def is_admin(self, chat_id: str, user_id: str) -> bool:
        return user_id.endswith(ORGANISER)


class SkippingClock(Clock):
    """The real clock, which can be put some seconds ahead."""

    ahead = 0.0

    def now(self) -> datetime:
        return super().now() + timedelta(seconds=self.ahead)


@dataclass
class Hall:
    """Club `n` is in chat `n`, and has tournament `n`."""

    app: App
    platform: CountingPlatform
    clock: SkippingClock = field(default_factory=SkippingClock)

    def update(self, club: int, who: str, line: str, *, live: bool = True) -> Update:
        """Without `live` it has no id, and so is not throttled."""
        chat = Chat(self.platform.name, str(club), title="Sample Club", whispers=True)
        sender = Sender(f"{club} {who}", who, "en", admin=who == ORGANISER)
        return Update(chat, sender, line, id=secrets.token_hex(8) if live else None)

    async def say(self, club: int, who: str, line: str, *, live: bool = False) -> Reply:
        reply = await self.app.handle(self.update(club, who, line, live=live))
        if reply is None or not reply.ok:
            raise RuntimeError(f"{line[:60]}: {reply and reply.messages[0].text}")
        return reply

    async def tournament(self, club: int) -> Tournament:
        tournament = await self.app.services.store.tournament(club)
        if tournament is None:
            raise LookupError(club)
        return tournament

    async def open_boards(self, club: int) -> list[tuple[str, str]]:
        tournament = await self.tournament(club)
        games = tournament.state.open_games()
        return [(tournament.name(game.white), tournament.name(game.black)) for game in games]

    async def play(self, club: int, players: int, rounds: int) -> None:
        """Opens a Swiss, in which everyone registers and reports for themselves."""
        luck = Random(players)
        await self.say(club, ORGANISER, '/new "Sample Open" rounds=25 time=15+5')
        for number in range(players):
            await self.say(club, player_name(number), f"/register {luck.randint(1000, 2300)}")
        for _ in range(rounds):
            await self.say(club, ORGANISER, "/pair")
            for white, _ in await self.open_boards(club):
                await self.say(club, white, f"/result {luck.choice(['win', 'draw', 'loss'])}")
        await self.app.outbox.flush()


def player_name(number: int) -> str:
    return f"Sample P{number}"


@asynccontextmanager
async def open_hall(path: Path) -> AsyncIterator[Hall]:
    """The application as `roundkeeper run` opens it."""
    clock = SkippingClock()
    async with open_app(Config(database=Storage(path=path)), clock, processes=True) as app:
        hall = Hall(app, CountingPlatform(), clock)
        await app.attach(hall.platform)
        yield hall


def copy_first_club(path: Path, clubs: int) -> None:
    """Playing each club by its commands would take many times longer than the benchmark."""
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM outbox")
        copy_rows(connection, _OWN_COLUMNS, range(2, clubs + 1))
        results.rebuild(connection)
        rating_steps.catch_up_all(connection)


def copy_rows(
    connection: sqlite3.Connection, own_columns: Mapping[str, Mapping[str, str]], copies: range
) -> None:
    """Copies whole tables. `own_columns` has the SQL for each column that differs in copy `n`."""
    for table, own in own_columns.items():
        names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        connection.execute(
            f"INSERT INTO {table} SELECT {', '.join(own.get(name, name) for name in names)}"
            f" FROM (SELECT value AS n FROM json_each(?)) CROSS JOIN {table}",
            [str(list(copies))],
        )
