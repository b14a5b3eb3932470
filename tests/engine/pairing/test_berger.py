from itertools import combinations, permutations

import pytest

from engine.pairing.berger import berger_table

PUBLISHED = {
    4: "1-4 2-3 | 4-3 1-2 | 2-4 3-1",
    6: "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5 | 8-5 6-4 7-3 1-2 | 2-8 3-1 4-7 5-6 | 8-6 7-5 1-4 2-3 | "
    "3-8 4-2 5-1 6-7 | 8-7 1-6 2-5 3-4 | 4-8 5-3 6-2 7-1",
}


@pytest.mark.parametrize("size", PUBLISHED)
def test_tables_are_those_that_fide_publishes(size):
    rounds = (" ".join(f"{w}-{b}" for w, b in games) for games in berger_table(size))
    assert " | ".join(rounds) == PUBLISHED[size]
    assert berger_table(size - 1) == berger_table(size)


def test_a_double_table_swaps_the_last_two_rounds_of_the_first_cycle_only():
    single, double = berger_table(6), berger_table(6, 2)
    assert double[:5] == tuple(single[number - 1] for number in (1, 2, 3, 5, 4))
    assert double[5:] == tuple(tuple((b, w) for w, b in games) for games in single)


@pytest.mark.parametrize("size", range(2, 26, 2))
def test_all_play_all_and_nobody_has_a_colour_three_times_running(size):
    numbers = range(1, size + 1)
    single = [tuple(sorted(game)) for games in berger_table(size) for game in games]
    double = [game for games in berger_table(size, 2) for game in games]
    assert sorted(single) == list(combinations(numbers, 2))
    assert sorted(double) == list(permutations(numbers, 2))
    for player in numbers:
        colours = "".join("WB"[game.index(player)] for game in double if player in game)
        assert "WWW" not in colours
        assert "BBB" not in colours
