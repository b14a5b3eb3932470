"""Sorts a freely worded question, such as `24 G/30 d5 weekend`, into the planner's fields."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from bot.planning.hours import (
    DAY_HOURS,
    LENGTHS,
    LONGEST_TEXT,
    MEAL,
    MEAL_NAME,
    SHAPE_NAMES,
    read_shape,
)
from bot.text.folding import fold
from engine import time_control
from engine.statements import Refusal

_MOST_WORDS = 20
_MINUTES = r"(?:minutes?|mins?|m)"
_SHAPES = "|".join(name.replace(" ", "[ _-]") for name in SHAPE_NAMES)
# The phrases that say what they are. The first to match at a place wins.
_PHRASES = (
    ("meals", MEAL),
    ("meals", rf"\d+ ?(?:{_MINUTES}|hours?|h) {MEAL_NAME}(?! \d)"),
    ("hours", DAY_HOURS),
    ("hours", rf"{LENGTHS}(?<=[a-z])(?! ?[+\d])|hours {LENGTHS}"),
    ("players", r"\d+[ -]?(?:players?|people|entrants|kids|p)|players:? \d+"),
    ("rounds", r"\d+[ -]?(?:rounds?|rds?|r)|rounds:? \d+"),
    ("gap", rf"(?:gaps?|breaks?):? (?:of )?\d+(?: ?{_MINUTES})?"),
    ("gap", rf"\d+[ -]?{_MINUTES} (?:gaps?|breaks?|between rounds)(?! \d+(?: |$))"),
    ("draw_rate", r"(?:draw rate|draws):? \d+ ?%?|\d+ ?%(?: draws| draw rate)?"),
    ("clear_winner", r"(?:clear|sole)[ _-]winner"),
    ("shape", rf"(?:one[ -])?(?:{_SHAPES})"),
)
_PHRASE = re.compile(
    rf"(?<![^ ,;])(?:{'|'.join(f'({pattern})' for _, pattern in _PHRASES)})(?![^ ,;])"
)
_FILLERS = frozenset({"a", "an", "and", "at", "for", "in", "of", "on", "over", "the", "with", ""})


@dataclass
class UnreadablePlanWords(Refusal):
    text: str


@dataclass
class PlanDetailGivenTwice(Refusal):
    first: str
    second: str


def read_loose(text: str) -> dict[str, str]:
    """Values for `PlanRequest`, from words in any order."""
    folded = fold(text).rstrip("?!.")
    if len(folded) > LONGEST_TEXT:
        raise UnreadablePlanWords(folded[:LONGEST_TEXT])
    found = [(_PHRASES[(m.lastindex or 1) - 1][0], m[0]) for m in _PHRASE.finditer(folded)]
    words = [word.strip(",;") for word in _PHRASE.sub(" ", folded).split()]
    found += _bare_values([word for word in words if word not in _FILLERS], dict(found))
    phrases: dict[str, str] = {}
    for name, phrase in found:
        if name in phrases and name not in ("hours", "meals"):
            raise PlanDetailGivenTwice(phrases[name], phrase)
        phrases[name] = f"{phrases[name]}, {phrase}" if name in phrases else phrase
    return {name: _value(name, phrase) for name, phrase in phrases.items()}


def _value(name: str, phrase: str) -> str:
    match name:
        case "clear_winner":
            return "true"
        case "shape":
            return read_shape(phrase).value
        case "hours":
            return phrase.removeprefix("hours ")
        case "time" | "meals":
            return phrase
        case _:
            return re.sub(r"\D", "", phrase)


def _bare_values(words: list[str], known: dict[str, str]) -> list[tuple[str, str]]:
    """The field size, the time control and day lengths, which only their form tells apart."""
    text = " ".join(words)
    if len(words) > _MOST_WORDS:
        raise UnreadablePlanWords(text)
    # The longest run of words that is a time control goes first: `8+8` is hours only beside one.
    runs = sorted(combinations(range(len(words) + 1), 2), key=lambda run: run[0] - run[1])
    for start, end in runs:
        control = " ".join(words[start:end])
        others = _counts(words[:start] + words[end:], known)
        if others is not None and not control.isdecimal():
            with suppress(Refusal):
                return [("time", str(time_control.parse(control))), *others]
    others = _counts(words, known)
    if others is None:
        raise _refusal_for(words)
    return others


def _counts(words: list[str], known: dict[str, str]) -> list[tuple[str, str]] | None:
    """None unless the words are at most one field size and one list of day lengths."""
    found = {}
    for word in words:
        name = "players" if word.isdecimal() else "hours"
        if name in found or name in known or not (word.isdecimal() or _is_lengths(word)):
            return None
        found[name] = word
    return list(found.items())


def _is_lengths(word: str) -> bool:
    lengths = re.fullmatch(LENGTHS, word) and re.findall(r"[\d.]+", word)
    return bool(lengths and len(lengths) > 1 and all(0 < float(hours) <= 16 for hours in lengths))


def _refusal_for(words: list[str]) -> Refusal:
    """Points at the words that are wrong, as closely as can be told."""
    rest = words[1:] if len(words) > 1 and words[0].isdecimal() else words
    for end in range(len(rest), 0, -1):
        with suppress(Refusal):
            time_control.parse(" ".join(rest[:end]))
            return UnreadablePlanWords(" ".join(rest[end:] or words))
    if re.match(r"g/|g\d|\d+[/+|]", rest[0]):
        try:
            time_control.parse(" ".join(rest))
        except Refusal as refusal:
            return refusal
    return UnreadablePlanWords(" ".join(rest))
