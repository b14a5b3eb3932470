"""The rules of C.04.6 one by one, above all those that few rounds of the corpus depend on."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from bot.text.wording import words_for
from engine.crosstable import Colour
from engine.pairing.field import NoLegalPairing
from engine.teams.swiss import pair, reasons
from engine.teams.swiss.bracket import Bracket
from engine.teams.swiss.colours import ColourRule, allocate
from engine.teams.swiss.entrants import Entrant, entrants, scorer_for
from engine.teams.swiss.explanation import explain
from engine.teams.swiss.pool import Pool
from engine.teams.swiss.rounds import brackets
from engine.teams.table import Preferences, TeamField
from tests.engine.teams import enumeration
from tests.engine.teams.tables import table

WHITE, BLACK = Colour.WHITE, Colour.BLACK


def team(number, score=0, met=(), colours="", wants=None, strong=False, floater=False):
    history = [WHITE if letter == "W" else BLACK for letter in colours]
    difference = colours.count("W") - colours.count("B")
    scores = score, score, 0
    return Entrant(
        number, number, *scores, list(met), history, difference, wants, strong, floater, True
    )


def paired(*teams):
    found = (p for bracket in brackets(Pool(teams), None) for p in bracket.pairs())
    return [(top.number, other.number) for top, other in found]


def entrants_of(field):
    return {entrant.number: entrant for entrant in entrants(field, scorer_for(field))}


def test_round_one_is_top_half_against_bottom_half_and_colours_skip_an_absent_team():
    pairing = pair(TeamField(table(8), absent=frozenset({2})))
    assert (pairing.pairs, pairing.bye) == (((1, 5), (6, 3), (4, 7)), 8)


def test_c5_raises_the_lowest_upfloater_first():
    # Scores 4 and 1 would win if the sets were compared from the top.
    teams = [team(1, 6, [2, 5, 6]), team(2, 6, [1, 3, 4]), team(3, 4, [2]), team(4, 3, [2, 6])]
    teams += [team(5, 3, [1, 6]), team(6, 1, [1, 4, 5])]
    assert paired(*teams) == [(1, 4), (2, 5), (3, 6)]


def test_c6_leaves_a_next_scoregroup_that_can_be_paired():
    teams = team(1, 4), team(2, 2), team(3, 2, [4]), team(4, 2, [3]), team(5), team(6)
    assert paired(*teams) == [(1, 3), (2, 4), (5, 6)]


def test_c9_prefers_clashes_in_which_one_wish_is_mild():
    teams = [team(number, wants=WHITE, strong=number % 2 == 1) for number in range(1, 5)]
    assert paired(*teams) == [(1, 4), (2, 3)]


def test_the_tops_decide_before_their_partners():
    teams = [team(1, met=[4, 5]), team(2, met=[5, 6]), team(3), team(4, met=[1])]
    teams += [team(5, met=[1, 2]), team(6, met=[2])]
    assert [(a.number, b.number) for a, b in Bracket(0, teams).pairs()] == [(1, 6), (2, 4), (3, 5)]


@pytest.mark.parametrize("seed", range(6))
def test_crowded_fields_are_paired_as_by_trying_everything(seed):
    chance = Random(seed)
    compared = 0
    for _ in range(80):
        size, density = chance.choice([6, 8, 10]), chance.choice([0.2, 0.4, 0.6])
        met = [p for p in combinations(range(1, size + 1), 2) if chance.random() < density]
        teams = [
            team(
                number,
                chance.randrange(seed + 1),
                [sum(p) - number for p in met if number in p],
                wants=chance.choice([WHITE, WHITE, BLACK, None]),
                strong=chance.random() < 0.5,
                floater=chance.random() < 0.4,
            )
            for number in range(1, size + 1)
        ]
        teams.sort(key=lambda entrant: -entrant.score)
        pool = Pool(teams)
        assert pool.pairable(pool.everyone) == enumeration.pairable(teams)
        if pool.pairable(pool.everyone):
            assert set(map(frozenset, paired(*teams))) == enumeration.best_pairs(teams, None)
            compared += 1
    assert compared > 40


@pytest.mark.parametrize(
    ("last_round", "planned", "floaters"),
    [
        ("1v2:== 3v4:== 5U", 9, {1, 2, 3, 4}),
        ("1v2:++ 3v4:+= 5U", 9, {3, 4}),
        ("1v2:== 3v4:== 5U", 5, {1, 2, 3, 4}),
        ("1v2:== 3v4:== 5U", 4, set()),
    ],
)
def test_only_a_played_match_makes_floaters_and_not_for_the_last_two_rounds(
    last_round, planned, floaters
):
    field = TeamField(table(5, "1v4:11 3v5:11 2U", last_round, planned=planned))
    assert {n for n, entrant in entrants_of(field).items() if entrant.floater} == floaters


def test_a_forfeited_match_is_no_meeting_and_a_postponed_game_is_a_draw():
    assert pair(TeamField(table(2, "1v2:++"))).pairs == ((1, 2),)
    teams = entrants_of(TeamField(table(4, "1v3:1? 2v4:??")))
    assert teams[1].score > teams[2].score == teams[4].score > teams[3].score
    with pytest.raises(NoLegalPairing):
        pair(TeamField(table(2, "1v2:??")))


def test_the_bye_goes_to_the_team_with_more_matches_and_never_twice():
    assert pair(TeamField(table(5, "1v3:11 2v4:11"))).bye == 4
    with pytest.raises(NoLegalPairing):
        pair(TeamField(table(3, "1v2:++ 3U", "2F")))


@pytest.mark.parametrize(
    ("kind", "colours", "last", "expected"),
    [
        (Preferences.TYPE_A, "B", False, (None, False)),
        (Preferences.TYPE_A, "WBB", False, (WHITE, True)),
        (Preferences.TYPE_A, "WWWBB", False, (None, False)),
        (Preferences.TYPE_B, "WWWBB", False, (BLACK, False)),
        (Preferences.TYPE_B, "WB", False, (WHITE, False)),
        (Preferences.TYPE_B, "WB", True, (None, False)),
        (Preferences.TYPE_B, "BBWW", True, (BLACK, True)),
        (Preferences.NONE, "BB", False, (None, False)),
    ],
)
def test_colour_preferences(kind, colours, last, expected):
    rounds = [f"1v{n}:==" if c == "W" else f"{n}v1:==" for n, c in enumerate(colours, 2)]
    planned = len(rounds) + 1 if last else 9
    entrant = entrants_of(TeamField(table(8, *rounds, planned=planned, preferences=kind)))[1]
    assert (entrant.preference, entrant.strong) == expected


@pytest.mark.parametrize(
    ("first", "second", "white", "rule"),
    [
        ({}, {"colours": "WB"}, 2, ColourRule.ALTERNATION),
        ({}, {"colours": "BW"}, 1, ColourRule.ALTERNATION),
        ({"colours": "BW"}, {"colours": "WBBW"}, 2, ColourRule.ALTERNATION),
        ({"colours": "BWBW"}, {"colours": "WBBW"}, 2, ColourRule.LAST_DIFFERENCE),
        ({"colours": "W"}, {}, 2, ColourRule.FEWER_WHITES),
        (
            {"colours": "B", "wants": WHITE},
            {"colours": "WWBB", "wants": WHITE, "strong": True},
            2,
            ColourRule.STRONGER_PREFERENCE,
        ),
    ],
)
def test_who_has_white(first, second, white, rule):
    found, _, decided_by = allocate(team(1, **first), team(2, **second), table(2).rules)
    assert (found.number, decided_by) == (white, rule)


def test_why_names_the_score_the_move_the_bye_and_the_colour():
    field = TeamField(
        table(7, "1v4:11 5v2:00 3v6:11 7U"), kept_apart=frozenset({frozenset((1, 2))})
    )
    assert pair(field).pairs == ((3, 1), (2, 7), (4, 5))
    assert explain(field, 7) == (
        reasons.TeamMovedUp(7, Fraction(1), 2, Fraction(2), "odd"),
        reasons.TeamHasWhite(2, 7, ColourRule.FEWER_WHITES),
    )
    assert explain(field, 6) == (reasons.TeamHasBye(6, Fraction(0)),)
    causes = {other: explain(field, 1, other)[1].cause for other in (2, 4, 5, 6, 7)}
    assert causes == {2: "apart", 4: "met", 5: "bracket", 6: "out", 7: "order"}
    assert "odd number of teams" in words_for().statement(explain(field, 7)[0])
