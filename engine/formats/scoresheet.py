"""Turns a tournament's games into the crosstable that pairing systems and tie-breaks read."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import count

from propcache.api import cached_property

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.tournament.games import GameKind, Result
from engine.tournament.state import TournamentState

# One player, or a bughouse pair.
Side = tuple[int, ...]

_WHITE, _BLACK, _REGULAR = Colour.WHITE, Colour.BLACK, GameKind.REGULAR
_MARKS: dict[Result | None, tuple[Mark, Mark]] = {
    None: (Mark.PENDING, Mark.PENDING),
    **{result: (result.mark(_WHITE), result.mark(_BLACK)) for result in Result},
}


@dataclass(frozen=True)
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
    cell = _cell_maker(scoring)
    absent = cell(Mark.ZERO_BYE, None, None)
    cells = [[absent] * (len(rounds) * legs) for _ in sides]
    credited = state.credited_rounds
    for round_ in rounds:
        first = (round_.number - 1) * legs
        byes = state.byes(round_) if round_.number in credited else round_.byes
        # Where partners have different byes, the pair gets the better one.
        for bye in sorted(byes, key=lambda bye: scoring.points(bye.mark)):
            if bye.player in numbers:
                own = cells[numbers[bye.player] - 1]
                own[first : first + legs] = [cell(bye.mark, None, None)] * legs
        for game in round_.games:
            if game.kind is not _REGULAR:
                continue
            column, (for_white, for_black) = first + game.leg - 1, _MARKS[game.counted]
            if game.partners:
                # On the second board, each side has the other colour.
                black, white = (numbers[partner] for partner in game.partners)
                cells[white - 1][column] = cell(for_black, black, _WHITE)
                cells[black - 1][column] = cell(for_white, white, _BLACK)
            white, black = numbers[game.white], numbers[game.black]
            cells[white - 1][column] = cell(for_white, black, _WHITE)
            cells[black - 1][column] = cell(for_black, white, _BLACK)
    ratings = [side_rating(state, side) for side in sides]
    cards = map(Card, count(1), ratings, map(tuple, cells))
    return Scoresheet(Crosstable(tuple(cards), scoring, planned_rounds * legs, round_robin), sides)


@lru_cache(maxsize=8)
def _cell_maker(scoring: Scoring) -> Callable[[Mark, int | None, Colour | None], Cell]:
    """Tables have the same cells over and over, and making them was most of a table's cost."""

    @lru_cache(maxsize=16_384)
    def cell(mark: Mark, opponent: int | None, colour: Colour | None) -> Cell:
        return Cell(mark, scoring.points(mark), opponent, colour)

    return cell


def side_rating(state: TournamentState, side: Side) -> int | None:
    if len(side) == 1:
        return state.players[side[0]].rating or None
    ratings = [rating for player in side if (rating := state.players[player].rating)]
    return sum(ratings) // len(ratings) if ratings else None
