"""What records 240, 300, 320 and 330 say about each round."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine.crosstable import Mark
from engine.trf.instructions import Instructions
from engine.trf.reader import Records
from engine.trf.refusals import Part, TrfUnknownPlayer
from engine.trf.report import MAX_ROUNDS
from engine.trf.teams.statements import TrfBadTeamRecord, TrfUnknownTeam
from engine.trf.text import Line

FORFEIT_SIGNS = {"+": Mark.FORFEIT_WIN, "-": Mark.FORFEIT_LOSS}
_EXAMPLES = {"300": "300   1   2   6    9   10 0000   12", "330": "330 +-   1   2   6"}

LineUp = list[int | None]


@dataclass(slots=True)
class RoundRecords:
    byes: dict[int, Mark] = field(default_factory=dict)
    # By the White team and the other team.
    forfeits: dict[tuple[int, int], tuple[Mark, Mark]] = field(default_factory=dict)
    line_ups: dict[int, LineUp] = field(default_factory=dict)
    # The opposing team that each line-up names.
    opponents: dict[int, int] = field(default_factory=dict)


@contextmanager
def naming_teams() -> Iterator[None]:
    """For the records that players' files have too, whose numbers are here those of teams."""
    try:
        yield
    except TrfUnknownPlayer as refusal:
        raise TrfUnknownTeam(refusal.line, refusal.number) from None


def read_round_records(
    records: Records, teams: Mapping[int, int], players: Mapping[int, int]
) -> defaultdict[int, RoundRecords]:
    """By round. `teams` and `players` turn the file's numbers into the report's."""
    rounds: defaultdict[int, RoundRecords] = defaultdict(RoundRecords)

    def team_of(line: Line, text: str) -> int:
        number = line.whole(text, Part.NUMBER)
        if number not in teams:
            raise TrfUnknownTeam(line.number, number)
        return teams[number]

    def player_of(line: Line, text: str) -> int | None:
        number = line.whole(text or "0", Part.NUMBER)
        if number and number not in players:
            raise TrfUnknownPlayer(line.number, number)
        return players.get(number)

    with naming_teams():
        for round, team, mark in Instructions(teams).byes(records.all("240"), 0):
            rounds[round].byes[team] = mark
    for line in records.all("320"):
        for round, start in enumerate(range(14, len(line.text) + 1, 4)[:MAX_ROUNDS], 1):
            if (text := line.columns(start, start + 3)).strip("0"):
                rounds[round].byes[team_of(line, text)] = Mark.PAIRING_BYE
    for line in records.all("330"):
        signs, *numbers = line.value.split()
        if signs not in ("+-", "-+", "--") or len(numbers) != 3:
            raise TrfBadTeamRecord(line.number, "330", _EXAMPLES["330"])
        pair = team_of(line, numbers[1]), team_of(line, numbers[2])
        marks = FORFEIT_SIGNS[signs[0]], FORFEIT_SIGNS[signs[1]]
        rounds[line.round(numbers[0])].forfeits[pair] = marks
    for line in records.all("300"):
        numbers = line.columns(4, 15).split()
        if len(numbers) != 3:
            raise TrfBadTeamRecord(line.number, "300", _EXAMPLES["300"])
        stated, team = rounds[line.round(numbers[0])], team_of(line, numbers[1])
        starts = range(16, len(line.text) + 1, 5)
        stated.line_ups[team] = [player_of(line, line.columns(n, n + 4)) for n in starts]
        if numbers[2].strip("0"):
            stated.opponents[team] = team_of(line, numbers[2])
    return rounds
