"""Tie-breaks from ratings (C.07 article 10). With anyone unrated, they have no value at all."""

from bisect import bisect_left
from dataclasses import replace
from fractions import Fraction

from engine.crosstable import Mark
from engine.tiebreaks.codes import Code
from engine.tiebreaks.sheet import Round, Rule, Sheet
from engine.tiebreaks.working import Method, Term, Working, half_up, mean

# fmt: off
# FIDE B.02 8.1.1: the rating difference that a score of 50%, 51%, ... 100% stands for.
_DIFFERENCES = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65,
    72, 80, 87, 95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)
# B.02 8.1.2: the largest lead in rating at which a player expects 50%, 51%, ... 99%.
_LEADS = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68,
    76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# fmt: on
_PERCENT = {Mark.WIN: 100, Mark.DRAW: 50}


def rating_difference(percent: int) -> int:
    """Table 8.1.1: how far above their opponents a player with this score has played."""
    return _DIFFERENCES[percent - 50] if percent >= 50 else -_DIFFERENCES[50 - percent]


def expected_percent(lead: int) -> int:
    """Table 8.1.2: the score that a player expects with this lead in rating."""
    return 50 + bisect_left(_LEADS, lead) if lead >= 0 else 50 - bisect_left(_LEADS, -lead)


def average_rating(sheet: Sheet, code: Code, player: int) -> Working:
    """ARO, 10.1."""
    games = _rated_games(sheet, player)
    terms = [Term(game.number, opponent, sheet.ratings[opponent]) for opponent, game in games]
    return mean(terms, code, whole=True)


def performance(sheet: Sheet, code: Code, player: int) -> Working:
    """TPR, 10.2."""
    average = average_rating(sheet, code, player)
    if average.value is None:
        return Working(None, Method.PERFORMANCE)
    percent = half_up(Fraction(_scored(sheet, player), len(average.kept)))
    return Working(average.value + rating_difference(percent), Method.PERFORMANCE, average.kept)


def perfect_performance(sheet: Sheet, code: Code, player: int) -> Working:
    """PTP, 10.3."""
    terms = average_rating(sheet, code, player).kept
    if not terms:
        return Working(None, Method.PERFORMANCE)
    ratings = [int(term.amount) for term in terms]
    candidates = range(min(ratings) - 800, max(ratings) + 800)
    lowest = bisect_left(
        candidates,
        _scored(sheet, player),
        key=lambda own: sum(expected_percent(own - rating) for rating in ratings),
    )
    return Working(Fraction(candidates[lowest]), Method.PERFORMANCE, terms)


def average_performance(sheet: Sheet, code: Code, player: int) -> Working:
    """APRO, 10.4."""
    return _mean_of_opponents(sheet, performance, replace(code, base="TPR"), player)


def average_perfect_performance(sheet: Sheet, code: Code, player: int) -> Working:
    """APPO, 10.5."""
    return _mean_of_opponents(sheet, perfect_performance, replace(code, base="PTP"), player)


def own_rating(sheet: Sheet, code: Code, player: int) -> Working:
    """RTNG, 10.6."""
    return Working(Fraction(sheet.ratings[player]) if _all_rated(sheet) else None, Method.GIVEN)


def _all_rated(sheet: Sheet) -> bool:
    return len(sheet.ratings) == len(sheet.rows)


def _rated_games(sheet: Sheet, player: int) -> list[tuple[int, Round]]:
    return sheet.games(player, with_forfeits=False) if _all_rated(sheet) else []


def _scored(sheet: Sheet, player: int) -> int:
    """In hundredths of a point, on the scale of the rating system whatever the event's."""
    return sum(_PERCENT.get(game.mark, 0) for _, game in _rated_games(sheet, player))


def _mean_of_opponents(sheet: Sheet, rule: Rule, code: Code, player: int) -> Working:
    values = sheet.workings(rule, code)
    terms = [
        Term(game.number, opponent, int(values[opponent].value or 0))
        for opponent, game in _rated_games(sheet, player)
    ]
    return mean(terms, code, whole=True)
