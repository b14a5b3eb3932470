"""Playing days and meal breaks in the short form that options and buttons carry."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.planning.reading.lexicon import WEEKDAYS
from bot.text.dates import weekday_names
from bot.text.folding import fold
from engine.planner.timetable import DAY, HOUR, USUAL_DAYS, Day, Meal, Shape
from engine.statements import Refusal

_LONGEST_TEXT = 300
MOST_DAYS = 14
_MOST_MEALS = 8
_MEAL_MINUTES = range(5, 241)
_LATEST_CLOSE = DAY + 6 * HOUR
_NOON = 12 * HOUR
_LUNCH, DINNER = _NOON, 17 * HOUR

SHAPE_NAMES = {shape.value.replace("-", " "): shape for shape in Shape} | {
    "longweekend": Shape.LONG_WEEKEND,
    "night": Shape.EVENING,
    "week": Shape.WEEKLY,
}

# Patterns for folded text.
_CLOCK = r"\d{1,2}(?:[:.]\d\d)?(?: ?[ap]m)?"
_TO = r" ?(?:[-–—]|to|until) ?"
_AND = r" ?(?:[,;+&/]|and)? ?"
_SPAN = rf"(?:from )?{_CLOCK}{_TO}{_CLOCK}(?![\d:])"
_MEAL_NAME = r"(?:lunch|dinner|supper|meals?)(?: break)?"
_MEAL_LENGTH = r"\d{1,3}(?: ?(?:minutes?|mins?|m|hours?|h)\b)?"
_LENGTH = r"\d{1,2}(?:\.\d\d?)?(?: ?(?:hours?|hrs?|h))?"
# 8,5 is eight and a half hours to half the world, so a comma parts days only before a space.
_LENGTHS = rf"{_LENGTH}(?:(?: ?\+ ?|, ){_LENGTH})*"


@dataclass
class UnknownShape(Refusal):
    text: str


@dataclass
class UnreadableHours(Refusal):
    text: str
    most: int = MOST_DAYS


@dataclass
class UnreadableMeals(Refusal):
    text: str


def _day_pattern() -> str:
    """It is not a constant, as the names take 6 MB of locale data that few processes need."""
    return rf"(?:{'|'.join(sorted(weekday_names(), key=len, reverse=True))})\b\.?"


def _days_pattern() -> str:
    day = _day_pattern()
    return rf"(?:{day}(?:(?:{_TO}|{_AND}){day}){{0,6}}:? ?)?"


def read_shape(text: str) -> Shape:
    name = re.sub(r"^(?:one|an?) ", "", fold(re.sub("[-_]", " ", text)))
    if name not in SHAPE_NAMES:
        raise UnknownShape(text[:_LONGEST_TEXT])
    return SHAPE_NAMES[name]


def has_clock_times(text: str) -> bool:
    return re.search(_SPAN, fold(text[:_LONGEST_TEXT])) is not None


def read_days(text: str, shape: Shape | None = None) -> tuple[Day, ...]:
    """`sat 10:00-18:00, sun 9:30-16:00`, or lengths such as `8+8`, which start at usual times."""
    folded = fold(text)
    try:
        if re.fullmatch(_LENGTHS, folded):
            days = _days_of_lengths(folded, shape)
        else:
            days = tuple(
                Day(*_span(part), weekday)
                for part in _parts(_days_pattern() + _SPAN, folded)
                for weekday in _weekdays(part)
            )
    except ValueError:
        days = ()
    if not 1 <= len(days) <= MOST_DAYS or not all(0 < day.minutes <= DAY for day in days):
        raise UnreadableHours(text[:_LONGEST_TEXT])
    return days


def with_meals(days: tuple[Day, ...], text: str) -> tuple[Day, ...]:
    """`13:00-14:00` is kept free of games; `lunch 45` lengthens the first gap from noon on."""
    pattern = rf"(?:{_MEAL_NAME} )?(?:{_SPAN}|{_MEAL_LENGTH}(?: {_MEAL_NAME}$)?)"
    try:
        meals = [
            (_weekdays(part), _meal(part)) for part in _parts(_days_pattern() + pattern, fold(text))
        ]
    except ValueError:
        meals = []
    named = {weekday for weekdays, _ in meals for weekday in weekdays} - {None}
    if not 1 <= len(meals) <= _MOST_MEALS or not named <= {day.weekday for day in days}:
        raise UnreadableMeals(text[:_LONGEST_TEXT])
    return tuple(
        replace(day, meals=tuple(meal for on, meal in meals if None in on or day.weekday in on))
        for day in days
    )


def clock(minutes: int) -> str:
    return "{:02}:{:02}".format(*divmod(minutes % DAY, HOUR))


def write_days(days: Sequence[Day]) -> str:
    """Returns the text that `read_days` turns into these days, without their meals."""
    spans = [
        f"{clock(day.opens)}-{'24:00' if day.closes == DAY else clock(day.closes)}" for day in days
    ]
    names = ["" if day.weekday is None else f"{WEEKDAYS[day.weekday]} " for day in days]
    return ", ".join(name + span for name, span in zip(names, spans, strict=True))


def read_span(start: str, end: str, earliest: int = 7 * HOUR) -> tuple[int, int] | None:
    """Reads two times of day from a question's tokens, or returns None if they make no span."""
    try:
        opens, closes = _span(f"{_tidied(start)}-{_tidied(end)}", earliest)
    except ValueError:
        return None
    if opens == closes and _is_bare(_tidied(end)):
        closes += _NOON
    # Nobody plays `7-10` before breakfast.
    if _is_bare(_tidied(start)) and opens < 8 * HOUR and closes < _NOON and "am" not in end:
        return opens + _NOON, closes + _NOON
    return (opens, closes) if opens < closes else None


def read_clock(text: str, earliest: int) -> int | None:
    """Reads one time of day from tokens. A bare hour before `earliest` is after noon."""
    try:
        minutes = _minutes(_tidied(text))
    except ValueError:
        return None
    return minutes + _NOON if _is_bare(_tidied(text)) and minutes < earliest else minutes


def _tidied(tokens: str) -> str:
    text = re.sub(r"at|oclock|hour $| ", "", tokens).replace("hour", ":")
    return re.sub(r"^(\d\d?)(\d\d)(?=\D|$)", r"\1:\2", text)


def _parts(pattern: str, text: str) -> Iterator[str]:
    """Splits the text into matches of the pattern, or raises ValueError."""
    item = re.compile(rf"({pattern}){_AND}")
    position = 0
    while position < len(text):
        found = item.match(text, position)
        if not found or len(text) > _LONGEST_TEXT:
            raise ValueError(text)
        yield found[1]
        position = found.end()


def _weekdays(part: str) -> list[int | None]:
    """The days that the part names (`sat & sun`, `fri-sun`), or one None."""
    days: list[int] = []
    for through, name in re.findall(rf"({_TO})?\b({_day_pattern()})", part):
        last = weekday_names()[name.rstrip(".")]
        while through and days and (days[-1] + 1) % 7 != last:
            days.append((days[-1] + 1) % 7)
        days.append(last)
    return [*days] or [None]


def _span(part: str, earliest: int = 7 * HOUR) -> tuple[int, int]:
    """Start and end. A bare hour before `earliest` means the afternoon, as in `2-6`."""
    first, second = re.findall(_CLOCK, part)
    start, end = _minutes(first), _minutes(second)
    twelve_hour = start < _NOON + HOUR or first.endswith("m")
    if _is_bare(first) and (start < earliest or (second.endswith("pm") and start + _NOON < end)):
        start += _NOON
    if _is_bare(second) and twelve_hour and end < start < end + _NOON:
        end += _NOON
    if end < start:
        end += DAY
    if start >= DAY or end > _LATEST_CLOSE:
        raise ValueError(part)
    return start, end


def _is_bare(clock: str) -> bool:
    """Returns whether the hour could be either before or after noon."""
    return not clock.endswith("m") and not clock.startswith("0") and _minutes(clock) < _NOON


def _minutes(clock: str) -> int:
    hour, minute, *_ = [*map(int, re.findall(r"\d+", clock)), 0]
    if minute > 59 or hour > (12 if clock.endswith("m") else 24):
        raise ValueError(clock)
    if clock.endswith("m"):
        hour = hour % 12 + (12 if clock.endswith("pm") else 0)
    return hour * HOUR + minute


def _days_of_lengths(text: str, shape: Shape | None) -> tuple[Day, ...]:
    lengths = [round(float(hours) * HOUR) for hours in re.findall(r"[\d.]+", text)]
    usual = USUAL_DAYS[shape] if shape else ()
    if len(usual) != len(lengths):
        usual = USUAL_DAYS[Shape.DAY] * len(lengths)
    opens = [min(day.opens, DAY - length) for day, length in zip(usual, lengths, strict=True)]
    return tuple(
        Day(start, start + length, day.weekday)
        for start, length, day in zip(opens, lengths, usual, strict=True)
    )


def _meal(part: str) -> Meal:
    in_evening = "dinner" in part or "supper" in part
    if re.search(_SPAN, part):
        start, end = _span(part, _NOON if in_evening else 7 * HOUR)
        meal = Meal(start, end - start)
    else:
        [(amount, hours)] = re.findall(r"(\d+) ?(h?)", part)
        meal = Meal(DINNER if in_evening else _LUNCH, int(amount) * (HOUR if hours else 1), False)
    if meal.minutes not in _MEAL_MINUTES:
        raise ValueError(part)
    return meal
