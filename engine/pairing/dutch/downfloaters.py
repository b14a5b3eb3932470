"""The sets of downfloaters that complete the round (C4) and are best under C6 to C9."""

from collections.abc import Iterator
from itertools import combinations, product
from math import comb, prod

from engine.pairing.dutch.criteria import Bracket
from engine.pairing.dutch.pool import Pool
from engine.pairing.masks import first, members


class OutOfStepsError(Exception):
    """Listing candidates would take longer than solving the bracket as a matching."""


class Steps:
    """Counts work and not time, so that a round takes the same path on every machine."""

    def __init__(self, budget: int) -> None:
        self._left = budget

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfStepsError


def best_downfloaters(bracket: Bracket, steps: Steps) -> list[int]:
    """Equally good sets, those from the foot of the bracket first."""
    pool = bracket.pool
    sets = _c6_c7_best(pool, bracket.players, bracket.below, steps, enough=None)
    if len(sets) > 1 and bracket.next_group:
        outlooks = [_c8_outlook(bracket, floaters, steps) for floaters in sets]
        best = min(outlooks)
        sets = [each for each, outlook in zip(sets, outlooks, strict=True) if outlook == best]
    if bracket.c9_applies(sets[0].bit_count()):
        least = min(bracket.c9_bye(first(floater)) for floater in sets)
        sets = [floater for floater in sets if bracket.c9_bye(first(floater)) == least]
    return sets


def _c8_outlook(bracket: Bracket, floaters: int, steps: Steps) -> int:
    players, below = floaters | bracket.next_group, bracket.below ^ bracket.next_group
    if not players.bit_count() % 2 and _completes(bracket.pool, players, below, 0):
        return 0
    (onward,) = _c6_c7_best(bracket.pool, players, below, steps, enough=1)
    return sum(map(bracket.c8_next_downfloater, members(onward)))


def _completes(pool: Pool, players: int, below: int, floaters: int) -> bool:
    # Two MDPs need no keeping apart here: had their game left the rest pairable, C6 would
    # have paired them in the bracket above.
    return pool.pairable(players ^ floaters) and pool.pairable(floaters | below)


def _c6_c7_best(
    pool: Pool, players: int, below: int, steps: Steps, enough: int | None
) -> list[int]:
    groups = [players & group for group in pool.scoregroups if players & group]
    # Many different scores are work for the solver, and would recurse too deeply here.
    steps.spend((len(groups) - 1) ** 2)
    sizes = [group.bit_count() for group in groups]
    size = sum(sizes)
    fewest = max(size % 2, size - 2 * sizes[-1], 2 * pool.most_rivals(players) - size)
    found: list[int] = []
    for count in range(fewest, size + 1, 2):
        for shares in _shares(count, sizes):
            for floaters in _sets(groups, shares, steps):
                steps.spend(1)
                if _completes(pool, players, below, floaters):
                    found.append(floaters)
                    if len(found) == enough:
                        break
            if found:
                return found
    raise AssertionError("the bracket above left the round without a completion")


def _shares(count: int, sizes: list[int]) -> Iterator[tuple[int, ...]]:
    """How many float from each score, from the top: fewest from the highest first (C7)."""
    if len(sizes) == 1:
        yield (count,)
        return
    lower = sizes[1:]
    for share in range(max(0, count - sum(lower)), min(count, sizes[0]) + 1):
        for rest in _shares(count - share, lower):
            yield share, *rest


def _sets(groups: list[int], shares: tuple[int, ...], steps: Steps) -> Iterator[int]:
    drawn = [(group, share) for group, share in zip(groups, shares, strict=True) if share]
    if sum(shares) == 1:
        return _from_the_foot(drawn[0][0])
    steps.spend(prod(comb(group.bit_count(), share) for group, share in drawn))
    choices = (map(sum, combinations(_from_the_foot(group), share)) for group, share in drawn)
    return map(sum, product(*choices))


def _from_the_foot(players: int) -> Iterator[int]:
    while players:
        bit = 1 << players.bit_length() - 1
        yield bit
        players ^= bit
