"""What the load benchmarks share: the clubs in mid-round, the mix of commands, and the table."""

import asyncio
import multiprocessing
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks.clubs import FIELD, ORGANISER, copy_first_club, open_hall, player_name

TARGET_MILLISECONDS = 100
PICTURE = "/standings picture"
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

# Who says what.
Script = list[tuple[str, str]]


class Traffic:
    """Draws commands from the mix. Each club makes the script's changes in order."""

    def __init__(self, script: Script, pictures: int, luck: Random) -> None:
        self._changes: defaultdict[int, Iterator[tuple[str, str]]] = defaultdict(
            lambda: iter(script)
        )
        self._mix = _MIX | {PICTURE: pictures}
        self._luck = luck

    def next_in(self, club: int) -> tuple[str, str]:
        who = player_name(self._luck.randrange(FIELD))
        [line] = self._luck.choices([*self._mix], [*self._mix.values()])
        if line == _NEXT_CHANGE:
            return next(self._changes[club], (who, "/standings"))
        return who, line


def prepare(path: Path, clubs: int, big_field: int = 0) -> Script:
    """Fills the database, in another process so that none of its memory is measured.

    With `big_field`, one more club has a tournament of that size between two rounds.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as apart:
        return apart.submit(_prepare_here, path, clubs, big_field).result()


def _prepare_here(path: Path, clubs: int, big_field: int) -> Script:
    return asyncio.run(_prepare(path, clubs, big_field))


async def _prepare(path: Path, clubs: int, big_field: int) -> Script:
    async with open_hall(path) as hall:
        await hall.play(1, FIELD, _ROUNDS_PLAYED)
        await hall.say(1, ORGANISER, "/pair")
        boards = await hall.open_boards(1)
        for white, _ in boards[_BOARDS_OPEN:]:
            await hall.say(1, white, "/result draw")
        await hall.app.outbox.flush()
    copy_first_club(path, clubs)
    if big_field:
        async with open_hall(path) as hall:
            await hall.play(clubs + 1, big_field, _ROUNDS_PLAYED)
    script = []
    for white, black in boards[:_BOARDS_OPEN]:
        script += [(white, "/result win"), (black, "/result loss")]
    rulings = [(ORGANISER, f"/result 1-0 {board}") for board in range(1, FIELD // 2 + 1)]
    return [*script[:-1], (ORGANISER, "/pair"), *rulings]


@dataclass(frozen=True, slots=True)
class Timing:
    line: str
    due: float
    milliseconds: float

    @property
    def command(self) -> str:
        return self.line if self.line == PICTURE else self.line.split()[0]


def print_table(title: str, timings: Sequence[Timing]) -> float:
    """Prints a row for each command and one for all, whose p99 it returns."""
    print(f"{title:<28}{'count':>7}{'p50':>8}{'p99':>8}{'most':>8}")
    for command in sorted({each.command for each in timings}):
        print_row(command, [each for each in timings if each.command == command])
    return print_row("all", timings)


def print_row(name: str, timings: Sequence[Timing]) -> float:
    """Prints a row, and returns its p99."""
    ordered = sorted(each.milliseconds for each in timings) or [0]
    p50, p99 = ordered[len(ordered) // 2], ordered[len(ordered) * 99 // 100]
    print(f"{name:<28}{len(timings):>7}{p50:>8.1f}{p99:>8.1f}{ordered[-1]:>8.1f}")
    return p99


def verdict(met: bool, errors: Sequence[str]) -> int:
    """Prints the errors and the outcome, and returns the exit status."""
    print(f"errors: {len(errors)}", *errors[:10], sep="\n")
    print("targets met" if met and not errors else "targets MISSED")
    return int(not met or bool(errors))
