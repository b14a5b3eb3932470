"""The real `roundkeeper` process, as a script would use it."""

import csv
import json
import subprocess
import sys

import pytest


@pytest.fixture
def roundkeeper(tmp_path):
    def run(*arguments, text=""):
        command = [sys.executable, "-m", "bot", *arguments]
        return subprocess.run(
            command, input=text, capture_output=True, encoding="utf-8", cwd=tmp_path, check=False
        )

    return run


def test_json_gives_one_line_for_each_and_a_second_run_carries_on(roundkeeper):
    first = ["/new Test", "Ada: /register 1800", "", "/add Işık 1700", "/nonsense", "/pair"]
    answers = roundkeeper("console", "--json", text="\n".join(first)).stdout.splitlines()
    assert [json.loads(line)["ok"] for line in answers] == [True, True, True, True, False, True]
    assert "Işık" in json.loads(answers[-1])["text"]

    second = roundkeeper("console", text="/pairings\nAda: /pair\nisik: [I won]\n").stdout

    assert "Only an organiser" in second
    rows = list(csv.reader(roundkeeper("export", "standings").stdout.splitlines()))
    assert [row[:4] for row in rows[1:]] == [["1", "Işık", "1700", "1"], ["2", "Ada", "1800", "0"]]


def test_the_demo_plays_to_a_winner_and_leaves_no_file(roundkeeper, tmp_path):
    done = roundkeeper("demo")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Sample Open is over" in done.stdout
    assert list(tmp_path.iterdir()) == []


def test_a_bad_config_is_named_without_a_traceback(roundkeeper, tmp_path):
    (tmp_path / "config.toml").write_text('[telegram]\ntokn = "x"\n')
    done = roundkeeper("console")
    assert done.returncode == 1
    assert "telegram.tokn" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_planner_loads_no_platform_library():
    script = (
        "import sys; from bot.cli import main; main(['rounds', '24', '--json']);"
        "sys.exit(bool({'discord', 'telegram', 'aiosqlite'} & sys.modules.keys()))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert json.loads(done.stdout)["recommended"] == 5


def test_import_tells_a_pasted_list_from_a_missing_file(roundkeeper):
    lines = "/new Test\n/import 1. Ada Lovelace (1850)\n/import entries.cvs"
    _, pasted, missing = map(
        json.loads, roundkeeper("console", "--json", text=lines).stdout.splitlines()
    )
    assert "Ada Lovelace" in pasted["text"]
    assert "entries.cvs cannot be read" in missing["text"]


def test_the_line_after_a_question_is_its_answer_and_an_early_finish_does_not_ask(roundkeeper):
    lines = ["/setup weekly", "1984", "Ada: /help", "UTC", "Friday 19:30", "7+2", "[4 rounds]"]
    lines += ["[Open it]", "/add A, B, C, D, E, F", "/pair", "/result 1-0 1, 1-0 2, 1-0 3"]
    lines.append("/finish")
    output = roundkeeper("console", "--json", text="\n".join(lines)).stdout
    answers = [json.loads(line) for line in output.splitlines()]
    assert [each["ok"] for each in answers] == [True] * len(lines)
    assert answers[6]["text"].startswith("1984\nSwiss · 4 rounds · G/7 +2")
