import json
from pathlib import Path

import pytest

from bot import cli
from bot.terminal.rounds import rounds
from engine.planner import sole_winner


def figures(capsys, **arguments):
    assert rounds(arguments, as_json=True, show_working=False) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("line", ["24 players 10+5 sat --json", "--json 24 players 10+5 sat"])
def test_a_question_needs_no_quotes(capsys, line):
    assert cli.main(["rounds", *line.split()]) == 0
    assert json.loads(capsys.readouterr().out) == figures(capsys, players="24 players 10+5 sat")


def test_json_has_every_figure(capsys):
    plan = figures(capsys, players=24, time="G/30 d5", shape="weekend")
    timetable = plan.pop("timetable")
    assert 0.6 < plan.pop("sole_winner_chance") < 0.8
    assert plan == {
        "minimum": 5,
        "recommended": 5,
        "covers": 32,
        "practical_maximum": 12,
        "minutes_per_player": 35,
        "longest_game_minutes": 70,
        "total_minutes": 410,
        "rounds_that_fit": 10,
        "us_chess": "dual",
        "fide": "rapid",
        "players": 24,
        "rounds": 5,
        "day_minutes": [480, 480],
        "verdict": "fits",
        "ignored": [],
    }
    assert len(timetable) == 5
    assert timetable[3] == {
        "round": 4,
        "day": 2,
        "weekday": "sun",
        "start": "10:00",
        "end": "11:10",
    }


def test_what_was_not_asked_is_null(capsys):
    plan = figures(capsys, players=8)
    assert (plan["total_minutes"], plan["timetable"], plan["fide"]) == (None, None, None)


def test_total_is_for_the_given_rounds_or_else_the_recommended(capsys):
    assert figures(capsys, players=6, time="G/5")["total_minutes"] == 3 * 10 + 2 * 15
    assert figures(capsys, players=6, time="G/5", rounds=5)["total_minutes"] == 5 * 10 + 4 * 15


def test_the_shape_may_be_real_hours(capsys):
    plan = figures(capsys, players=8, time="G/5", shape="sat 9:30-12:00")
    assert plan["timetable"][0]["start"] == "09:30"


def test_text_with_the_working(capsys):
    assert rounds({"players": 8}, as_json=False, show_working=True) == 0
    assert "8 → 4 → 2 → 1" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ({"players": 8, "time": "soon"}, "G/30 d5"),
        ({"players": "8", "gap": "many"}, "“many”"),
        ({"players": "pizza"}, "left out: pizza"),
    ],
)
def test_errors_go_to_standard_error(capsys, arguments, phrase):
    assert rounds(arguments, as_json=True, show_working=False) == 2
    out, error = capsys.readouterr()
    assert not out
    assert phrase in error


def test_a_question_gives_the_safe_figures_of_its_options_and_a_verdict(capsys):
    asked = figures(capsys, players="4 rounds, 16 players, 90+30 over a weekend, with pizza")
    given = figures(capsys, players="16", rounds="4", time="90+30", shape="weekend")
    assert asked == given | {"ignored": ["pizza"]}
    assert (asked["rounds_that_fit"], asked["rounds"], asked["verdict"]) == (2, 4, "tight")


def test_a_question_without_a_control_has_no_verdict(capsys):
    plan = figures(capsys, players="sat 10-6 and sun 10-4, lunch 1 hr")
    assert (plan["day_minutes"], plan["verdict"], plan["players"]) == ([480, 360], None, None)


def test_the_keys_of_the_first_release_keep_their_values(capsys, monkeypatch):
    # The file holds that release's output, with the simulation shortened in the same way.
    monkeypatch.setattr(sole_winner, "_MOST_TOURNAMENTS", 2)
    for line in Path(__file__).with_name("released_rounds.jsonl").read_text().splitlines():
        arguments, released = json.loads(line)
        assert figures(capsys, **arguments).items() >= released.items(), arguments
