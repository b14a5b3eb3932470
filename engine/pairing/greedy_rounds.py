"""A quick try at pairing the rounds to come, which spares most tournaments the full search.

Sets of players are bit masks, and a graph holds each player's possible opponents.
"""

from collections.abc import Mapping, Sequence


def greedily_pairable(graph: Mapping[int, int], rounds: Sequence[int]) -> bool:
    """Whether first-come pairing fills all the rounds. If it does not, they still may be."""
    unmet = dict(graph)
    for seats in rounds:
        opponents = _round(unmet, seats)
        if opponents is None:
            return False
        for player, opponent in opponents.items():
            unmet[player] &= ~(1 << opponent)
    return True


def _round(unmet: Mapping[int, int], seats: int) -> dict[int, int] | None:
    """Returns each player's opponent."""
    opponents: dict[int, int] = {}
    free, moved = seats, 0

    def seat(player: int) -> bool:
        """One who has nobody left takes somebody's opponent, if that one can be seated again."""
        nonlocal free, moved
        if options := unmet[player] & free:
            other = options.bit_length() - 1
            free ^= 1 << other
            opponents[player], opponents[other] = other, player
            return True
        while options := unmet[player] & seats & ~moved:
            other = options.bit_length() - 1
            displaced = opponents[other]
            moved |= 1 << other | 1 << displaced
            if seat(displaced):
                opponents[player], opponents[other] = other, player
                return True
        return False

    while free:
        first = free.bit_length() - 1
        moved = 1 << first
        free ^= moved
        if not seat(first):
            return None
    return opponents
