"""The teams of a round as bits of a mask, and whether a set of them can be paired."""

from collections.abc import Callable, Hashable, Sequence

from engine.pairing.dutch.matching import Matching
from engine.pairing.masks import first, members
from engine.teams.swiss.entrants import Entrant, possible_opponents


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
                return Matching(self.opponents, [teams], [[0]]).complete()
            left ^= left & -left | free & -free
        return True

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
