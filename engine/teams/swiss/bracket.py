"""Who meets whom inside a bracket: C8 to C10, and then the smallest identifier."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.pairing.dutch.matching import Matching
from engine.pairing.masks import mask_of, members
from engine.teams.swiss.entrants import Entrant
from engine.teams.swiss.pool import Pool

Pairs = list[tuple[Entrant, Entrant]]


@dataclass(frozen=True, slots=True)
class Bracket:
    # The score of the residents. The other teams are upfloaters.
    score: int
    # In the order of their numbers.
    teams: Sequence[Entrant]

    def pairs(self) -> Pairs:
        """The best pairing, each pair with its top first: the team with the smaller number."""
        return self._ideal_pairs() or self._first_partners(self._first_tops())

    def cost(self, one: Entrant, other: Entrant) -> int:
        """C8, C9 and C10 as one number, in which each outweighs all that follow it."""
        base = len(self.teams)
        cost = 0
        if one.preference and one.preference is other.preference:
            cost = base * (base + (one.strong and other.strong))
        if (one.score == self.score) != (other.score == self.score):
            cost += one.floater if one.score == self.score else other.floater
        return cost

    def _ideal_pairs(self) -> Pairs:
        """The short way: each of the top half takes the first faultless opponent, if all can."""
        half = len(self.teams) // 2
        if half == 1:
            return [(self.teams[0], self.teams[1])]
        free = list(self.teams[half:])
        pairs = []
        for top in self.teams[:half]:
            fitting = (t for t in free if t.number not in top.barred and not self.cost(top, t))
            if (partner := next(fitting, None)) is None:
                return []
            free.remove(partner)
            pairs.append((top, partner))
        return pairs

    def _first_tops(self) -> int:
        """Each team in turn is a top if it is one in any of the best pairings still open."""
        # With the order reversed, the first mate that a team can have is its largest number.
        matching = self._cheapest(Pool(self.teams[::-1]))
        last = len(self.teams) - 1
        tops: list[int] = []
        for team in range(last, 0, -1):
            if matching.prefer_first(team) < team:
                matching.confine(team, (1 << team) - 1)
                tops.append(last - team)
                if 2 * len(tops) > last:
                    break
        return mask_of(tops)

    def _first_partners(self, tops: int) -> Pairs:
        pool = Pool(self.teams)
        for team in range(len(self.teams)):
            earlier = (1 << team) - 1
            pool.opponents[team] &= ~(tops | earlier) if tops >> team & 1 else tops & earlier
        matching = self._cheapest(pool)
        return [(self.teams[top], self.teams[matching.take_first(top)]) for top in members(tops)]

    def _cheapest(self, pool: Pool) -> Matching:
        teams = pool.teams
        kinds = [(t.preference, t.strong, t.floater, t.score == self.score) for t in teams]
        return pool.cheapest(
            pool.everyone, kinds.__getitem__, lambda one, other: self.cost(teams[one], teams[other])
        )
