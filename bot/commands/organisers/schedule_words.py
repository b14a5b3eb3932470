"""The words after /schedule: `every tuesday 19:00`, `move round 3 to 28 March`, `skip 3`."""

import re
from collections.abc import Mapping
from contextlib import suppress

from bot.text.dates import UnreadableInterval, read_interval, weekday_names
from bot.text.folding import fold

_SKIP = re.compile(r"(?i)(?:skip (?:round )?|no (?:rounds?|games?|play|chess) (?:on )?)(.+)")
_MOVE = re.compile(
    r"(?i)(?:move |postpone )?(?:round |rd |r)(\d\d?):? (?:(?:is |to |on |until |from )*)(.+)"
)
_EVERY = re.compile(
    r"(?i)\b(?:every|each|minden|her)\b|\b(?=(?:weekly|daily|fortnightly|hetente|kéthetente)\b)"
)
_OTHER = re.compile(r"(?i)^(?:other|second|második) ")
_BEFORE_START = re.compile(r"(?i)^(?:(?:start(?:ing|s)?|from|on|beginning)\b:? ?)+")
_PLURAL_DAY = re.compile(r"(?i)(?<=day)s\b|(?<=n)ként\b")
_HOUR = r"\d\d?(?:[:.]\d\d)? ?(?:[ap]m)?"
_HOURS = re.compile(rf"(?i)(?:[^\W\d]+ {_HOUR}(?: ?[-–] ?| to ){_HOUR}(?:,? (?:and )?|$))+")
_MOST_WORDS_IN_INTERVAL = 4


def sort(text: str, named: Mapping[str, object]) -> dict[str, str]:
    if skip := _SKIP.fullmatch(text):
        return {"skip": skip[1]}
    found = {}
    if move := _MOVE.fullmatch(text):
        found["round"], text = move[1], move[2]
    when, every = _start_and_interval(text)
    option = "rest" if named.keys() & {"start", "date", "skip"} else "start"
    if option == "start" and "round" in {*named, *found} and not every and "every" not in named:
        option = "date"
    return {**found, option: when, "every": every}


def are_hours(text: str) -> bool:
    """Returns whether the text has the form of `sat 10-6, sun 10-4`."""
    return bool(_HOURS.fullmatch(text))


def names_several_weekdays(text: str) -> bool:
    return len({weekday_names().get(word) for word in re.findall(r"\w+", fold(text))} - {None}) > 1


def _start_and_interval(text: str) -> tuple[str, str]:
    before, *after = _EVERY.split(text, maxsplit=1)
    before, words = before.strip(" ,"), "".join(after).replace(", ", " ").split()
    if not after:
        return _start(before), "week" if _PLURAL_DAY.search(before) else ""
    for length in range(min(len(words), _MOST_WORDS_IN_INTERVAL), 0, -1):
        with suppress(UnreadableInterval):
            read_interval(interval := " ".join(words[:length]))
            return _start(" ".join([before, *words[length:]])), interval
    day, others = _OTHER.subn("", " ".join(words))
    if fold(_start(day).partition(" ")[0]) in weekday_names():
        return _start(f"{before} {day}"), "2 weeks" if others else "week"
    return before, " ".join(words)


def _start(text: str) -> str:
    text = _BEFORE_START.sub("", _PLURAL_DAY.sub("", text).strip())
    # In `tuesday 19:00 from 18 March`, all of it is the first date.
    return re.sub(r"(?i),? (?:starting(?: from)?|from) ", " ", text)
