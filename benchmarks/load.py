"""Many clubs at once: `python -m benchmarks.load [--clubs N] [--rate N] [--seconds N]`.

docs/performance.md has the method. Memory is read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import importlib.util
import logging
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks import traffic
from benchmarks.clubs import ORGANISER, Hall, open_hall, player_name
from benchmarks.memory import family_of, megabytes
from benchmarks.traffic import TARGET_MILLISECONDS, Script, Timing, Traffic

TARGET_MEGABYTES, TARGET_SHARE_OF_CORE = 300, 0.45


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
        self.timings.append(Timing(line, due, 1000 * (time.perf_counter() - due)))


def _arrivals(script: Script, options: argparse.Namespace) -> Iterator[tuple[float, int, str, str]]:
    luck, moment = Random(1), 0.0
    commands = Traffic(script, options.pictures, luck)
    while (moment := moment + luck.expovariate(options.rate)) < options.seconds:
        club = luck.randint(1, options.clubs)
        yield moment, club, *commands.next_in(club)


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


async def _measure(path: Path, script: Script, options: argparse.Namespace) -> int:
    async with open_hall(path) as hall:
        run = Run(hall)
        logging.getLogger().addHandler(run)
        chores = asyncio.create_task(hall.app.run_periodic_tasks())
        for club in () if options.cold else range(1, options.clubs + 2):
            await asyncio.create_task(hall.say(club, ORGANISER, "/status"))
        started, processor, waited = time.perf_counter(), time.process_time(), waited_for_a_core()
        async with asyncio.TaskGroup() as commands:
            big_round = commands.create_task(_big_round(run, options))
            for moment, club, who, line in _arrivals(script, options):
                await asyncio.sleep(started + moment - time.perf_counter())
                commands.create_task(run.send(club, who, line, started + moment))
        await hall.app.outbox.flush()
        elapsed = time.perf_counter() - started
        busy, kept = (
            (time.process_time() - processor) / elapsed,
            (waited_for_a_core() - waited) / elapsed,
        )
        chores.cancel()
        print(f"{hall.platform.delivered} posts and edits delivered")
        each = 1000 * busy * elapsed / len(run.timings)
        print(f"the main process used {busy:.0%} of a core, {each:.2f} ms a command")
        print(f"it waited for a core {kept:.0%} of the time")
        met = _report(run, *big_round.result()) and busy < TARGET_SHARE_OF_CORE
        return traffic.verdict(met, run.errors)


def _report(run: Run, pairing_from: float, pairing_until: float) -> bool:
    beside = [each for each in run.timings if pairing_from < each.due < pairing_until]
    p99 = max(
        traffic.print_table("milliseconds", run.timings),
        traffic.print_row(f"beside the {pairing_until - pairing_from:.1f} s pairing", beside),
    )
    own, *others = (megabytes(process, highest=True) for process in family_of(os.getpid()))
    print(f"memory: {own + sum(others):.0f} MB, of which the main process has {own:.0f}")
    return p99 < TARGET_MILLISECONDS and own + sum(others) < TARGET_MEGABYTES


def waited_for_a_core() -> float:
    """Seconds for which the event loop could have run, but every core was taken."""
    return int(Path("/proc/self/schedstat").read_text().split()[1]) / 1e9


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
        script = traffic.prepare(path, options.clubs, options.big_field)
        # A worker process imports the main module, so it is given that of a running bot.
        sys.modules["__main__"].__spec__ = importlib.util.find_spec("bot.cli")
        return asyncio.run(_measure(path, script, options))


if __name__ == "__main__":
    sys.exit(main())
