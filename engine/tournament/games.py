"""Games, byes and the rounds that hold them."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import StrEnum

from propcache.api import cached_property

from engine.crosstable import Colour, Mark
from engine.immutable import immutable
from engine.tournament.teams import Match, TeamBye


class Result(StrEnum):
    WHITE_WINS = "1-0"
    DRAW = "1/2-1/2"
    BLACK_WINS = "0-1"
    WHITE_BY_FORFEIT = "+-"
    BLACK_BY_FORFEIT = "-+"
    DOUBLE_FORFEIT = "--"
    # Games that were played, for which an arbiter awards less than the whole point.
    WHITE_HALF = "1/2-0"
    BLACK_HALF = "0-1/2"
    DOUBLE_LOSS = "0-0"

    def mark(self, side: Colour) -> Mark:
        return _MARKS[self][side is Colour.BLACK]

    @property
    def reversed(self) -> "Result":
        """The same outcome with the colours swapped."""
        return _BY_MARKS[_MARKS[self][::-1]]

    @property
    def is_forfeit(self) -> bool:
        return Mark.FORFEIT_LOSS in _MARKS[self]

    @property
    def is_penalty(self) -> bool:
        return self in (Result.WHITE_HALF, Result.BLACK_HALF, Result.DOUBLE_LOSS)


_MARKS = {
    Result.WHITE_WINS: (Mark.WIN, Mark.LOSS),
    Result.DRAW: (Mark.DRAW, Mark.DRAW),
    Result.BLACK_WINS: (Mark.LOSS, Mark.WIN),
    Result.WHITE_BY_FORFEIT: (Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS),
    Result.BLACK_BY_FORFEIT: (Mark.FORFEIT_LOSS, Mark.FORFEIT_WIN),
    Result.DOUBLE_FORFEIT: (Mark.FORFEIT_LOSS, Mark.FORFEIT_LOSS),
    Result.WHITE_HALF: (Mark.DRAW, Mark.LOSS),
    Result.BLACK_HALF: (Mark.LOSS, Mark.DRAW),
    Result.DOUBLE_LOSS: (Mark.LOSS, Mark.LOSS),
}
_BY_MARKS: dict[tuple[Mark, ...], Result] = {marks: result for result, marks in _MARKS.items()}


class GameKind(StrEnum):
    REGULAR = "regular"
    REPLAY = "replay"
    ARMAGEDDON = "armageddon"


class GameStatus(StrEnum):
    PLAYED = "played"
    FORFEIT = "forfeit"
    PENDING = "pending"
    DISPUTED = "disputed"
    POSTPONED = "postponed"


class Backing(StrEnum):
    """Who or what vouches for a result."""

    REPORT = "report"  # one player's word
    CONCESSION = "concession"  # the loser's word, which needs no confirming
    AGREEMENT = "agreement"
    SITE = "site"  # the game itself, on a chess site
    RULING = "ruling"


@immutable()
class Seating:
    """Two players at one physical board."""

    board: int
    white: int
    black: int
    # A bughouse match's second board, where the side called White has the black pieces.
    reversed: bool = False

    def colour_of(self, player: int) -> Colour:
        return Colour.WHITE if player == self.white else Colour.BLACK

    def opponent_of(self, player: int) -> int:
        return self.black if player == self.white else self.white


@immutable()
class Game:
    """Whatever has one result: a game of chess, or both boards of a bughouse match."""

    id: int
    round: int
    board: int
    white: int
    black: int
    # Games of one pairing share its board and count from 1.
    leg: int = 1
    kind: GameKind = GameKind.REGULAR
    # White's partner and Black's. They play on the next board, with the other colours.
    partners: tuple[int, int] | None = None
    by_hand: bool = False
    result: Result | None = None
    backing: Backing | None = None
    reported_by: int | None = None
    disputed_by: int | None = None
    counterclaim: Result | None = None
    postponed: bool = False

    @property
    def players(self) -> tuple[int, ...]:
        return (self.white, self.black, *(self.partners or ()))

    def side(self, colour: Colour) -> tuple[int, ...]:
        return self.players[colour is Colour.BLACK :: 2]

    def side_of(self, player: int) -> Colour:
        return Colour.WHITE if player in self.players[::2] else Colour.BLACK

    def forfeited_by(self, away: Set[int]) -> Result | None:
        """The result if these players do not come; None if both sides are there."""
        white, black = (not away.isdisjoint(self.side(colour)) for colour in Colour)
        if white and black:
            return Result.DOUBLE_FORFEIT
        return Result.BLACK_BY_FORFEIT if white else Result.WHITE_BY_FORFEIT if black else None

    @property
    def seatings(self) -> tuple[Seating, ...]:
        first = Seating(self.board, self.white, self.black)
        if self.partners is None:
            return (first,)
        return first, Seating(self.board + 1, self.partners[1], self.partners[0], reversed=True)

    def seating_of(self, player: int) -> Seating:
        return next(each for each in self.seatings if player in (each.white, each.black))

    @property
    def counted(self) -> Result | None:
        """Returns the result that the standings use, which is None while it is disputed."""
        return self.result if self.disputed_by is None else None

    @property
    def is_open(self) -> bool:
        return self.result is None or self.disputed_by is not None

    @property
    def is_forfeit(self) -> bool:
        """Whether the result is a forfeit, even one that is disputed."""
        return self.result is not None and self.result.is_forfeit

    @property
    def status(self) -> GameStatus:
        if self.disputed_by is not None:
            return GameStatus.DISPUTED
        if self.result is None:
            return GameStatus.POSTPONED if self.postponed else GameStatus.PENDING
        return GameStatus.FORFEIT if self.result.is_forfeit else GameStatus.PLAYED


def games_of(games: Iterable[Game], player: int) -> list[Game]:
    return [g for g in games if player in (g.white, g.black) or player in (g.partners or ())]


@dataclass(frozen=True, slots=True)
class Bye:
    player: int
    mark: Mark
    # Present, but left without an opponent: the one to offer to a latecomer.
    unpaired: bool = False


class Method(StrEnum):
    """How a round came to be paired as it is."""

    DUTCH = "dutch"
    SIMPLE = "simple"
    # Not the system's own pairing, which would have made a later round impossible.
    LOOKAHEAD = "lookahead"
    # The system's own pairing, kept because the look-ahead ran out of steps.
    UNCHECKED = "unchecked"
    RELAXED = "relaxed"
    REMATCHES = "rematches"
    BERGER = "berger"
    BRACKET = "bracket"
    KEIZER = "keizer"
    ROTATION = "rotation"
    IMPORTED = "imported"
    TEAM_SWISS = "team-swiss"


@immutable(slots=False)
class Round:
    """One paired round. A player with neither a game nor a bye was absent."""

    number: int
    method: Method
    # By board, then leg.
    games: tuple[Game, ...]
    byes: tuple[Bye, ...] = ()
    # In a team event, every game belongs to one of these.
    matches: tuple[Match, ...] = ()
    team_byes: tuple[TeamBye, ...] = ()

    @cached_property
    def open_games(self) -> tuple[Game, ...]:
        return tuple([game for game in self.games if game.is_open])

    def match_of(self, team: int) -> Match | None:
        return next((match for match in self.matches if team in match.teams), None)

    def games_of(self, player: int) -> tuple[Game, ...]:
        return tuple(games_of(self.games, player))

    def games_at(self, board: int) -> tuple[Game, ...]:
        return tuple(
            game
            for game in self.games
            if game.board == board or (game.partners and game.board + 1 == board)
        )

    def bye_of(self, player: int) -> Bye | None:
        return next((bye for bye in self.byes if bye.player == player), None)
