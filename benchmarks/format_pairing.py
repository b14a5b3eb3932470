"""Every format's pairing beside the Dutch engine's: `python -m benchmarks.format_pairing`.

docs/performance.md has the method.
"""

import argparse
import sys
import time
from dataclasses import replace
from operator import itemgetter
from random import Random

from benchmarks import large_fields
from benchmarks.large_fields import VARIANTS, Outcome
from bot.runtime import gc_tuning
from engine.decisions import rounds
from engine.limits import MAX_PLAYERS, MAX_ROUNDS
from engine.tournament.events.base import Event, apply_events
from engine.tournament.games import Result
from engine.tournament.state import Player, TournamentState

TARGET_RATIO, TARGET_SECONDS = 2, 1.0
_EARLY_ROUNDS = 4
# Other programs can make one try twice as slow, so the quickest counts.
_TRIES = 3
_OUTCOMES: dict[str, Outcome] = {
    "by lot": large_fields.by_lot,
    "White wins": lambda _: Result.WHITE_WINS,
}


def _timed(state: TournamentState) -> tuple[float, list[Event]]:
    gc_tuning.collect_recent()
    started = time.process_time()
    events = rounds.pair_next(state)
    return time.process_time() - started, events


def _seconds(variant: str, players: int, most_rounds: int, outcome: Outcome) -> tuple[float, float]:
    """Returns the CPU time of the slowest of the first rounds, and that of the last round."""
    luck, size = Random(1), large_fields.field_size(variant, players)
    field = {n: Player(n, luck.randint(1000, 2400)) for n in range(1, size + 1)}
    settings = replace(VARIANTS[variant], rounds=large_fields.rounds_to_set(variant, most_rounds))
    state = TournamentState(settings, players=field, last_player=size)
    state = apply_events(state, large_fields.grouping(state))
    taken = []
    while left := rounds.rounds_left(state):
        if state.round_number < _EARLY_ROUNDS or left == 1:
            seconds, events = min((_timed(state) for _ in range(_TRIES)), key=itemgetter(0))
            taken.append(seconds)
        else:
            events = large_fields.quick_round(state, luck)
        state = apply_events(state, events)
        state = apply_events(state, large_fields.results(state, luck, outcome))
    return max(taken[:_EARLY_ROUNDS]), taken[-1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", action="append", choices=VARIANTS)
    parser.add_argument("--results", action="append", choices=_OUTCOMES)
    parser.add_argument("--players", type=int, default=MAX_PLAYERS)
    parser.add_argument("--rounds", type=int, default=MAX_ROUNDS)
    options = parser.parse_args()
    gc_tuning.tune_interpreter()
    met = True
    print(f"{'CPU seconds':<34} {'first':>6} {'last':>6}")
    for name in options.results or _OUTCOMES:
        dutch = None
        for variant in dict.fromkeys(["swiss", *(options.format or VARIANTS)]):
            own = _seconds(variant, options.players, options.rounds, _OUTCOMES[name])
            dutch = dutch or own
            allowed = [max(TARGET_RATIO * each, TARGET_SECONDS) for each in dutch]
            missed = own[0] > allowed[0] or own[1] > allowed[1]
            met &= not missed
            label = f"{variant}, {name}"
            print(f"{label:<34} {own[0]:>6.2f} {own[1]:>6.2f}", "MISSED" * missed, flush=True)
    print("targets met" if met else "targets MISSED")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
