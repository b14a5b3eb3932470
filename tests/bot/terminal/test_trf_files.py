import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.terminal.trf_files import pair, standings
from tests.engine.trf.files import file, player


@pytest.fixture
def saved(tmp_path):
    def save(data, name="event.trf"):
        (tmp_path / name).write_bytes(data)
        return str(tmp_path / name)

    return save


def test_pairs_by_the_numbers_in_the_file(saved, capsys):
    players = [player(number, f"Sample {number}") for number in (2, 4, 6, 8, 10, 12)]
    path = saved(file("142 5", "XXZ 4", players=players))

    assert pair([path], as_json=True) == 0
    assert json.loads(capsys.readouterr().out) == {
        "file": path,
        "pairs": [[2, 8], [10, 6]],
        "bye": 12,
    }
    assert pair([path], as_json=False) == 0
    assert "Bye: 12 Sample 12 (0)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("record", "cause"), [("142 2", "already paired"), ("192 BERGER_ROUNDROBIN", "round robin")]
)
def test_says_why_a_file_cannot_be_paired(record, cause, saved, capsys):
    assert pair([saved(file(record))], as_json=True) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("record", "order", "codes"),
    [
        ("", None, "PTS BH/C1 BH SB WIN"),
        ("192 BERGER_ROUNDROBIN", None, "PTS SB WIN KS"),
        ("212 PTS,PS,DE,TPN", None, "PTS PS"),
        ("212 PTS", None, "PTS"),
        ("212 PTS,PS", "wins", "PTS WIN"),
        ("212 PTS,PS", "Classic", "PTS BHNB SB"),
    ],
)
def test_the_order_is_the_one_asked_for_or_the_files_or_fides(record, order, codes, saved, capsys):
    assert standings([saved(file(record))], order, None, as_json=True) == 0
    assert list(json.loads(capsys.readouterr().out)["players"][0]["values"]) == codes.split()


def test_standings_as_json_and_as_text(saved, capsys):
    path = saved(file())

    standings([path], "PTS,ARO", 1400, as_json=True)
    first = json.loads(capsys.readouterr().out)["players"][0]
    standings([path], "PTS,ARO", None, as_json=False)
    text = capsys.readouterr().out

    assert first == {"number": 2, "rank": 1, "values": {"PTS": 1.5, "ARO": 2100}}
    assert "   1    2  Sample, Ben     2000  1.5    -" in text
    assert "--unrated 1400" in text


def test_a_bad_file_does_not_stop_the_others(saved, capsys, tmp_path):
    files = [saved(file("142 x"), "bad.trf"), str(tmp_path / "missing.trf"), saved(file())]

    assert standings(files, None, None, as_json=True) == 1
    output = capsys.readouterr()
    assert json.loads(output.out)["file"] == files[2]
    assert "bad.trf: Line 7:" in output.err
    assert "missing.trf: The file cannot be opened" in output.err


def test_an_unknown_tiebreak_is_named(saved, capsys):
    assert standings([saved(file())], "PTS,LUCK", None, as_json=True) == 2
    assert "LUCK" in capsys.readouterr().err


def test_json_output_loads_no_heavy_library(saved):
    script = (
        "import sys; from bot.terminal import trf_files as t;"
        "assert not t.pair(sys.argv[1:], True) + t.standings(sys.argv[1:], None, None, True);"
        "assert not {'fluent', 'babel', 'pydantic', 'networkx', 'anyascii'} & set(sys.modules)"
    )
    command = [sys.executable, "-c", script, saved(file())]

    assert subprocess.run(command, cwd=Path(__file__).parents[3], check=False).returncode == 0


def test_an_unpairable_file_is_given_advice_that_suits_a_file(saved, capsys):
    players = [player(number, f"Sample {number}") for number in (1, 2)]

    assert pair([saved(file("142 3", "XXP 1 2", players=players))], as_json=True) == 1
    assert "read the file in with roundkeeper import" in capsys.readouterr().err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_refused_without_a_traceback(saved):
    script = "import sys; from bot.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", script, "standings", saved(file())]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)

    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "disk is full" in line
