"""The announced rules of one tournament."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from engine.crosstable import Scoring


class FormatName(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"
    KNOCKOUT = "knockout"
    BUGHOUSE = "bughouse"
    KEIZER = "keizer"


class System(StrEnum):
    DUTCH = "dutch"
    SIMPLE = "simple"
    # For bughouse pairs, whose format does not say how they meet.
    ROUND_ROBIN = "round-robin"


class FirstRound(StrEnum):
    RATING = "rating"
    RANDOM = "random"


class CatchUp(StrEnum):
    """What a latecomer gets for each missed round."""

    ZERO = "zero"
    HALF = "half"


class Decider(StrEnum):
    """What follows a drawn knockout match."""

    REPLAY = "replay"
    ARMAGEDDON = "armageddon"
    HIGHER_SEED = "higher-seed"


class Partners(StrEnum):
    FIXED = "fixed"
    ROTATING = "rotating"


@dataclass(frozen=True, slots=True)
class KeizerShares:
    """The share of one's own value that a round without a game brings."""

    bye: Fraction = Fraction(2, 3)
    club_duty: Fraction = Fraction(2, 3)
    excused: Fraction = Fraction(1, 3)
    unexcused: Fraction = Fraction(0)


@dataclass(frozen=True, slots=True)
class Settings:
    format: FormatName = FormatName.SWISS
    # None until round 1 is paired means the planner's advice for the field as it then stands.
    rounds: int | None = None
    # In the canonical form of `engine.time_control`.
    time: str | None = None
    system: System = System.DUTCH
    # None leaves it to the system: by rating for Dutch, by lot for simple and Berger tables.
    first_round: FirstRound | None = None
    # A preset's name, or the codes of an order of the organiser's own.
    tiebreaks: str | tuple[str, ...] = "fide"
    scoring: Scoring = field(default_factory=Scoring)
    accelerated: bool = False
    strict: bool = False
    late_entry: bool = True
    catch_up: CatchUp = CatchUp.ZERO
    half_point_byes: int = 2
    games: int = 1
    check_in: bool = False
    third_place: bool = False
    decider: Decider = Decider.REPLAY
    partners: Partners = Partners.FIXED
    # None is one and a half times the field.
    top_value: int | None = None
    shares: KeizerShares = field(default_factory=KeizerShares)
    # Keizer: the rounds that must pass before two players meet again.
    rematch_after: int = 4
    online: bool = False
    site_ratings: bool = False
