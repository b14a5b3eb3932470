"""What a report file says about a team event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations

from engine.crosstable import Mark
from engine.pairing.field import NoLegalPairing, Pairing
from engine.statements import Statement
from engine.teams import swiss
from engine.teams.berger import berger_round
from engine.teams.table import TeamField, TeamTable
from engine.trf.refusals import TrfAllRoundsPaired, TrfRoundInPlay
from engine.trf.report import KeptApart, Report
from engine.trf.teams.statements import TrfTeamRoundRobinOffTable, TrfTeamsCannotBePaired


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    # The players' numbers in the report, in board order, with the reserves last.
    players: tuple[int, ...]
    short_name: str = ""
    place: int | None = None
    # Set by the reader, whose pairing numbers always run 1, 2, 3 even if the file's do not.
    file_number: int | None = field(default=None, compare=False)
    # The strength factor of record 310, such as an average rating.
    strength: str = ""


@dataclass(frozen=True, slots=True)
class TeamReport:
    # The header and the players. Of its table the writer takes only the ratings.
    event: Report
    teams: Mapping[int, Team]
    table: TeamTable
    # These three are like a `Report`'s, but name teams.
    kept_apart: tuple[KeptApart, ...] = ()
    virtual_points: Mapping[int, Sequence[Fraction]] = field(default_factory=dict)
    future_byes: Mapping[int, Mapping[int, Mark]] = field(default_factory=dict)
    # What the reader had to assume.
    notes: tuple[Statement, ...] = field(default=(), compare=False)

    def file_number(self, team: int) -> int:
        return self.teams[team].file_number or team

    def next_pairing(self) -> Pairing:
        """The next round, by C.04.6 or by the Berger tables."""
        table = self.table
        paired = len(table.rounds)
        if paired >= table.planned_rounds and (table.round_robin or not self.event.open_ended):
            raise TrfAllRoundsPaired(table.planned_rounds)
        if table.round_robin:
            return self._next_berger_round()
        boards = (b for round in table.rounds[-1:] for m in round.matches for b in m.boards)
        if any(Mark.PENDING in board.marks for board in boards):
            raise TrfRoundInPlay(paired)
        try:
            return swiss.pair(self.field_before(paired + 1))
        except NoLegalPairing as refusal:
            raise TrfTeamsCannotBePaired(refusal.round) from refusal

    def field_before(self, round: int) -> TeamField:
        """The field as it stood when `round` was to be paired."""
        table = self.table
        planned = table.planned_rounds
        if round > len(table.rounds):
            absent = frozenset(self.future_byes.get(round, ()))
            if self.event.open_ended:
                # The last two rounds have rules of their own, and nothing says that this is one.
                planned = round + 2
        else:
            held = table.rounds[round - 1]
            present = {team for match in held.matches for team in (match.white, match.black)}
            present |= {team for team, mark in held.byes.items() if mark is Mark.PAIRING_BYE}
            absent = frozenset(self.teams.keys() - present)
        kept_apart = frozenset(
            frozenset(pair)
            for group in self.kept_apart
            if group.first_round <= round <= group.last_round
            for pair in combinations(group.players, 2)
        )
        before = replace(table, rounds=table.rounds[: round - 1], planned_rounds=planned)
        return TeamField(before, absent, kept_apart, self.virtual_points)

    def _next_berger_round(self) -> Pairing:
        table = self.table
        for number, round in enumerate(table.rounds, 1):
            # A league may give colours by venue, so only the opponents have to agree.
            due = {frozenset(pair) for pair in berger_round(table.teams, number).pairs}
            if any(frozenset((match.white, match.black)) not in due for match in round.matches):
                raise TrfTeamRoundRobinOffTable(number)
        return berger_round(table.teams, len(table.rounds) + 1)
