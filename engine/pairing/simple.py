"""The simple Swiss: nearest scores, no rematch, fair colours, by one weighted matching."""

from collections.abc import Iterator
from itertools import combinations

from engine.pairing.cheapest_pairs import cheapest_matching
from engine.pairing.contenders import BYE
from engine.pairing.costs import Costs, Pair
from engine.pairing.field import Field, NoLegalPairing, Pairing

# Up to this many players, every possible board is weighed. The time for that grows with the
# cube of the field, so a larger one starts with each player's neighbours in the ranking.
SMALL_FIELD = 64
FIRST_REACH = 6


def pair(field: Field, *, rematches: bool = False) -> Pairing:
    """The cheapest round by `Cost`. It passes a colour limit only if every round would.

    With `rematches` there is always a round, whatever must be repeated for it.
    """
    costs = Costs(field)
    size = len(costs.ranking)
    reach = size if size <= SMALL_FIELD else FIRST_REACH
    while True:
        candidates = [
            each for each in _boards(costs, reach) if rematches or not costs.of(*each).forbidden
        ]
        matched = cheapest_matching(costs.weights(candidates))
        total = costs.total(matched)
        flawless = not (total.forbidden or total.relaxed)
        if 2 * len(matched) >= size and (flawless or reach >= size):
            return costs.pairing(matched)
        if reach >= size:
            raise NoLegalPairing(field.round)
        reach *= 4


def _boards(costs: Costs, reach: int) -> Iterator[Pair]:
    """Those within `reach` places of each other, or of the top-half-against-bottom-half board."""
    ranking = costs.ranking
    strides = [costs.stride(player) for player in ranking]
    for higher, lower in combinations(range(len(ranking)), 2):
        distance = lower - higher
        if distance <= reach or 2 * abs(distance - strides[higher]) <= reach:
            yield ranking[higher], ranking[lower]
    if len(ranking) % 2:
        yield from ((BYE, player) for player in ranking)
