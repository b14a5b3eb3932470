"""Memory over a year of weekly rounds: `python -m benchmarks.year [--clubs N] [--weeks N]`.

docs/performance.md has the method. Memory is read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import traffic
from benchmarks.clubs import ORGANISER, player_name
from benchmarks.end_to_end import TARGET_MEGABYTES
from benchmarks.loopback import Loopback, LoopbackClub, until
from benchmarks.memory import Peak, megabytes

TARGET_GROWTH_MEGABYTES = 3
_PLAYERS, _ROUNDS = 10, 4


async def _club_night(club: LoopbackClub, week: int) -> None:
    """A round a week and a tournament every four, in which a newcomer takes somebody's place."""
    edition, played = divmod(week, _ROUNDS)
    players = [player_name(edition + number) for number in range(_PLAYERS)]
    if not played:
        await club.say(ORGANISER, f'/new "Sample Open {edition + 1}" rounds={_ROUNDS} time=15+5')
        for number, player in enumerate(players):
            await club.say(player, f"/register {1400 + 50 * number}")
    await club.say(ORGANISER, "/pair")
    await until(partial(club.round_post, played + 1), "a round's post")
    # Both players report, so a draw is the one result that needs no look at the pairings.
    for number, player in enumerate(players):
        await (club.press(player, "Draw") if number % 2 else club.say(player, "/result draw"))
    for line in "/standings", "/me", "/pairings", "/why":
        await club.say(players[week % _PLAYERS], line)
    if played == _ROUNDS - 1:
        await club.say(ORGANISER, "/finish")
        for line in traffic.PICTURE, "/ratings", "/profile":
            await club.say(players[0], line)


async def _measure(path: Path, options: argparse.Namespace) -> int:
    fakes, sizes = Loopback(options.clubs), []
    async with fakes.serving(path) as bot:
        peak = Peak(bot.pid)
        watching = asyncio.create_task(peak.watch())
        for week in range(options.weeks):
            await asyncio.gather(*(_club_night(club, week) for club in fakes.clubs))
            sizes.append(megabytes(bot.pid))
            fakes.skip_week(bot)
        watching.cancel()
        print("the main process, MB, every fourth week:", *(f"{s:.1f}" for s in sizes[3::_ROUNDS]))
        # In the first quarter, each kind of command is met for the first time.
        quarter = len(sizes) // 4
        growth = median(sizes[-_ROUNDS:]) - median(sizes[quarter : quarter + _ROUNDS])
        print(f"growth after the first quarter: {growth:.1f} MB", peak, sep="\n")
        met = growth < TARGET_GROWTH_MEGABYTES and peak.total < TARGET_MEGABYTES
    return traffic.verdict(met, fakes.errors)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=6)
    parser.add_argument("--weeks", type=int, default=52)
    parser.add_argument("--folder", type=Path, default=Path(), help="where the database is kept")
    options = parser.parse_args()
    if options.clubs < 1 or options.weeks < 2 * _ROUNDS:
        parser.error(f"it takes at least one club and {2 * _ROUNDS} weeks")
    with tempfile.TemporaryDirectory(dir=options.folder) as folder:
        return asyncio.run(_measure(Path(folder, "year.db"), options))


if __name__ == "__main__":
    sys.exit(main())
