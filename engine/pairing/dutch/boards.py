"""From who meets whom to colours and board order (C.04.2 art. 3.6)."""

from engine.crosstable import Colour
from engine.pairing.dutch.colours import colour_of
from engine.pairing.dutch.players import WHITE, Player


def boards(pairs: list[tuple[Player, Player]], initial: Colour) -> tuple[tuple[int, int], ...]:
    """(White, Black) in board order, from pairs that have the higher-ranked player first."""
    return tuple(
        (higher.number, lower.number)
        if colour_of(higher, lower, initial)[0] is WHITE
        else (lower.number, higher.number)
        for higher, lower in sorted(pairs, key=_board)
    )


def _board(pair: tuple[Player, Player]) -> tuple[int, int, int]:
    higher, lower = pair
    return -higher.score, -higher.score - lower.score, higher.number
