"""Finds a round's matches. A report lists games by player, and seldom says on which board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engine.crosstable import FORFEITS, Cell, Colour, Mark
from engine.teams.table import Board, Match, TeamRound
from engine.trf.teams.report import Team
from engine.trf.teams.round_records import LineUp, RoundRecords
from engine.trf.teams.statements import TrfMatchMismatch, TrfPlayerWithoutTeam

# The players of two teams at one board.
Seats = tuple[int | None, int | None]

# Programs differ in how they write a win against an empty board.
_UNOPPOSED_WINS = (Mark.FORFEIT_WIN, Mark.PAIRING_BYE, Mark.FULL_BYE)


@dataclass
class RoundReader:
    number: int
    # Each player's cell in this round, and the number of their line in the file.
    cells: dict[int, Cell]
    line_numbers: Mapping[int, int]
    teams: Mapping[int, Team]
    stated: RoundRecords

    def __post_init__(self) -> None:
        # A line-up may bring in a player from outside the team's list.
        team_of = {player: n for n, team in self.teams.items() for player in team.players}
        team_of |= {p: n for n, line_up in self.stated.line_ups.items() for p in line_up if p}
        self._team_of = team_of
        self._opponents: dict[int, int] = {}
        for player, cell in self.cells.items():
            if cell.opponent and player not in team_of:
                raise TrfPlayerWithoutTeam(self.line_numbers[player], self.number)
        games = [(team_of[p], team_of[c.opponent]) for p, c in self.cells.items() if c.opponent]
        listed = [pair for pair in self.stated.opponents.items() if self._fielded(pair[0])]
        for one, other in (*self.stated.forfeits, *games, *listed):
            self._meet(one, other)
            self._meet(other, one)
        self.pairs = [pair for pair in sorted(self._opponents.items()) if pair[0] < pair[1]]

    def seats(self, one: int, other: int) -> list[Seats]:
        """The boards of a match in order, as far as the file has anybody at them."""
        line_ups = self.stated.line_ups
        if one not in line_ups and other in line_ups:
            return [(second, first) for first, second in self.seats(other, one)]
        own, theirs = self._line_up(one), self._line_up(other)
        seats = list(zip_longest(own, theirs)) if other in line_ups else self._merged(own, theirs)
        seated = {player for pair in seats for player in pair}
        for team, side in (one, 0), (other, 1):
            facing = ((pair[side], pair[1 - side]) for pair in seats)
            if not seated.issuperset(self._fielded(team)) or any(
                player and self.cells[player].opponent not in (None, opponent)
                for player, opponent in facing
            ):
                raise self._mismatch(team, "line-up")
        while seats and seats[-1] == (None, None):
            seats.pop()
        return seats

    def idle_players(self, team: int) -> list[int]:
        """Those without a board, if the file leaves the team's line-up to be worked out."""
        if team in self.stated.line_ups:
            return []
        return [p for p in self._roster(team) if self.cells[p].mark is Mark.ZERO_BYE]

    def round(self, colours: Sequence[Colour]) -> TeamRound:
        byes = dict(self.stated.byes)
        for team in self.teams.keys() - self._opponents.keys() - byes.keys():
            # Without a record of the team's own, its players' cells may show the bye.
            marks = {self.cells[player].mark for player in self._roster(team)}
            for mark in Mark.HALF_BYE, Mark.FORFEIT_WIN, Mark.FULL_BYE, Mark.PAIRING_BYE:
                if mark in marks:
                    byes[team] = Mark.FULL_BYE if mark is Mark.FORFEIT_WIN else mark
        return TeamRound(tuple(self._match(*pair, colours) for pair in self.pairs), byes)

    def _meet(self, team: int, other: int) -> None:
        if team == other or self._opponents.setdefault(team, other) != other:
            raise self._mismatch(team, "opponents")
        if team in self.stated.byes:
            raise self._mismatch(team, "bye")

    def _roster(self, team: int) -> list[int]:
        return [player for player in self.teams[team].players if self._team_of[player] == team]

    def _fielded(self, team: int) -> list[int]:
        cells = ((player, self.cells[player]) for player in self._roster(team))
        return [player for player, cell in cells if cell.opponent or cell.mark in _UNOPPOSED_WINS]

    def _line_up(self, team: int) -> LineUp:
        return self.stated.line_ups.get(team) or [*self._fielded(team)]

    def _merged(self, own: LineUp, theirs: LineUp) -> list[Seats]:
        """Goes by the first team's order, and fits in the other's unopposed players by theirs."""
        waiting = [player for player in theirs if player and not self.cells[player].opponent]
        gaps = own.count(None)
        seats: list[Seats] = []
        for player in own:
            if player is None:
                seats.append((None, waiting.pop(0) if waiting else None))
                gaps -= 1
                continue
            opponent = self.cells[player].opponent
            ahead = theirs[: theirs.index(opponent)] if opponent in theirs else []
            while len(waiting) > gaps and waiting[0] in ahead:
                seats.append((None, waiting.pop(0)))
            seats.append((player, opponent))
        return seats + [(None, player) for player in waiting]

    def _match(self, one: int, other: int, colours: Sequence[Colour]) -> Match:
        forfeits = self.stated.forfeits
        seats = self.seats(one, other)
        if len(seats) > len(colours):
            raise self._mismatch(one, "boards")
        seats += [(None, None)] * (len(colours) - len(seats))
        shown = [self.cells[first].colour if first else None for first, _ in seats]
        as_white = (own is usual for own, usual in zip(shown, colours, strict=True) if own)
        white, black = one, other
        if (other, one) in forfeits or ((one, other) not in forfeits and not next(as_white, True)):
            white, black, seats = other, one, [(second, first) for first, second in seats]
        boards = [self._board(pair, usual) for pair, usual in zip(seats, colours, strict=True)]
        if marks := forfeits.get((white, black)):
            if any(board.marks[0] not in (*FORFEITS, Mark.PENDING) for board in boards):
                raise self._mismatch(white, "forfeit")
            boards = [board._replace(marks=marks) for board in boards]
        return Match(white, black, tuple(boards))

    def _board(self, seats: Seats, usual: Colour) -> Board:
        colour = self.cells[seats[0]].colour if seats[0] else None
        marks = self._mark(seats[0]), self._mark(seats[1])
        return Board(marks, seats, None if colour is usual else colour)

    def _mark(self, player: int | None) -> Mark:
        if player is None:
            return Mark.FORFEIT_LOSS
        cell = self.cells[player]
        if cell.opponent:
            return cell.mark
        return Mark.FORFEIT_WIN if cell.mark in _UNOPPOSED_WINS else Mark.FORFEIT_LOSS

    def _mismatch(self, team: int, cause: str) -> TrfMatchMismatch:
        return TrfMatchMismatch(self.number, self.teams[team].name or str(team), cause)
