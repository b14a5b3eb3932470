"""A team event's rules, and its rounds of matches. Teams are their pairing numbers, from 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from engine.crosstable import Colour, Mark, Scoring

MAX_BOARDS = 100
TWO_ONE_NIL = Scoring(Fraction(2), Fraction(1), Fraction(0), pairing_bye=Fraction(1))
THREE_ONE_NIL = Scoring(Fraction(3), Fraction(1), Fraction(0), pairing_bye=Fraction(1))


class Score(StrEnum):
    MATCH_POINTS = "MP"
    GAME_POINTS = "GP"

    @property
    def other(self) -> "Score":
        return Score.GAME_POINTS if self is Score.MATCH_POINTS else Score.MATCH_POINTS


class Preferences(StrEnum):
    """Which colour preferences a team Swiss honours. Type B adds mild ones to those of type A."""

    NONE = "none"
    TYPE_A = "a"
    TYPE_B = "b"


def alternating_colours(boards: int) -> tuple[Colour, ...]:
    """The usual colours of the White team: White on the odd boards."""
    return tuple(Colour.BLACK if board % 2 else Colour.WHITE for board in range(boards))


@dataclass(frozen=True, slots=True)
class TeamRules:
    # The White team's colour on each board. The White team is the one with White on board 1.
    board_colours: tuple[Colour, ...]
    primary: Score = Score.MATCH_POINTS
    match_scoring: Scoring = TWO_ONE_NIL
    game_scoring: Scoring = field(default_factory=Scoring)
    # The game points of the pairing bye, if it is not worth a draw on every board.
    bye_game_points: Fraction | None = None
    preferences: Preferences = Preferences.TYPE_A
    secondary_decides_colours: bool = True
    initial_colour: Colour = Colour.WHITE

    @property
    def boards(self) -> int:
        return len(self.board_colours)

    def scoring(self, score: Score) -> Scoring:
        """What a whole match is worth. In game points, that is one result on every board."""
        if score is Score.MATCH_POINTS:
            return self.match_scoring
        game, boards = self.game_scoring, self.boards
        bye = game.draw * boards if self.bye_game_points is None else self.bye_game_points
        return Scoring(game.win * boards, game.draw * boards, game.loss * boards, bye)


class Board(NamedTuple):
    """One game of a match. Both pairs give the White team's side first, whatever its colour."""

    # Each is a result, a forfeit or pending. An empty board is a forfeit loss.
    marks: tuple[Mark, Mark]
    players: tuple[int | None, int | None] = (None, None)
    # The colour of the White team's player, if it was not the one that the rules give.
    colour: Colour | None = None


class Match(NamedTuple):
    """A match has every board, in order. One that was forfeited whole has forfeits on all."""

    white: int
    black: int
    boards: tuple[Board, ...]


@dataclass(frozen=True, slots=True)
class TeamRound:
    """A team with neither a match nor a bye is absent, or rests, and scores nothing."""

    matches: tuple[Match, ...]
    byes: Mapping[int, Mark] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class TeamTable:
    teams: int
    rules: TeamRules
    rounds: tuple[TeamRound, ...]
    planned_rounds: int
    round_robin: bool = False


@dataclass(frozen=True, slots=True)
class TeamField:
    """Everything that decides the next round of a team Swiss."""

    table: TeamTable
    absent: frozenset[int] = frozenset()
    kept_apart: frozenset[frozenset[int]] = frozenset()
    # Acceleration: a team's virtual points for round 1, 2, ...; none past the end.
    virtual_points: Mapping[int, Sequence[Fraction]] = field(default_factory=dict)

    @property
    def round(self) -> int:
        return len(self.table.rounds) + 1
