"""Baku acceleration (FIDE C.04.7 art. 1): the top half gets virtual points in early rounds."""

from collections.abc import Iterable
from fractions import Fraction

from engine.crosstable import Scoring


def group_a_size(players: int) -> int:
    """The top half of the starting list, rounded up to an even number."""
    return min(players, 2 * ((players + 3) // 4))


def baku(group_a: Iterable[int], rounds: int, scoring: Scoring) -> dict[int, tuple[Fraction, ...]]:
    """Group A's virtual points by round. FIDE allows it where a win is two draws and a loss 0."""
    accelerated = (rounds + 1) // 2
    in_full = (accelerated + 1) // 2
    points = (scoring.win,) * in_full + (scoring.win / 2,) * (accelerated - in_full)
    return dict.fromkeys(group_a, points)
