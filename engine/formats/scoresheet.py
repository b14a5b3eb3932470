"""Turns a tournament's games into the crosstable that pairing systems and tie-breaks read."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import count

from propcache.api import cached_property

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.immutable import immutable
from engine.tournament.games import GameKind, Result
from engine.tournament.state import TournamentState

# One player, or a bughouse pair.
Side = tuple[int, ...]

_WHITE, _BLACK, _REGULAR = Colour.WHITE, Colour.BLACK, GameKind.REGULAR
_MARKS: dict[Result | None, tuple[Mark, Mark]] = {
    None: (Mark.PENDING, Mark.PENDING),
    **{result: (result.mark(_WHITE), result.mark(_BLACK)) for result in Result},
}


@immutable(slots=False)
class Scoresheet:
    """Card n of the table is that of `sides[n - 1]`."""

    table: Crosstable
    sides: tuple[Side, ...]

    def side(self, number: int) -> Side:
        return self.sides[number - 1]

    @cached_property
    def numbers(self) -> dict[int, int]:
        """Each player's card."""
        return _numbers(self.sides)

    @property
    def points(self) -> dict[int, Fraction]:
        """Each player's score, which partners share."""
        cards = zip(self.sides, self.table.cards, strict=True)
        return {player: card.points for side, card in cards for player in side}


def _numbers(sides: tuple[Side, ...]) -> dict[int, int]:
    return {player: number for number, side in enumerate(sides, 1) for player in side}


def scoresheet(
    state: TournamentState,
    sides: tuple[Side, ...],
    planned_rounds: int,
    round_robin: bool,
    after_round: int | None = None,
) -> Scoresheet:
    """A cell for every game, so two a round where a pairing has two. Deciders are left out."""
    scoring, legs = state.settings.scoring, state.settings.games
    rounds = state.rounds[:after_round]
    numbers = _numbers(sides)
    bye_cells, game_cells = _cells(scoring)
    absent = [bye_cells[Mark.ZERO_BYE]] * (len(rounds) * legs)
    cells = [[*absent] for _ in sides]
    for round_, byes in zip(rounds, state.byes_by_round(), strict=False):
        first = (round_.number - 1) * legs
        # Where partners have different byes, the pair gets the better one.
        for bye in sorted(byes, key=lambda bye: bye_cells[bye.mark].points):
            if bye.player in numbers:
                own = cells[numbers[bye.player] - 1]
                own[first : first + legs] = [bye_cells[bye.mark]] * legs
        for game in round_.games:
            if game.kind is not _REGULAR:
                continue
            column = first + game.leg - 1
            of_white, of_black, of_whites_partner, of_blacks_partner = game_cells[game.counted]
            if game.partners:
                # On the second board, each side has the other colour.
                white, black = (numbers[partner] for partner in game.partners)
                cells[white - 1][column] = of_whites_partner[black]
                cells[black - 1][column] = of_blacks_partner[white]
            white, black = numbers[game.white], numbers[game.black]
            cells[white - 1][column] = of_white[black]
            cells[black - 1][column] = of_black[white]
    ratings = [side_rating(state, side) for side in sides]
    cards = map(Card, count(1), ratings, map(tuple, cells))
    return Scoresheet(Crosstable(tuple(cards), scoring, planned_rounds * legs, round_robin), sides)


class _Cells(dict[int, Cell]):
    """By opponent, the cells of one mark and colour. They are slow to make anew."""

    def __init__(self, blank: Cell) -> None:
        self._blank = blank

    def __missing__(self, opponent: int) -> Cell:
        blank = self._blank
        cell = self[opponent] = Cell(blank.mark, blank.points, opponent, blank.colour)
        return cell


@lru_cache(maxsize=4)
def _cells(scoring: Scoring) -> tuple[dict[Mark, Cell], dict[Result | None, tuple[_Cells, ...]]]:
    """The cell of each bye, and by result the cells of White and Black, and of their partners."""
    byes = {mark: Cell(mark, scoring.points(mark)) for mark in Mark}
    games = {(m, c): _Cells(replace(byes[m], colour=c)) for m in Mark for c in Colour}
    return byes, {
        result: (
            games[white, _WHITE],
            games[black, _BLACK],
            games[white, _BLACK],
            games[black, _WHITE],
        )
        for result, (white, black) in _MARKS.items()
    }


def side_rating(state: TournamentState, side: Side) -> int | None:
    if len(side) == 1:
        return state.players[side[0]].rating or None
    ratings = [rating for player in side if (rating := state.players[player].rating)]
    return sum(ratings) // len(ratings) if ratings else None
