"""Pairs a bracket in polynomial time, with the very result that the search would reach.

Everyone still unpaired goes into one matching, so that C4 holds and the cheapest is best under
C6 to C21. The order of generation (art. 4) then picks among the cheapest, step by step.
"""

from collections.abc import Hashable

from engine.pairing.dutch.criteria import Bracket, Pairs
from engine.pairing.dutch.matching import Matching
from engine.pairing.dutch.tolls import Tolls
from engine.pairing.masks import first, mask_of, members


def solve(bracket: Bracket) -> Pairs:
    return _Solver(bracket).best()


def least_cost(bracket: Bracket, confined: dict[int, int], with_c9: bool) -> int | None:
    """With some players held to certain opponents. None if the round cannot then be completed."""
    solver = _Solver(bracket, with_c9)
    for rank, opponents in confined.items():
        solver.confine(1 << rank, opponents)
    matching = solver.cheapest()
    if matching.unmatched:
        return None
    pairs = enumerate(matching.mates)
    return sum(solver.cost(higher, lower) for higher, lower in pairs if higher < lower)


class _Solver:
    def __init__(self, bracket: Bracket, with_c9: bool = False) -> None:
        self.bracket = bracket
        self.unpaired = bracket.players | bracket.below
        self.opponents = list(bracket.pool.opponents)
        self.with_c9 = with_c9

    def best(self) -> Pairs:
        bracket = self.bracket
        matching = self.cheapest()
        paired = self._paired_here(matching)
        if bracket.c9_applies((bracket.players ^ paired).bit_count()):
            self.with_c9 = True
            matching = self.cheapest()
        s1 = members(bracket.mdps)
        if bracket.mdps & ~paired:
            s1 = self._first_mdp_set(matching, (bracket.mdps & paired).bit_count())
        pairs = [(mdp, matching.take_first(mdp)) for mdp in s1]
        self.unpaired ^= mask_of(rank for pair in pairs for rank in pair)
        if size := paired.bit_count() // 2 - len(pairs):
            pairs += self._first_transposition(self._first_exchange(size))
        return pairs

    def _first_mdp_set(self, matching: Matching, size: int) -> list[int]:
        """Art. 4.4: each MDP in turn is paired here if any best candidate does so."""
        s1: list[int] = []
        mdps = iter(members(self.bracket.mdps))
        while len(s1) < size:
            mdp = next(mdps)
            if self.bracket.residents >> matching.prefer_first(mdp) & 1:
                matching.confine(mdp, self.bracket.residents)
                s1.append(mdp)
        return s1

    def _first_exchange(self, size: int) -> int:
        """Art. 4.3: the first S1 of the remainder that has a best candidate."""
        ranks = members(self.unpaired & self.bracket.residents)
        tolls = Tolls(ranks[:size], ranks[size:], self._kind)
        while True:
            matching = self.cheapest(tolls)
            if not tolls.correct(matching.mates):
                paired = members(self._paired_here(matching))
                return mask_of(rank for rank in paired if rank < matching.mates[rank])

    def _first_transposition(self, s1: int) -> Pairs:
        """Art. 4.2: each of S1 in turn takes the first opponent that a best candidate allows."""
        s2 = self.bracket.residents & ~s1
        self.confine(s1, s2)
        self.confine(s2, ~s2)
        matching = self.cheapest()
        return [(rank, matching.take_first(rank)) for rank in members(s1)]

    def confine(self, players: int, to: int) -> None:
        for rank in members(self.unpaired):
            if players >> rank & 1:
                self.opponents[rank] &= to
            elif not to >> rank & 1:
                self.opponents[rank] &= ~players

    def _paired_here(self, matching: Matching) -> int:
        players = self.bracket.players & self.unpaired
        return mask_of(rank for rank in members(players) if players >> matching.mates[rank] & 1)

    def cheapest(self, tolls: Tolls | None = None) -> Matching:
        tolls = tolls or Tolls([], [], self._kind)
        kinds = self._kinds(tolls)
        samples = [first(kind) for kind in kinds]
        costs = [[0] * len(kinds) for _ in kinds]
        for a, higher in enumerate(samples):
            for b, lower in enumerate(samples[a:], a):
                cost = self.cost(higher, lower) * tolls.ceiling + tolls.for_pair(higher, lower)
                costs[a][b] = costs[b][a] = cost
        matching = Matching(self.opponents, kinds, costs)
        matching.complete()
        return matching

    def _kinds(self, tolls: Tolls) -> list[int]:
        """In the order of their first ranks."""
        kinds: dict[Hashable, int] = {}
        for rank in members(self.unpaired & self.bracket.players):
            key = self._kind(rank), tolls.charged.get(rank)
            kinds[key] = kinds.get(key, 0) | 1 << rank
        return [*kinds.values(), *filter(None, (self.bracket.next_group, self._further_down))]

    def _kind(self, rank: int) -> Hashable:
        return self.bracket.kind(rank), self.with_c9 and self.bracket.c9_bye(rank)

    @property
    def _further_down(self) -> int:
        return self.bracket.below ^ self.bracket.next_group

    def cost(self, higher: int, lower: int) -> int:
        bracket = self.bracket
        if bracket.players >> lower & 1:
            return bracket.pair_cost(higher, lower)
        cost = 0
        if bracket.players >> higher & 1:
            cost = bracket.c6_c7_downfloater(higher) + bracket.float_cost(higher)
            cost += self.with_c9 and bracket.c9_bye(higher)
        if self._further_down >> lower & 1 and not self._further_down >> higher & 1:
            cost += bracket.c8_next_downfloater(higher)
        return cost
