"""Reads the times that a player offers: "tue 19:00 or wed 8pm", "holnap este 7", "salı 20.00"."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.text.dates import DAY_OF_MONTH, AmbiguousDate, DateWithoutHour, read_moment, weekday_names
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
    r"|az?(?= [a-z]{2})"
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
_NEXT_WEEK = "nextweek"
_CLOCK = r"\d\d?(?:[:.]\d\d)?"
# From two o'clock on, as "one" is also another word.
_HOUR_WORDS = {
    word: str(hour)
    for words in (
        "two three four five six seven eight nine ten eleven",
        "ketto harom negy ot hat het nyolc kilenc tiz tizenegy",
        "iki uc dort bes alti yedi sekiz dokuz",
    )
    for hour, word in enumerate(words.split(), 2)
}
# A number that is the whole message is no offer.
_HOUR_WORD = rf"(?!^\w+\W*$)\b({'|'.join(_HOUR_WORDS)})(?=(?:kor|[dt][ae])?\b)"
_REWORDED: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (
        r"\b(?:bu aksam|bu gece|ma este|this (?:evening|afternoon)|toni(?:ght|te))\b",
        "today evening",
    ),
    (r"\b(?:tmrw?|tmw|tomm?orr?ow|2moro)\b", "tomorrow"),
    (r"\b(?:(?:the )?day after tomorrow|obur gun|yarindan sonra)\b", "holnaputan"),
    (r"\b(?:next week|jovo(?: het(?:en)?)?|haftaya|gelecek hafta)\b", _NEXT_WEEK),
    (r"\bgelecek\b", "next"),
    # This follows the words for next week, in which "hét" is no seven.
    (_HOUR_WORD, lambda found: _HOUR_WORDS[found[1]]),
    (r"\b(?:delben|oglen)\b", "12:00"),
    (r"\bcsut\b\.?", "csutortok"),
    (r"\bde\.(?= \d)", "delelott"),
    (r"\bdu\.", "delutan"),
    (r"\b(\d\d?) (ora|perc|saat|dakika|dk) (?:mulva|sonra)\b", r"in \1 \2"),
    (r"(?<=[\dm]) ?ish\b", ""),
    (r"\bhalf (?:past )?(\d\d?)\b|\b(\d\d?) bucuk(?:ta)?\b", r"\1\2:30"),
    (r"\bquarter past (\d\d?)\b", r"\1:15"),
    (r"\b(?:quarter to|haromnegyed) (\d\d?)(?!\d)", lambda found: f"{int(found[1]) - 1 or 12}:45"),
    (r"\bfel (\d\d?)(?!\d)", lambda found: f"{int(found[1]) - 1 or 12}:30"),
    (r"\bbetween (\S+) and (?=\d)", r"\1-"),
)
# Whoever is free from six, or from six to eight, offers six.
_WINDOW = re.compile(
    rf"(?:^|(?<=[a-z] ))(?:(?:any ?time )?(?:after|from) )?(?P<start>{_CLOCK})(?P<half> ?[ap]m)?"
    rf"(?:(?: ?-(?:tol )? ?|tol | (?:to|till?|until) )(?P<end>{_CLOCK})(?P<end_half> ?[ap]m)?"
    r"(?:-?ig| arasi| kozott)?| onwards?|-?tol|(?: ora)? utan|[dt][ae]n (?:sonra|itibaren))?$"
)
_COUNTER_OFFER = re.compile(
    r"(?:sorry|bocsi?|no|nem|hayir)?,? ?(?:(?:i )?(?:cant|cannot|not)\b(?P<refused>[^,;]+?)"
    r"|(?P<ended>[^,;]+?) (?:doesnt work|is no good|is bad|i cant|nem jo|nem erek ra|olmaz|uymaz))"
    r"(?:[,;.] ?| (?=but|de |ama ))(?P<turn>(?:but|how about|what about|de|inkabb|ama) )?"
    r"(?P<offer>\D.+)"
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
        part = _in_next_week(_with_clear_hour(_with_one_hour(part)), now.astimezone(zone).date())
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
    text = text.replace("\n", ";").replace("–", "-")
    folded = re.sub(r"[^a-z0-9 ,;:./-]", " ", fold(text).replace("'", ""))
    folded = _without_refusal(folded)
    for pattern, meaning in _REWORDED:
        folded = re.sub(pattern, meaning, folded)
    folded = re.sub(r"([a-z]), (?=\d)", r"\1 ", _ASIDES.sub(" ", folded))
    return [part for each in _BETWEEN.split(folded) if (part := " ".join(each.split()).strip(" ."))]


def _without_refusal(text: str) -> str:
    """Keeps the offer in "I can't do Tuesday, how about Wed 19:00"."""
    found = _COUNTER_OFFER.fullmatch(text.strip())
    if not found or not mentions_time(refused := found["refused"] or found["ended"]):
        return text
    # In "can't do tue 19:00, wed 19:00" the second may be refused too.
    is_clear = found["ended"] or found["turn"] or not re.search(r"\d", refused)
    return found["offer"] if is_clear else text


def _with_one_hour(part: str) -> str:
    """Writes "wed 1900" with a colon, and "wed 6-8pm" and "wed after 6pm" as their start."""
    *before, last = part.split()
    if before and last in _days():
        part = " ".join([last, *before]).removesuffix(" on")
    # A figure such as 2031 after a day in words is no year.
    compact = re.fullmatch(r"(.*[a-z] )([01]\d|2[0-3])([0-5][05])", part)
    if compact and _is_day_in_words(compact[1].removesuffix("at ")):
        return f"{compact[1]}{compact[2]}:{compact[3]}"
    found = _WINDOW.search(part)
    day = part[: found.start()] if found else ""
    if not found or not _is_day_in_words(_MORNING.sub("", _EVENING.sub("", day))):
        return part
    start, half = found["start"], found["half"] or ""
    if found["end"]:
        # With neither a day nor a clock's form, it may be a score.
        if not (day or found["end_half"] or ":" in start):
            return part
        opens, closes = (int(re.split("[:.]", found[name])[0]) for name in ("start", "end"))
        if not half and opens % 12 < closes % 12 and opens <= 12:
            half = found["end_half"] or ""
        if not half and closes > 12 > opens >= _FIRST_MORNING_HOUR and closes < opens + 12:
            half = "am"
    return f"{day}{start}{half}"


def _in_next_week(part: str, today: date) -> str:
    """Dates the weekday of "jövő kedd", which on a Monday is not tomorrow."""
    words = part.split()
    named = [word for word in words if word in weekday_names()]
    if _NEXT_WEEK not in words or len(named) != 1:
        return part
    day = today + timedelta(days=7 - today.weekday() + weekday_names()[named[0]])
    return " ".join([day.isoformat(), *(w for w in words if w not in (_NEXT_WEEK, *named))])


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
    known |= {"holnaputan", "the", _NEXT_WEEK}
    words = re.sub(DAY_OF_MONTH, "", text).split()
    return all(word in known or word in weekday_names() for word in words)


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
