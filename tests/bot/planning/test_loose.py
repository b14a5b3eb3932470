import pytest

from bot.planning import read_loose
from bot.planning.loose import PlanDetailGivenTwice, UnreadablePlanWords
from engine.time_control import TimeControlOutOfRange, UnreadableTimeControl

QUESTIONS = {
    "": {},
    "24": {"players": "24"},
    "24 G/30 d5 weekend": {"players": "24", "time": "G/30 d5", "shape": "weekend"},
    "Weekend, g30d5, 24": {"players": "24", "time": "G/30 d5", "shape": "weekend"},
    "G/30 d5 day": {"time": "G/30 d5", "shape": "day"},
    "24 5 min evening": {"players": "24", "time": "G/5", "shape": "evening"},
    "90 + 30 24": {"players": "24", "time": "G/90 +30"},
    "40/90 SD/30 +30 long weekend": {"time": "40/90 SD/30 +30", "shape": "long-weekend"},
    "24 players 90+30 sat 10:00-18:00, sun 9:30-16:00": {
        "players": "24",
        "time": "G/90 +30",
        "hours": "sat 10:00-18:00, sun 9:30-16:00",
    },
    "8+8 24 90+30": {"players": "24", "time": "G/90 +30", "hours": "8+8"},
    "24 5+3": {"players": "24", "time": "G/5 +3"},
    "24 4+9+9": {"players": "24", "hours": "4+9+9"},
    "10+5 in 3 hours": {"time": "G/10 +5", "hours": "3 hours"},
    "players 24 rounds 5 gap 10": {"players": "24", "rounds": "5", "gap": "10"},
    "5 rounds for 24 players with 10 min gaps": {"players": "24", "rounds": "5", "gap": "10"},
    "24 5 min gap 10": {"players": "24", "time": "G/5", "gap": "10"},
    "24 clear winner 30% draws": {"players": "24", "clear_winner": "true", "draw_rate": "30"},
    "24 10-6 lunch 13:00-14:00 dinner 45": {
        "players": "24",
        "hours": "10-6",
        "meals": "lunch 13:00-14:00, dinner 45",
    },
    "24 one day 45 min lunch": {"players": "24", "shape": "day", "meals": "45 min lunch"},
}


@pytest.mark.parametrize(("text", "fields"), QUESTIONS.items())
def test_sorts_words_in_any_order(text, fields):
    assert read_loose(text) == fields


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("24 G/30 d5 wekend", UnreadablePlanWords("wekend")),
        ("24 banana", UnreadablePlanWords("banana")),
        ("24 30", UnreadablePlanWords("24 30")),
        ("-3", UnreadablePlanWords("-3")),
        ("24 G/3x", UnreadableTimeControl("g/3x")),
        ("24 G/0", TimeControlOutOfRange("g/0")),
        ("24 day weekend", PlanDetailGivenTwice("day", "weekend")),
    ],
)
def test_names_what_is_left_over(text, refusal):
    with pytest.raises(type(refusal)) as caught:
        read_loose(text)
    assert caught.value == refusal
