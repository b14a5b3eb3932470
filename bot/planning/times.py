"""Lengths of time, days and the timetable, in the reader's language."""

from itertools import groupby, zip_longest

from babel.dates import get_day_names

from bot.chat.replies import Table
from bot.planning.plan import Plan
from bot.text.wording import Words
from engine.planner.timetable import DAY, HOUR, Calendar, rounds_before_meals


def duration(minutes: int, words: Words) -> str:
    hours, rest = divmod(minutes, HOUR)
    if not hours:
        return words("plan-minutes", minutes=rest)
    if not rest:
        return words("plan-hours", hours=hours)
    return words("plan-hours-minutes", hours=hours, minutes=f"{rest:02}")


def clock(minutes: int) -> str:
    return "{:02}:{:02}".format(*divmod(minutes % DAY, HOUR))


def day_name(calendar: Calendar, number: int, words: Words) -> str:
    if calendar.weekly:
        return words("plan-week", number=number)
    weekday = calendar.days[number - 1].weekday
    if weekday is None:
        return words("plan-day", number=number)
    return str(get_day_names("wide", locale=words.language)[weekday])


def day_lengths(calendar: Calendar, words: Words) -> str:
    return " + ".join(duration(day.minutes, words) for day in calendar.days)


def timetable(plan: Plan, calendar: Calendar, words: Words) -> Table:
    """A line a round and a meal break, under the name of each day."""
    rows: list[tuple[str, str]] = []
    for number, of_day in groupby(plan.timetable, lambda slot: slot.day):
        slots = list(of_day)
        day = calendar.days[0 if calendar.weekly else number - 1]
        if not calendar.weekly and (len(calendar.days) > 1 or day.weekday is not None):
            rows.append((day_name(calendar, number, words), ""))
        before_meals = rounds_before_meals(day, slots)
        for slot, following in zip_longest(slots, slots[1:]):
            label = words("plan-week" if calendar.weekly else "plan-round", number=slot.round)
            rows.append((label, f"{clock(slot.start)}–{clock(slot.end)}"))
            if slot.round in before_meals:
                rows.append((words("plan-meal"), f"{clock(slot.end)}–{clock(following.start)}"))
    width = max(len(label) for label, times in rows if times)
    return Table(tuple(f" {label:{width}}  {times}" if times else label for label, times in rows))
