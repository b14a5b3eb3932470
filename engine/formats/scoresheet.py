"""Turns a tournament's games into the crosstable that pairing systems and tie-breaks read."""

from dataclasses import dataclass
from functools import cached_property

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark
from engine.tournament.games import GameKind
from engine.tournament.state import TournamentState

# One player, or a bughouse pair.
Side = tuple[int, ...]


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
    absent = Cell(Mark.ZERO_BYE, scoring.points(Mark.ZERO_BYE))
    cells = [[absent] * (len(rounds) * legs) for _ in sides]
    for round_ in rounds:
        first = (round_.number - 1) * legs
        # Where partners have different byes, the pair gets the better one.
        for bye in sorted(state.byes(round_), key=lambda bye: scoring.points(bye.mark)):
            if bye.player in numbers:
                cell = Cell(bye.mark, scoring.points(bye.mark))
                cells[numbers[bye.player] - 1][first : first + legs] = [cell] * legs
        for game in round_.games:
            if game.kind is not GameKind.REGULAR:
                continue
            result = game.counted
            for seating in reversed(game.seatings):
                white, black = numbers[seating.white], numbers[seating.black]
                for own, other, colour in (
                    (white, black, Colour.WHITE),
                    (black, white, Colour.BLACK),
                ):
                    side = colour.other if seating.reversed else colour
                    mark = result.mark(side) if result else Mark.PENDING
                    cell = Cell(mark, scoring.points(mark), other, colour)
                    cells[own - 1][first + game.leg - 1] = cell
    cards = (
        Card(number, side_rating(state, side), tuple(cells[number - 1]))
        for number, side in enumerate(sides, 1)
    )
    return Scoresheet(Crosstable(tuple(cards), scoring, planned_rounds * legs, round_robin), sides)


def side_rating(state: TournamentState, side: Side) -> int | None:
    ratings = [rating for player in side if (rating := state.players[player].rating)]
    return sum(ratings) // len(ratings) if ratings else None
