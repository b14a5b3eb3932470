"""Reads the times that a player offers: "tue 19:00 or wed 8pm", "holnap este 7", "salı 20.00"."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.text.dates import AmbiguousDate, DateWithoutHour, read_moment, weekday_names
from bot.text.folding import clipped, fold
from engine.statements import Refusal

_LONGEST_TEXT = 200
# Of two readings of 03/04, one this far off is not meant.
_FAR_OFF = timedelta(days=25)
_ASIDES = re.compile(
    r"\b(?:(?:how|what) about|(?:can|could|shall|should) (?:we|you)|lets|(?:i|we) (?:can|could)"
    r"|i (?:suggest|propose|am|prefer)|im|are you|would|does|is|play|do|make|free|available|maybe"
    r"|either|works?|suits?|for (?:me|you)|ok|okay|fine|good|yes|sure|then|please|hi|hey|around"
    r"|oclock|in the|instead|be|mit szol(?:sz|nal)|legyen|jatsszunk|jatszhatunk|nekem|neked|jo"
    r"|lenne|megfelel|raerek|raersz|esetleg|szia|igen|akkor|oynayalim|oynayabilir(?:im)?|miyiz"
    r"|bana|sana|benim icin|uyar|uygun(?:um)?|olur|olsun|nasil|m[iu]|musaitim|tamam|evet|selam)\b"
)
_BETWEEN = re.compile(r"\b(?:or|and|vagy|es|veya|ya da|yada|ve)\b|[,;]| / |(?<=[a-z])/(?=[a-z])")
_EVENING = re.compile(r"\b(?:evening|afternoon|night|este|delutan|du|aksami?|ogleden sonra)\b")
_MORNING = re.compile(r"\b(?:morning|reggel|delelott|sabahi?)\b")
# An hour at the end, with no am or pm: "7", "at 7", "7:30", "19.00", "7-kor", "7de".
_BARE_HOUR = re.compile(
    r"(?:^|(?<= ))(?:at |saat )?(?P<hour>\d{1,2})(?:[:.](?P<minute>[0-5]\d))?"
    r"(?:-?kor| ora(?:kor)?|[dt][ae])?$"
)
# Nobody suggests a game before nine in the morning without saying so.
_FIRST_MORNING_HOUR = 9


@dataclass
class UnreadableTimes(Refusal):
    text: str


@dataclass(frozen=True, slots=True)
class Offered:
    times: tuple[datetime, ...] = ()
    # The first day named, if the text gave no hour, or one that may be morning or evening.
    day: date | None = None


def read_times(text: str, now: datetime, zone: ZoneInfo) -> Offered:
    """In "tue or wed 19:00" the days share the hour, and in "tue 19:00 or 20:00" the reverse."""
    parts = _parts(text) if len(text) <= _LONGEST_TEXT else []
    if not parts:
        raise UnreadableTimes(clipped(text))
    times: list[datetime] = []
    days: list[str] = []
    named_day = None
    for part in parts:
        part = _with_clear_hour(part)
        if named_day and re.fullmatch(r"(?:at )?[\d:.]+ ?(?:[ap]m)?", part):
            part = f"{named_day} {part}"
        try:
            moment = _moment(part, now, zone)
        except DateWithoutHour as hourless:
            days.append(named_day := hourless.day)
            continue
        shared = (_moment(day, now, zone, moment.time()) for day in days)
        times += [*shared, moment]
        days, named_day = [], moment.date().isoformat()
    if not times:
        return Offered(day=date.fromisoformat(days[0]))
    times += [_moment(day, now, zone, times[-1].time()) for day in days]
    return Offered(tuple(sorted(set(times))))


def mentions_time(text: str) -> bool:
    words = re.findall(r"[a-z]+|\d+:\d\d", fold(text[:_LONGEST_TEXT]))
    return any(
        ":" in word or word in ("tomorrow", "holnap", "yarin") or word in _days() for word in words
    )


def _days() -> set[str]:
    # The short names are also words: "sat", "sun", "per".
    return {name for name in weekday_names() if len(name) > 3}


def _parts(text: str) -> list[str]:
    folded = re.sub(r"[^a-z0-9 ,;:./-]", " ", fold(text.replace("\n", ";")).replace("'", ""))
    folded = re.sub(r"\bbu aksam\b|\bma este\b|\bthis evening\b", "today evening", folded)
    folded = re.sub(r"\btonight\b", "today evening", folded)
    folded = re.sub(r"\b(?:tmrw?|tmw)\b", "tomorrow", folded)
    folded = re.sub(r"\b(?:jovo|gelecek|haftaya)\b", "next", folded)
    folded = re.sub(r"([a-z]), (?=\d)", r"\1 ", _ASIDES.sub(" ", folded))
    return [part for each in _BETWEEN.split(folded) if (part := " ".join(each.split()).strip(" ."))]


def _with_clear_hour(part: str) -> str:
    """Writes a bare hour as HH:MM, or leaves it out if it may be morning or evening."""
    evening, morning = _EVENING.search(part), _MORNING.search(part)
    part = " ".join(_MORNING.sub("", _EVENING.sub("", part)).split())
    found = _BARE_HOUR.search(part)
    day = part[: found.start()].strip() if found else ""
    # In "March 18" and "18.03" the numbers are a date.
    if not found or not _is_day_in_words(day):
        return part
    hour, minute = int(found["hour"]), found["minute"]
    if not day and not (minute or evening or morning or found[0] != found["hour"]) and hour < 13:
        return f"{hour % 12 + 12}:00" if hour < _FIRST_MORNING_HOUR else part
    if "." in found[0] and not day and 0 < int(minute) <= 12:
        return part
    if hour < 12 and not morning and not found["hour"].startswith("0"):
        if evening or hour < _FIRST_MORNING_HOUR:
            hour += 12
        elif not minute:
            return day or "today"
    return f"{day} {hour}:{minute or '00'}".strip()


def _is_day_in_words(text: str) -> bool:
    known = {"today", "tomorrow", "next", "on", "this", "ma", "holnap", "bugun", "yarin", "gunu"}
    return all(word in known or word in weekday_names() for word in text.split())


def _moment(text: str, now: datetime, zone: ZoneInfo, hour: time | None = None) -> datetime:
    try:
        return read_moment(text, now, zone, hour).replace(second=0, microsecond=0)
    except AmbiguousDate as doubt:
        soon = [
            reading
            for reading in doubt.readings
            if date.fromisoformat(reading[:10]) < now.date() + _FAR_OFF
        ]
        if len(soon) != 1:
            raise UnreadableTimes(doubt.text) from None
        return read_moment(soon[0], now, zone, hour)
