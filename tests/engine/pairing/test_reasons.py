from fractions import Fraction

from engine.crosstable import Colour
from engine.pairing import reasons, simple
from tests.engine.pairing.fields import field_after


def why(field, player, rematches=False):
    return reasons.explain(field, simple.pair(field, rematches=rematches), player)


def test_round_one():
    assert why(field_after(5), 2) == [
        reasons.SwissOpening(2, 4, 2, 4),
        reasons.SwissColourByLot(2, Colour.BLACK),
    ]
    assert why(field_after(5), 5) == [reasons.SwissBye(5, 0, 5)]


def test_level_scores_and_a_colour_that_both_were_due():
    field = field_after(4, "1>3 2>4")
    assert why(field, 1)[1] == reasons.SwissColourDue(1, Colour.BLACK, "balance")
    assert why(field, 2) == [
        reasons.SwissLevelScores(2, 1, 1),
        reasons.SwissColourYielded(2, 1, Colour.BLACK, by_place=True),
    ]


def test_a_float_says_what_stood_in_the_way():
    field = field_after(4, "1>3 4<2", apart=[(3, 4)])
    assert why(field, 1)[:2] == [
        reasons.SwissUnevenScores(1, 4, 1, 0),
        reasons.SwissNearerElsewhere(1, 1),
    ]
    assert reasons.SwissNearerRuledOut(4, (3,), "apart") in why(field, 4)
    assert reasons.SwissNearerRuledOut(1, (2,), "met") in why(field_after(4, "1=2 3>4", "3>4"), 1)
    assert reasons.SwissNobodyNearer(1) in why(field_after(4, "1>2", absent=frozenset({2, 3})), 1)


def test_the_bye_names_those_passed_over():
    assert why(field_after(3, "1>2 3", "3<1 2"), 1)[1] == reasons.SwissByeSkipped((2, 3))
    assert why(field_after(3, apart=[(1, 2)]), 2)[1] == reasons.SwissByeOthersNeeded(1)


def test_a_broken_rule_is_owned_up_to():
    field = field_after(4, "1>3 2>4", "1>4 2>3")
    assert reasons.SwissColourPastLimit(2, Colour.WHITE) in why(field, 2)
    assert reasons.SwissMetAgain(1, 2, 1) in why(field_after(2, "1=2"), 1, rematches=True)
    assert reasons.SwissApartOverruled(1, 2) in why(field_after(2, apart=[(1, 2)]), 1, True)


def test_virtual_points_are_shown():
    field = field_after(4, virtual_points={1: [Fraction(1)], 2: [Fraction(1)]})
    assert why(field, 1)[:3] == [
        reasons.SwissVirtualPoints(1, 1),
        reasons.SwissVirtualPoints(2, 1),
        reasons.SwissLevelScores(1, 2, 1),
    ]
