"""The rule of club ratings, with figures worked out from FIDE's tables."""

import pytest

from engine.ratings import RatedGame, Rating, Speed, after_round, performance, speed_of


@pytest.mark.parametrize(
    ("own", "games", "opponent", "score", "after"),
    [
        (1200_00, 0, 1200_00, 100, 1220_00),
        (1850_00, 30, 1700_00, 100, 1856_00),
        (1850_00, 29, 1700_00, 50, 1842_00),
        # A gap over 400 counts as 400, from either side.
        (1850_00, 30, 1400_00, 100, 1851_60),
        (1850_00, 30, 2900_00, 0, 1848_40),
        # The gap is between the shown values: 1204 and 1200, not 3.2 points.
        (1203_60, 30, 1200_40, 50, 1203_40),
        (1203_40, 30, 1199_60, 50, 1203_40),
    ],
)
def test_one_game(own, games, opponent, score, after):
    before = {1: Rating(own, games), 2: Rating(opponent)}
    assert after_round(before, [RatedGame(1, 2, score, 100 - score)])[1] == (after, games + 1)


def test_both_games_of_a_round_use_the_gap_from_before_it_and_k_changes_between_them():
    before = {1: Rating(1500_00, 29), 2: Rating(1500_00, 0)}
    after = after_round(before, [RatedGame(1, 2, 100, 0), RatedGame(2, 1, 0, 100)])
    assert after == {1: (1530_00, 31), 2: (1460_00, 2)}


def test_a_double_loss_costs_both_and_a_game_against_oneself_nobody():
    before = {1: Rating(1500_00), 2: Rating(1500_00)}
    assert after_round(before, [RatedGame(1, 2, 0, 0)]) == {1: (1480_00, 1), 2: (1480_00, 1)}
    assert after_round(before, [RatedGame(1, 1, 100, 0)]) == {}


@pytest.mark.parametrize(
    ("time", "speed"),
    [
        (None, Speed.STANDARD),
        ("G/1", Speed.BLITZ),
        ("G/5 +5", Speed.BLITZ),
        ("G/10 +1", Speed.RAPID),
        ("G/54 d5", Speed.RAPID),
        ("G/30 +30", Speed.STANDARD),
        ("20/60 SD/30", Speed.STANDARD),
    ],
)
def test_speeds(time, speed):
    assert speed_of(time) is speed


def test_performance():
    assert performance(5, 1500 + 1620 + 1710 + 1580 + 1690, 300) == 1692
    assert performance(0, 0, 0) is None
