import pickle
from fractions import Fraction

import pytest

from bot.runtime.packing import pack, unpack
from engine.tournament.games import Game, Method, Round


@pytest.mark.parametrize("length", [0, 250, 251, 500, 1001])
def test_a_value_comes_back_whole_however_long_its_tuples_are(length):
    games = tuple(Game(n, 1, n, 2 * n, 2 * n + 1) for n in range(length))
    nested = (tuple(range(length)),) * 300
    value = {"round": Round(1, Method.DUTCH, games), "more": [nested, Fraction(1, 2)]}
    assert unpack(pack(value)) == value


def test_a_long_tuple_is_written_in_pieces():
    with pytest.raises(pickle.UnpicklingError, match="persistent"):
        pickle.loads(pack(tuple(range(1000))))
