"""The games that one pairing consists of."""

from collections.abc import Iterator

from engine.formats.scoresheet import Side
from engine.tournament.games import Game
from engine.tournament.state import TournamentState


def games_of_pairing(
    state: TournamentState,
    round_number: int,
    board: int,
    white: Side,
    black: Side,
    ids: Iterator[int],
) -> Iterator[Game]:
    for leg in range(1, state.settings.games + 1):
        partners = (white[1], black[1]) if len(white) == 2 else None
        yield Game(next(ids), round_number, board, white[0], black[0], leg, partners=partners)
        white, black = black, white
