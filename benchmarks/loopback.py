"""The fake Discord and Telegram on 127.0.0.1, their clubs, and the bot in another process."""

import asyncio
import json
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from benchmarks.clubs import ORGANISER
from benchmarks.served_bot import SkippingClock
from bot.chat.platform import Address
from bot.commands.menu import as_options
from tests.both_platforms import slash_options
from tests.fakes.discord_server import DiscordServer
from tests.fakes.discord_wire import Seen
from tests.fakes.telegram_server import TelegramServer
from tests.fakes.waiting import happens

_PATIENCE_SECONDS = 40
# On Telegram, the answer to these is a post to the whole group.
_ANNOUNCED = ("new", "pair", "finish")


async def until(condition: Callable[[], object], what: str) -> None:
    if not await happens(condition, _PATIENCE_SECONDS):
        raise TimeoutError(f"Waited in vain for {what}")


class DiscordClub:
    """`say` and `press` return when the answer has reached the fake."""

    def __init__(self, server: Any) -> None:
        self._server = server
        guild, self._channel = server.world.add_guild("Sample Club")
        self.address = Address("discord", str(guild), str(self._channel))
        self._members: dict[str, Any] = {}

    def member(self, name: str) -> Any:
        if name not in self._members:
            admin = name == ORGANISER
            self._members[name] = self._server.member(name, admin=admin, channel=self._channel)
        return self._members[name]

    def round_post(self, number: int = 0) -> Any:
        """The newest post of any round, if it is that round's."""
        for payload in reversed(self._server.world.messages.values()):
            if payload["channel_id"] == self.address.place and not payload["flags"]:
                post = Seen.of(payload, {})
                if "I won" in post.buttons:
                    return post if not number or f"Round {number} " in post.text else None
        return None

    async def say(self, who: str, line: str) -> None:
        name, options = slash_options(line)
        interaction = self.member(who).begin_slash(name, **options)
        await until(lambda: interaction.answered, f"Discord's answer to {line}")

    async def press(self, who: str, label: str) -> None:
        interaction = self.member(who).begin_press(label, self.round_post())
        await until(lambda: interaction.answered, f"Discord's answer to [{label}]")


class TelegramClub:
    """The same in a Telegram group."""

    def __init__(self, server: Any) -> None:
        self._server = server
        self._members: dict[str, Any] = {}
        self._group = server.group("Sample Club", [self.member(ORGANISER)])
        self.address = Address("telegram", str(self._group.id))

    def member(self, name: str) -> Any:
        if name not in self._members:
            self._members[name] = self._server.user(name)
        return self._members[name]

    def round_post(self, number: int = 0) -> Any:
        for post in reversed(self._group.posts):
            if "I won" in post.buttons and not post.reply_to:
                return post if not number or f"Round {number} " in post.text else None
        return None

    async def say(self, who: str, line: str) -> None:
        posts, announced = self._group.posts, as_options(line)[0] in _ANNOUNCED
        before = len(posts)
        said = await self.member(who).say(self._group, line, wait=False)
        number = said.message["message_id"]
        await until(
            lambda: any(announced or post.reply_to == number for post in posts[before:]),
            f"Telegram's answer to {line}",
        )

    async def press(self, who: str, label: str) -> None:
        answer = await self.member(who).press(self.round_post(), label, wait=False)
        await until(lambda: answer.toast is not None, f"Telegram's answer to [{label}]")


LoopbackClub = DiscordClub | TelegramClub


class Loopback:
    """`errors` has what the bot logged, which includes its refusals, and what a fake refused."""

    def __init__(self, clubs: int) -> None:
        self._clock = SkippingClock()
        self.discord, self.telegram = DiscordServer(), TelegramServer(clock=self._clock)
        self.on_discord = [DiscordClub(self.discord) for _ in range(clubs // 2)]
        self.on_telegram = [TelegramClub(self.telegram) for _ in range(clubs - clubs // 2)]
        self.clubs: list[LoopbackClub] = [*self.on_discord, *self.on_telegram]
        self.errors: list[str] = []

    def skip_week(self, bot: asyncio.subprocess.Process) -> None:
        bot.send_signal(signal.SIGUSR1)
        self._clock.skip_week()

    @asynccontextmanager
    async def serving(self, path: Path, *flags: str) -> AsyncIterator[asyncio.subprocess.Process]:
        """Starts the fakes and the bot, and stops them whatever happens."""
        log = path.with_suffix(".log")
        async with self.discord, self.telegram:
            with log.open("w") as stderr:
                bot = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-m", "benchmarks.served_bot", *flags),
                    stdin=asyncio.subprocess.PIPE,
                    stderr=stderr,
                )
            try:
                assert bot.stdin
                bot.stdin.write(self._settings(path).encode())
                bot.stdin.close()
                await until(lambda: self.discord.gateway.online, "the bot to join Discord")
                await until(lambda: self.telegram.count("getUpdates"), "the bot to poll Telegram")
                yield bot
            except BaseException:
                print(log.read_text()[-3000:], file=sys.stderr)
                raise
            finally:
                await _stop(bot)
        self.errors += [*log.read_text().splitlines(), *map(str, self.telegram.refusals)]

    def _settings(self, path: Path) -> str:
        discord, telegram = self.discord, self.telegram
        addresses = {"api_url": discord.api_url, "gateway_url": discord.gateway_url}
        settings = {
            "database": {"path": str(path.absolute())},
            "log": {"level": "warning"},
            "discord": {"token": discord.token, **addresses},
            "telegram": {"token": telegram.token, "api_url": telegram.url},
        }
        return json.dumps(settings)


async def _stop(bot: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        bot.terminate()
    try:
        await asyncio.wait_for(bot.wait(), _PATIENCE_SECONDS)
    except TimeoutError:
        bot.kill()
        raise
