from collections import Counter
from dataclasses import replace

import pytest

from benchmarks import team_peer
from benchmarks.team_agreement import differences, varied_event
from benchmarks.team_events import TeamEvent, reports
from bot.text.wording import LANGUAGES, words_for
from bot.views.tiebreak_names import team_tiebreak_name, tiebreak_explanation
from engine.teams.tiebreaks import parse_team_order, rank_teams
from engine.teams.tiebreaks.codes import TEAM_BASES, TiebreakNotForTeams
from engine.teams.tiebreaks.values import TooFewRoundsForSssc
from engine.tiebreaks import UnfitTiebreakModifier, UnknownTiebreak
from tests.engine.teams.tables import table


def ranks(event, *order):
    return [row.rank for row in sorted(rank_teams(event, order), key=lambda row: row.number)]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("PTS,MPvGP,EMGSB/C1/P,BH:MP/C1", ("MPVGP", "EMGSB/C1/P", "BH:MP/C1")),
        ("Game points; head to head, board count", ("GPTS", "DE", "BC")),
        ("Buchholz on game points cut 1, emgsb-c1", ("BH:GP/C1", "EMGSB/C1")),
        ("gp ede bh:gp tbr", ("GPTS", "EDE", "BH:GP", "TBR")),
        ("game points, points", ("GPTS", "PTS")),
    ],
)
def test_an_order_is_read_as_people_write_it(text, order):
    assert parse_team_order(text) == order


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("ARO", TiebreakNotForTeams("ARO")),
        ("BC/C1", UnfitTiebreakModifier("BC", "C1")),
        ("EDE:GP", UnfitTiebreakModifier("EDE", ":GP")),
        ("BH:XP", UnknownTiebreak("BH:XP")),
    ],
)
def test_a_wrong_tiebreak_is_named(text, refusal):
    with pytest.raises(type(refusal)) as raised:
        parse_team_order(text)
    assert raised.value == refusal


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("EDE", [1, 1]),
        ("BC", [1, 1]),
        ("TBR", [1, 2]),
        ("BBE", [2, 1]),
        ("EDEBT", [1, 2]),
        ("EDEBB", [2, 1]),
        ("EDET", [1, 2]),
        ("EDEB", [2, 1]),
    ],
)
def test_a_drawn_match_is_decided_by_its_boards(code, expected):
    assert ranks(table(2, "1v2:1001", boards=4, round_robin=True), code) == expected


def test_board_count_compares_only_teams_level_on_game_points():
    assert ranks(table(4, "1v3:11 2v4:1="), "BC") == [1, 1, 3, 3]
    assert ranks(table(4, "1v3:=1 2v4:1="), "BC") == [2, 1, 3, 4]


def test_extended_direct_encounter_turns_to_game_points():
    event = table(3, "1v2:11", "2v3:1=", "3v1:1=", round_robin=True)
    assert ranks(event, "DE") == [1, 1, 1]
    assert ranks(event, "EDE") == [1, 3, 2]


def test_game_points_count_while_a_match_is_in_play():
    rows = rank_teams(table(2, "1v2:0?"), ["GPTS"])
    assert [(row.number, row.points, *row.values) for row in rows] == [(2, 0, 1), (1, 0, 0)]


def test_sssc_is_refused_when_its_divisor_is_zero():
    with pytest.raises(TooFewRoundsForSssc):
        rank_teams(table(4, boards=8, planned=3), ["SSSC"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_team_tiebreak_has_its_own_name_and_explanation(language):
    codes = [*TEAM_BASES, "BH:MP/C1", "BH:GP/C1"]
    for wording in team_tiebreak_name, tiebreak_explanation:
        assert len({wording(words_for(language), code) for code in codes}) == len(codes)


@pytest.mark.parametrize("seed", range(4))
def test_gacrux_reads_our_files_and_pairs_and_ranks_them_as_we_do(seed):
    checked = Counter()
    assert list(differences(varied_event(seed, most_teams=9), checked)) == []
    assert checked.total() > 0


def test_gacrux_sees_the_matches_in_which_nobody_sat_down():
    event = table(4, "1v3:++++ 4v2:+++-", boards=4)
    report = replace(next(reports(TeamEvent(4, 9))), table=event)
    totals = [list(map(float, row)) for _, row in team_peer.ranking(report, ["MPTS", "GPTS"])]
    assert totals == [[2, 4], [0, 1], [0, 0], [2, 3]]
