"""What the simple system and the look-ahead know of a player, and who gets which colour."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from engine.crosstable import FORFEITS, PLAYED, Card, Colour, Mark
from engine.pairing.field import Field

# The bye is paired like a player, under a number that nobody has.
BYE = 0
_MEETINGS = PLAYED | {Mark.PAIRING_BYE, Mark.FULL_BYE}


class Claim(IntEnum):
    """How badly a player needs the colour that they are due."""

    NONE = 0
    ALTERNATION = 1
    BALANCE = 2
    # The other colour would be their third running, or put it three ahead.
    LIMIT = 3


@dataclass(frozen=True, slots=True)
class Contender:
    number: int
    # With the virtual points of an accelerated round.
    score: Fraction
    colours: tuple[Colour, ...]
    due: Colour | None
    claim: Claim
    # The rounds in which they played each opponent, or had a full-point `BYE`.
    met: Mapping[int, list[int]]
    # Paired with them once, but the game was forfeited: they may still meet.
    missed: frozenset[int]
    won_by_forfeit: bool

    @property
    def standing(self) -> tuple[Fraction, int]:
        """Sorts from the leader down."""
        return -self.score, self.number

    @property
    def urgency(self) -> tuple[Claim, int]:
        return self.claim, abs(_white_surplus(self.colours))


def contenders(field: Field) -> dict[int, Contender]:
    """Everyone, absent or not, from the leader down."""
    everyone = (_contender(field, card) for card in field.table.cards)
    return {each.number: each for each in sorted(everyone, key=lambda each: each.standing)}


def seat(higher: Contender, lower: Contender, default: Colour) -> tuple[int, int]:
    """(White, Black). `default` is for the higher-placed player, if neither has played yet."""
    if lower.due and lower.urgency > higher.urgency:
        colour = lower.due.other
    else:
        colour = higher.due or default
    pair = higher.number, lower.number
    return pair if colour is Colour.WHITE else (pair[1], pair[0])


def clash(one: Contender, other: Contender) -> Claim:
    """The claim to a colour that must give way if these two meet."""
    return min(one.claim, other.claim) if one.due is other.due else Claim.NONE


def meetings(card: Card) -> dict[int, list[int]]:
    """Returns what becomes `Contender.met`."""
    met: dict[int, list[int]] = {}
    for number, cell in enumerate(card.cells, 1):
        if cell.mark in _MEETINGS:
            met.setdefault(cell.opponent or BYE, []).append(number)
    return met


def _contender(field: Field, card: Card) -> Contender:
    colours = tuple(cell.colour for cell in card.cells if cell.colour and cell.mark in PLAYED)
    virtual = field.virtual_points.get(card.number, ())[field.round - 1 : field.round]
    return Contender(
        card.number,
        card.points + sum(virtual),
        colours,
        *_due(colours),
        meetings(card),
        frozenset(cell.opponent for cell in card.cells if cell.opponent and cell.mark in FORFEITS),
        Mark.FORFEIT_WIN in [cell.mark for cell in card.cells],
    )


def _white_surplus(colours: tuple[Colour, ...]) -> int:
    return 2 * colours.count(Colour.WHITE) - len(colours)


def _due(colours: tuple[Colour, ...]) -> tuple[Colour | None, Claim]:
    if not colours:
        return None, Claim.NONE
    surplus = _white_surplus(colours)
    rarer = Colour.BLACK if surplus > 0 else Colour.WHITE
    if abs(surplus) > 1:
        return rarer, Claim.LIMIT
    if colours[-2:] == (colours[-1],) * 2:
        return colours[-1].other, Claim.LIMIT
    return (rarer, Claim.BALANCE) if surplus else (colours[-1].other, Claim.ALTERNATION)
