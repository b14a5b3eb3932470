"""A round, bracket by bracket from the top score down (C.04.3 art. 1.9)."""

from collections.abc import Callable

from engine.pairing.dutch.boards import boards
from engine.pairing.dutch.criteria import Bracket, Pairs
from engine.pairing.dutch.downfloaters import OutOfStepsError, Steps
from engine.pairing.dutch.masks import first
from engine.pairing.dutch.pool import Pool
from engine.pairing.dutch.search import search
from engine.pairing.dutch.solver import solve
from engine.pairing.field import Field, Pairing


def pair(field: Field) -> Pairing:
    """The next round. Raises NoLegalPairing if C1 to C3 allow none."""
    return pair_by(_quickest, field)


def pair_by(method: Callable[[Bracket], Pairs], field: Field) -> Pairing:
    pool = Pool(field)
    players = pool.players
    games = []
    floaters = 0
    for group in range(len(pool.scoregroups)):
        bracket = Bracket(pool, floaters, group)
        floaters = bracket.players
        for higher, lower in method(bracket):
            games.append((players[higher], players[lower]))
            floaters ^= 1 << higher | 1 << lower
    bye = players[first(floaters)].number if floaters else None
    return Pairing(boards(games, field.initial_colour), bye)


def _quickest(bracket: Bracket) -> Pairs:
    # About what the solver would take, so that trying the search first at most doubles the time.
    budget = 200 + 8 * bracket.players.bit_count() + 2 * bracket.below.bit_count()
    try:
        return search(bracket, Steps(budget))
    except OutOfStepsError:
        return solve(bracket)
