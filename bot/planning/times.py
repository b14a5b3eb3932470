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


def day_names(days: Sequence[Day], words: Words) -> list[str]:
    """`Day 1`, `Saturday` or, where a weekday comes again, `Week 2, Saturday`."""
    weeks, weekdays = _weeks(days), get_day_names("wide", locale=words.language)
    names: list[str] = []
    for number, week in enumerate(weeks, 1):
        for day in week:
            if day.weekday is None:
                names.append(words("plan-day", number=len(names) + 1))
            elif len(weeks) > 1:
                names.append(words("plan-day-in-week", week=number, day=weekdays[day.weekday]))
            else:
                names.append(weekdays[day.weekday])
    return names


def _weeks(days: Sequence[Day]) -> list[list[Day]]:
    weeks: list[list[Day]] = [[]]
    for day in days:
        if day.weekday is not None and any(each.weekday == day.weekday for each in weeks[-1]):
            weeks.append([])
        weeks[-1].append(day)
    return weeks


def day_lengths(days: Sequence[Day], words: Words) -> str:
    return " + ".join(duration(day.minutes, words) for day in days)


def day_hours(days: Sequence[Day], words: Words, *, as_lengths: bool = False) -> str:
    """`Fri 18:00–22:00, Sat + Sun 10:00–19:00`, `3 × 19:00–22:00` or `4 weeks, Tue + Thu …`."""
    first, *later = _weeks(days)
    if later and list(days) == (first * (1 + len(later)))[: len(days)]:
        weeks = words("plan-said-weeks", count=1 + len(later))
        return f"{weeks}, {day_hours(first, words, as_lengths=as_lengths)}"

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
    names = day_names([plan.day for plan in programme.days], words)
    for name, plan in zip(names, programme.days, strict=True):
        if plan.rounds and len(programme.days) > 1:
            lines.append(name)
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
