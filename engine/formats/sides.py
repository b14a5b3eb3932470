"""The sides that have a place in the draw."""

from engine.formats.base import Format
from engine.formats.scoresheet import Side
from engine.tournament.state import TournamentState


def playing_sides(state: TournamentState, rules: Format) -> tuple[Side, ...]:
    """Those in the starting order or, before there is one, those who would be."""
    playing = set(state.start.order if state.start else state.active)
    return tuple(side for side in rules.sides(state) if playing.issuperset(side))
