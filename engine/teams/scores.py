"""What each round brought each team: from board results to match points and game points."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from engine.crosstable import FORFEITS, PLAYED, Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.teams.table import Match, Score, TeamRules, TeamTable

_WHITE, _BLACK = Colour.WHITE, Colour.BLACK
_WIN, _DRAW, _LOSS, _PENDING = Mark.WIN, Mark.DRAW, Mark.LOSS, Mark.PENDING
_FORFEIT_WIN, _FORFEIT_LOSS = Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS


class Outcome(NamedTuple):
    """One team's round. Points are whole numbers of the scorer's unit."""

    mark: Mark
    match_points: int
    game_points: int
    opponent: int | None = None
    colour: Colour | None = None

    def points(self, score: Score) -> int:
        return self.match_points if score is Score.MATCH_POINTS else self.game_points


class MatchScore(NamedTuple):
    """One side of a match. Until the last board is in, it is pending and has no match points."""

    mark: Mark
    match_points: Fraction
    game_points: Fraction


class Scorer:
    """Counts in whole units of a point, as fractions would take most of a pairing's time."""

    def __init__(
        self, rules: TeamRules, *, pending_as_draw: bool = False, also: Iterable[Fraction] = ()
    ) -> None:
        """`also` has other amounts that must be whole in the unit, such as virtual points."""
        scorings = rules.match_scoring, rules.scoring(Score.GAME_POINTS), rules.game_scoring
        amounts = [a for s in scorings for a in (s.win, s.draw, s.loss, s.pairing_bye)]
        self.unit = lcm(*{amount.denominator for amount in (*amounts, *also)})
        self._match, self._whole_match, self.game = map(self._worth, scorings)
        self._pending_as_draw = pending_as_draw
        if pending_as_draw:
            self.game[_PENDING] = self.game[_DRAW]

    def units(self, points: Fraction) -> int:
        return points.numerator * self.unit // points.denominator

    def outcomes(self, table: TeamTable) -> dict[int, list[Outcome]]:
        """Each team's rounds, in order."""
        absent = Outcome(Mark.ZERO_BYE, 0, 0)
        rows = {team: [absent] * len(table.rounds) for team in range(1, table.teams + 1)}
        for index, round in enumerate(table.rounds):
            for team, mark in round.byes.items():
                rows[team][index] = Outcome(mark, self._match[mark], self._whole_match[mark])
            for match in round.matches:
                rows[match.white][index], rows[match.black][index] = self.sides(match)
        return rows

    def sides(self, match: Match) -> tuple[Outcome, Outcome]:
        """The White team's outcome, then the other team's."""
        game = self.game
        white = black = 0
        played = pending = False
        for (first, second), _, _ in match.boards:
            white += game[first]
            black += game[second]
            if first in PLAYED:
                played = True
            elif first is _PENDING:
                pending = True
        if pending and not self._pending_as_draw:
            own = other = _PENDING
        # Where forfeits gave both sides points, FIDE's checker too calls the match played.
        elif played or pending or (white and black):
            own, other = (_WIN, _LOSS) if white > black else (_LOSS, _WIN)
            if white == black:
                own = other = _DRAW
        else:
            own, other = (_FORFEIT_WIN if points else _FORFEIT_LOSS for points in (white, black))
            white, black = self._whole_match[own], self._whole_match[other]
        return (
            Outcome(own, self._match[own], white, match.black, _WHITE),
            Outcome(other, self._match[other], black, match.white, _BLACK),
        )

    def _worth(self, scoring: Scoring) -> dict[Mark, int]:
        return {mark: self.units(scoring.points(mark)) for mark in Mark}


def match_score(match: Match, rules: TeamRules) -> tuple[MatchScore, MatchScore]:
    """The running or final score of the White team, then of the other."""
    scorer = Scorer(rules)
    white, black = (
        MatchScore(side.mark, *(Fraction(side.points(score), scorer.unit) for score in Score))
        for side in scorer.sides(match)
    )
    return white, black


def totals(table: TeamTable) -> dict[Score, dict[int, Fraction]]:
    """Each team's match points and game points so far."""
    scorer = Scorer(table.rules)
    rows = scorer.outcomes(table).items()
    return {
        score: {n: Fraction(sum(o.points(score) for o in row), scorer.unit) for n, row in rows}
        for score in Score
    }


def crosstable(table: TeamTable, score: Score) -> Crosstable:
    """The teams as if they were players and their matches games, in one of the two scores."""
    scorer = Scorer(table.rules)

    def cell(outcome: Outcome) -> Cell:
        points = Fraction(outcome.points(score), scorer.unit)
        return Cell(outcome.mark, points, outcome.opponent, outcome.colour)

    rows = scorer.outcomes(table)
    cards = tuple(Card(team, None, tuple(map(cell, row))) for team, row in rows.items())
    return Crosstable(cards, table.rules.scoring(score), table.planned_rounds, table.round_robin)


def board_points(table: TeamTable) -> dict[int, list[Fraction]]:
    """Each team's points by board, as C.07 article 12 counts them."""
    scorer = Scorer(table.rules)
    # The pairing bye is a win on every board here, whatever it paid.
    worth = scorer.game | {Mark.PAIRING_BYE: scorer.game[_WIN]}
    return {
        team: [Fraction(sum(worth[mark] for mark in marks), scorer.unit) for marks in boards]
        for team, boards in board_marks(table).items()
    }


def board_marks(table: TeamTable) -> dict[int, list[list[Mark]]]:
    """Each team's results by board. A bye or a whole-match forfeit stands on every board."""
    scorer = Scorer(table.rules)
    found: dict[int, list[list[Mark]]] = {
        team: [[] for _ in table.rules.board_colours] for team in range(1, table.teams + 1)
    }
    for round in table.rounds:
        for team, mark in round.byes.items():
            for marks in found[team]:
                marks.append(mark)
        for match in round.matches:
            for side, outcome in enumerate(scorer.sides(match)):
                for marks, board in zip(found[match[:2][side]], match.boards, strict=True):
                    marks.append(outcome.mark if outcome.mark in FORFEITS else board.marks[side])
    return found


def player_crosstable(table: TeamTable, ratings: Mapping[int, int | None]) -> Crosstable:
    """The games of these players, by number. A team's bye gives its players nothing."""
    scoring = table.rules.game_scoring
    points = {mark: scoring.points(mark) for mark in Mark}
    idle = Cell(Mark.ZERO_BYE, Fraction(0))
    rows = {player: [idle] * len(table.rounds) for player in sorted(ratings)}
    for index, round in enumerate(table.rounds):
        for match in round.matches:
            for board, usual in zip(match.boards, table.rules.board_colours, strict=True):
                first = board.colour or usual
                for side, colour in enumerate((first, first.other)):
                    mark, opponent = board.marks[side], board.players[1 - side]
                    if player := board.players[side]:
                        shown = colour if opponent else None
                        rows[player][index] = Cell(mark, points[mark], opponent, shown)
    cards = tuple(Card(player, ratings[player], tuple(row)) for player, row in rows.items())
    return Crosstable(cards, scoring, table.planned_rounds, table.round_robin)
