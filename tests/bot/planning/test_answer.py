import pickle
from datetime import UTC, datetime
from itertools import product
from zoneinfo import ZoneInfo

import pytest

from bot.chat.replies import Table
from bot.planning import PlanRequest, answer, make_plan, overrun, read_loose, working
from bot.text.markup import plain
from bot.text.wording import words_for
from engine.planner import sole_winner
from engine.planner.forecast import forecast
from engine.statements import Refusal
from engine.time_control import parse
from tests.bot.planning.test_loose import QUESTIONS
from tests.helpers.garble import garbled

WORDS = words_for("en")


@pytest.fixture(autouse=True)
def short_simulations(monkeypatch):
    monkeypatch.setattr(sole_winner, "_MOST_TOURNAMENTS", 4)


def plan_for(text):
    return make_plan(PlanRequest(**read_loose(text)))


@pytest.mark.parametrize(
    ("question", "phrases"),
    [
        ("24 G/30 d5 weekend", ["a Swiss of 5 rounds", "It fits", "dual", "rapid", "20% of games"]),
        ("24 90+30 weekend", ["does not fit", "2 Swiss rounds", "up to 6", "5 rounds at G/45 +30"]),
        ("G/30 d5 day", ["5 rounds fit in 8 h", "up to 32 players"]),
        ("G/25 d5", ["2 in an evening, 6 in a day, 12 in a weekend"]),
        ("24 G/30 d5", ["6 h 50"]),
        ("24 day", ["G/32 +10 or anything faster"]),
        ("5", ["a round robin of 5 rounds", "rests"]),
        ("4 6 rounds", ["a double round robin"]),
        ("8", ["a Swiss of 3 rounds", "time for 7 rounds"]),
        ("8 G/60 d5 weekly", ["a round robin of 7 rounds", "7 weeks", "byes", "under 1800"]),
        ("12 90+30 weekly", ["does not fit", "1 h more"]),
        ("20 4 rounds", ["up to 2 players could win every game", "advise 5"]),
        ("12 9 rounds", ["Past 6 rounds", "a round robin is fairer"]),
        ("24 clear winner", ["6 rounds", "cannot promise"]),
        ("24 3+2 evening", ["gap=5"]),
    ],
)
def test_answers(question, phrases):
    text = answer(plan_for(question), WORDS).text
    assert [phrase for phrase in phrases if phrase not in text] == [], text


def test_real_hours_give_a_timetable_to_post():
    plan = plan_for("24 G/60 d5 sat 10:00-19:00, sun 9:30-16:00 lunch 45")
    [table] = [block for block in answer(plan, WORDS).blocks if isinstance(block, Table)]
    assert table.lines == (
        "Saturday",
        " Round 1     10:00–12:10",
        " Meal break  12:10–12:55",
        " Round 2     12:55–15:05",
        " Round 3     15:20–17:30",
        "Sunday",
        " Round 4     09:30–11:40",
        " Round 5     11:55–14:05",
    )


def test_the_working_uses_the_askers_numbers():
    text = working(plan_for("20 G/30 d5 weekend"), WORDS).text
    assert "20 → 10 → 5 → 3 → 2 → 1" in text
    assert "5 × 70 + 4 × 15 min = 6 h 50" in text
    assert "Sunday: room for 5 in 8 h" in text
    assert "does not promise a sole winner" in text


@pytest.mark.parametrize(
    ("fields", "phrase"),
    [
        ({}, "Tell me the number of players"),
        ({"players": 1}, "not 1"),
        ({"players": 0, "time": "5"}, "not 0"),
        ({"players": 6, "rounds": 7}, "at most 5"),
        ({"players": 24, "gap": -1}, "gap must be from 0"),
        ({"players": 24, "draw_rate": "100%"}, "draw_rate must be"),
        ({"players": 24, "shape": "month"}, "long-weekend"),
        ({"players": 24, "meals": "45"}, "playing hours"),
        ({"players": 24, "shape": "weekly", "hours": "3+3"}, "one evening"),
    ],
)
def test_refusals_name_the_cause_and_survive_a_worker_process(fields, phrase):
    with pytest.raises(Refusal) as caught:
        make_plan(PlanRequest(**fields))
    assert phrase in plain(WORDS.statement(pickle.loads(pickle.dumps(caught.value))))


def worded_or_refused(question):
    try:
        plan = plan_for(question)
    except Refusal as refusal:
        assert WORDS.statement(refusal)
        return False
    assert pickle.loads(pickle.dumps(plan)) == plan
    for message in (answer(plan, WORDS), working(plan, WORDS)):
        assert "None" not in message.text, question
        tables = [block for block in message.blocks if isinstance(block, Table)]
        assert all(len(line) <= 34 for table in tables for line in table.lines)
    return True


def test_every_mix_of_details_is_worded():
    mixes = product(
        ("", "2", "9", "40"),
        ("", "1+0", "G/30 d5", "G/600"),
        ("", "weekly", "weekly 19-23", "weekend", "10:00-10:01", "sat 9-23 lunch 12-13 dinner 60"),
        ("", "1 round", "9 rounds"),
    )
    assert sum(worded_or_refused(" ".join(mix)) for mix in mixes) > 240


@pytest.mark.usefixtures("memory_cap")
def test_garbled_questions_are_answered_or_refused():
    assert 50 < sum(map(worded_or_refused, garbled(list(QUESTIONS), 1500))) < 1400


def test_an_overrun_is_told_in_the_clubs_time():
    now = datetime(2031, 3, 15, 14, 3, tzinfo=UTC)
    late = forecast(now, [now.replace(minute=0)], parse("G/25 d5"))
    lines = plain(overrun(late, WORDS, ZoneInfo("Europe/Budapest"))).splitlines()
    assert "18 min late, at Sat 15 Mar 2031, 16:18" in lines[0]
    assert "5 minutes" in lines[1]
    assert "G/16 d5" in lines[2]
    assert "one round fewer" in lines[3]
