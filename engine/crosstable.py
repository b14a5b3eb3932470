"""Each player's record round by round: what pairing systems and tie-breaks work from."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from engine.immutable import immutable


class Colour(StrEnum):
    WHITE = "white"
    BLACK = "black"

    @property
    def other(self) -> "Colour":
        return Colour.BLACK if self is Colour.WHITE else Colour.WHITE


class Mark(StrEnum):
    """What happened to a player in one round: a result, a forfeit or a kind of bye."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    FORFEIT_WIN = "forfeit-win"
    FORFEIT_LOSS = "forfeit-loss"
    PAIRING_BYE = "pairing-bye"
    FULL_BYE = "full-bye"
    HALF_BYE = "half-bye"
    ZERO_BYE = "zero-bye"
    PENDING = "pending"


PLAYED = frozenset({Mark.WIN, Mark.DRAW, Mark.LOSS})
WINS = frozenset({Mark.WIN, Mark.FORFEIT_WIN})
LOSSES = frozenset({Mark.LOSS, Mark.FORFEIT_LOSS})
FORFEITS = frozenset({Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS})
BYES = frozenset({Mark.PAIRING_BYE, Mark.FULL_BYE, Mark.HALF_BYE, Mark.ZERO_BYE})
# A player or team that has had one of these does not get the pairing bye.
BARS_THE_BYE = frozenset({Mark.PAIRING_BYE, Mark.FULL_BYE, Mark.FORFEIT_WIN})


@dataclass(frozen=True, slots=True)
class Scoring:
    win: Fraction = Fraction(1)
    draw: Fraction = Fraction(1, 2)
    loss: Fraction = Fraction(0)
    pairing_bye: Fraction = Fraction(1)

    def points(self, mark: Mark) -> Fraction:
        match mark:
            case Mark.WIN | Mark.FORFEIT_WIN | Mark.FULL_BYE:
                return self.win
            case Mark.DRAW | Mark.HALF_BYE:
                return self.draw
            case Mark.LOSS:
                return self.loss
            case Mark.PAIRING_BYE:
                return self.pairing_bye
            case _:
                return Fraction(0)


@immutable()
class Cell:
    """One player's round. A bye has neither opponent nor colour."""

    mark: Mark
    points: Fraction
    opponent: int | None = None
    colour: Colour | None = None


@immutable()
class Card:
    """One player's record. `number` is the pairing number: 1 is the top seed."""

    number: int
    rating: int | None
    cells: tuple[Cell, ...]

    @property
    def points(self) -> Fraction:
        # Adding whole numbers is several times quicker than adding fractions.
        total, unit = 0, 1
        for cell in self.cells:
            numerator, denominator = cell.points.as_integer_ratio()
            if unit % denominator:
                total, unit = total * denominator, unit * denominator
            total += numerator * unit // denominator
        return Fraction(total, unit)


@immutable()
class Crosstable:
    """Cards in the order of their numbers, each with one cell for every round so far."""

    cards: tuple[Card, ...]
    scoring: Scoring
    planned_rounds: int
    round_robin: bool = False

    @property
    def rounds(self) -> int:
        return len(self.cards[0].cells) if self.cards else 0
