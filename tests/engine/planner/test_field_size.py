import pytest

from engine.planner import field_size as size


@pytest.mark.parametrize(
    ("players", "minimum", "recommended", "covers", "practical"),
    list(
        zip(
            (8, 10, 12, 16, 20, 24, 30, 32, 40, 50, 64, 100, 128, 200),
            (3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 8),
            (3, 5, 5, 5, 5, 5, 5, 5, 7, 7, 7, 7, 7, 9),
            (8, 16, 16, 16, 32, 32, 32, 32, 64, 64, 64, 128, 128, 256),
            (4, 5, 6, 8, 10, 12, 15, 16, 20, 25, 32, 50, 64, 100),
            strict=True,
        )
    ),
)
def test_rounds_for_a_field(players, minimum, recommended, covers, practical):
    assert size.minimum_rounds(players) == minimum
    assert size.recommended_rounds(players) == recommended
    assert size.covers(minimum) == covers
    assert size.practical_maximum(players) == practical


def test_twenty_players_can_leave_two_perfect_scores_after_four_rounds():
    assert [size.perfect_scores(20, rounds) for rounds in (4, 5)] == [2, 1]


def test_hard_maximum_lets_each_player_of_an_odd_field_rest():
    assert [size.hard_maximum(players) for players in (2, 5, 6)] == [1, 5, 5]


def test_clear_winner_adds_a_round_to_the_minimum_where_there_is_one_to_add():
    assert [size.recommended_rounds(n, clear_winner=True) for n in (2, 8, 16, 24)] == [1, 4, 5, 6]


@pytest.mark.parametrize(
    ("players", "room", "advice"),
    [
        (6, None, "round-robin"),
        (7, None, "swiss"),
        (7, 6, "swiss"),
        (7, 7, "round-robin"),
        (10, 9, "round-robin"),
        (11, 30, "swiss"),
    ],
)
def test_format(players, room, advice):
    assert size.advised_format(players, room) == advice


def test_knockout_byes_fill_the_bracket():
    assert [size.knockout_byes(players) for players in (8, 11, 17)] == [0, 5, 15]
