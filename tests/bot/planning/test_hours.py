import pytest

from bot.planning.hours import UnreadableHours, UnreadableMeals, clock, read_days, with_meals
from engine.planner.timetable import Meal


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("sat 10:00-18:00, sun 9:30-16:00", [(5, "10:00", "18:00"), (6, "09:30", "16:00")]),
        ("Sat & Sun 10–6", [(5, "10:00", "18:00"), (6, "10:00", "18:00")]),
        ("fri-sun 2-6", [(day, "14:00", "18:00") for day in (4, 5, 6)]),
        ("szombat 9.30-17, Pazar 10am to 4pm", [(5, "09:30", "17:00"), (6, "10:00", "16:00")]),
        ("7-10pm", [(None, "19:00", "22:00")]),
        ("10-4pm", [(None, "10:00", "16:00")]),
        ("20:00-01:00", [(None, "20:00", "01:00")]),
        ("8+6.5", [(None, "10:00", "18:00"), (None, "10:00", "16:30")]),
    ],
)
def test_reads_days(text, days):
    assert [(d.weekday, clock(d.opens), clock(d.closes)) for d in read_days(text)] == days


@pytest.mark.parametrize(
    "text",
    ["", "0", "25", "8,5", "sat", "18:00-10:00", "10:00-09:00", "10-10", "10:70-12", "1+" * 20],
)
def test_refuses_hours_that_make_no_day(text):
    with pytest.raises(UnreadableHours):
        read_days(text)


def test_a_meal_may_belong_to_one_day():
    saturday, sunday = with_meals(read_days("sat-sun 10-22"), "lunch 1h, sat dinner 7-8")
    assert saturday.meals == (Meal(720, 60, fixed=False), Meal(19 * 60, 60))
    assert sunday.meals == (Meal(720, 60, fixed=False),)


@pytest.mark.parametrize("text", ["soup", "lunch 1", "14:00-13:00", "mon 13-14"])
def test_refuses_meals_that_cannot_be_placed(text):
    with pytest.raises(UnreadableMeals):
        with_meals(read_days("sat 10-18"), text)
