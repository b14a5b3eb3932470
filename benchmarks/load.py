"""Many clubs at once: `python -m benchmarks.load [--clubs N] [--rate N] [--seconds N]`.

docs/performance.md has the method. Memory is read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import importlib.util
import logging
import multiprocessing
import os
import re
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.clubs import FIELD, ORGANISER, Hall, copy_first_club, open_hall, player_name

TARGET_MILLISECONDS, TARGET_MEGABYTES = 100, 300
_ROUNDS_PLAYED, _BOARDS_OPEN = 3, 4
_NEXT_CHANGE = "change"
# Per thousand commands.
_MIX = {
    _NEXT_CHANGE: 450,
    "/standings": 200,
    "/pairings": 130,
    "/me": 120,
    "/status": 50,
    "/help": 30,
    "/why": 20,
}

_PICTURE = "/standings picture"

Script = list[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Timing:
    command: str
    due: float
    milliseconds: float


class Run(logging.Handler):
    """Anything but an accepted command is an error, and so is a warning in the log."""

    def __init__(self, hall: Hall) -> None:
        super().__init__(logging.WARNING)
        self.hall = hall
        self.timings: list[Timing] = []
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.errors.append(self.format(record))

    async def send(self, club: int, who: str, line: str, due: float) -> None:
        """Timed from when it was due, so a stalled event loop cannot hide its own delay."""
        try:
            await self.hall.say(club, who, line, live=True)
        except RuntimeError as error:
            self.errors.append(str(error))
        command = line if line == _PICTURE else line.split()[0]
        self.timings.append(Timing(command, due, 1000 * (time.perf_counter() - due)))


async def _prepare(path: Path, options: argparse.Namespace) -> Script:
    """Fills the database, and returns the changes that each club will make, in order."""
    async with open_hall(path) as hall:
        await hall.play(1, FIELD, _ROUNDS_PLAYED)
        await hall.say(1, ORGANISER, "/pair")
        boards = await hall.open_boards(1)
        for white, _ in boards[_BOARDS_OPEN:]:
            await hall.say(1, white, "/result draw")
        await hall.app.outbox.flush()
    copy_first_club(path, options.clubs)
    async with open_hall(path) as hall:
        await hall.play(options.clubs + 1, options.big_field, _ROUNDS_PLAYED)
    script = []
    for white, black in boards[:_BOARDS_OPEN]:
        script += [(white, "/result win"), (black, "/result loss")]
    rulings = [(ORGANISER, f"/result 1-0 {board}") for board in range(1, FIELD // 2 + 1)]
    return [*script[:-1], (ORGANISER, "/pair"), *rulings]


def _prepare_apart(path: Path, options: argparse.Namespace) -> Script:
    return asyncio.run(_prepare(path, options))


def _arrivals(script: Script, options: argparse.Namespace) -> Iterator[tuple[float, int, str, str]]:
    luck, moment = Random(1), 0.0
    changes: defaultdict[int, Iterator[tuple[str, str]]] = defaultdict(lambda: iter(script))
    while (moment := moment + luck.expovariate(options.rate)) < options.seconds:
        club, who = luck.randint(1, options.clubs), player_name(luck.randrange(FIELD))
        [line] = luck.choices([*_MIX, _PICTURE], [*_MIX.values(), options.pictures])
        if line == _NEXT_CHANGE:
            who, line = next(changes[club], (who, "/standings"))
        yield moment, club, who, line


async def _big_round(run: Run, options: argparse.Namespace) -> tuple[float, float]:
    """Pairs the big field half-way through, and returns from when until when."""
    club = options.clubs + 1
    await asyncio.sleep(options.seconds / 2)
    started = time.perf_counter()
    await run.send(club, ORGANISER, "/pair", started)
    paired = time.perf_counter()
    for number in range(options.seconds // 3):
        line = ("/result draw", "/standings", "/pairings", "/me")[number % 4]
        who = player_name(number)
        await asyncio.gather(run.send(club, who, line, time.perf_counter()), asyncio.sleep(1))
    return started, paired


async def _measure(path: Path, script: Script, options: argparse.Namespace) -> bool:
    async with open_hall(path) as hall:
        run = Run(hall)
        logging.getLogger().addHandler(run)
        chores = asyncio.create_task(hall.app.run_periodic_tasks())
        for club in () if options.cold else range(1, options.clubs + 2):
            await asyncio.create_task(hall.say(club, ORGANISER, "/status"))
        started, processor, waited = time.perf_counter(), time.process_time(), _waited()
        async with asyncio.TaskGroup() as commands:
            big_round = commands.create_task(_big_round(run, options))
            for moment, club, who, line in _arrivals(script, options):
                await asyncio.sleep(started + moment - time.perf_counter())
                commands.create_task(run.send(club, who, line, started + moment))
        await hall.app.outbox.flush()
        elapsed = time.perf_counter() - started
        busy, kept = (time.process_time() - processor) / elapsed, (_waited() - waited) / elapsed
        chores.cancel()
        print(f"{hall.platform.delivered} posts and edits delivered")
        print(f"the main process used {busy:.0%} of a core; it waited for one {kept:.0%}")
        return _report(run, *big_round.result())


def _report(run: Run, pairing_from: float, pairing_until: float) -> bool:
    beside = [each for each in run.timings if pairing_from < each.due < pairing_until]
    print(f"{'milliseconds':<24}{'count':>7}{'p50':>8}{'p99':>8}{'most':>8}")
    for command in sorted({each.command for each in run.timings}):
        _line(command, [each for each in run.timings if each.command == command])
    p99 = max(
        _line("all", run.timings),
        _line(f"beside the {pairing_until - pairing_from:.1f} s pairing", beside),
    )
    own, *workers = _peak_megabytes()
    print(f"memory: {own + sum(workers)} MB, of which the main process has {own}")
    print(f"errors: {len(run.errors)}", *run.errors[:5], sep="\n")
    return p99 < TARGET_MILLISECONDS and own + sum(workers) < TARGET_MEGABYTES and not run.errors


def _line(name: str, timings: Sequence[Timing]) -> float:
    """Prints a row, and returns its p99."""
    ordered = sorted(each.milliseconds for each in timings) or [0]
    p50, p99 = ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100]
    print(f"{name:<24}{len(timings):>7}{p50:>8.1f}{p99:>8.1f}{ordered[-1]:>8.1f}")
    return p99


def _waited() -> float:
    """Seconds for which the event loop could have run, but every core was taken."""
    return int(Path("/proc/self/schedstat").read_text().split()[1]) / 1e9


def _peak_megabytes() -> list[int]:
    """Each process's highest resident size, this one first. Shared pages count in each."""
    processes = [os.getpid(), *(child.pid for child in multiprocessing.active_children())]
    statuses = "".join(Path(f"/proc/{process}/status").read_text() for process in processes)
    return [int(size) * 1024 // 10**6 for size in re.findall(r"VmHWM:\s*(\d+)", statuses)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=200, help="commands a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--big-field", type=int, default=1000, help="players in the big round")
    parser.add_argument("--pictures", type=int, default=0, help="per thousand commands")
    parser.add_argument("--cold", action="store_true", help="start with no club in memory")
    parser.add_argument("--folder", type=Path, default=Path(), help="on the disk to measure")
    options = parser.parse_args()
    # A running bot holds these libraries in memory too.
    for library in ("discord", "telegram.ext"):
        importlib.import_module(library)
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        path = Path(folder, "load.db")
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
            script = apart.submit(_prepare_apart, path, options).result()
        # A worker process imports the main module, so it is given that of a running bot.
        sys.modules["__main__"].__spec__ = importlib.util.find_spec("bot.cli")
        met = asyncio.run(_measure(path, script, options))
    print("targets met" if met else "targets MISSED")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
