"""The ratings and scores beside the names in a round's pairings, as far as a phone has room."""

from collections.abc import Callable
from fractions import Fraction
from statistics import median_low

from bot.model.tournament import Tournament
from bot.text.wording import Words
from engine.tournament.games import Round
from engine.tournament.settings import FormatName

# Ordinary text is narrower than a table's, so a line holds more than a table's 34 characters.
_PHONE_LINE = 42
_AROUND_THE_NAMES = len("1.  –  · 1-0")
# Adding up more results than this for every edit of a post would hold up the event loop.
_MOST_RESULTS = 2000


def namer(words: Words, tournament: Tournament, round_: Round) -> Callable[[int], str]:
    """Returns what writes a player as `Ada (1850, 2½)`, with the score before that round.

    All boards show the same figures: as many as keep a typical board on as few lines as before.
    """
    players, scores = tournament.state.players, _scores_before(tournament, round_.number)

    def written(player: int, with_rating: bool, with_score: bool) -> str:
        rating, score = players[player].rating, scores.get(player)
        figures = [str(rating)] if with_rating and rating else []
        figures += [words.points(score)] if with_score and score is not None else []
        name = tournament.name(player)
        return f"{name} ({', '.join(figures)})" if figures else name

    def lines(with_rating: bool, with_score: bool) -> int:
        lengths = [
            sum(len(written(each, with_rating, with_score)) for each in (game.white, game.black))
            for game in round_.games[:40]
        ]
        return (median_low(lengths or [0]) + _AROUND_THE_NAMES - 1) // _PHONE_LINE

    bare = lines(False, False)
    shown = next(
        each for each in ((True, True), (False, True), (False, False)) if lines(*each) == bare
    )
    return lambda player: written(player, *shown)


def _scores_before(tournament: Tournament, number: int) -> dict[int, Fraction]:
    state, rules = tournament.state, tournament.rules
    # A knockout has no scores, and Keizer's are not the sum of the results.
    if number == 1 or state.settings.format is FormatName.KEIZER or rules.bracket(state):
        return {}
    if len(state.players) * number > _MOST_RESULTS:
        return {}
    sheet = rules.scoresheet(state, number - 1)
    cards = zip(sheet.sides, sheet.table.cards, strict=True)
    return {player: card.points for side, card in cards for player in side}
