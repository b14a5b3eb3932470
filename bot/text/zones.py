"""Time zones as people type them."""

import re
from dataclasses import dataclass
from datetime import timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.text.folding import clipped, fold
from engine.statements import Refusal

_OFFSET = re.compile(
    r"(?i)(?:\(?(?<![a-z])(?:utc|gmt)(?![a-z])|(?<=:\d\d)z$|(?<=[\dm] )(?=[-+−]\d)|(?<=\d)(?=\+))"
    r"(?: ?(?P<sign>[-+−]) ?(?P<hours>1[0-4]|0?\d)(?::?(?P<minutes>[0-5]\d))?)?(?![-+−\d:])\)?"
)
# People say CET and EST in summer too, and mean what the clocks there show.
_ABBREVIATIONS = {
    short: name
    for name, shorts in {
        "Europe/London": "bst uk",
        "Europe/Berlin": "cet cest",
        "Europe/Athens": "eet eest",
        "Europe/Istanbul": "trt tsi",
        "Europe/Moscow": "msk",
        "America/New_York": "et est edt eastern",
        "America/Chicago": "ct cst cdt central",
        "America/Denver": "mt mst mdt mountain",
        "America/Los_Angeles": "pt pst pdt pacific",
        "Australia/Sydney": "aest aedt",
    }.items()
    for short in shorts.split()
}


@dataclass
class UnknownTimeZone(Refusal):
    text: str


@dataclass
class MisspeltTimeZone(Refusal):
    text: str
    suggestions: tuple[str, ...]


def read_zone(text: str) -> ZoneInfo:
    """`Europe/Budapest`, `budapest` or `new york`, in any letter case."""
    shown = clipped(text)
    name = _zone_key(shown)
    if name in _zones():
        return ZoneInfo(_zones()[name])
    city = name.rpartition("/")[2]
    close = get_close_matches(city, _zones(), cutoff=0.75) + get_close_matches(
        name, _zones(), 1, 0.9
    )
    # GMT is spelt much like GMT+3, but is no answer to it.
    if close and not re.search(r"\d", name):
        raise MisspeltTimeZone(shown, tuple(dict.fromkeys(_zones()[match] for match in close)))
    raise UnknownTimeZone(shown)


def take_zone(text: str) -> tuple[tzinfo | None, str]:
    """Finds a zone that follows a time: `UTC`, `GMT+2`, `+02:00`, `CET` or `Europe/Berlin`.

    It returns the zone and the text without it.
    """
    if found := _OFFSET.search(text):
        sign = -1 if found["sign"] in ("-", "−") else 1
        hours, minutes = int(found["hours"] or 0), int(found["minutes"] or 0)
        rest = f"{text[: found.start()]} {text[found.end() :]}"
        return timezone(sign * timedelta(hours=hours, minutes=minutes)), rest
    words = text.split()
    for length in (3, 2, 1):
        for start in range(1, len(words) - length + 1):
            typed = " ".join(words[start : start + length]).strip("(),")
            key = _zone_key(typed).removesuffix("_time")
            if name := _ABBREVIATIONS.get(key) or _zones().get(key):
                return ZoneInfo(name), " ".join(words[:start] + words[start + length :])
    return None, text


def _zone_key(name: str) -> str:
    return fold(name).replace(" ", "_")


@cache
def _zones() -> dict[str, str]:
    """Zones by their full names and by their cities."""
    names = available_timezones() - {"localtime", "Factory"}
    # Etc/GMT+3 is three hours behind Greenwich, the opposite of what `GMT+3` means to people.
    places = [name for name in names if "/" in name and not name.startswith("Etc/")]
    places.sort(key=lambda name: (name.startswith(("Europe/", "America/")), name))
    full = {_zone_key(name): name for name in names}
    return full | {_zone_key(name.rpartition("/")[2]): name for name in places}
