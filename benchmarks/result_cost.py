"""What one `/result` costs: `python -m benchmarks.result_cost [--clubs N] [--repeats N]`.

docs/performance.md has the method.
"""

import argparse
import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from benchmarks.clubs import FIELD, ORGANISER, Hall, copy_first_club, open_hall

TARGET_AGAINST_COMMIT, TARGET_AT_TEN_TIMES = 5, 2
_ROUNDS = 2


@dataclass
class Case:
    name: str
    hall: Hall
    clubs: int
    seconds: list[float] = field(default_factory=list)
    processor: list[float] = field(default_factory=list)


async def _prepare(path: Path, clubs: int, rounds: int) -> None:
    """Leaves round `rounds` paired and without results."""
    async with open_hall(path) as hall:
        await hall.play(1, FIELD, rounds - 1)
        await hall.say(1, ORGANISER, "/pair")
        await hall.app.outbox.flush()
    copy_first_club(path, clubs)


async def _time_result(case: Case, turn: int) -> None:
    hall, club = case.hall, turn % case.clubs + 1
    await hall.say(club, ORGANISER, "/status")
    white, _ = (await hall.open_boards(club))[0]
    started, processor = time.perf_counter(), time.process_time()
    await hall.say(club, white, "/result win", live=True)
    case.seconds.append(time.perf_counter() - started)
    case.processor.append(time.process_time() - processor)
    await hall.app.outbox.flush()


def _time_commit(connection: sqlite3.Connection) -> float:
    started = time.perf_counter()
    connection.execute("INSERT INTO results VALUES (?)", ["1-0"])
    connection.commit()
    return time.perf_counter() - started


async def _measure(folder: Path, clubs: int, repeats: int) -> bool:
    async with AsyncExitStack() as stack:
        cases = []
        for name, count, rounds in (
            ("/result", clubs, _ROUNDS),
            ("ten times the clubs", 10 * clubs, _ROUNDS),
            ("ten times the history", clubs, 10 * _ROUNDS),
        ):
            path = folder / f"{count}-{rounds}.db"
            await _prepare(path, count, rounds)
            cases.append(Case(name, await stack.enter_async_context(open_hall(path)), count))
        bare = stack.enter_context(closing(sqlite3.connect(folder / "bare.db")))
        bare.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE results (result TEXT)"
        )
        commits = []
        # In turns, so that a slow moment of the disk or the machine falls on all alike.
        for turn in range(repeats):
            commits.append(_time_commit(bare))
            for case in cases:
                await _time_result(case, turn)
    return _report(median(commits), cases)


def _report(commit: float, cases: list[Case]) -> bool:
    print(f"{'median milliseconds':<24}{'time':>7}{'CPU':>7}")
    print(f"{'bare commit':<24}{1000 * commit:>7.2f}")
    met, base, target = True, commit, TARGET_AGAINST_COMMIT
    for case in cases:
        seconds, processor = median(case.seconds), median(case.processor)
        figures = f"{case.name:<24}{1000 * seconds:>7.2f}{1000 * processor:>7.2f}"
        print(f"{figures}  {seconds / base:.2f} times, target {target}")
        met &= seconds <= target * base
        base, target = median(cases[0].seconds), TARGET_AT_TEN_TIMES
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=100)
    parser.add_argument("--repeats", type=int, default=1000)
    parser.add_argument("--folder", type=Path, default=Path(), help="on the disk to measure")
    options = parser.parse_args()
    if options.repeats > options.clubs * (FIELD // 2):
        parser.error(f"a club has {FIELD // 2} games to report: give more clubs or fewer repeats")
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        met = asyncio.run(_measure(Path(folder), options.clubs, options.repeats))
    print("targets met" if met else "targets MISSED")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
