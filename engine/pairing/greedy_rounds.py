"""A quick try at pairing the rounds to come, which spares most tournaments the full search.

Sets of players are bit masks, and a graph holds each player's possible opponents.
"""

from collections.abc import Mapping, Sequence

from engine.pairing.masks import members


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
    """Returns each player's opponent. One who has nobody left takes a board apart."""
    opponents: dict[int, int] = {}
    free = seats
    while free:
        player = free.bit_length() - 1
        free ^= 1 << player
        if not unmet[player] & free:
            seated = members(unmet[player] & seats)
            taken = next((each for each in seated if unmet[opponents[each]] & free), None)
            if taken is None:
                return None
            displaced = opponents[taken]
            opponents[player], opponents[taken] = taken, player
            player = displaced
        other = (unmet[player] & free).bit_length() - 1
        free ^= 1 << other
        opponents[player], opponents[other] = other, player
    return opponents
