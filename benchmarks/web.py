"""Chat commands while the web pages are read and flooded: `python -m benchmarks.web`.

docs/performance.md has the method. Everything stays on loopback.
"""

import argparse
import asyncio
import multiprocessing
import socket
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import aiohttp

from adapters.web import serving
from benchmarks.clubs import ORGANISER, CountingPlatform, Hall, player_name
from benchmarks.load import waited_for_a_core
from bot.app import open_app
from bot.config import Config, Storage, Web
from bot.runtime.clock import Clock
from bot.terminal.web import serving_pages

TARGET_MILLISECONDS, TARGET_BYTES, TARGET_NEWS_SECONDS = 100, 100_000, 5
_PLAYERS, _ROUNDS_PLAYED, _READERS, _FLOODERS = 200, 4, 500, 200
_POLL_SECONDS, _COMMANDS_A_SECOND = 3, 10
_VIEWS = ("", "", "names", "standings", "crosstable", "projector", "player", "player")
_COMMANDS = ("/result draw", "/status", "/me", "/pairings", "/help")


@dataclass
class Seen:
    milliseconds: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)
    largest: int = 0


async def _read(url: str, seconds: float, *, flood: bool) -> Seen:
    """Each reader polls one page, as a browser does. A flooder asks again as soon as it can."""
    seen, end, luck = Seen(), time.perf_counter() + seconds, Random(1)

    async def reader(http: aiohttp.ClientSession, view: str) -> None:
        known: dict[str, str] = {}
        await asyncio.sleep(0 if flood else luck.random() * _POLL_SECONDS)
        while (asked := time.perf_counter()) < end:
            async with http.get(url + view, headers=known) as answer:
                seen.largest = max(seen.largest, len(await answer.read()))
            seen.statuses[answer.status] += 1
            seen.milliseconds.append(1000 * (time.perf_counter() - asked))
            if not flood and "ETag" in answer.headers:
                known = {"If-None-Match": answer.headers["ETag"]}
            await asyncio.sleep(0 if flood else _POLL_SECONDS)

    views = (luck.choice(_VIEWS) for _ in range(_FLOODERS if flood else _READERS))
    pages = [f"player-{luck.randint(1, _PLAYERS)}" if each == "player" else each for each in views]
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector, auto_decompress=False) as http:
        await asyncio.gather(*(reader(http, page) for page in pages))
    return seen


def _read_apart(url: str, seconds: float, flood: bool) -> Seen:
    return asyncio.run(_read(url, seconds, flood=flood))


async def _chat(hall: Hall, seconds: float) -> list[float]:
    """Times each command from when it was due, so a stalled event loop cannot hide its delay."""
    waiting, start = await hall.open_boards(1), time.perf_counter()
    timings: list[float] = []
    slowest: dict[str, int] = {}

    async def send(who: str, line: str, due: float) -> None:
        await hall.say(1, who, line)
        timings.append(1000 * (time.perf_counter() - due))
        slowest[line] = max(slowest.get(line, 0), round(timings[-1]))

    async with asyncio.TaskGroup() as commands:
        for number in range(int(seconds * _COMMANDS_A_SECOND)):
            due, line = start + number / _COMMANDS_A_SECOND, _COMMANDS[number % len(_COMMANDS)]
            await asyncio.sleep(due - time.perf_counter())
            who = waiting.pop()[0] if "result" in line else player_name(number % _PLAYERS)
            commands.create_task(send(who, line, due))
    print("slowest of each, in ms:", slowest)
    return timings


def _p99(values: list[float]) -> float:
    return sorted(values)[len(values) * 99 // 100]


async def _phase(hall: Hall, apart: ProcessPoolExecutor, url: str, name: str, seconds: int) -> bool:
    reading = None
    if name != "alone":
        reading = asyncio.wrap_future(apart.submit(_read_apart, url, seconds, name == "flood"))
    processor, waited = time.process_time(), waited_for_a_core()
    timings = await _chat(hall, seconds)
    busy = (time.process_time() - processor) / seconds
    kept = (waited_for_a_core() - waited) / seconds
    median = sorted(timings)[len(timings) // 2]
    print(f"{name}: {len(timings)} commands, median {median:.0f} ms, p99 {_p99(timings):.0f} ms")
    print(f"  the main process used {busy:.0%} of a core; it waited for one {kept:.0%}")
    met = _p99(timings) < TARGET_MILLISECONDS
    if reading:
        seen = await reading
        slowest = _p99(seen.milliseconds)
        print(
            f"  answers {dict(seen.statuses)}, p99 {slowest:.0f} ms, largest {seen.largest} bytes"
        )
        in_time = _POLL_SECONDS + slowest / 1000 < TARGET_NEWS_SECONDS
        expected = {200, 429} if name == "flood" else {200, 304}
        met = met and in_time and seen.largest < TARGET_BYTES and set(seen.statuses) == expected
    for white, _ in await hall.open_boards(1):
        await hall.say(1, white, "/result win")
    await hall.say(1, ORGANISER, "/pair")
    return met


async def _measure(path: Path, seconds: int) -> bool:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        web = Web(listen=f"127.0.0.1:{probe.getsockname()[1]}")
    config = Config(database=Storage(path=path), web=web)
    async with open_app(config, Clock(), processes=True) as app, serving_pages(app, serving):
        hall = Hall(app, CountingPlatform())
        await app.attach(hall.platform)
        chores = asyncio.create_task(app.run_periodic_tasks())
        await hall.play(1, _PLAYERS, _ROUNDS_PLAYED)
        for line in "/pair", "/publish":
            await hall.say(1, ORGANISER, line)
        club = await app.services.store.club(1)
        assert club
        url = club.publication(1).url
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
            # This starts the readers' process and the one that draws pages.
            await asyncio.wrap_future(apart.submit(_read_apart, url, 1, False))
            await hall.say(1, player_name(0), "/me")
            met = [
                await _phase(hall, apart, url, n, seconds) for n in ("alone", "readers", "flood")
            ]
        chores.cancel()
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, choices=range(1, 46), metavar="1-45")
    with tempfile.TemporaryDirectory() as folder:
        met = asyncio.run(_measure(Path(folder, "web.db"), parser.parse_args().seconds))
    print("targets met" if met else "targets MISSED")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
