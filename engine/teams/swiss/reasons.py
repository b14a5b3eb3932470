"""Why a team was paired as it was. `team` and `other_team` hold pairing numbers."""

from dataclasses import dataclass
from fractions import Fraction

from engine.statements import Statement
from engine.teams.swiss.colours import ColourRule


@dataclass(frozen=True)
class TeamHasBye(Statement):
    team: int
    score: Fraction


@dataclass(frozen=True)
class TeamPassedOverForBye(Statement):
    """`cause` is `barred` (C2), or `needed` if the other teams could not then be paired."""

    team: int
    cause: str


@dataclass(frozen=True)
class TeamsOnSameScore(Statement):
    team: int
    other_team: int
    score: Fraction


@dataclass(frozen=True)
class TeamMovedUp(Statement):
    """`cause` is `odd`, `met`, or `rest` if the lower teams could not otherwise be paired."""

    team: int
    score: Fraction
    other_team: int
    other_score: Fraction
    cause: str


@dataclass(frozen=True)
class TeamHasVirtualPoints(Statement):
    team: int
    points: Fraction


@dataclass(frozen=True)
class TeamsNotPaired(Statement):
    """`cause` is `met`, `apart`, `out`, `bracket`, `rest`, `colours`, `floats` or `order`."""

    team: int
    other_team: int
    cause: str


@dataclass(frozen=True)
class TeamHasWhite(Statement):
    team: int
    other_team: int
    rule: ColourRule
