from fractions import Fraction

import pytest

from engine.seasons import BadSeasonScoring, EventScore, SeasonRules, read_scale, season_totals


def placed(member, tournament, place, sharing=1, points=0):
    return EventScore(member, tournament, points, 3, 0, place, sharing)


def table(rules, scores):
    return [(row.rank, row.member, row.points) for row in season_totals(rules, scores)]


def test_the_best_three_by_place_with_a_shared_first():
    first = [placed(1, 1, 1), placed(1, 2, 3), placed(1, 4, 1, sharing=2)]
    second = [placed(2, 1, 2), placed(2, 2, 2), placed(2, 3, 1), placed(2, 4, 1, sharing=2)]
    rules = SeasonRules(read_scale("10,8,6,4,4,2,2,2,1,1"), best=3)
    assert table(rules, first + second) == [(1, 2, 27), (2, 1, 25)]


def test_a_tie_across_the_end_of_the_scale_shares_what_there_is():
    scores = [placed(member, 1, 2, sharing=3) for member in (1, 2, 3)] + [placed(4, 1, 5)]
    third = Fraction(8, 3)
    expected = [(1, 1, third), (1, 2, third), (1, 3, third), (4, 4, 0)]
    assert table(SeasonRules(read_scale("10 8")), scores) == expected


def test_two_entries_in_one_tournament_are_one_event():
    scores = [placed(1, 1, 1, points=250), placed(1, 1, 2, points=100), placed(1, 2, None, 1, 300)]
    assert table(SeasonRules(best=1), scores) == [(1, 1, Fraction(7, 2))]
    assert table(SeasonRules(read_scale("10,8")), scores) == [(1, 1, 10)]


@pytest.mark.parametrize(
    ("typed", "scale"),
    [("games", ()), ("Game points", ()), ("10-8-6", (10, 8, 6)), ("3, 1½, ½,", (3, 1.5, 0.5))],
)
def test_scales(typed, scale):
    assert read_scale(typed) == scale


@pytest.mark.parametrize("typed", ["", "places", "4,6,8", "0,0", "-3", "1e9", "1," * 101])
def test_what_is_no_scale(typed):
    with pytest.raises(BadSeasonScoring):
        read_scale(typed)
