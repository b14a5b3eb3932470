from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from engine.planner.timetable import USUAL_DAYS, Calendar, Day, Meal, round_starts, sitting_minutes
from engine.time_control import parse


@pytest.mark.parametrize(
    ("text", "each", "game", "hours", "minutes"),
    [
        ("G/15 +5", 20, 40, 4, 20),
        ("G/25 d5", 30, 60, 6, 0),
        ("G/30 d5", 35, 70, 6, 50),
        ("G/60 d5", 65, 130, 11, 50),
        ("G/90 +30", 120, 240, 21, 0),
    ],
)
def test_five_rounds_in_one_sitting(text, each, game, hours, minutes):
    control = parse(text)
    assert (control.minutes_per_player, control.longest_game_minutes) == (each, game)
    assert divmod(sitting_minutes(5, game, 15), 60) == (hours, minutes)


@pytest.mark.parametrize(
    ("shape", "text", "rounds"),
    [
        ("evening", "G/5", 7),
        ("evening", "G/10 +5", 4),
        ("evening", "G/25 d5", 2),
        ("day", "G/30 d5", 5),
        ("weekend", "G/60 d5", 6),
        ("weekend", "G/90 +30", 2),
        ("long-weekend", "G/90 +30", 5),
    ],
)
def test_rounds_that_fit(shape, text, rounds):
    assert Calendar(USUAL_DAYS[shape]).capacity(parse(text).longest_game_minutes) == rounds


def test_a_weekly_event_takes_a_week_a_round_if_a_game_fits_the_evening():
    weekly = Calendar(USUAL_DAYS["weekly"], weekly=True)
    assert [slot.day for slot in weekly.timetable(4, 20)] == [1, 2, 3, 4]
    assert (weekly.capacity(180), weekly.capacity(182)) == (None, 0)


def test_rounds_are_spread_over_the_days():
    slots = Calendar(USUAL_DAYS["long-weekend"]).timetable(5, 130)
    assert [slot.day for slot in slots] == [1, 2, 2, 3, 3]


def test_no_game_runs_into_a_fixed_meal():
    assert round_starts(Day(600, 1000, meals=(Meal(780, 60),)), 70, 15) == [600, 685, 840, 925]


def test_a_floating_meal_replaces_the_first_gap_from_its_hour_on():
    day = Day(600, 1000, meals=(Meal(720, 45, fixed=False),))
    assert round_starts(day, 70, 15) == [600, 685, 800, 885]


def test_timetables_keep_their_hours():
    luck = Random(1)
    for _ in range(300):
        meal = Meal(luck.randrange(720, 840), luck.randrange(20, 90), luck.random() < 0.5)
        day = Day(luck.randrange(480, 700), luck.randrange(900, 1300), meals=(meal,))
        calendar = Calendar((day, replace(day, meals=())), gap=luck.randrange(30))
        control, rounds = parse(f"{luck.randint(5, 120)}+10"), luck.randint(3, 9)
        slots = calendar.timetable(rounds, control.longest_game_minutes)
        assert all(day.opens <= slot.start and slot.end <= day.closes for slot in slots)
        assert all(a.day < b.day or a.end + calendar.gap <= b.start for a, b in pairwise(slots))
