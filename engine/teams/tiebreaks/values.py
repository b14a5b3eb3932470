"""The team tie-breaks that give each team a number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from propcache.api import cached_property

from engine.crosstable import Mark
from engine.statements import Refusal
from engine.teams.scores import board_marks, board_points, crosstable, totals
from engine.teams.table import Score, TeamTable
from engine.teams.tiebreaks.codes import EXTENDED_SB, TeamCode
from engine.tiebreaks.codes import Code
from engine.tiebreaks.opponents import buchholz
from engine.tiebreaks.ranking import values_of
from engine.tiebreaks.sheet import Sheet, sheet_of
from engine.tiebreaks.working import half_up, total

Values = Mapping[int, Fraction | None]
_LETTERS = {"M": Score.MATCH_POINTS, "G": Score.GAME_POINTS}
_WINS = {"WON": {Mark.WIN}, "WIN": {Mark.WIN, Mark.FORFEIT_WIN, Mark.FULL_BYE, Mark.PAIRING_BYE}}


@dataclass
class TooFewRoundsForSssc(Refusal):
    pass


class TeamSheets:
    """A team table as the tie-breaks see it: one sheet in each score."""

    def __init__(self, table: TeamTable) -> None:
        self.table = table
        self.primary = table.rules.primary
        self._sheets: dict[Score, Sheet] = {}
        # Game points count as they come in, before the match is over.
        self.totals = totals(table)

    def sheet(self, score: Score) -> Sheet:
        if score not in self._sheets:
            self._sheets[score] = sheet_of(crosstable(self.table, score), None)
        return self._sheets[score]

    @cached_property
    def board_points(self) -> dict[int, list[Fraction]]:
        return board_points(self.table)

    def values(self, team_code: TeamCode) -> Values:
        code, score = team_code.code, team_code.score or self.primary
        named = {
            "PTS": score,
            "MPTS": Score.MATCH_POINTS,
            "GPTS": Score.GAME_POINTS,
            "MPVGP": self.primary.other,
        }
        if code.base in named:
            return self.totals[named[code.base]]
        if code.base in EXTENDED_SB:
            return self._extended_sonneborn_berger(code)
        if code.base == "SSSC":
            return self._score_and_schedule_strength(code)
        if code.base == "BC":
            return {team: board_count(points) for team, points in self.board_points.items()}
        if code.base in _WINS and score is Score.GAME_POINTS:
            # In game points FIDE's checker counts games, not matches won on every board.
            return {
                team: Fraction(sum(mark in _WINS[code.base] for marks in boards for mark in marks))
                for team, boards in board_marks(self.table).items()
            }
        return values_of(self.sheet(score), code)

    def _extended_sonneborn_berger(self, code: Code) -> Values:
        """13.2. The second letter names the opponent's total, and the third the points scored."""
        theirs, own = (self.sheet(_LETTERS[letter]) for letter in code.base[1:3])
        uncut = Code("BH", forfeits_played=code.forfeits_played)
        values = {}
        for team, opponents in theirs.workings(buchholz, uncut).items():
            scored = {round.number: round.points for round in own.rows[team]}
            terms = [replace(t, amount=t.amount * scored[t.round]) for t in opponents.kept]
            values[team] = total(terms, code, theirs.unit * own.unit).value
        return values

    def _score_and_schedule_strength(self, code: Code) -> Values:
        """SSSC, 13.4, rounded to hundredths."""
        first, second = (self.table.rules.scoring(s) for s in (self.primary, self.primary.other))
        divisor = second.win and self.table.planned_rounds * first.win // second.win
        if not divisor:
            raise TooFewRoundsForSssc
        strength = values_of(self.sheet(self.primary), replace(code, base="BH"))
        return {
            team: Fraction(half_up(100 * (points + (strength[team] or Fraction(0)) / divisor)), 100)
            for team, points in self.totals[self.primary.other].items()
        }


def board_count(points: Sequence[Fraction]) -> Fraction:
    """BC, 12.1. The lower count is the better one."""
    return sum((board * scored for board, scored in enumerate(points, 1)), Fraction(0))
