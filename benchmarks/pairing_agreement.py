"""Pairs random club events with Roundkeeper and its peers, and lists the rounds that differ."""

import argparse
from collections import Counter

from benchmarks.pairing_events import fields, varied_event
from benchmarks.pairing_peers import PEERS, roundkeeper


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--most-players", type=int, default=40)
    options = parser.parse_args()
    rounds = impossible = 0
    differences = Counter(dict.fromkeys(PEERS, 0))
    for seed in range(options.first_seed, options.first_seed + options.events):
        for field in fields(varied_event(seed, options.most_players)):
            ours = roundkeeper(field).pairs
            rounds += 1
            impossible += not ours
            for name, peer in PEERS.items():
                if (theirs := peer(field).pairs) != ours:
                    differences[name] += 1
                    print(f"Seed {seed}, round {field.round}: ours {sorted(ours - theirs)},")
                    print(f"  {name} {sorted(theirs - ours)}", flush=True)
    print(f"{rounds} rounds, {impossible} without a pairing. Differences: {dict(differences)}")
    return int(differences.total() > 0)


if __name__ == "__main__":
    raise SystemExit(main())
