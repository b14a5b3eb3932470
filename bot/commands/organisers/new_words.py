"""The words after /new: a name, and then a format, a round count and a time control."""

import re
from collections.abc import Mapping, Sequence

from bot.chat.command_line import Loose
from bot.commands.common.declaration import choice_form
from engine.tournament.settings import TEAM_FORMATS, FormatName

_FORMATS = {name.replace("-", ""): name.value for name in FormatName}
# How a time control begins, as opposed to a word or a year in a name.
_TIME = re.compile(r"(?i)g/?\d|\d{1,3}['’]?[+|]\d|\d{2}/\d{2,3}$|\d{1,3}min")
_PART_OF_TIME = re.compile(r"(?i).*\d.*|[+d]|sd|delay|inc(rement)?|min(ute)?s?|s(ec(ond)?s?)?")
_COUNT = re.compile("[0-9]{1,2}")
_COUNT_IN_WORDS = re.compile(r"(?i)([0-9]{1,2}) rounds?|rounds ([0-9]{1,2})")
_ROUNDS_SHORTENED = re.compile(r"(?i)\b(\d\d?) (?:rds?|rnds|fordul[oó]s?|tur)\b")
_MINUTES_APART = re.compile(r"(?i)(?<!\S)(\d{1,3}) min(?:ute)?s?\b")
_ASIDE = re.compile(r"^(?:tournament (?:called |named )?|called )(?=[A-ZÀ-Þ])")


def continues(key: str, word: str) -> bool:
    """Whether the word after an unquoted `time=G/30` or `name=Spring` is more of that value."""
    if key in ("time", "early_time"):
        return bool(_PART_OF_TIME.fullmatch(word))
    if key == "format":
        return word.lower() in ("round", "robin", "round-robin")
    return key == "name" and not (
        word in _FORMATS.values() or _TIME.match(word) or _COUNT.fullmatch(word)
    )


def sort(loose: Loose, named: Mapping[str, object], *, teams: bool = True) -> dict[str, str]:
    """Settings are taken off the end, and what is left is the name.

    A bare number may belong to a name, as in "Week 5". It counts the rounds only after a format,
    before a time control, or where the name is known to have ended. Without `teams`, the word
    "team" belongs to the name unless a hyphen joins it to the format.
    """
    words = [word.text for word in loose.words]
    in_name = 0 if "name" in named else 1
    name_ended = not in_name or loose.words[0].quoted
    name, rest = words[:in_name], words[in_name:]
    found: dict[str, str] = {}
    while rest and (setting := _last_setting(rest, name_ended or "time" in found, teams)):
        key, value, length = setting
        if key in found or (key in named and not name_ended):
            break
        # With a capital, as in "Winter Knockout", a format is part of the name as well.
        if key == "format" and rest[-length].istitle() and not (found or name_ended):
            break
        found[key], rest = value, rest[:-length]
    if name_ended:
        # Whatever is left over is refused as a format, with the choices.
        return {**found, **({"format": " ".join(rest)} if rest else {}), "name": " ".join(name)}
    # In `round robin 10+5 Spring Cup`, the name follows the time control.
    after_time = [
        word for word in found.get("time", "").split() if not _PART_OF_TIME.fullmatch(word)
    ]
    first = _settings_first(words, named) if after_time and after_time[0].istitle() else {}
    if "time" in first:
        return first
    if not found and "format" not in named and (ending := _format_ending(words, teams)):
        found["format"] = ending[0]
    return {**found, "name": " ".join(name + rest)}


def sort_loosely(name: str, given: Mapping[str, object]) -> dict[str, str]:
    """Takes off a name what `sort` leaves in it, as in `Spring, 5 rds, 15 min`."""
    words = _ASIDE.sub("", name).rstrip(",").split()
    for start in range(1, len(words)):
        found = settings_in(words[start:])
        # A bare number, or a format with a capital, belongs to the name.
        is_name = words[start].istitle() or (words[start].isdecimal() and not words[start + 1 :])
        if found and not is_name and found.keys().isdisjoint(given):
            return {**found, "name": " ".join(words[:start]).rstrip(",")}
    return _settings_first(words, given) or {"name": " ".join(words) or name}


def _settings_first(words: Sequence[str], given: Mapping[str, object]) -> dict[str, str]:
    """Reads `swiss Spring` and `10+5 Spring`, but not "Swiss Open" or "5 Minute Madness"."""
    for end in range(len(words) - 1, 0, -1):
        found, name = settings_in(words[:end]), " ".join(words[end:])
        is_plain = "format" in found or "+" in found.get("time", "")
        if is_plain and found.keys().isdisjoint(given) and not words[0].istitle():
            # In "knockout cup", the rest is no name by itself.
            return {**found, "name": name if name != name.lower() else " ".join(words)}
    return {}


def settings_in(words: Sequence[str]) -> dict[str, str]:
    """Reads words that are all settings, in any order. For others it returns nothing."""
    text = " ".join(word.rstrip(",") for word in words)
    rest = _ROUNDS_SHORTENED.sub(r"\1 rounds", _MINUTES_APART.sub(r"\1min", text)).split()
    found: dict[str, str] = {}
    while rest and (setting := _last_setting(rest, False, True)) and setting[0] not in found:
        found[setting[0]], rest = setting[1], rest[: -setting[2]]
    is_time = all(_PART_OF_TIME.fullmatch(word) for word in found.get("time", "").split())
    return found if is_time and not rest else {}


def time_in(words: Sequence[str]) -> Sequence[str]:
    """Returns the words from the start of a time control on."""
    return next((words[index:] for index, word in enumerate(words) if _TIME.match(word)), ())


def _last_setting(
    words: Sequence[str], bare_count: bool, teams: bool
) -> tuple[str, str, int] | None:
    """Its key, its value, and how many of the last words it takes."""
    if ending := _format_ending(words, teams):
        return "format", *ending
    if count := _COUNT_IN_WORDS.fullmatch(" ".join(words[-2:])):
        return "rounds", count[1] or count[2], 2
    is_count = _COUNT.fullmatch(words[-1])
    if is_count and _format_ending(words[:-1], teams):
        return "rounds", words[-1], 1
    if time := time_in(words):
        return "time", " ".join(time), len(time)
    return ("rounds", words[-1], 1) if is_count and bare_count else None


def _format_ending(words: Sequence[str], teams: bool) -> tuple[str, int] | None:
    for length in range(min(3, len(words)), 0, -1):
        name = _FORMATS.get(choice_form(" ".join(words[-length:])).replace("-", ""))
        if name and (teams or name not in TEAM_FORMATS or "-" in words[-length]):
            return name, length
    return None
