"""A team round robin by the Berger tables. Two teams make a single match."""

from engine.pairing.berger import berger_table
from engine.pairing.field import Pairing


def rounds_in_cycle(teams: int) -> int:
    return teams - 1 + teams % 2


def berger_round(teams: int, round: int) -> Pairing:
    """The matches of a round, counted from 1. `bye` is the team that rests, for no points.

    The second cycle repeats the first with the colours reversed.
    """
    cycle, index = divmod(round - 1, rounds_in_cycle(teams))
    pairs = [(b, w) if cycle % 2 else (w, b) for w, b in berger_table(teams)[index]]
    resting = next((min(pair) for pair in pairs if max(pair) > teams), None)
    return Pairing(tuple(pair for pair in pairs if resting not in pair), resting)
