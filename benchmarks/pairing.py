"""Times Dutch pairing beside gacrux and, if BBP_PAIRINGS names its executable, bbpPairings."""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random
from statistics import mean, median

from benchmarks.pairing_events import DRAWN, WHITE_WINS, Event, Outcome, by_rating, fields
from benchmarks.pairing_peers import BBP_PAIRINGS, PEERS, as_file, bbp_pairings, roundkeeper, run
from engine import trf
from engine.crosstable import Scoring
from engine.pairing.field import Field

ROUNDS = 9
ROUNDKEEPER = str(Path(sys.executable).with_name("roundkeeper"))
# From a parent this small: Linux counts the parent's own memory towards a child's peak.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak >> (20 if sys.platform == "darwin" else 10))
"""


def mostly(outcome: Outcome, share: float) -> Callable[[Random, int], Outcome]:
    return lambda chance, lead: outcome if chance.random() < share else by_rating(chance, lead)


def hard_shapes(players: int) -> dict[str, Event]:
    plain = Event(players, 11)
    # Even a player who loses every game has over half the possible points.
    generous = Scoring(*map(Fraction, (5, 4, 3, 5)))
    return {
        "all draws": replace(plain, outcome=lambda *_: DRAWN),
        "White always wins": replace(plain, outcome=lambda *_: WHITE_WINS),
        "40% forfeits": replace(plain, forfeits=0.4),
        "all topscorers": replace(plain, outcome=lambda *_: WHITE_WINS, scoring=generous),
        "White wins 95%": replace(plain, outcome=mostly(WHITE_WINS, 0.95)),
        "80% draws": replace(plain, outcome=mostly(DRAWN, 0.8)),
        "White wins, byes, Baku": replace(
            plain, outcome=lambda *_: WHITE_WINS, byes=0.1, forfeits=0.1, accelerated=True
        ),
    }


def ordinary_rounds(players: int) -> list[Field]:
    events = (Event(players, ROUNDS, seed, forfeits=0.02) for seed in range(200 // players or 1))
    return [field for event in events for field in fields(event)]


def spread(rounds: list[Field], count: int) -> list[Field]:
    """So many of the rounds, evenly spaced."""
    count = min(count, len(rounds))
    return [rounds[(2 * i + 1) * len(rounds) // (2 * count)] for i in range(count)]


def compare(players: int, sample: int | None) -> str:
    rounds = ordinary_rounds(players)
    ours = [roundkeeper(field).cpu_seconds for field in rounds]
    line = f"{players:5} players: mean {1000 * mean(ours):.2f} ms, worst {1000 * max(ours):.1f} ms"
    shared = spread(rounds, sample or len(rounds))
    for name, peer in PEERS.items():
        answers = [(roundkeeper(field), peer(field)) for field in shared]
        if any(own.pairs != theirs.pairs for own, theirs in answers):
            raise SystemExit(f"{name} pairs a round of {players} players differently")
        own, theirs = (mean(a.cpu_seconds for a in side) for side in zip(*answers, strict=True))
        line += f"; {name} {1000 * theirs:.1f} ms, {theirs / own:.0f}x over {len(shared)} rounds"
    return line


def whole_process() -> Iterator[str]:
    field = ordinary_rounds(500)[6]
    theirs = bbp_pairings(field).cpu_seconds if BBP_PAIRINGS else None
    for flags in ["--json"], []:
        with as_file(field) as file:
            runs = [run([ROUNDKEEPER, "pair", str(file), *flags]) for _ in range(5)]
        runs[0][0].check_returncode()
        ours = median(seconds for _, seconds in runs)
        line = f"{' '.join(['roundkeeper pair', *flags])}, round 7 of 500 players: {ours:.3f} s"
        yield line + (f"; bbpPairings {theirs:.1f} s, {theirs / ours:.0f}x" if theirs else "")
    with as_file(ordinary_rounds(1000)[-1]) as file:
        done, _ = run([sys.executable, "-c", PEAK_MEMORY, ROUNDKEEPER, "pair", str(file)])
    done.check_returncode()
    yield f"roundkeeper pair, round 9 of 1000 players: {done.stdout.strip()} MB at the peak"


def worst(name: str, rounds: Iterator[Field]) -> str:
    seconds, number = max((roundkeeper(field).cpu_seconds, field.round) for field in rounds)
    return f"{name}: worst {seconds:.3f} s, in round {number}"


def recorded_rounds(files: list[Path]) -> Iterator[Field]:
    for file in files:
        report = trf.read(file.read_bytes())
        yield from map(report.field_before, range(1, report.table.rounds + 1))


def report(options: argparse.Namespace) -> Iterator[str]:
    if "peers" in options.parts:
        for players in options.players or (20, 30, 40, 100, 200, 500, 1000):
            yield compare(players, options.sample if players >= options.sample_from else None)
    if "process" in options.parts:
        yield from whole_process()
    if "worst" in options.parts:
        for players in options.players or (100, 200, 500, 1000):
            for name, event in hard_shapes(players).items():
                # One player more brings the bye into play.
                both = (event, replace(event, players=players + 1))
                yield worst(f"{players:5} players, {name}", (f for e in both for f in fields(e)))
        if options.files:
            yield worst(f"{len(options.files)} files", recorded_rounds(options.files))


def main() -> None:
    parts = ["peers", "process", "worst"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--players", nargs="+", type=int, help="field sizes to time")
    parser.add_argument("--sample", type=int, default=3, help="rounds given to peers in big fields")
    parser.add_argument("--sample-from", type=int, default=500, help="the least size that is big")
    parser.add_argument("--files", nargs="+", type=Path, help="TRFs whose worst round to find")
    for line in report(parser.parse_args()):
        print(line, flush=True)


if __name__ == "__main__":
    main()
