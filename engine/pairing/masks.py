"""Sets of players as integers: bit i stands for player i."""

from collections.abc import Iterable


def members(mask: int) -> list[int]:
    found = []
    while mask:
        bit = mask & -mask
        found.append(bit.bit_length() - 1)
        mask ^= bit
    return found


def first(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def mask_of(players: Iterable[int]) -> int:
    mask = 0
    for player in players:
        mask |= 1 << player
    return mask
