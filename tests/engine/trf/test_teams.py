from dataclasses import replace
from random import Random

import pytest

from engine.crosstable import Mark
from engine.statements import Refusal
from engine.teams.table import Preferences, Score
from engine.teams.tiebreaks import default_order, rank_teams
from engine.trf.refusals import TrfBonusPoints
from engine.trf.teams import read_teams, statements, write_teams
from tests.engine.trf.files import player
from tests.engine.trf.team_files import PLAYERS, team, team_file, team_lines
from tests.shared import SHARED, needs_shared

BYE = "320  1.0  1.0 005"


def totals(report):
    rows = sorted(rank_teams(report.table, ["MPTS", "GPTS"]), key=lambda row: row.number)
    return [row.values for row in rows]


def sample(name):
    return (SHARED / "samples" / "trf" / f"{name}.trf").read_bytes()


@pytest.mark.parametrize("record", ["310", "013"])
def test_matches_and_totals_come_from_the_games(record):
    report = read_teams(team_file(BYE, teams=team_lines(record)))
    matches = report.table.rounds[0].matches
    assert [(m.white, m.black, [b.players for b in m.boards]) for m in matches] == [
        (1, 3, [(1, 5), (2, 6)]),
        (4, 2, [(7, 3), (8, None)]),
    ]
    assert totals(report) == [(2, 1.5), (0, 0), (0, 0.5), (2, 2), (1, 1)]
    assert report.notes == ()


def test_a_team_without_a_match_or_a_bye_is_pointed_out():
    report = read_teams(team_file())
    assert totals(report)[4] == (0, 0)
    assert report.notes == (statements.TrfTeamTakenAsAbsent(1, "Rooks"),)


def test_a_bye_may_stand_in_the_players_lines_alone():
    resting = [player(n, f"Sample {n}", 2000, "0000 - U") for n in (9, 10)]
    report = read_teams(team_file(players=[*PLAYERS[:8], *resting]))
    assert report.table.rounds[0].byes == {5: Mark.PAIRING_BYE}


@pytest.mark.parametrize(
    ("system", "preferences", "primary", "secondary"),
    [
        ("FIDE_TEAM", Preferences.TYPE_A, Score.MATCH_POINTS, True),
        ("FIDE_TEAM_BAKU", Preferences.TYPE_A, Score.MATCH_POINTS, True),
        ("FIDE_TEAM_GP", Preferences.NONE, Score.GAME_POINTS, False),
        ("FIDE_TEAM_TYPEB_GP_MP", Preferences.TYPE_B, Score.GAME_POINTS, True),
    ],
)
def test_the_rules_come_from_record_192(system, preferences, primary, secondary):
    rules = read_teams(team_file(f"192 {system}")).table.rules
    found = rules.preferences, rules.primary, rules.secondary_decides_colours
    assert found == (preferences, primary, secondary)


@pytest.mark.parametrize("record", ["310", "013"])
@pytest.mark.parametrize("by_byte", [False, True])
@pytest.mark.parametrize("name", ["Gödöllő", "Ζευγά", "Ψαράδες Χίου 2"])
def test_an_accented_name_may_be_padded_either_way_and_survives_our_file(record, by_byte, name):
    stand_in = "x" * len(name.encode() if by_byte else name)
    first = team(1, stand_in, 1, 2, record=record).replace(stand_in, name)
    report = read_teams(team_file(teams=[first, *team_lines(record)[1:]]))
    assert (report.teams[1].name, report.teams[1].players) == (name, (1, 2))
    assert read_teams(write_teams(report).encode()).teams == report.teams


@pytest.mark.parametrize("primary", list(Score))
@pytest.mark.parametrize("system", ["FIDE_TEAM", "BERGER_TEAM_ROUNDROBIN"])
def test_our_file_keeps_the_rules_and_the_instructions(system, primary):
    records = f"192 {system}", "142 5", "362 TW 3 TD 1", "240 H   2    3", "260   1   3    1    4"
    report = read_teams(team_file("320  3.0  2.0 005", *records))
    rules = replace(report.table.rules, primary=primary)
    report = replace(report, table=replace(report.table, rules=rules))
    again = read_teams(write_teams(report).encode())
    assert replace(again, event=report.event) == report


def test_a_round_of_forfeits_alone_counts_and_an_early_forfeit_is_pointed_out():
    report = read_teams(
        team_file(BYE, "330 +-   2   1   4", "330 --   2   2   5", "330 +-   3   1   2")
    )
    assert totals(report)[0] == (4, 3.5)
    assert statements.TrfEarlyForfeitIgnored(3) in report.notes


@pytest.mark.parametrize(
    ("record", "refusal"),
    [
        (team(6, "Swifts", 1), statements.TrfPlayerInTwoTeams(17, 1)),
        (team(5, "Swifts"), statements.TrfTeamRepeated(17, 5)),
        ("240 H   2    9", statements.TrfUnknownTeam(17, 9)),
        ("240 H   1    1", statements.TrfMatchMismatch(1, "Herons", "bye")),
        ("330 +-   1   1   5", statements.TrfMatchMismatch(1, "Herons", "opponents")),
        ("330 +-   1   1   3", statements.TrfMatchMismatch(1, "Herons", "forfeit")),
        ("352 W", statements.TrfMatchMismatch(1, "Herons", "boards")),
        ("300   1   1   3    1 0000", statements.TrfMatchMismatch(1, "Herons", "line-up")),
        ("352 WXYZ", statements.TrfBadTeamRecord(17, "352", "352 WBWB")),
        ("299      1.0          1    1", TrfBonusPoints(17)),
    ],
)
def test_a_record_that_does_not_fit_is_named(record, refusal):
    with pytest.raises(type(refusal)) as raised:
        read_teams(team_file(record))
    assert raised.value == refusal


@pytest.mark.parametrize(
    ("teams", "refusal"),
    [
        ([], statements.TrfHasNoTeams),
        (team_lines()[1:], statements.TrfPlayerWithoutTeam),
        ([*team_lines()[:4], "310   5 Rooks   9   10"], statements.TrfBadTeamRecord),
        (
            [*team_lines()[:4], team(5, "Rooks", 9, 10).replace(" " * 9, " ", 1)],
            statements.TrfBadTeamRecord,
        ),
    ],
)
def test_players_are_never_left_out_of_their_team_in_silence(teams, refusal):
    with pytest.raises(refusal):
        read_teams(team_file(teams=teams))


def test_a_damaged_file_is_read_or_refused():
    clean = write_teams(
        read_teams(team_file(BYE, "142 4", "330 +-   2   1   4", "330 --   2   2   5"))
    )
    chance = Random(1)
    read = 0
    for _ in range(150):
        text = list(clean)
        for _ in range(2):
            text[chance.choice([i for i, c in enumerate(clean) if c != " "])] = chance.choice(
                "0125 +-\nW"
            )
        try:
            report = read_teams("".join(text).encode())
            rank_teams(report.table, default_order(False))
            write_teams(report)
            report.next_pairing()
            read += 1
        except Refusal:
            pass
    assert 15 < read < 150


@needs_shared
def test_fides_example_has_the_totals_that_it_states():
    data = sample("fide-example-trf26-team")
    lines = [line for line in data.decode().splitlines() if line.startswith("310")]
    assert totals(read_teams(data)) == [(float(n[54:60]), float(n[61:67])) for n in lines]


@needs_shared
@pytest.mark.parametrize(
    ("name", "teams", "boards", "game_points", "notes"),
    [
        ("sharly-team-trf26", 5, 4, 20, 0),
        ("swissmanager-team-2024", 15, 6, 293, 7),
        ("swissmanager-team-2025", 8, 10, 159, 8),
    ],
)
def test_real_team_files_are_read_and_written(name, teams, boards, game_points, notes):
    report = read_teams(sample(name))
    assert (report.table.teams, report.table.rules.boards) == (teams, boards)
    assert (sum(points for _, points in totals(report)), len(report.notes)) == (game_points, notes)
    assert read_teams(write_teams(report).encode()).table == report.table
