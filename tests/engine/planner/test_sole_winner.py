from pytest import approx

from engine.planner.sole_winner import round_robin_chance, swiss_chances


def test_two_players_have_a_winner_unless_they_draw():
    assert swiss_chances(2, 1, 30) == {1: approx(0.7, abs=0.03)}
    assert round_robin_chance(2, 1, 30) == approx(0.7, abs=0.03)


def test_without_draws_the_minimum_is_a_knockout():
    chances = swiss_chances(8, 3, 0)
    assert (chances[2], chances[3]) == (0, 1)
    assert 0.5 < chances[4] < 1


def test_four_players_after_one_round():
    # One game is drawn and the other is not.
    assert swiss_chances(4, 1, 20)[1] == approx(2 * 0.2 * 0.8, abs=0.03)


def test_the_same_question_gets_the_same_answer():
    assert swiss_chances(11, 5, 20) == swiss_chances(11, 5, 20)


def test_there_is_no_estimate_for_an_event_too_large_to_simulate():
    assert swiss_chances(1_000_000, 21, 20) == {}
    assert round_robin_chance(60, 1, 20) is None
