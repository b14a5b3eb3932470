"""The ratings and scores beside the names in a round's pairings, as far as a phone has room."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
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
_REGULAR = GameKind.REGULAR


class Figures(NamedTuple):
    # Writes a player as `Ada (1850, 2½)`, with the score before the round.
    name: Callable[[int], str]
    # Says what the figures are, where one of them is a score.
    key: str = ""


def for_round(words: Words, tournament: Tournament, round_: Round) -> Figures:
    """Every board shows the same figures: as many as fit without taking another line."""
    # A replay that is added later must not make the figures come and go.
    boards = [(g.white, g.black) for g in round_.games if g.kind is _REGULAR][:40]
    fit = partial(_fitting, words, tournament, round_, boards)
    return tournament.round_memo.value("figures", (words, round_.number, boards), fit)


def _fitting(
    words: Words, tournament: Tournament, round_: Round, boards: list[tuple[int, int]]
) -> Figures:
    players, points = tournament.state.players, _scores_before(tournament, round_.number)
    scores = {player: words.points(own) for player, own in points.items()}
    bare = {player: tournament.name(player) for player in players}

    def written(player: int, with_rating: bool) -> str:
        rating = with_rating and players[player].rating
        score = scores.get(player, "")
        figures = f"{rating}, {score}" if rating and score else rating or score
        return f"{bare[player]} ({figures})" if figures else bare[player]

    def lines(names: dict[int, str]) -> int:
        lengths = [len(names[white]) + len(names[black]) for white, black in boards]
        return (median_low(lengths or [0]) + _AROUND_THE_NAMES - 1) // _PHONE_LINE

    for with_rating in True, False:
        names = {player: written(player, with_rating) for player in players}
        if lines(names) == lines(bare):
            rated = with_rating and any(player.rating for player in players.values())
            key = words("figures-rating-and-score" if rated else "figures-score")
            return Figures(names.__getitem__, key if scores else "")
    return Figures(bare.__getitem__)


def _scores_before(tournament: Tournament, number: int) -> dict[int, Fraction]:
    state, rules = tournament.state, tournament.rules
    # A knockout has no scores, and Keizer's are not the sum of the results.
    if number == 1 or state.settings.format is FormatName.KEIZER or rules.has_bracket(state):
        return {}
    if len(state.players) * number > _MOST_RESULTS:
        return {}
    return rules.scoresheet(state, number - 1).points
