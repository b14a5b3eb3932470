"""Dates and intervals as people type them, in English, Hungarian and Turkish."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from typing import Literal
from zoneinfo import ZoneInfo

from babel.dates import get_day_names, get_month_names

from bot.text.folding import clipped, fold
from bot.text.zones import take_zone
from engine.statements import Refusal
from engine.tournament.schedule import add_interval

_LANGUAGES = ("en", "hu", "tr")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_YEARS = range(2000, 2200)
_LONGEST_INTERVAL = timedelta(days=366)
_DAY = timedelta(days=1)

_DAYS_AHEAD = {
    **dict.fromkeys(("today", "tonight", "ma", "bugun"), 0),
    **dict.fromkeys(("tomorrow", "holnap", "yarin"), 1),
    "holnaputan": 2,
}
_FILLERS = frozenset({"at", "on", "the", "of", "this", "st", "nd", "rd", "th", "an", "en", "gunu"})
DAY_OF_MONTH = r"\b\d\d?(?:st|nd|rd|th|-?[ae]n)\b"
_UNIT_MINUTES = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "perc", "dakika", "dk"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "hourly", "ora", "saat"), 60),
    **dict.fromkeys(("d", "day", "days", "daily", "nap", "naponta", "gun", "gunluk"), 1440),
    **dict.fromkeys(("w", "week", "weeks", "weekly", "het", "hetente", "hafta", "haftalik"), 10080),
    **dict.fromkeys(("fortnight", "fortnightly", "kethetente"), 20160),
}
_INTERVAL_PART = re.compile(r" ?(\d{1,6}(?:[.,]\d{1,2})?)? ?([a-z]+)")
_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::[\d.]+)?(?:z|[+-]\d\d:?\d\d)")
_EITHER_HALF_OF_THE_DAY = re.compile(r"\b(?:at|saat) [1-9]\d?$")
_HOUR = r"(?<![\d:])(?P<hour>\d{1,2})"
_CLOCKS = tuple(
    re.compile(pattern)
    for pattern in (
        rf"(?<!\.){_HOUR}(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?",
        rf"(?:saat |(?<=\d)t)?{_HOUR}:(?P<minute>\d\d)(?::\d\d)?(?:-?kor|'?[dt][ae])?(?![\d:])",
        rf"{_HOUR} ?(?:h|ora|orakor|-?kor)(?P<minute>\d\d)?\b",
        rf"\b(?:at|saat) {_HOUR}(?:\.(?P<minute>\d\d))?$",
        # 19.30 is a time, but 18.03 may be a date.
        rf"(?<= ){_HOUR}\.(?P<minute>00|1[3-9]|[2-5]\d)$",
    )
)


@dataclass
class UnreadableDate(Refusal):
    text: str


@dataclass
class NoSuchDate(Refusal):
    text: str


@dataclass
class AmbiguousDate(Refusal):
    """Each reading is an ISO text that `read_moment` takes in one way only."""

    text: str
    readings: tuple[str, ...]


@dataclass
class DateWithoutHour(Refusal):
    day: str


@dataclass
class DateOnOtherWeekday(Refusal):
    text: str
    day: str


@dataclass
class HourSkippedByClockChange(Refusal):
    moment: str
    zone: str


@dataclass
class UnreadableInterval(Refusal):
    text: str


@cache
def weekday_names() -> dict[str, int]:
    """Folded names and abbreviations, with Monday as 0."""
    names = {
        fold(name): number
        for language in _LANGUAGES
        for width in _WIDTHS
        for number, name in get_day_names(width, locale=language).items()
        if len(name) > 2
    }
    inflected = {"hetfon": 0, "kedden": 1, "szerdan": 2, "csutortokon": 3, "penteken": 4}
    return names | inflected | {"szombaton": 5, "tues": 1, "weds": 2, "thur": 3, "thurs": 3}


@cache
def month_names() -> dict[str, int]:
    return {"sept": 9} | {
        fold(name).rstrip("."): number
        for language in _LANGUAGES
        for width in _WIDTHS
        for number, name in get_month_names(width, locale=language).items()
    }


def read_moment(
    text: str, now: datetime, zone: ZoneInfo, default_time: time | None = None
) -> datetime:
    """The moment in `zone`. What the text leaves out (the year, the week) is the next to come.

    An hour that a clock change repeats is taken the first time round. If the text names a zone,
    it is read in that one and converted.
    """
    shown = clipped(text)
    typed_zone, rest = (None, shown) if _WITH_OFFSET.fullmatch(fold(shown)) else take_zone(shown)
    if typed_zone is None:
        return _read_local(shown, now, zone, default_time)
    try:
        return _read_local(rest.strip(), now, typed_zone, None).astimezone(zone)
    except UnreadableDate:
        raise UnreadableDate(shown) from None
    except AmbiguousDate as doubt:
        moments = (
            datetime.fromisoformat(each).replace(tzinfo=typed_zone) for each in doubt.readings
        )
        readings = (f"{moment.astimezone(zone):%Y-%m-%d %H:%M}" for moment in moments)
        raise AmbiguousDate(shown, tuple(readings)) from None


def _read_local(shown: str, now: datetime, zone: tzinfo, default_time: time | None) -> datetime:
    folded = fold(shown)
    now = now.astimezone(zone)
    if folded in ("now", "most", "simdi"):
        return now
    if folded.startswith("in "):
        return series(now, read_interval(folded[3:]), 2, zone)[1]
    try:
        if _WITH_OFFSET.fullmatch(folded) and int(folded[:4]) in _YEARS:
            return datetime.fromisoformat(folded.upper()).astimezone(zone)
        typed_time, rest = _take_time(folded)
    except ValueError:
        raise NoSuchDate(shown) from None
    if typed_time is None and not rest:
        raise UnreadableDate(shown)
    clock = typed_time or default_time
    days = _read_days(rest, shown, now, clock)
    hours = [f" {clock:%H:%M}" if clock else ""]
    if clock and clock.hour < 12 and _EITHER_HALF_OF_THE_DAY.search(folded):
        hours.append(f" {clock.hour + 12}:00")
    if len(days) * len(hours) > 1:
        raise AmbiguousDate(shown, tuple(f"{day}{hour}" for day in days for hour in hours))
    if clock is None:
        raise DateWithoutHour(days[0].isoformat())
    moment = datetime.combine(days[0], clock, zone)
    if _existing(moment, zone).time() != clock:
        raise HourSkippedByClockChange(f"{moment:%Y-%m-%d %H:%M}", str(zone))
    return moment


def _existing(moment: datetime, zone: tzinfo) -> datetime:
    return moment.astimezone(UTC).astimezone(zone)


def _take_time(text: str) -> tuple[time | None, str]:
    """The time of day and the rest of the text. ValueError for a time that no clock shows."""
    text = re.sub(r"\b(?:noon|midday)\b", "12:00", text)
    for pattern in _CLOCKS:
        if found := pattern.search(text):
            hour, half = int(found["hour"]), found.groupdict().get("half")
            if half and not 1 <= hour <= 12:
                raise ValueError(text)
            if half or ("tonight" in text and hour < 12):
                hour = hour % 12 + (0 if half == "a" else 12)
            rest = f"{text[: found.start()]} {text[found.end() :]}"
            return time(hour, int(found["minute"] or 0)), rest.strip()
    return None, text


def _read_days(text: str, shown: str, now: datetime, clock: time | None) -> list[date]:
    """Every day that the text can mean: at least one."""
    if not re.fullmatch(r"[a-z0-9 ,./-]*", text):
        raise UnreadableDate(shown)
    numbers = re.findall(r"\d+", text)
    words = [word for word in re.findall("[a-z]+", text) if word not in _FILLERS]
    if not numbers:
        return [_day_in_words(words, shown, now, clock)]
    weekdays = [weekday_names()[word] for word in words if word in weekday_names()]
    months = [month_names()[word] for word in words if word in month_names()]
    if len(weekdays) > 1 or len(months) > 1 or len(weekdays) + len(months) < len(words):
        raise UnreadableDate(shown)
    dotted = bool(re.search(r"\d\. ?\d+\. ?\d", text))
    orders = _orders(numbers, months[0] if months else None, dotted)
    if not (orders or months) and len(numbers) == 1 and re.search(DAY_OF_MONTH, text):
        orders = _coming_months(int(numbers[0]), now.date())
    if not orders:
        raise UnreadableDate(shown)
    days = sorted({day for order in orders if (day := _next_date(*order, now.date()))})
    if not days:
        raise NoSuchDate(shown)
    matching = [day for day in days if not weekdays or day.weekday() == weekdays[0]]
    if not matching:
        raise DateOnOtherWeekday(shown, days[0].isoformat())
    return matching


def _day_in_words(words: list[str], shown: str, now: datetime, clock: time | None) -> date:
    today = now.date()
    tomorrow = today + _DAY
    earliest = tomorrow if clock and clock <= now.time() else today
    match words:
        case []:
            return earliest
        case [word] if word in _DAYS_AHEAD:
            return today + _DAYS_AHEAD[word] * _DAY
        case [word] | ["next", word] if word in weekday_names():
            first = tomorrow if words[0] == "next" else earliest
            return first + (weekday_names()[word] - first.weekday()) % 7 * _DAY
        case _:
            raise UnreadableDate(shown)


def _orders(
    numbers: list[str], month: int | None, dotted: bool
) -> list[tuple[int | None, int, int]]:
    """Each (year, month, day) that the numbers can stand for."""
    values = [int(number) for number in numbers]
    match month, values:
        case int(named), [day] if day < 100:
            return [(None, named, day)]
        case int(named), [year, day] | [day, year] if year > 999 or day > 999:
            return [(max(year, day), named, min(year, day))]
        case None, [year, middle, day] if len(numbers[0]) == 4:
            return [(year, middle, day)]
        case None, [first, second, year]:
            year += 2000 if len(numbers[2]) == 2 else 0
            # Nobody who writes 03.04.2031 with dots puts the month first.
            day_first = (year, second, first)
            return [day_first] if dotted else [day_first, (year, first, second)]
        case None, [first, second]:
            return [(None, second, first), (None, first, second)]
        case _:
            return []


def _coming_months(day: int, today: date) -> list[tuple[int | None, int, int]]:
    """Returns the next (year, month, day) that has this day of the month, as in `the 9th`."""
    dates = (today + ahead * _DAY for ahead in range(62))
    found = next((each for each in dates if each.day == day), None)
    return [(found.year, found.month, day)] if found else []


def _next_date(year: int | None, month: int, day: int, today: date) -> date | None:
    # 29 February may be four years away.
    for candidate in range(today.year, today.year + 5) if year is None else [year]:
        with suppress(ValueError, OverflowError):
            found = date(candidate, month, day)
            if candidate in _YEARS and (year or found >= today):
                return found
    return None


def read_interval(text: str) -> timedelta:
    """`week`, `2 weeks`, `day`, `90 min`, `1h 30m`: from a minute to a year."""
    shown = clipped(text)
    rest = re.sub(r"^(?:every|each|an?|one) ", "", fold(shown))
    rest = re.sub(r"^(?:other|two) ", "2 ", rest)
    rest = re.sub(r"(?<=\dh)(\d\d)$", r"\1m", rest)
    parts = _INTERVAL_PART.findall(rest)
    if (
        _INTERVAL_PART.sub("", rest)
        or any(unit not in _UNIT_MINUTES for _, unit in parts)
        or (len(parts) > 1 and not all(amount for amount, _ in parts))
    ):
        raise UnreadableInterval(shown)
    minutes = round(sum(float(n.replace(",", ".") or 1) * _UNIT_MINUTES[u] for n, u in parts))
    if not 1 <= minutes <= _LONGEST_INTERVAL / timedelta(minutes=1):
        raise UnreadableInterval(shown)
    return timedelta(minutes=minutes)


def series(start: datetime, interval: timedelta, count: int, zone: tzinfo) -> tuple[datetime, ...]:
    """Whole days keep the local hour across a clock change; other intervals are elapsed time.

    An hour that a clock change skips moves forward with the clocks, on that day alone.
    """
    return tuple(
        add_interval(start, interval, step, zone).astimezone(zone) for step in range(count)
    )
