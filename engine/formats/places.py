"""Standings for the formats that have one measure of merit and no tie-breaks."""

from collections.abc import Mapping
from fractions import Fraction

from engine.tournament.state import Standing, Standings


def shared_places(merit: Mapping[int, Fraction | int], points: Mapping[int, Fraction]) -> Standings:
    """Level players share a place, and stay in the order of `merit`."""
    rows: list[Standing] = []
    for place, player in enumerate(sorted(merit, key=lambda each: -merit[each]), 1):
        is_level = rows and merit[rows[-1].players[0]] == merit[player]
        rows.append(Standing((player,), rows[-1].rank if is_level else place, points[player]))
    return Standings(tuple(rows))
