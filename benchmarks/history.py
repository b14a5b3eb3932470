"""A club with a long past: `python -m benchmarks.history [--tournaments N]`.

docs/performance.md has the method.
"""

import argparse
import asyncio
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.clubs import FIELD, ORGANISER, Hall, copy_rows, open_hall, player_name
from benchmarks.pauses import TARGET_PAUSE_SECONDS, longest_pause
from bot.runtime import gc_tuning
from bot.storage import rating_steps, results

TARGET_RESULT_RATIO, TARGET_NEIGHBOUR_SECONDS = 2, 0.25
_ROUNDS = 5
_FIRST, _SECOND = player_name(1), player_name(2)
_LINES = (
    '/standings tournament="Sample Open 2"',
    "/standings tournament=Sample",
    '/history tournament="Sample Open 2"',
    "/ratings",
    f"/profile {_FIRST}",
    f"/profile {_FIRST} vs {_SECOND}",
    "/season",
    "/tournaments",
    "/members",
    f"/members {_FIRST}",
    "/status",
    f"/forget {_FIRST}",
    "/undo",
    # These two change every rating since the club's second tournament.
    "/settings rated=no tournament=#2",
    "/ratings rapid",
)
_SUGGESTED = (("standings", "tournament", "open 1"), ("profile", "member", "sample"))


async def _prepare(path: Path, past: int) -> None:
    """Leaves that many finished tournaments in a season, and one in its first round."""
    async with open_hall(path) as hall:
        await hall.say(1, ORGANISER, "/season start=Sample")
        if past:
            await hall.play(1, FIELD, _ROUNDS)
            await hall.say(1, ORGANISER, "/finish sure=yes")
    if past:
        _copy_tournament(path, past)
    async with open_hall(path) as hall:
        await hall.play(1, FIELD, 0)
        await hall.say(1, ORGANISER, "/pair")
        await hall.app.outbox.flush()


def _copy_tournament(path: Path, count: int) -> None:
    days_ago = f"strftime('%Y-%m-%dT%H:%M:%f+00:00', at, (n - {count + 1}) || ' days')"
    own = {
        "tournaments": {"id": "n"},
        "actions": {"tournament": "n", "at": days_ago},
        "labels": {"tournament": "n", "text": "iif(kind = 'title', text || ' ' || n, text)"},
    }
    with closing(sqlite3.connect(path)) as connection, connection:
        copy_rows(connection, own, range(2, count + 1))
        connection.execute("UPDATE seasons SET started = 0")
        started = time.process_time()
        results.rebuild(connection)
        rating_steps.catch_up_all(connection)
        print(f"Rebuilt from {count} logs in {time.process_time() - started:.1f} s of CPU")


async def _neighbour_wait(hall: Hall) -> float:
    """Returns another club's slowest change while this one's ratings are all worked out again."""
    await hall.say(2, ORGANISER, "/new Neighbours")
    await hall.say(1, ORGANISER, "/settings rated=yes tournament=#2")
    rating = asyncio.create_task(hall.say(1, ORGANISER, "/ratings rapid"))
    waits: list[float] = []
    while not rating.done():
        started = time.perf_counter()
        await hall.say(2, ORGANISER, f"/settings rounds={5 + len(waits) % 2}")
        waits.append(time.perf_counter() - started)
        await asyncio.wait([rating], timeout=0.1)
    rating.result()
    usual, slowest = 1000 * median(waits), 1000 * max(waits)
    print(f"Another club's {len(waits)} changes: median {usual:.0f} ms, slowest {slowest:.0f} ms")
    return max(waits)


async def _pauses(hall: Hall, *, shown: bool) -> float:
    store, worst = hall.app.services.store, 0.0

    async def report(name: str, work: Awaitable[object]) -> None:
        nonlocal worst
        store.drop_caches()
        figures = await longest_pause(work)
        worst = max(worst, figures.own)
        if shown:
            print(f"{name:<42}", *(f"{1000 * each:>7.1f}" for each in figures))

    for line in _LINES:
        await report(line, hall.app.handle(hall.update(1, ORGANISER, line, live=False)))
    for command, option, typed in _SUGGESTED:
        update = hall.update(1, ORGANISER, command, live=False)
        await report(f"suggesting a {option}", hall.app.suggest(update, option, typed))
    return worst


async def _cold_result(hall: Hall, number: int) -> tuple[float, float]:
    white, _ = (await hall.open_boards(number))[0]
    hall.app.services.store.drop_caches()
    started, processor = time.perf_counter(), time.process_time()
    await hall.say(1, white, "/result win", live=True)
    taken = time.perf_counter() - started, time.process_time() - processor
    await hall.app.outbox.flush()
    return taken


async def _measure(folder: Path, past: int) -> bool:
    await _prepare(folder / "new.db", 0)
    await _prepare(folder / "old.db", past)
    gc_tuning.tune_interpreter()
    async with open_hall(folder / "new.db") as new, open_hall(folder / "old.db") as old:
        # In turns, so that a slow moment of the disk or the machine falls on both alike.
        turns = [
            (*await _cold_result(new, 1), *await _cold_result(old, past + 1))
            for _ in range(FIELD // 2)
        ]
        new_time, new_cpu, old_time, old_cpu = map(median, zip(*turns, strict=True))
        print(f"/result, new club: {1000 * new_time:.1f} ms, {1000 * new_cpu:.1f} ms of CPU")
        print(f"/result, old club: {1000 * old_time:.1f} ms, {1000 * old_cpu:.1f} ms of CPU")
        # A process reads each catalogue once, whatever the size of its clubs.
        await _pauses(new, shown=False)
        print(
            f"{'longest pause, in milliseconds':<42}",
            *(f"{h:>7}" for h in ("own", "held", "clock", "CPU")),
        )
        worst = await _pauses(old, shown=True)
        neighbour = await _neighbour_wait(old)
    return (
        worst < TARGET_PAUSE_SECONDS
        and neighbour < TARGET_NEIGHBOUR_SECONDS
        and old_time <= TARGET_RESULT_RATIO * new_time
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=2000)
    parser.add_argument("--folder", type=Path, default=Path(), help="on the disk to measure")
    options = parser.parse_args()
    if options.tournaments < 2:
        parser.error("give at least 2 tournaments")
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        met = asyncio.run(_measure(Path(folder), options.tournaments))
    print("targets met" if met else "targets MISSED")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
