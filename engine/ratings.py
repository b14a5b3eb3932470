"""Club ratings: Elo by FIDE's tables, with one list for each speed.

Ratings and scores are whole hundredths, so every value is exact.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine import time_control
from engine.crosstable import Colour, Mark
from engine.tiebreaks.ratings import expected_percent, rating_difference
from engine.tiebreaks.working import half_up
from engine.tournament.games import Game, GameKind, GameStatus, Result
from engine.tournament.state import TournamentState

STARTING_RATING = 1200
_NEWCOMER_K, _USUAL_K, _NEWCOMER_GAMES = 40, 20, 30
_WIDEST_GAP = 400
_SCORES = {Mark.WIN: 100, Mark.DRAW: 50, Mark.LOSS: 0}


class Speed(StrEnum):
    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"


class Rating(NamedTuple):
    hundredths: int
    games: int = 0

    @classmethod
    def starting_on(cls, entered: int | None) -> "Rating":
        return cls(100 * (entered or STARTING_RATING))

    @property
    def shown(self) -> int:
        return rounded(self.hundredths)


class RatedGame(NamedTuple):
    """A game between two members. After a penalty, the scores do not add up to a whole point."""

    white: int
    black: int
    white_score: int
    black_score: int


def rounded(hundredths: int) -> int:
    """Rounds half up."""
    return (hundredths + 50) // 100


@lru_cache(maxsize=256)
def speed_of(time: str | None) -> Speed:
    """FIDE's bands. No time control is standard, and anything faster than blitz is blitz."""
    if time is None:
        return Speed.STANDARD
    minutes = time_control.parse(time).minutes_per_player
    return Speed.BLITZ if minutes <= 10 else Speed.RAPID if minutes < 60 else Speed.STANDARD


def score_of(result: Result, colour: Colour) -> int | None:
    """Returns that side's score, or None for a forfeit."""
    return _SCORES.get(result.mark(colour))


def is_rated(state: TournamentState, game: Game) -> bool:
    """Forfeits, bughouse, Armageddon and games that are marked as unrated do not count."""
    ordinary = game.partners is None and game.kind is not GameKind.ARMAGEDDON
    rated = state.settings.rated and game.id not in state.unrated_games
    return rated and ordinary and game.status is GameStatus.PLAYED


def rated_game(game: Game, members: Mapping[int, int]) -> RatedGame:
    """Takes a game that `is_rated`, and each player's member."""
    white, black = ((game.counted and score_of(game.counted, side)) or 0 for side in Colour)
    return RatedGame(members[game.white], members[game.black], white, black)


def after_round(before: Mapping[int, Rating], games: Iterable[RatedGame]) -> dict[int, Rating]:
    """Returns the new ratings of those who played. Every game uses the gap from before the round.

    A member who met themselves, as merged members may have, is not rated for that game.
    """
    after: dict[int, Rating] = {}
    for white, black, white_score, black_score in games:
        if white == black:
            continue
        gap = max(-_WIDEST_GAP, min(before[white].shown - before[black].shown, _WIDEST_GAP))
        for member, score, lead in (white, white_score, gap), (black, black_score, -gap):
            hundredths, played = after.get(member) or before[member]
            k = _NEWCOMER_K if played < _NEWCOMER_GAMES else _USUAL_K
            after[member] = Rating(hundredths + k * (score - expected_percent(lead)), played + 1)
    return after


def performance(games: int, opponents_total: int, score: int) -> int | None:
    """The opponents' average rating, plus what FIDE's table 8.1.1 gives for the score."""
    if not games:
        return None
    percent = half_up(Fraction(score, games))
    return half_up(Fraction(opponents_total, games)) + rating_difference(percent)
