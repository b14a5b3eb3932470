import random
from dataclasses import replace
from fractions import Fraction

import pytest

from engine.crosstable import Crosstable, Scoring
from engine.tiebreaks import BASES, Element, Method, breakdown, rank
from tests.engine.tiebreaks.tables import random_table, table_of

# Scores 2½, 2, 1½, 1½ and 1. Player 5 left after round 1.
SWISS = ("2w1 H 3b+", "1b0 4w1 U", "4w= U 1w-", "3b= 2b0 F", "U Z Z")


def value(table, code, number, **options):
    return next(r.values[0] for r in rank(table, [code], **options) if r.number == number)


def places(table, *order):
    return {ranked.number: ranked.rank for ranked in rank(table, order)}


def test_unplayed_rounds_meet_a_capped_dummy_and_the_chosen_one_is_cut():
    shown = breakdown(table_of(*SWISS), "BH/C1", 1)

    assert (shown.value, shown.method) == (3.5, Method.SUM)
    assert shown.elements == (Element(1, 2, 2), Element(2, None, 1.5, True), Element(3, None, 1.5))


@pytest.mark.parametrize(
    ("code", "number", "expected"),
    [
        ("BHNB", 1, 1 + 0 + 0.5),
        ("BHNB", 2, 2 + 0.5 + 0),
        ("SOLK", 1, 1.5 + 0 + 0),
        ("SOLK", 2, 2 + 1 + 0),
        ("SOLK", 4, 1.5 + 1.5 + 0),
        ("MM", 2, 2 + 1),
        ("MM", 4, 1.5),
        ("CUM", 1, 1 + 1.5 + 2.5 - 0.5 - 1),
        ("CUM", 2, 0 + 1 + 2 - 1),
        ("OCUM", 1, 2),
        ("OCUM", 2, 3.5 + 1.5),
        ("KASH", 2, 1 + 4 + 0),
    ],
)
def test_us_chess_and_club_tiebreaks(code, number, expected):
    assert value(table_of(*SWISS), code, number) == expected


def test_modified_median_drops_the_highest_below_half_and_two_from_nine_rounds():
    table = table_of("2w0 3b0 4w0", "1b1 4w1 3b1", "4w1 1w1 2w0", "3b0 2b0 1b1")
    long = table_of("2w1 " * 9, "1b0 " * 9)

    assert value(table, "MM", 1) == 2 + 1
    assert value(long, "MM", 2) == 7 * 9


def test_players_still_level_share_a_rank_and_points_may_come_later():
    table = table_of(*SWISS)

    assert places(table) == {1: 1, 2: 2, 3: 3, 4: 3, 5: 5}
    assert places(table, "WIN", "PTS", "TPN/R") == {1: 1, 2: 2, 4: 3, 3: 4, 5: 5}


def test_direct_encounter_shows_the_place_among_the_tied():
    table = table_of("2w0 3b1", "1b1 4w0", "4w= 1w0", "3b= 2b1")

    assert [(r.number, r.values) for r in rank(table, ["DE"])] == [
        (4, (None,)),
        (2, (1,)),
        (1, (2,)),
        (3, (None,)),
    ]
    assert breakdown(table, "DE", 2).elements == (Element(1, 1, 1),)
    assert breakdown(table, "DE", 2, after=["TPN"]).elements == ()


def test_rating_tiebreaks_need_everyone_rated_or_a_stand_in():
    table = table_of(*SWISS, ratings=[2000, 1900, 1800, None, 1600])

    assert value(table, "ARO", 1) is None
    assert value(table, "ARO", 2, unrated=1401) == 1701
    assert value(table, "ARO", 5, unrated=1401) is None


def test_publishing_a_round_changes_no_tiebreak():
    codes = [code for code in BASES if code not in ("PTS", "DE")]
    published = (
        f"{row} {new}" for row, new in zip(SWISS, ["4w?", "U", "H", "1b?", "Z"], strict=True)
    )

    before = rank(table_of(*SWISS, planned=5), codes)
    during = rank(table_of(*published, planned=5), codes)

    assert {r.number: r.values for r in during} == {r.number: r.values for r in before}
    assert [r.points for r in during] == [3, 2.5, 2, 1.5, 1]


def test_a_game_without_a_result_gives_no_element_and_is_no_withdrawal():
    table = table_of("2w1 Z 3b?", "1b0 3w1 4b1", "4w1 2b0 1w?", "3b0 U 2w0")

    assert [element.round for element in breakdown(table, "BH", 1).elements] == [1, 2]
    assert value(table, "BH", 2) == 1 + 1 + 1


def test_fore_buchholz_is_known_before_the_last_round_ends():
    unfinished = table_of("2w1 3b?", "1b0 4w?", "4w1 1w?", "3b0 2b?")
    finished = table_of("2w1 3b1", "1b0 4w0", "4w1 1w0", "3b0 2b1")

    assert value(unfinished, "FB", 1) == value(finished, "FB", 1) == 0.5 + 1.5


@pytest.mark.parametrize("seed", range(6))
def test_a_breakdown_adds_up_to_the_ranked_value(seed):
    scoring = replace(Scoring(), pairing_bye=Fraction(1, 3))
    table = random_table(random.Random(seed), round_robin=seed < 2, scoring=scoring)
    for code in (*BASES, "BH/M1", "SB/C2", "PS/C1", "ARO/C1"):
        ranked = rank(table, [code])[2]
        shown = breakdown(table, code, ranked.number)
        kept = [element.amount for element in shown.elements if not element.cut]

        assert shown.value == ranked.values[0]
        if shown.method is Method.SUM:
            assert sum(kept) == shown.value
        elif shown.method is Method.MEAN and kept:
            assert abs(sum(kept) / len(kept) - shown.value) <= 0.5


def test_before_round_one_and_with_nobody():
    codes = [code for code in BASES if code not in ("TPN", "RTNG")]

    assert places(table_of("", "", planned=3), *codes) == {1: 1, 2: 1}
    assert rank(Crosstable((), Scoring(), 3), codes) == ()


@pytest.mark.parametrize("seed", range(12))
def test_the_plain_sums_are_those_of_the_rules(seed):
    scoring = Scoring(Fraction(3), Fraction(1), Fraction(1, 4)) if seed % 3 else Scoring()
    table = random_table(random.Random(seed), round_robin=seed < 3, scoring=scoring)
    codes = ["PTS", "WIN", "BH", "BH/C1", "BH/C9", "BH/M1", "BH/M2/P", "SB", "SB/P", "SB/R"]
    for row in rank(table, codes):
        assert [*row.values] == [breakdown(table, code, row.number).value for code in codes]
