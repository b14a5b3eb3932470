"""The ratings and scores beside the names in a round's pairings, as far as a phone has room."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from statistics import median_low
from typing import NamedTuple

from bot.model.tournament import Tournament
from bot.text.wording import Words
from engine.tournament.games import GameKind, Round
from engine.tournament.settings import FormatName

# Ordinary text is narrower than a table's, so a line holds more than a table's 34 characters.
_PHONE_LINE = 42
_AROUND_THE_NAMES = len("1.  –  · 1-0")
# Adding up more results than this for every edit of a post would hold up the event loop.
_MOST_RESULTS = 2000


class Figures(NamedTuple):
    # Writes a player as `Ada (1850, 2½)`, with the score before the round.
    name: Callable[[int], str]
    # Says what the figures are, where one of them is a score.
    key: str = ""


def for_round(words: Words, tournament: Tournament, round_: Round) -> Figures:
    """Every board shows the same figures: as many as fit without taking another line."""
    players, scores = tournament.state.players, _scores_before(tournament, round_.number)

    def written(player: int, with_rating: bool) -> str:
        name, rating = tournament.name(player), with_rating and players[player].rating
        score = words.points(scores[player]) if player in scores else ""
        figures = f"{rating}, {score}" if rating and score else rating or score
        return f"{name} ({figures})" if figures else name

    # A replay that is added later must not make the figures come and go.
    boards = [game for game in round_.games if game.kind is GameKind.REGULAR][:40]

    def lines(name: Callable[[int], str]) -> int:
        lengths = [len(name(game.white)) + len(name(game.black)) for game in boards]
        return (median_low(lengths or [0]) + _AROUND_THE_NAMES - 1) // _PHONE_LINE

    bare = lines(tournament.name)
    for with_rating in True, False:
        name = cache(partial(written, with_rating=with_rating))
        if lines(name) == bare:
            rated = with_rating and any(player.rating for player in players.values())
            key = words("figures-rating-and-score" if rated else "figures-score")
            return Figures(name, key if scores else "")
    return Figures(tournament.name)


def _scores_before(tournament: Tournament, number: int) -> dict[int, Fraction]:
    state, rules = tournament.state, tournament.rules
    # A knockout has no scores, and Keizer's are not the sum of the results.
    if number == 1 or state.settings.format is FormatName.KEIZER or rules.bracket(state):
        return {}
    if len(state.players) * number > _MOST_RESULTS:
        return {}
    return rules.scoresheet(state, number - 1).points
