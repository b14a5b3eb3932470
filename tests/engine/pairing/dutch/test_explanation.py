from contextlib import suppress
from fractions import Fraction

from benchmarks.pairing_events import fields, varied_event
from bot.text.wording import words_for
from engine.crosstable import PLAYED, Colour
from engine.pairing import dutch
from engine.pairing.dutch import reasons
from engine.pairing.dutch.colours import Rule
from engine.pairing.dutch.reasons import Bar, Claim, Drawback, FloatCause
from engine.pairing.field import NoLegalPairing, Pairing
from tests.engine.pairing.dutch.fields import apart, field_after


def why(field, player):
    return dutch.explain(field, dutch.pair(field), player)


def test_round_one_in_words():
    assert [words_for("en").statement(each) for each in why(field_after(6), 2)] == [
        "2 and 5 were in the same group: 6 players with a score of 0.",
        "The top half plays the bottom half in order: of the 6 paired within the group,"
        " number 2 (2) meets number 5 (5).",
        "Neither had played yet, so 2 has Black from the starting colour,"
        " which alternates down the list of players.",
    ]


def test_an_opponent_passed_over():
    kept = field_after(4, kept_apart=apart((1, 3)))
    assert reasons.DutchPassedOver(1, 3, Bar.KEPT_APART) in why(kept, 1)
    assert reasons.DutchPassedOver(1, 3, Bar.MET) in why(field_after(4, "1=3 4=2"), 1)
    winners = field_after(8, "1>5 6<2 3>7 8<4")
    assert why(winners, 1)[1:] == [
        reasons.DutchPassedOver(1, 3, Drawback.COLOURS),
        reasons.DutchColourDue(1, Colour.BLACK, Claim.ONE_BEHIND),
    ]


def test_an_opponent_needed_by_someone_else():
    field = field_after(4, kept_apart=apart((2, 4)))
    assert reasons.DutchPassedOver(1, 3, Drawback.STRANDS) in why(field, 1)


def test_a_float_from_an_odd_group():
    field = field_after(6, "1>4 5<2 3>6")
    assert why(field, 3)[:3] == [
        reasons.DutchMovedDown(3, Fraction(1), FloatCause.ODD_GROUP),
        reasons.DutchLowestMoves(3),
        reasons.DutchTopOfLowerGroup(3, 4, Fraction(0)),
    ]


def test_the_opponent_of_a_downfloater_hears_of_it_too():
    assert why(field_after(6, "1>4 5<2 3>6"), 4)[:2] == [
        reasons.DutchPlaysUp(4, 3, Fraction(0)),
        reasons.DutchMovedDown(3, Fraction(1), FloatCause.ODD_GROUP),
    ]


def test_a_float_for_want_of_an_opponent():
    assert why(field_after(4, "1=2"), 1)[:3] == [
        reasons.DutchMovedDown(1, Fraction(1, 2), FloatCause.NO_OPPONENT),
        reasons.DutchRuledOut(1, (2,), Bar.MET),
        reasons.DutchTopOfLowerGroup(1, 3, Fraction(0)),
    ]


def test_two_players_who_both_need_black():
    field = field_after(6, "1>3 2>4", "1>5 2>6")
    assert reasons.DutchRuledOut(1, (2,), Bar.COLOUR) in why(field, 1)


def test_the_bye():
    assert why(field_after(3), 3) == [reasons.DutchOddField(3), reasons.DutchByeLowest(3)]
    assert reasons.DutchByeBarred((3,)) in why(field_after(3, "1>2 3U", "2>3 1H"), 2)
    absent_once = field_after(5, "1>3 4<2")
    assert why(absent_once, 4)[1] == reasons.DutchByePassedOver(4, 5, Drawback.MISSED_GAMES)


def test_a_contested_colour():
    field = field_after(4, "1>3 2>4")
    contest = reasons.DutchColourContested(1, 2, Colour.BLACK, Rule.HIGHER_RANK)
    assert why(field, 1)[-1] == why(field, 2)[-1] == contest


def test_boards_that_the_rules_did_not_give_get_no_reason():
    field = field_after(5, absent=frozenset({5}))
    assert dutch.explain(field, Pairing(((1, 2), (3, 4))), 1)[0] == reasons.DutchDeparted(1)
    assert dutch.explain(field, Pairing(((3, 1), (4, 2))), 1)[-1] == reasons.DutchColourDeparted(1)
    assert dutch.explain(field, Pairing(((1, 3), (4, 2)), 5), 5) == [reasons.DutchDeparted(5)]
    assert why(field, 5) == [reasons.DutchNotPaired(5)]
    rematch = dutch.explain(field_after(2, "1>2"), Pairing(((2, 1),)), 1)
    assert rematch[0] == reasons.DutchDeparted(1)


def check_against_the_cards(field, statement):
    match statement:
        case reasons.DutchRuledOut(player, others, bar):
            ruled_out = others
        case reasons.DutchPassedOver(player, other, bar):
            ruled_out = (other,)
        case _:
            return
    met = {cell.opponent for cell in field.table.cards[player - 1].cells if cell.mark in PLAYED}
    for other in ruled_out:
        assert (other in met) == (bar is Bar.MET)
        assert (frozenset({player, other}) in field.kept_apart) == (bar is Bar.KEPT_APART)


def test_every_player_of_random_events_gets_a_short_true_answer():
    words = words_for("en")
    causes = set()
    for field in (field for seed in range(20) for field in fields(varied_event(seed, 14))):
        with suppress(NoLegalPairing):
            for player in set(range(1, len(field.table.cards) + 1)) - field.absent:
                statements = why(field, player)
                assert 2 <= len(statements) <= 5
                for statement in statements:
                    assert "Dutch rules alone" not in words.statement(statement)
                    check_against_the_cards(field, statement)
                    causes.add(getattr(statement, "cause", None))
    assert causes >= {Bar.MET, Bar.KEPT_APART, *Drawback, *FloatCause}
