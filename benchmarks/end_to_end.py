"""From update to answer through both libraries: `python -m benchmarks.end_to_end [--clubs N]`.

docs/performance.md has the method. Memory is read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import math
import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from benchmarks import traffic
from benchmarks.loopback import Loopback, LoopbackClub, until
from benchmarks.memory import Peak
from benchmarks.traffic import TARGET_MILLISECONDS, Script, Timing, Traffic
from bot.runtime import gc_tuning
from bot.storage import outbox
from bot.views.posts import PostKind

TARGET_MEGABYTES = 350
# Commands a second that bring each platform to about nine tenths of its limit on sending.
_DISCORD_RATE, _TELEGRAM_RATE = 72, 25
# Between two commands in one club. Any less would pass Telegram's 20 messages a minute in a group.
_CLUB_SECONDS = 4.5
_BUTTONS = {"/result win": "I won", "/result loss": "I lost"}
_ROUND, _POSTS_A_SECOND = 4, 24


def _move_in(path: Path, clubs: Sequence[LoopbackClub]) -> None:
    """Gives each stored club a chat and accounts on a fake, as if it had played there."""
    with closing(sqlite3.connect(path)) as connection, connection:
        run = connection.execute
        run("DELETE FROM posts")
        for number, club in enumerate(clubs, 1):
            to = club.address
            where = to.platform, to.chat, to.place, number
            run("UPDATE chats SET platform = ?, id = ?, place = ? WHERE club = ?", where)
            run("UPDATE tournaments SET platform = ?, chat = ?, place = ? WHERE club = ?", where)
            for person, name in run("SELECT id, name FROM members WHERE club = ?", [number]):
                member, username = club.member(name), name if to.platform == "discord" else ""
                run(
                    "UPDATE accounts SET platform = ?, chat = ?, user = ?, language = ?,"
                    " username = ? WHERE person = ?",
                    (to.platform, to.chat, str(member.id), member.language, username, person),
                )


async def _post_rounds(path: Path, clubs: Sequence[LoopbackClub]) -> None:
    """Has the running bot post every club's round, which also brings the club into memory."""
    post = outbox.Post(PostKind.ROUND, _ROUND, fresh=True, delayed=True)
    with closing(sqlite3.connect(path)) as connection, connection:
        for number, club in enumerate(clubs, 1):
            due = datetime.now(UTC) + timedelta(seconds=number % 500 / _POSTS_A_SECOND)
            connection.execute(*outbox.enqueue(number, number, club.address, due, post))
    for club in clubs:
        await until(club.round_post, "a round's post")
    # Those posts have used up the limits for this long.
    await asyncio.sleep(1)


async def _play(
    clubs: Sequence[LoopbackClub],
    rate: float,
    script: Script,
    options: argparse.Namespace,
    errors: list[str],
) -> list[Timing]:
    """Sends commands at even intervals, whether or not earlier ones have been answered."""
    luck, timings, rate = Random(rate), [], rate * options.speed
    commands = Traffic(script, options.pictures, luck)
    # With few clubs the rate falls, as the limit for one chat then decides.
    busy = min(len(clubs), math.ceil(rate * _CLUB_SECONDS))
    interval = _CLUB_SECONDS / busy

    async def send(club: LoopbackClub, who: str, line: str, tapped: bool, due: float) -> None:
        try:
            await (club.press(who, _BUTTONS[line]) if tapped else club.say(who, line))
        except TimeoutError as error:
            errors.append(str(error))
        timings.append(Timing(line, due, 1000 * (time.perf_counter() - due)))

    started = time.perf_counter()
    async with asyncio.TaskGroup() as under_way:
        for count in range(int(options.seconds / interval)):
            due, club = started + count * interval, count % busy
            await asyncio.sleep(due - time.perf_counter())
            who, line = commands.next_in(club)
            tapped = line in _BUTTONS and luck.random() < 0.5
            under_way.create_task(send(clubs[club], who, line, tapped, due))
    return timings


def _sent(fakes: Loopback) -> tuple[int, int]:
    """The requests so far that count towards Discord's limit, and towards Telegram's."""
    return (
        sum(path.startswith("/channels/") for _, path in fakes.discord.requests),
        sum(method.startswith(("send", "edit")) for method, _ in fakes.telegram.calls),
    )


def _processor_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def _measure(path: Path, script: Script, options: argparse.Namespace) -> int:
    fakes = Loopback(options.clubs)
    _move_in(path, fakes.clubs)
    # A full collection would stop the fakes for a quarter of a second, and count against the bot.
    gc_tuning.tune_interpreter()
    async with fakes.serving(path, "--paced") as bot:
        peak = Peak(bot.pid)
        watching = asyncio.create_task(peak.watch())
        await _post_rounds(path, fakes.clubs)
        before, used = _sent(fakes), _processor_seconds(bot.pid)
        discord, telegram = await asyncio.gather(
            _play(fakes.on_discord, _DISCORD_RATE, script, options, fakes.errors),
            _play(fakes.on_telegram, _TELEGRAM_RATE, script, options, fakes.errors),
        )
        watching.cancel()
        p99 = max(
            traffic.print_table("Discord, milliseconds", discord),
            traffic.print_table("Telegram, milliseconds", telegram),
        )
        sent = (
            (now - was) / options.seconds for was, now in zip(before, _sent(fakes), strict=True)
        )
        print("sent a second: {:.0f} of 24 to Discord, {:.0f} of 30 to Telegram".format(*sent))
        busy = (_processor_seconds(bot.pid) - used) / options.seconds
        print(f"the main process used {busy:.0%} of a core", peak, sep="\n")
        met = p99 < TARGET_MILLISECONDS and peak.total < TARGET_MEGABYTES
    return traffic.verdict(met, fakes.errors)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=50)
    parser.add_argument("--speed", type=float, default=1, help="0.5 halves the rates")
    parser.add_argument("--pictures", type=int, default=5, help="per thousand commands")
    parser.add_argument("--folder", type=Path, default=Path(), help="on the disk to measure")
    options = parser.parse_args()
    if options.clubs < 2:
        parser.error("--clubs must be at least 2, one for each platform")
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        path = Path(folder, "load.db")
        return asyncio.run(_measure(path, traffic.prepare(path, options.clubs), options))


if __name__ == "__main__":
    sys.exit(main())
