"""What a club remembers, as plain data: rating lists, profiles, seasons and the roll of honour.

Nothing here is worded, so a chat message, a file and a web page can show the same figures.
"""

from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

from engine.crosstable import Colour
from engine.immutable import immutable
from engine.ratings import Speed
from engine.seasons import SeasonRules

# A rating's recent change is over this many days.
RECENT_DAYS = 30


@dataclass(frozen=True, slots=True)
class ListedRating:
    rank: int
    member: int
    name: str
    rating: int
    games: int
    # None if the member has not played for `RECENT_DAYS`.
    change: int | None


# The lists that have anybody on them, each from the highest rating down.
RatingLists = dict[Speed, tuple[ListedRating, ...]]


@immutable()
class RatingChange:
    """What a result did to one player's rating."""

    name: str
    change: int
    # The new rating, unless something later has moved it again.
    rating: int | None


@dataclass(frozen=True, slots=True)
class Score:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> Fraction:
        return self.wins + Fraction(self.draws, 2)


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """A game from one member's side."""

    title: str
    round: int
    paired: datetime
    colour: Colour
    score: Fraction
    opponent: str
    # Their club rating before the round. None if the game was not rated.
    opponent_rating: int | None


@dataclass(frozen=True, slots=True)
class Placing:
    tournament: int
    title: str
    # None while the tournament is running.
    place: int | None
    shared: bool
    field: int


@dataclass(frozen=True, slots=True)
class RatingRecord:
    """A member's past on one list."""

    speed: Speed
    rating: int
    games: int
    peak: int
    performance: int | None
    # The rating that they started on, then the one after each round. Oldest first.
    history: tuple[tuple[datetime, int], ...]


@dataclass(frozen=True, slots=True)
class Profile:
    member: int
    name: str
    # The list with the most games comes first.
    ratings: tuple[RatingRecord, ...]
    # These two are newest first.
    events: tuple[Placing, ...]
    recent: tuple[PlayedGame, ...]
    as_white: Score
    as_black: Score
    best_win: PlayedGame | None

    @property
    def titles(self) -> tuple[Placing, ...]:
        return tuple(event for event in self.events if event.place == 1)


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """Two members' games against each other, from the side of the first."""

    name: str
    opponent: str
    score: Score
    recent: tuple[PlayedGame, ...]


@dataclass(frozen=True, slots=True)
class Season:
    id: int
    club: int
    name: str
    rules: SeasonRules
    started: datetime
    closed: datetime | None = None


@dataclass(frozen=True, slots=True)
class SeasonRow:
    rank: int
    member: int
    # None for somebody who was erased.
    name: str | None
    points: Fraction
    events: int
    games: int
    # The rating points won or lost in the season's games, on all lists.
    gain: int


@dataclass(frozen=True, slots=True)
class SeasonTable:
    season: Season
    tournaments: int
    rows: tuple[SeasonRow, ...]

    @property
    def most_improved(self) -> tuple[SeasonRow, ...]:
        most = max((row.gain for row in self.rows), default=0)
        return tuple(row for row in self.rows if row.gain == most > 0)

    @property
    def most_games(self) -> tuple[SeasonRow, ...]:
        most = max((row.games for row in self.rows), default=0)
        return tuple(row for row in self.rows if row.games == most > 0)


@dataclass(frozen=True, slots=True)
class Honour:
    """A finished tournament on the roll of honour."""

    tournament: int
    title: str
    finished: datetime
    # Each is a player, or the players of a pair or team.
    winners: tuple[tuple[str, ...], ...]
    players: int
