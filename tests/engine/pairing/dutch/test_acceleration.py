from fractions import Fraction

from engine.crosstable import Scoring
from engine.pairing import dutch
from engine.pairing.acceleration import baku, group_a_size
from tests.engine.pairing.dutch.fields import field_after


def test_group_a_is_the_top_half_rounded_up_to_even():
    assert [group_a_size(players) for players in (0, 1, 8, 10, 161)] == [0, 1, 4, 6, 82]


def test_nine_rounds_have_three_full_and_two_half():
    half = Fraction(1, 2)
    assert baku([1, 2], 9, Scoring()) == dict.fromkeys([1, 2], (1, 1, 1, half, half))


def test_group_a_plays_among_itself():
    field = field_after(8, virtual_points=baku(range(1, 5), 5, Scoring()))
    assert dutch.pair(field).pairs == ((1, 3), (4, 2), (5, 7), (8, 6))
