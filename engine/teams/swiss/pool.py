"""The teams of a round as bits of a mask, and whether a set of them can be paired."""

from collections.abc import Callable, Hashable, Sequence

from engine.pairing.dutch.matching import Matching
from engine.pairing.masks import first, members
from engine.teams.swiss.entrants import Entrant, possible_opponents

# For so few teams, trying every pairing is quicker than setting up a matching.
_FEW = 8


class Pool:
    """Bit i stands for `teams[i]`."""

    def __init__(self, teams: Sequence[Entrant]) -> None:
        self.teams = teams
        self.everyone = (1 << len(teams)) - 1
        self.opponents = possible_opponents(teams)

    def pairable(self, teams: int) -> bool:
        """Whether all of these can be paired among themselves without a second meeting."""
        left = teams
        while left:
            free = self.opponents[first(left)] & left
            if not free:
                # Pairing the teams as they come nearly always works. Here it has not.
                return self._pairable_somehow(teams)
            left ^= left & -left | free & -free
        return True

    def _pairable_somehow(self, teams: int) -> bool:
        if teams.bit_count() > _FEW:
            return Matching(self.opponents, [teams], [[0]]).complete()
        rest = teams & teams - 1
        return any(
            self.pairable(rest ^ 1 << n) for n in members(self.opponents[first(teams)] & rest)
        )

    def cheapest(
        self, teams: int, kind: Callable[[int], Hashable], cost: Callable[[int, int], int]
    ) -> Matching:
        """A cheapest pairing of these teams. `cost` must be the same for any two of one kind."""
        kinds: dict[Hashable, int] = {}
        for team in members(teams):
            key = kind(team)
            kinds[key] = kinds.get(key, 0) | 1 << team
        samples = [first(mask) for mask in kinds.values()]
        costs = [[cost(one, other) for other in samples] for one in samples]
        matching = Matching(self.opponents, list(kinds.values()), costs)
        matching.complete()
        return matching
