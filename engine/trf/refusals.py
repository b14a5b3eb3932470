"""Why a report file cannot be used. `number` is a starting number as the file has it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.statements import Refusal


class Part(StrEnum):
    NUMBER = "number"
    RATING = "rating"
    ROUNDS = "rounds"
    COLOUR = "colour"
    POINTS = "points"
    BYE = "bye"


@dataclass
class TrfTooLarge(Refusal):
    pass


@dataclass
class TrfHasNoPlayers(Refusal):
    pass


@dataclass
class TrfOfTeams(Refusal):
    line: int


@dataclass
class TrfBadValue(Refusal):
    line: int
    part: Part
    text: str


@dataclass
class TrfBadRound(Refusal):
    line: int
    round: int
    column: int
    text: str


@dataclass
class TrfColumnsShifted(Refusal):
    line: int


@dataclass
class TrfNumberRepeated(Refusal):
    line: int
    number: int
    other_line: int


@dataclass
class TrfUnknownPlayer(Refusal):
    line: int
    number: int


@dataclass
class TrfGameMismatch(Refusal):
    """`cause` is `self`, `opponent`, `colour` or `result`."""

    line: int
    round: int
    other_line: int
    cause: str


@dataclass
class TrfBonusPoints(Refusal):
    line: int


@dataclass
class TrfRoundInPlay(Refusal):
    round: int


@dataclass
class TrfAllRoundsPaired(Refusal):
    rounds: int
