"""Why a team report cannot be used, and what had to be assumed. Numbers are the file's own."""

from dataclasses import dataclass

from engine.statements import Refusal, Statement


@dataclass
class TrfHasNoTeams(Refusal):
    pass


@dataclass
class TrfBadTeamRecord(Refusal):
    line: int
    record: str
    example: str


@dataclass
class TrfUnknownTeam(Refusal):
    line: int
    number: int


@dataclass
class TrfTeamRepeated(Refusal):
    line: int
    number: int


@dataclass
class TrfPlayerInTwoTeams(Refusal):
    line: int
    number: int


@dataclass
class TrfPlayerWithoutTeam(Refusal):
    line: int
    round: int


@dataclass
class TrfMatchMismatch(Refusal):
    """`cause` is `opponents`, `bye`, `forfeit`, `boards` or `line-up`."""

    round: int
    name: str
    cause: str


@dataclass
class TrfTeamRoundRobinOffTable(Refusal):
    round: int


@dataclass
class TrfTeamsCannotBePaired(Refusal):
    round: int


@dataclass
class TrfTeamTakenAsAbsent(Statement):
    round: int
    name: str


@dataclass
class TrfEmptyBoardWinAssumed(Statement):
    round: int
    name: str


@dataclass
class TrfEarlyForfeitIgnored(Statement):
    round: int
