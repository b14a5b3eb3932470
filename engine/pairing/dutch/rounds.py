"""A round, bracket by bracket from the top score down (C.04.3 art. 1.9)."""

from collections.abc import Callable, Iterator

from engine.pairing.dutch.boards import boards
from engine.pairing.dutch.criteria import Bracket, Pairs
from engine.pairing.dutch.downfloaters import OutOfStepsError, Steps
from engine.pairing.dutch.pool import Pool
from engine.pairing.dutch.search import search
from engine.pairing.dutch.solver import solve
from engine.pairing.field import Field, Pairing
from engine.pairing.masks import first

Method = Callable[[Bracket], Pairs]


def quickest(bracket: Bracket) -> Pairs:
    # About what the solver would take, so that trying the search first at most doubles the time.
    budget = 200 + 8 * bracket.players.bit_count() + 2 * bracket.below.bit_count()
    try:
        return search(bracket, Steps(budget))
    except OutOfStepsError:
        return solve(bracket)


def pair(field: Field, method: Method = quickest) -> Pairing:
    """The next round, the same by any method. Raises NoLegalPairing if C1 to C3 allow none."""
    pool = Pool(field)
    players = pool.players
    pairs = [pair for _, pairs in paired_brackets(pool, method) for pair in pairs]
    left = pool.everyone ^ sum(1 << higher | 1 << lower for higher, lower in pairs)
    games = [(players[higher], players[lower]) for higher, lower in pairs]
    bye = players[first(left)].number if left else None
    return Pairing(boards(games, field.initial_colour), bye)


def paired_brackets(pool: Pool, method: Method) -> Iterator[tuple[Bracket, Pairs]]:
    mdps = 0
    for group in range(len(pool.scoregroups)):
        bracket = Bracket(pool, mdps, group)
        pairs = method(bracket)
        yield bracket, pairs
        mdps = bracket.left_by(pairs)
