"""What a player may be told about a Dutch pairing. Scores include any virtual points."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from engine.crosstable import Colour
from engine.statements import Statement


class Bar(StrEnum):
    """Why two players may not meet."""

    MET = "met"
    KEPT_APART = "kept-apart"
    COLOUR = "colour"


class Drawback(StrEnum):
    """The first criterion under which the best pairing with some alternative falls short."""

    STRANDS = "strands"
    DOWNFLOATERS = "downfloaters"
    NEXT_GROUP = "next-group"
    MISSED_GAMES = "missed-games"
    COLOURS = "colours"
    REPEATED_FLOATS = "repeated-floats"
    LATER_IN_ORDER = "later-in-order"


class FloatCause(StrEnum):
    ALONE = "alone"
    NO_OPPONENT = "no-opponent"
    ODD_GROUP = "odd-group"
    GROUP_UNPAIRABLE = "group-unpairable"
    NEEDED_BELOW = "needed-below"


class Claim(StrEnum):
    """Why a player is due a colour."""

    ALTERNATE = "alternate"
    ONE_BEHIND = "one-behind"
    TWO_BEHIND = "two-behind"
    TWICE_RUNNING = "twice-running"


@dataclass(frozen=True)
class DutchNotPaired(Statement):
    player: int


@dataclass(frozen=True)
class DutchDeparted(Statement):
    """The player's opponent or bye is not the one that the rules give."""

    player: int


@dataclass(frozen=True)
class DutchSameGroup(Statement):
    player: int
    opponent: int
    score: Fraction
    size: int
    accelerated: bool


@dataclass(frozen=True)
class DutchHalves(Statement):
    """Places are among the `size` players who were paired within the group."""

    player: int
    opponent: int
    place: int
    opponent_place: int
    size: int


@dataclass(frozen=True)
class DutchRuledOut(Statement):
    player: int
    players: tuple[int, ...]
    bar: Bar


@dataclass(frozen=True)
class DutchPassedOver(Statement):
    """`other` is the opponent that rank order alone would give."""

    player: int
    other: int
    cause: Bar | Drawback


@dataclass(frozen=True)
class DutchMovedDown(Statement):
    player: int
    score: Fraction
    cause: FloatCause


@dataclass(frozen=True)
class DutchPlaysUp(Statement):
    player: int
    opponent: int
    score: Fraction


@dataclass(frozen=True)
class DutchVirtualPoints(Statement):
    player: int
    points: Fraction


@dataclass(frozen=True)
class DutchLowestMoves(Statement):
    player: int


@dataclass(frozen=True)
class DutchLowerStayed(Statement):
    player: int
    other: int
    cause: Drawback


@dataclass(frozen=True)
class DutchTopOfLowerGroup(Statement):
    player: int
    opponent: int
    score: Fraction


@dataclass(frozen=True)
class DutchOddField(Statement):
    count: int


@dataclass(frozen=True)
class DutchByeBarred(Statement):
    players: tuple[int, ...]


@dataclass(frozen=True)
class DutchByeLowest(Statement):
    player: int


@dataclass(frozen=True)
class DutchByePassedOver(Statement):
    player: int
    other: int
    cause: Drawback


@dataclass(frozen=True)
class DutchColourDue(Statement):
    player: int
    colour: Colour
    claim: Claim


@dataclass(frozen=True)
class DutchColourLeft(Statement):
    """The player had no preference, and the opponent had one."""

    player: int
    opponent: int
    colour: Colour


@dataclass(frozen=True)
class DutchColourContested(Statement):
    """Both were due `colour`, and `player` got it. `rule` is a claim or a later colour rule."""

    player: int
    opponent: int
    colour: Colour
    rule: StrEnum


@dataclass(frozen=True)
class DutchColourByLot(Statement):
    player: int
    colour: Colour


@dataclass(frozen=True)
class DutchColourDeparted(Statement):
    player: int
