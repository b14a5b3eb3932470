"""Pairs a bracket in polynomial time, with the very result that the search would reach.

Everyone still unpaired goes into one matching, so that C4 holds and the cheapest is best under
C6 to C21. The order of generation (art. 4) then picks among the cheapest, step by step.
"""

from collections.abc import Hashable

from engine.pairing.dutch.criteria import Bracket, Pairs
from engine.pairing.dutch.masks import first, mask_of, members
from engine.pairing.dutch.matching import Matching


def solve(bracket: Bracket) -> Pairs:
    return _Solver(bracket).best()


def least_cost(bracket: Bracket, confined: dict[int, int], with_c9: bool) -> int | None:
    """With some players held to certain opponents. None if the round cannot then be completed."""
    solver = _Solver(bracket, with_c9)
    for rank, opponents in confined.items():
        solver.confine(1 << rank, opponents)
    matching = solver.cheapest({})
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
        matching = self.cheapest({})
        paired = self._paired_here(matching)
        if bracket.c9_applies((bracket.players ^ paired).bit_count()):
            self.with_c9 = True
            matching = self.cheapest({})
        s1 = members(bracket.mdps)
        if bracket.mdps & ~paired:
            s1 = self._first_mdp_set(matching)
        pairs = [(mdp, matching.take_first(mdp)) for mdp in s1]
        self.unpaired ^= mask_of(rank for pair in pairs for rank in pair)
        if size := paired.bit_count() // 2 - len(pairs):
            pairs += self._first_transposition(self._first_exchange(size))
        return pairs

    def _first_mdp_set(self, matching: Matching) -> list[int]:
        """Art. 4.4: each MDP in turn is paired here if any best candidate does so."""
        s1 = []
        for mdp in members(self.bracket.mdps):
            if self.bracket.residents >> matching.prefer_first(mdp) & 1:
                matching.confine(mdp, self.bracket.residents)
                s1.append(mdp)
        return s1

    def _first_exchange(self, size: int) -> int:
        """Art. 4.3: the first S1 of the remainder that has a best candidate.

        Changing sides carries a toll that grows with the distance from the line between S1 and
        S2. Past a window the tolls are all alike, which keeps the kinds few; the window widens
        until nobody outside it changes sides.
        """
        ranks = members(self.unpaired & self.bracket.residents)
        s1, s2 = ranks[size - 1 :: -1], ranks[size:]
        window = 0
        while True:
            matching = self.cheapest(_tolls(s1, s2, window), line=s2[0])
            paired = self._paired_here(matching)
            chosen = mask_of(r for r in members(paired) if r < matching.mates[r])
            if not (chosen ^ mask_of(s1)) & ~mask_of(s1[:window] + s2[:window]):
                return chosen
            window = 4 * window or 4

    def _first_transposition(self, s1: int) -> Pairs:
        """Art. 4.2: each of S1 in turn takes the first opponent that a best candidate allows."""
        s2 = self.bracket.residents & ~s1
        self.confine(s1, s2)
        self.confine(s2, ~s2)
        matching = self.cheapest({})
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

    def cheapest(self, tolls: dict[int, int], line: int = 0) -> Matching:
        """`line` is the first rank of S2, where there are tolls."""
        kinds = self._kinds(tolls, line)
        samples = [first(kind) for kind in kinds]
        scale = sum(tolls.values()) + 1
        costs = [[0] * len(kinds) for _ in kinds]
        for a, higher in enumerate(samples):
            for b, lower in enumerate(samples[a:], a):
                cost = self.cost(higher, lower) * scale + _toll(tolls, line, higher, lower)
                costs[a][b] = costs[b][a] = cost
        matching = Matching(self.opponents, kinds, costs)
        matching.complete()
        return matching

    def _kinds(self, tolls: dict[int, int], line: int) -> list[int]:
        """In the order of their first ranks."""
        bracket = self.bracket
        kinds: dict[Hashable, int] = {}
        for rank in members(self.unpaired & bracket.players):
            c9 = self.with_c9 and bracket.c9_bye(rank)
            key = bracket.kind(rank), c9, tolls.get(rank), rank < line
            kinds[key] = kinds.get(key, 0) | 1 << rank
        return [*kinds.values(), *filter(None, (bracket.next_group, self._further_down))]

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


def _tolls(s1: list[int], s2: list[int], window: int) -> dict[int, int]:
    """What each pays for changing sides. Both lists run away from the line."""
    per_place = 1 << 2 * window + 2
    per_player = per_place * (len(s1) + len(s2)) * (window + 1)
    tolls = {}
    for side, precedence in (s1, window + 1), (s2, 0):
        for distance, rank in enumerate(side):
            # In order: fewer players, a smaller difference of sums, the highest BSN leaving S1,
            # the lowest BSN entering it.
            nearness = 1 << precedence + window - distance if distance < window else 0
            tolls[rank] = per_player + per_place * min(distance, window) - nearness
    return tolls


def _toll(tolls: dict[int, int], line: int, higher: int, lower: int) -> int:
    if higher not in tolls:
        return 0
    if lower not in tolls:
        return tolls[higher] if higher < line else 0
    return min(tolls[higher], tolls[lower]) if (higher < line) == (lower < line) else 0
