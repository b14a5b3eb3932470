"""Times team Swiss pairing beside gacrux, and alone in long events. It exits with 1 on a miss."""

import argparse
import time
from collections.abc import Iterator
from dataclasses import replace
from statistics import mean

from benchmarks import team_peer
from benchmarks.team_events import TeamEvent, reports
from engine.teams import swiss
from engine.teams.table import Preferences, Score, TeamRules, alternating_colours
from engine.trf.teams import TeamReport

TIMES_AS_FAST = 20
# No round of a long event may take longer than this.
WORST_SECONDS = 0.25
_TYPE_B = TeamRules(alternating_colours(4), preferences=Preferences.TYPE_B)
LONG_EVENTS = {
    "20 teams, 19 rounds": TeamEvent(20, 19),
    "61 teams, 59 rounds, type B": TeamEvent(61, 59, rules=_TYPE_B),
    "60 teams, 58 rounds, all drawn": TeamEvent(60, 58, rules=_TYPE_B, draws=1),
    "101 teams, 99 rounds, game points, forfeits and byes": TeamEvent(
        101, 99, rules=replace(_TYPE_B, primary=Score.GAME_POINTS), forfeits=0.05, byes=0.02
    ),
    "200 teams, 40 rounds, 90% draws": TeamEvent(200, 40, rules=_TYPE_B, draws=0.9),
}


def paired_rounds(event: TeamEvent) -> list[TeamReport]:
    """The event as it stood before each round that could be paired."""
    return list(reports(event))[:-1]


def own_seconds(report: TeamReport) -> float:
    """The CPU time from the board results to the next round. Nothing is kept between runs."""
    field = report.field_before(len(report.table.rounds) + 1)
    start = time.process_time()
    swiss.pair(field)
    return time.process_time() - start


def both_seconds(report: TeamReport, runs: int) -> tuple[float, float]:
    """Ours and gacrux's, each the best of its runs, which sheds the noise of other programs."""
    ours = min(own_seconds(report) for _ in range(runs))
    return ours, min(team_peer.pairing_seconds(report) for _ in range(runs))


def measures(sizes: list[int]) -> Iterator[tuple[str, bool]]:
    for teams in sizes:
        events = (TeamEvent(teams, 9, seed, forfeits=0.02) for seed in range(60 // teams or 1))
        rounds = [report for event in events for report in paired_rounds(event)]
        # gacrux takes seconds a round in a large field, so it gets rounds 2, 5 and 8, once each.
        sample = rounds[1::3] if teams > 100 else rounds
        timed = [both_seconds(report, 3 if teams < 40 else 1) for report in sample]
        ours, theirs = map(mean, zip(*timed, strict=True))
        line = f"{teams} teams: {1000 * ours:.2f} ms, gacrux {1000 * theirs:.0f} ms"
        yield f"{line}, {theirs / ours:.0f}x", theirs >= TIMES_AS_FAST * ours
    for name, event in LONG_EVENTS.items():
        seconds = [own_seconds(report) for report in paired_rounds(event)]
        worst = max(seconds)
        where = f"round {seconds.index(worst) + 1} of {len(seconds)} paired"
        yield f"{name}: worst {1000 * worst:.1f} ms, in {where}", worst <= WORST_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", nargs="*", type=int, default=[20, 60, 200])
    missed = False
    for line, met in measures(parser.parse_args().teams):
        print(line if met else f"{line}: MISSED", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
