"""Pairs a bracket by trying candidates in the order of C.04.3 art. 3 and 4.

A branch is cut once it must cost more than a limit. The limit starts at a lower bound and rises
to the least cost that was cut, so the first candidate to be completed is the earliest of the best.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb, inf
from typing import NamedTuple

from engine.pairing.dutch.criteria import Bracket, Pairs
from engine.pairing.dutch.downfloaters import Steps, best_downfloaters
from engine.pairing.dutch.players import BLACK, WHITE
from engine.pairing.masks import first, mask_of, members


class _Exit(NamedTuple):
    """Downfloater sets that cost the same and take the same colour preferences with them."""

    cost: int
    tally: tuple[int, ...]
    sets: list[int]


def search(bracket: Bracket, steps: Steps) -> Pairs:
    """Returns the best candidate, or raises `OutOfStepsError` when the steps are used up."""
    downfloaters = best_downfloaters(bracket, steps)
    paired = bracket.players ^ downfloaters[0]
    if not paired:
        return []
    if len(downfloaters) == 1 and paired.bit_count() == 2:
        return [(first(paired), paired.bit_length() - 1)]
    return _Search(bracket, downfloaters, steps).best()


class _Search:
    def __init__(self, bracket: Bracket, downfloaters: list[int], steps: Steps) -> None:
        self.bracket = bracket
        self.steps = steps
        pool = bracket.pool
        white, black = pool.wanting[WHITE], pool.wanting[BLACK]
        self.colour_sets = (
            *(white, white & pool.mild, white & ~pool.insisting),
            *(black, black & pool.mild, black & ~pool.insisting),
            pool.wanting[None],
        )
        self.max_pairs = (bracket.players ^ downfloaters[0]).bit_count() // 2
        self.exits_by_limbo = self._group(downfloaters)
        self.exits: list[_Exit] = []
        self.limit: float = -1
        self.least_cut = inf

    def _tally(self, players: int) -> tuple[int, ...]:
        return tuple([(players & each).bit_count() for each in self.colour_sets])

    def _group(self, downfloaters: list[int]) -> dict[int, list[_Exit]]:
        grouped: dict[tuple[int, int, tuple[int, ...]], list[int]] = {}
        for floaters in downfloaters:
            cost = sum(map(self.bracket.float_cost, members(floaters)))
            key = cost, floaters & self.bracket.mdps, self._tally(floaters)
            grouped.setdefault(key, []).append(floaters)
        exits: dict[int, list[_Exit]] = {}
        for (cost, limbo, tally), sets in sorted(grouped.items()):
            exits.setdefault(limbo, []).append(_Exit(cost, tally, sets))
        return exits

    def best(self) -> Pairs:
        # Art. 4.4: the set of paired MDPs with the smallest BSN that the other lacks is first.
        limbos = sorted(self.exits_by_limbo, key=members, reverse=True)
        while True:
            for limbo in limbos:
                self.exits = self.exits_by_limbo[limbo]
                if pairs := self._heterogeneous(limbo):
                    return pairs
            self.steps.spend(1)
            self.limit, self.least_cut = self.least_cut, inf

    def _heterogeneous(self, limbo: int) -> Pairs | None:
        bracket = self.bracket
        if not self._within_limit(bracket.players, bracket.residents | limbo, 0):
            return None
        s1 = members(bracket.mdps ^ limbo)
        for pairs, left, spent in self._transpositions(s1, bracket.players, 0):
            remainder = self._homogeneous(left, self.max_pairs - len(s1), spent)
            if remainder is not None:
                return pairs + remainder
        return None

    def _homogeneous(self, players: int, size: int, spent: int) -> Pairs | None:
        for s1 in self._exchanges(members(players & self.bracket.residents), size):
            for pairs, left, cost in self._transpositions(s1, players, spent):
                if self._within_limit(left, left, cost):
                    return pairs
        return None

    def _exchanges(self, ranks: list[int], size: int) -> Iterator[list[int]]:
        """Each S1 in turn, the original first."""
        yield ranks[:size]
        for swapped in range(1, min(size, len(ranks) - size) + 1):
            self.steps.spend(comb(size, swapped) * comb(len(ranks) - size, swapped))
            for moved in exchanges(size, len(ranks), swapped):
                yield [rank for bsn, rank in enumerate(ranks) if (bsn < size) != (bsn in moved)]

    def _transpositions(
        self, s1: list[int], left: int, spent: int
    ) -> Iterator[tuple[Pairs, int, int]]:
        """Art. 4.2: ways to give S1 opponents, each with who is left and the cost so far."""
        if not s1:
            yield [], left, spent
            return
        bracket, opponents = self.bracket, self.bracket.pool.opponents
        outside_s1 = ~mask_of(s1)
        s2 = left & bracket.residents & outside_s1
        tried: dict[int, int] = {}
        trail: list[tuple[int, int, int, int]] = []
        # An opponent ranked above the S1 player would repeat an earlier exchange.
        options = opponents[s1[0]] & s2 & -(1 << s1[0])
        while options or trail:
            if not options:
                _, options, left, spent = trail.pop()
                continue
            self.steps.spend(1)
            bit = options & -options
            options ^= bit
            player, opponent = s1[len(trail)], bit.bit_length() - 1
            rest = left ^ bit ^ 1 << player
            cost = spent + bracket.pair_cost(player, opponent)
            if tried.get(rest, inf) <= cost:
                continue
            if not self._within_limit(rest, rest & outside_s1, cost):
                if not self._within_limit(rest, left & outside_s1, cost):
                    options &= ~self._no_better_than(player, opponent)
                continue
            tried[rest] = cost
            if len(trail) + 1 == len(s1):
                chosen = [*(step[0] for step in trail), opponent]
                yield list(zip(s1, chosen, strict=True)), rest, cost
                continue
            trail.append((opponent, options, left, spent))
            left, spent, player = rest, cost, s1[len(trail)]
            options = opponents[player] & s2 & left & -(1 << player)

    def _no_better_than(self, player: int, opponent: int) -> int:
        """The opponents who would cost the same, and leave the same colours to be paired."""
        pool = self.bracket.pool
        if self.bracket.mdps >> player & 1 or pool.players[player].topscorer:
            return 0
        bit = 1 << opponent
        alike = self.bracket.residents
        for each in self.colour_sets:
            alike &= each if each & bit else ~each
        return alike

    def _within_limit(self, left: int, may_float: int, spent: int) -> bool:
        """Whether a lower bound on C12, C13 and the downfloaters' cost keeps to the limit."""
        weights = self.bracket.weights
        white, white_mild, white_yields, black, black_mild, black_yields, neither = self.colour_sets
        lead = (left & white).bit_count() - (left & black).bit_count()
        indifferent = (left & neither).bit_count()
        for cost, tally, sets in self.exits:
            cost += spent
            if cost >= self.least_cut:
                break
            surplus = lead - tally[0] + tally[3]
            clashes = (abs(surplus) - indifferent + tally[6]) // 2
            if clashes > 0:
                mild, yields, at = (
                    (white_mild, white_yields, 1) if surplus > 0 else (black_mild, black_yields, 4)
                )
                if clashes > (left & yields).bit_count() - tally[at + 1]:
                    continue
                strong = max(0, clashes - (left & mild).bit_count() + tally[at])
                cost += clashes * weights.c12 + strong * weights.c13
                if cost >= self.least_cut:
                    continue
            for floaters in sets:
                if floaters & may_float == floaters:
                    if cost <= self.limit:
                        return True
                    self.least_cut = cost
                    break
        return False


@lru_cache(maxsize=128)
def exchanges(size: int, players: int, swapped: int) -> list[tuple[int, ...]]:
    """Art. 4.3: the BSNs (from 0) that change sides, when so many leave an S1 of this size."""
    swaps = sorted(
        (sum(entering) - sum(leaving), [-bsn for bsn in leaving], entering, leaving)
        for leaving in combinations(reversed(range(size)), swapped)
        for entering in combinations(range(size, players), swapped)
    )
    return [leaving + entering for _, _, entering, leaving in swaps]
