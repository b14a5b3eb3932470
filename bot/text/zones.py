"""Time zones as people type them."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.text.folding import clipped, fold
from engine.statements import Refusal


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
