"""Tournaments played through both platforms while the process is killed again and again.

The arbiters behave as people do. On Telegram they send a command once, since Telegram keeps it
until the bot confirms it. On Discord they send it again only if the bot died without answering.
"""

import asyncio
import random
import signal
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from bot.storage import tournaments
from bot.storage.backups import examine
from bot.storage.database import Database
from engine.tournament.events.play import ResultRecorded
from engine.tournament.events.roster import RatingChanged
from tests.club import bare
from tests.fakes.discord_server import DiscordServer
from tests.fakes.telegram_server import TelegramServer
from tests.fakes.waiting import changed
from tests.process.kills_club import ClubEvents
from tests.process.rig import Bot, join_chats

BOARDS = 6
ROUNDS = 3
PATIENCE = 180
# A kill comes at most this long after both platforms are connected.
LONGEST_LIFE = 0.5
SHOWN = {"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "½-½"}


@dataclass
class Outcome:
    kills: int = 0
    commands: int = 0
    # Commands that were under way when a kill came.
    interrupted: int = 0
    announcements: int = 0
    # Announcements that a chat shows more than once, by platform.
    repeated: Counter[str] = field(default_factory=Counter)
    lost: list[str] = field(default_factory=list)
    doubled: list[str] = field(default_factory=list)
    undelivered: list[str] = field(default_factory=list)


class Season:
    def __init__(self, bot, discord, telegram, seed):
        self.bot, self.discord, self.telegram = bot, discord, telegram
        self.random = random.Random(seed)
        self.outcome = Outcome()
        self.on_discord = [discord.member(f"Arbiter D{n}", admin=True) for n in range(3)]
        self.on_telegram = [telegram.user(f"Arbiter T{n}") for n in range(3)]
        self.group = telegram.group("Sample club", admins=self.on_telegram)
        self.up = asyncio.Event()
        self.cups = 0
        self.club_events = ClubEvents(self)
        # By (cup, round, board): the result and the new rating that were sent, and how often.
        self.results, self.ratings = {}, {}

    async def start(self):
        logins, polls = self.discord.gateway.logins, self.telegram.count("getUpdates")
        await self.bot.start()
        await self.until(
            lambda: (
                self.discord.gateway.logins > logins
                and self.discord.gateway.online
                and self.telegram.count("getUpdates") > polls
            )
        )
        self.up.set()

    async def until(self, condition):
        return await self.discord.until(condition, PATIENCE)

    async def set_up(self):
        await self.start()
        await self.until(lambda: self.discord.world.commands)
        owner = self.on_discord[0]
        await join_chats(owner, self.on_telegram[0], self.group)
        for arbiter in self.on_telegram:
            await arbiter.say(self.group, "/me language=en")
            await owner.slash("club", organiser=arbiter.name)

    async def kill(self, times):
        while self.outcome.kills < times:
            await asyncio.sleep(self.random.uniform(0, LONGEST_LIFE))
            self.up.clear()
            await self.bot.stop(signal.SIGKILL)
            self.outcome.kills += 1
            changed()
            await self.until(lambda: not self.discord.gateway.online)
            await self.start()

    async def send(self, command, *, repeatable=True, sender=None, **options):
        """Returns once the command is acknowledged, with the number of times that it was sent."""
        self.outcome.commands += 1
        await self.up.wait()
        life, times = self.outcome.kills, 1
        if repeatable and self.random.random() < 0.5:
            while not await self._slash(command, options):
                times += 1
        else:
            line = " ".join([f"/{command}", *(f'{k}="{v}"' for k, v in options.items())])
            sender = sender or self.random.choice(self.on_telegram)
            sent = await sender.say(self.group, line, wait=False)
            await self.until(lambda: sent.update_id not in self.telegram.unconfirmed)
        self.outcome.interrupted += self.outcome.kills > life
        return times

    async def _slash(self, command, options):
        await self.up.wait()
        life = self.outcome.kills
        interaction = self.random.choice(self.on_discord).begin_slash(command, **options)
        await self.until(lambda: interaction.answered or self.outcome.kills > life)
        return interaction.answered

    async def play_cup(self):
        self.cups += 1
        await self.send("new", name=f"Cup {self.cups}", rounds=ROUNDS, repeatable=False)
        players = ", ".join(f"Sample {chr(65 + n)} {2000 - n}" for n in range(2 * BOARDS))
        await self.send("add", names=players, repeatable=False)
        for number in range(1, ROUNDS + 1):
            await self.send("pair")
            await asyncio.gather(*(self._board(number, board) for board in range(1, BOARDS + 1)))
        await self.send("finish")

    async def _board(self, number, board):
        key = (self.cups, number, board)
        result, rating = self.random.choice(list(SHOWN)), 1000 + 100 * number + board
        await asyncio.sleep(self.random.uniform(0, 0.05))
        times = await self.send("result", outcome=result, board=board, round=number)
        self.results[key] = result, times
        # All on one player, so that a second application would be a change and be recorded.
        self.ratings[key] = rating, await self.send("player", player="Sample A", rating=rating)

    async def outbox_empties(self):
        """Nothing tells of another process's commit, so this has to poll."""
        async with asyncio.timeout(PATIENCE):
            while not self.outbox_is_empty():  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    def outbox_is_empty(self):
        with closing(sqlite3.connect(self.bot.database)) as connection:
            # The list of results that players reported waits on purpose, to be sent as one.
            due = "SELECT 1 FROM outbox WHERE parcel NOT LIKE '%claims%'"
            return not connection.execute(due).fetchall()

    async def audit(self):
        examine(self.bot.database)
        database = await Database.open(self.bot.database)
        try:
            ids = await tournaments.newest_first(database)
            played = [await tournaments.load(database, number) for number in sorted(ids)]
            cups = [each for each in played if each.title.startswith("Cup")]
            await self.club_events.audit(database, [each for each in played if each not in cups])
        finally:
            await database.close()
        assert [cup.title for cup in cups] == [f"Cup {n + 1}" for n in range(self.cups)]
        for number, cup in enumerate(cups, 1):
            assert (len(cup.state.players), len(cup.state.rounds)) == (2 * BOARDS, ROUNDS)
            self._audit_changes(number, cup)
        chats = {"discord": self.discord.messages(), "telegram": self.group.posts}
        for platform, posts in chats.items():
            self._audit_chat(platform, [post.text for post in posts], cups)

    def _audit_changes(self, number, cup):
        events = [event for action in cup.log.actions for event in action.events]
        recorded = Counter(e.game for e in events if isinstance(e, ResultRecorded))
        rated = Counter(e.rating for e in events if isinstance(e, RatingChanged))
        for game in (game for round_ in cup.state.rounds for game in round_.games):
            key = (number, game.round, game.board)
            (result, result_sent), (rating, rating_sent) = self.results[key], self.ratings[key]
            if not game.counted or game.counted.value != result or not rated[rating]:
                self.outcome.lost.append(str(key))
            if recorded[game.id] > result_sent or rated[rating] > rating_sent:
                self.outcome.doubled.append(str(key))

    def _audit_chat(self, platform, texts, cups):
        """Each announcement is there, in its final words, after the one before it."""
        position, texts = 0, [bare(text) for text in texts]
        for parts in (parts for cup in cups for parts in _announcements(cup)):
            self.outcome.announcements += 1
            whole = [n for n, text in enumerate(texts) if all(part in text for part in parts)]
            if not whole or whole[-1] < position:
                self.outcome.undelivered.append(f"{platform}: {parts}")
            position = whole[0] if whole else position
            copies = sum(all(part in text for part in parts[:2]) for text in texts)
            self.outcome.repeated[platform] += copies > 1


def _announcements(cup):
    """For each, the pieces of text that it must have. The first two tell it from all others."""
    yield f"{cup.title}\n", "Tie-breaks", "Sample L"
    for round_ in cup.state.rounds:
        boards = (
            f"{cup.name(game.white)} – {cup.name(game.black)} · {SHOWN[game.counted.value]}"
            for game in round_.games
            if game.counted
        )
        yield f"{cup.title} · Round {round_.number}", "1. ", *boards
    yield f"{cup.title} is over", "Sample"


async def play_through_kills(kills: int, seed: int) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            DiscordServer() as discord,
            TelegramServer(patience=PATIENCE, silence=PATIENCE) as telegram,
            Bot(Path(folder), discord, telegram) as bot,
        ):
            season = Season(bot, discord, telegram, seed)
            await season.set_up()
            async with asyncio.TaskGroup() as tasks:
                killing = tasks.create_task(season.kill(kills))
                while not killing.done():
                    await season.play_cup()
                    await season.club_events.play(season.cups)
            await season.outbox_empties()
            assert await bot.stop() == 0
            await season.audit()
            assert "Traceback" not in bot.log, bot.log[bot.log.find("Traceback") :][:3000]
            return season.outcome
