import json
import subprocess
import sys

import pytest

from bot.terminal.trf_files import pair, standings
from tests.engine.trf.files import player
from tests.engine.trf.team_files import NAMES, team, team_file

TENS = [team(10 * n, name, 2 * n - 1, 2 * n) for n, name in enumerate(NAMES, 1)]


@pytest.fixture
def event(tmp_path):
    path = tmp_path / "teams.trf"
    path.write_bytes(team_file("142 4", "320  1.0  1.0 050", teams=TENS))
    return path


def test_pairs_teams_by_the_numbers_in_the_file(event, capsys):
    assert pair([str(event)], as_json=True) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["pairs"], answer["bye"]) == ([[10, 40], [20, 50]], 30)
    assert pair([str(event)], as_json=False) == 0
    assert "Bye: 30 Larks (0)" in capsys.readouterr().out


def test_the_order_ranks_the_teams_and_the_players_follow_their_points(event, capsys):
    assert standings([str(event)], "game points, EDE, BH:GP", None, as_json=True) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["teams"][0] == {
        "number": 40,
        "rank": 1,
        "values": {"PTS": 2, "GPTS": 2, "BH:GP": 0},
    }
    assert [p["number"] for p in answer["players"] if p["rank"] == 1] == [1, 7, 8]
    assert standings([str(event)], None, None, as_json=False) == 0
    text = capsys.readouterr().out
    assert "Owls" in text.splitlines()[2]
    assert "PTS: Match points" in text


def test_a_round_robin_follows_the_berger_table_or_says_that_it_cannot(event, capsys):
    unplayed = [player(n, f"Sample {n}") for n in range(1, 11)]
    event.write_bytes(team_file("192 BERGER_TEAM_ROUNDROBIN", players=unplayed))
    assert pair([str(event)], as_json=True) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["pairs"], answer["bye"]) == ([[2, 5], [3, 4]], 1)
    event.write_bytes(team_file("192 BERGER_TEAM_ROUNDROBIN"))
    assert pair([str(event)], as_json=True) == 1
    assert "does not follow the Berger table" in capsys.readouterr().err


def test_pairing_teams_loads_nothing_slow(event):
    script = (
        "import sys; from bot.cli import main; main(['pair', sys.argv[1]]);"
        "sys.exit(sorted({'fluent', 'pydantic', 'networkx', 'asyncio'} & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", script, event], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Herons" in done.stdout
