import pickle
from datetime import UTC, datetime
from itertools import product
from textwrap import wrap
from zoneinfo import ZoneInfo

import pytest

from bot.chat.replies import Table
from bot.planning.advice import advise, request_for
from bot.planning.answer import answer
from bot.planning.overrun import overrun
from bot.planning.plan import make_plan
from bot.planning.reading.question import read_question
from bot.planning.request import PlanRequest
from bot.planning.working import working
from bot.text.markup import plain
from bot.text.wording import words_for
from engine.planner import sole_winner
from engine.planner.forecast import forecast
from engine.statements import Refusal
from engine.time_control import parse
from tests.bot.planning.questions import questions
from tests.helpers.garble import garbled

WORDS = words_for("en")


@pytest.fixture(autouse=True)
def short_simulations(monkeypatch):
    monkeypatch.setattr(sole_winner, "_MOST_TOURNAMENTS", 4)


def plan_for(text):
    return advise(read_question(text).request)


@pytest.mark.parametrize(
    ("question", "phrases"),
    [
        (
            "24 G/30 d5 weekend",
            ["It fits: a Swiss of 5 rounds", "dual", "rapid", "up to 10 rounds"],
        ),
        ("40 90+30 weekend", ["Only 4 rounds fit", "Fri 18:00", "Sat 10:00–22:45", "first 2 at"]),
        ("16 4 rounds 90+30 weekend", ["Tight", "stay 15 min longer", "ends at 18:15", "18:55"]),
        ("60 90+30 long weekend", ["It fits: a Swiss of 5", "up to 2 players", "7 rounds at"]),
        ("5 rounds G/30 d5 10:00-15:40 kids lunch 30", ["within 55 minutes", "ends at 16:35"]),
        ("60 players 90+30 fri evening, sat 10-6, sun until 4", ["later: Sat + Sun 10:00–18:30"]),
        ("7 rounds 10+5 9:30-13:30", ["depends on 5-minute gaps"]),
        ("weekend", ["90+30     2 (4 if tight)", "G/30 d5  10", "(assumed)"]),
        ("20 rapid day", ["rapid, taken as G/15 +10", "Meal break"]),
        ("G/30 d5 day", ["It fits: 5 rounds", "up to 32 players"]),
        ("G/25 d5", ["2 (3 if tight) in an evening, 6 in a day, 12 in a weekend"]),
        ("24 G/30 d5", ["6 h 50"]),
        ("24 day", ["G/25 +10 or anything faster"]),
        ("5", ["a round robin of 5 rounds", "rests"]),
        ("4 6 rounds", ["a double round robin"]),
        ("8", ["a Swiss of 3 rounds", "time for 7 rounds"]),
        ("20 knockout", ["a knockout of 5 rounds", "byes 12"]),
        ("8 G/60 d5 weekly", ["a round robin of 7 rounds", "19:00–21:10", "byes"]),
        ("12 90+30 weekly", ["Tight", "1 h longer", "19:00–23:00"]),
        ("20 4 rounds", ["up to 2 players could win every game", "advise 5"]),
        ("12 9 rounds", ["Past 6 rounds", "a round robin is fairer"]),
        ("24 clear winner", ["6 rounds", "cannot promise", "20% of games"]),
        ("24 3+2 evening", ["19:00–19:10", "19:15–19:25"]),
        ("12 3+2 evening", ["time for a round robin: 11 rounds"]),
        ("is 5 rounds enough for 45", ["\n5 rounds are too few for 45 players"]),
        ("7 rounds 10+5", ["\nIn one sitting, 7 rounds take 4 h 30"]),
        ("60 players 1-5pm 5+0, 20 min tea break", ["Meal 14:25", "7) 14:45"]),
        ("20 players 10+5, 4 thursdays", ["a Swiss of 4 rounds", "• 5 rounds"]),
        ("120 players 9 rounds 90+30 5 days", ["spare:\n• 9 rounds, ending later"]),
        ("fortnightly, 12 players", ["every 2 weeks"]),
        ("monthly for 9 months, 10 players 60+30", ["every 4 weeks, 9 dates", "Each time: 19:00"]),
        ("every other tuesday for 12 weeks, 14 players", ["every 2 weeks, 6 dates"]),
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
        " Meal break  12:10–13:00",
        " Round 2     13:00–15:10",
        " Round 3     15:30–17:40",
        "Sunday",
        " Round 4     09:30–11:40",
        " Round 5     12:00–14:10",
    )


@pytest.mark.parametrize(
    "question",
    ["50 10+5 day", "100 kids 25+10 weekend", "40 90+30 weekend", "40 weekend", "80 3+2 2-6pm"],
)
def test_an_answer_fits_a_phone(question):
    lines = answer(plan_for(question), WORDS).text.splitlines()
    assert sum(len(wrap(line, 40)) for line in lines) <= 16


def test_the_working_uses_the_askers_numbers():
    text = working(plan_for("20 G/30 d5 weekend").plan, WORDS).text
    assert "20% of games" in text
    assert "% of games" not in answer(plan_for("20 G/30 d5 weekend"), WORDS).text
    assert "20 → 10 → 5 → 3 → 2 → 1" in text
    assert "5 × 70 + 4 × 15 min = 6 h 50" in text
    assert "Sunday: room for 5 in 8 h" in text
    assert "does not promise a sole winner" in text


@pytest.mark.parametrize(
    ("fields", "phrase"),
    [
        ({"players": 1}, "not 1"),
        ({"players": 0, "time": "5"}, "not 0"),
        ({"players": 6, "rounds": 7}, "at most 5"),
        ({"players": 24, "gap": -1}, "gap must be from 0"),
        ({"players": 24, "draw_rate": "100%"}, "draw_rate must be"),
        ({"players": 24, "shape": "month"}, "long-weekend"),
        ({"players": 24, "format": "keizer"}, "cannot plan"),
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
    for message in (answer(plan, WORDS), working(plan.plan, WORDS)):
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
    assert sum(map(worded_or_refused, garbled([text for text, _ in questions()], 60))) > 40


def test_an_overrun_is_told_in_the_clubs_time():
    now = datetime(2031, 3, 15, 14, 3, tzinfo=UTC)
    late = forecast(now, [now.replace(minute=0)], parse("G/25 d5"))
    lines = plain(overrun(late, WORDS, ZoneInfo("Europe/Budapest"))).splitlines()
    assert "18 min late, at Sat 15 Mar 2031, 16:18" in lines[0]
    assert "5 minutes" in lines[1]
    assert "G/10 +5" in lines[2]
    assert "one round fewer" in lines[3]


@pytest.mark.parametrize(
    "event",
    [
        "5 rounds 90+30 Fri 18:00-22:00, Sat and Sun 10:00-19:00 seniors",
        "5 rounds G/30 d5 10:20-17:30, with a long lunch",
        "3 rounds G/85 d5 9:30-19:00",
        "5 rounds G/30 d5 10:00-15:40, 30 minutes' lunch, children",
        "7 rounds 10+5 9:30-13:30",
        "5 rounds 20+5 11:05-16:25",
        "10 rounds 15+3 Sat 16:00-20:00, Sun 10:00-14:00",
        "11 rounds 4+2 13:00-17:50",
        "9 rounds 5+3 18:45-22:30",
        "4 rounds G/25 d5 13:00-17:00 children",
        "3 rounds G/30 d5 12:00-15:30 children",
        "4 rounds G/25 d5 9:00-13:00 children",
        "7 rounds G/15 9:30-14:00, lunch 11:45-12:15, children, online",
        "4 rounds 15+5 19:00-21:15 online",
    ],
)
def test_events_that_were_really_advertised_are_possible(event):
    assert plan_for(event).verdict in ("fits", "tight")


@pytest.mark.parametrize(
    "event",
    [
        "5 rounds 90+30 day",
        "5 rounds 90+30 weekend",
        "9 rounds 25+10 10-6",
        "5 rounds 15+10 evening",
        "6 rounds G/30 d5 10-2 kids",
        "200 players 90+30 evening",
    ],
)
def test_impossible_plans_are_refused(event):
    assert plan_for(event).verdict == "no"


def test_the_button_of_a_way_gives_its_timetable():
    checked = 0
    for text, _ in questions()[::8]:
        advice = plan_for(text)
        for way in advice.ways:
            chosen = advise(request_for(way, advice.plan.request))
            assert chosen.programme.slots == way.programme.slots, text
            checked += 1
    assert checked > 30


def test_the_working_counts_the_early_rounds_at_their_own_control():
    request = PlanRequest(players=40, time="90+30", shape="weekend", rounds=5, early_time="45+15")
    text = working(make_plan(request), WORDS).text
    assert "2 × 120 + 3 × 240 + 4 × " in text
    assert "Saturday: room for 2 in 8 h" in text and "Sunday: room for 1 in 8 h" in text
