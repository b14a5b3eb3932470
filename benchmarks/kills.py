"""Kills the real process in tournaments and in an upgrade, and counts what went wrong.

python -m benchmarks.kills [--kills 200] [--upgrades 20] [--seed 1]
"""

import argparse
import asyncio
import sys

from tests.process.kills import play_through_kills
from tests.process.kills_upgrade import upgrade_through_kills


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--upgrades", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    outcome = asyncio.run(play_through_kills(options.kills, options.seed))
    print(f"{outcome.kills} kills, {outcome.commands} commands, {outcome.interrupted} interrupted")
    print(f"{outcome.announcements} announcements, shown twice: {dict(outcome.repeated)}")
    faults = {
        "acknowledged changes lost": outcome.lost,
        "changes applied twice": outcome.doubled,
        "announcements missing, stale or out of order": outcome.undelivered,
    }
    for kind, found in faults.items():
        print(f"{kind}: {len(found)}", *found[:10], sep="\n  ")
    cut_short = asyncio.run(upgrade_through_kills(options.upgrades, options.seed))
    print(f"{options.upgrades} kills in an upgrade, {cut_short} before its commit; none did harm")
    return int(any(faults.values()))


if __name__ == "__main__":
    sys.exit(main())
