"""The simple Swiss: nearest scores, no rematch, fair colours, by one weighted matching."""

from collections.abc import Sequence
from itertools import combinations

from engine.pairing.cheapest_pairs import cheapest_matching
from engine.pairing.contenders import BYE
from engine.pairing.costs import Costs, Pair
from engine.pairing.field import Field, NoLegalPairing, Pairing
from engine.pairing.simple_large import best_boards

# Up to this many players, every possible board is weighed. The time for that grows with the
# cube of the field.
SMALL_FIELD = 64


def pair(field: Field, *, rematches: bool = False) -> Pairing:
    """The cheapest round by `Cost`. It passes a colour limit only if every round would.

    With `rematches` there is always a round, whatever must be repeated for it.
    """
    return pair_by(Costs(field), rematches=rematches)


def pair_by(costs: Costs, *, rematches: bool = False) -> Pairing:
    """The same, for a caller that needs the costs too. A large field's are slow to work out."""
    seats = [*[BYE] * (len(costs.ranking) % 2), *costs.ranking]
    if len(costs.ranking) <= SMALL_FIELD:
        boards = _weighing_all(costs, seats, rematches=rematches)
    else:
        boards = best_boards(costs)
        if rematches and 2 * len(boards) < len(seats):
            # Those who are left over are paired again together with the lowest boards.
            spare = max(0, SMALL_FIELD - len(seats) + 2 * len(boards)) // 2
            boards = boards[: len(boards) - spare]
            seated = {player for board in boards for player in board}
            boards += _weighing_all(costs, [n for n in seats if n not in seated], rematches=True)
    if 2 * len(boards) < len(seats):
        raise NoLegalPairing(costs.field.round)
    return costs.pairing(boards)


def _weighing_all(costs: Costs, seats: Sequence[int], *, rematches: bool) -> list[Pair]:
    # The order decides between rounds that cost the same.
    boards = sorted(combinations(seats, 2), key=lambda board: BYE in board)
    allowed = (board for board in boards if rematches or not costs.of(*board).forbidden)
    return list(cheapest_matching(costs.weights(allowed)))
