"""The corpus of 120 team events, with gacrux's pairings, values and rankings."""

import json
import tarfile
from collections import Counter
from fractions import Fraction

import pytest

from engine.teams import swiss
from engine.teams.berger import berger_round
from engine.teams.scores import board_points
from engine.teams.tiebreaks import rank_teams
from engine.trf.teams import read_teams, write_teams
from tests.shared import SHARED, needs_shared

pytestmark = needs_shared


@pytest.fixture(scope="module")
def corpus():
    with tarfile.open(SHARED / "conformance" / "teams.tar.gz") as archive:
        files = {m.name: archive.extractfile(m).read() for m in archive if m.isfile()}
    answers = map(json.loads, files["teams/answers.jsonl"].splitlines())
    return [(read_teams(files[f"teams/cases/{answer['file']}"]), answer) for answer in answers]


def by_number(ranking):
    return sorted(ranking, key=lambda row: row.number)


def test_every_round_has_the_same_matches_colours_order_and_bye(corpus):
    rounds = Counter()
    for report, answer in corpus:
        for number, round in enumerate(answer["rounds"], 1):
            if report.table.round_robin:
                pairing = berger_round(report.table.teams, number)
            else:
                pairing = swiss.pair(report.field_before(number))
            pairs = round.get("alternatives", {}).get("parity", round["pairs"])
            found = [list(pair) for pair in pairing.pairs], pairing.bye
            assert found == (pairs, round["bye"]), (answer["file"], number)
            rounds[answer["system"]] += 1
    assert rounds["swiss"] == 705


def test_every_value(corpus):
    values = 0
    for report, answer in corpus:
        rows = by_number(rank_teams(report.table, list(answer["values"])))
        for index, (code, expected) in enumerate(answer["values"].items()):
            exact = [Fraction(str(value)) for value in expected]
            assert [row.values[index] for row in rows] == exact, (answer["file"], code)
            values += len(expected)
        assert list(board_points(report.table).values()) == answer["board_points"], answer["file"]
    assert values == 32_579


def test_every_ranking(corpus):
    rankings = 0
    for report, answer in corpus:
        for ranking in answer["rankings"]:
            ranks = [row.rank for row in by_number(rank_teams(report.table, ranking["order"]))]
            assert ranks == ranking["rank"], (answer["file"], ranking["order"])
            rankings += 1
    assert rankings == 840


def test_events_come_back_the_same_from_our_own_files(corpus):
    for report, answer in corpus[::4]:
        again = read_teams(write_teams(report).encode())
        assert not report.notes
        assert (again.table, again.teams) == (report.table, report.teams), answer["file"]
        assert again.virtual_points == report.virtual_points
