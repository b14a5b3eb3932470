"""Lengths of time, days and the timetable, in the reader's language."""

from collections.abc import Sequence
from itertools import groupby

from babel.dates import get_day_names

from bot.chat.paging import batches
from bot.chat.replies import Table
from bot.planning.hours import clock
from bot.text.wording import Words
from engine.planner.programme import DayPlan, Programme
from engine.planner.timetable import HOUR, Day

_PHONE_WIDTH = 34
# With more rounds than this, only their starts are listed.
_MOST_ROWS = 5


def duration(minutes: int, words: Words) -> str:
    hours, rest = divmod(minutes, HOUR)
    if not hours:
        return words("plan-minutes", minutes=rest)
    if not rest:
        return words("plan-hours", hours=hours)
    return words("plan-hours-minutes", hours=hours, minutes=f"{rest:02}")


def day_name(day: Day, number: int, words: Words) -> str:
    if day.weekday is None:
        return words("plan-day", number=number)
    return str(get_day_names("wide", locale=words.language)[day.weekday])


def day_lengths(days: Sequence[Day], words: Words) -> str:
    return " + ".join(duration(day.minutes, words) for day in days)


def day_hours(days: Sequence[Day], words: Words, *, as_lengths: bool = False) -> str:
    """`Fri 18:00–22:00, Sat + Sun 10:00–19:00`, or `3 × 19:00–22:00`."""

    def hours(day: Day) -> str:
        return (
            duration(day.minutes, words)
            if as_lengths
            else f"{clock(day.opens)}–{clock(day.closes)}"
        )

    names, parts = get_day_names("abbreviated", locale=words.language), []
    for text, alike in groupby(days, hours):
        weekdays = [day.weekday for day in alike]
        named = " + ".join(names[each] for each in weekdays if each is not None)
        parts.append(f"{named or (f'{len(weekdays)} ×' if weekdays[1:] else '')} {text}".strip())
    return ", ".join(parts)


def timetable(programme: Programme, words: Words) -> Table:
    """Lists the rounds and meal breaks under the name of each day."""
    lines, first = [], 1
    for number, plan in enumerate(programme.days, 1):
        if plan.rounds and len(programme.days) > 1:
            lines.append(day_name(plan.day, number, words))
        listed = _starts if programme.outline.rounds > _MOST_ROWS else _rows
        lines += listed(plan, first, words)
        first += len(plan.rounds)
    return Table(tuple(lines))


def _rows(plan: DayPlan, first: int, words: Words) -> list[str]:
    rows = []
    width = max(len(words("plan-meal")), len(words("plan-round", number=1)))
    for index, each in enumerate(plan.rounds):
        rows.append((words("plan-round", number=first + index), each.start, each.end))
        if each.meal:
            rows.append((words("plan-meal"), each.end, plan.rounds[index + 1].start))
    return [f" {label:{width}}  {clock(start)}–{clock(end)}" for label, start, end in rows]


def _starts(plan: DayPlan, first: int, words: Words) -> list[str]:
    """Puts several starts on a line, and the meal or the end of play after them."""
    lines: list[str] = []
    items = []
    for number, each in enumerate(plan.rounds, first):
        items.append(f"{number:>2}) {clock(each.start)}")
        if each.meal or each is plan.rounds[-1]:
            key = "plan-meal-at" if each.meal else "plan-ends"
            items.append(f" {words(key, time=clock(each.end))}")
            filled = batches(items, lambda item: len(item) + 1, _PHONE_WIDTH + 1)
            lines += map(" ".join, filled)
            items = []
    return lines
