"""The kinds of value that a setting can have: how each is typed, shown and checked."""

import re
from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass, replace
from enum import Enum
from fractions import Fraction
from typing import Any

from engine import sections, tiebreaks, time_control
from engine.crosstable import Scoring
from engine.limits import MAX_NAME
from engine.statements import Refusal

_MOST_TYPED_POINTS = 10
_MOST_STORED_POINTS = 100
_LARGEST_DENOMINATOR = 1_000_000


@dataclass
class BadNumbers(Refusal):
    option: str
    value: str


@dataclass
class SettingTooLong(Refusal):
    option: str
    limit: int


@dataclass
class BadLimit(Refusal):
    option: str
    least: int
    most: int
    unlimited: str


class Kind:
    """A value that is typed as a phrase. Subclass it for a value with a grammar of its own."""

    # Values to offer, as they are typed.
    examples: tuple[str, ...] = ()

    def read(self, option: str, typed: str, current: Any) -> Any:
        """Returns the value to store, or raises a `Refusal`."""
        return typed

    def write(self, value: Any) -> str:
        """Returns the text that `read` turns into this value."""
        return "none" if value is None else str(value)

    def in_range(self, value: Any) -> bool:
        """Whether a value that comes from a file may be kept."""
        return True

    def differs(self, value: Any, default: Any) -> bool:
        return bool(value != default)

    def details(self, value: Any) -> dict[str, object]:
        """The parts of the value that a rule's message can name."""
        return {}


class Choice(Kind):
    """One of a few words: the values of an enum, or the keys of a mapping."""

    def __init__(self, values: type[Enum] | Mapping[str, object]) -> None:
        self.values = values if isinstance(values, Mapping) else {v.value: v for v in values}
        self.examples = tuple(self.values)

    def read(self, option: str, typed: str, current: Any) -> Any:
        return self.values[typed]

    def write(self, value: Any) -> str:
        return next((word for word, own in self.values.items() if own == value), "auto")


class Flag(Choice):
    def __init__(self) -> None:
        super().__init__({"yes": True, "no": False})


class Number(Kind):
    """A whole number. `most_stored` is for one that a file or a format may set higher."""

    def __init__(self, least: int, most: int, *examples: int, most_stored: int = 0) -> None:
        self.least, self.most, self.most_stored = least, most, most_stored or most
        self.examples = tuple(map(str, examples))

    def read(self, option: str, typed: str, current: Any) -> int:
        return int(typed)

    def write(self, value: int | None) -> str:
        return "auto" if value is None else str(value)

    def in_range(self, value: int | None) -> bool:
        return value is None or self.least <= value <= self.most_stored


class Limit(Kind):
    """A whole number, or a word such as `none` for no limit."""

    def __init__(self, least: int, most: int, unlimited: str, *examples: int) -> None:
        self.least, self.most, self.unlimited = least, most, unlimited
        self.examples = tuple(map(str, examples))

    def read(self, option: str, typed: str, current: Any) -> int | None:
        if typed.lower() in ("none", "no", "off", "all", "auto", "unlimited", "0"):
            return None
        if not (re.fullmatch("[0-9]{1,9}", typed) and self.in_range(int(typed))):
            raise BadLimit(option, self.least, self.most, self.unlimited)
        return int(typed)

    def write(self, value: int | None) -> str:
        return self.unlimited if value is None else str(value)

    def in_range(self, value: int | None) -> bool:
        return value is None or self.least <= value <= self.most


class Text(Kind):
    """A person's own words. `none` removes them."""

    def read(self, option: str, typed: str, current: Any) -> str | None:
        text = " ".join(typed.split())
        if len(text) > MAX_NAME:
            raise SettingTooLong(option, MAX_NAME)
        return None if text.lower() in ("", "none", "-") else text


class Sections(Kind):
    """The names of an event's sections, or `quads`."""

    examples = ("Open, U1600", "Open, U1800, U1400", "U14, U12, U10", sections.QUADS)

    def read(self, option: str, typed: str, current: Any) -> str | None:
        word = typed.strip().lower()
        if word in ("", "none", "no", "-"):
            return None
        is_quads = word in (sections.QUADS, "quad")
        return sections.QUADS if is_quads else ", ".join(sections.read_names(typed))


class TimeControl(Kind):
    examples: tuple[str, ...] = ("3+2", "5+3", "10+5", "15+10", "G/30 d5", "60+30", "90+30", "none")

    def read(self, option: str, typed: str, current: Any) -> str | None:
        return None if typed.lower() == "none" else str(time_control.parse(typed))

    def details(self, value: str | None) -> dict[str, object]:
        return {"timed": value is not None}


class EarlyTimeControl(TimeControl):
    examples = ("15+10", "25+10", "G/45 d5", "45+15", "G/60 d5", "none")

    def details(self, value: str | None) -> dict[str, object]:
        # `timed` speaks of the main control.
        return {}


class Tiebreaks(Kind):
    examples = ("fide", "us-chess", "classic")

    def read(self, option: str, typed: str, current: Any) -> str | tuple[str, ...]:
        return tiebreaks.preset_named(typed) or tiebreaks.parse_order(typed)

    def write(self, value: str | tuple[str, ...]) -> str:
        return value if isinstance(value, str) else ",".join(value)


class Points(Kind):
    """A win, a draw and a loss. The bye follows the win."""

    examples = ("1-0.5-0", "3-1-0", "2-1-0")

    def read(self, option: str, typed: str, current: Scoring) -> Scoring:
        win, draw, loss = halves(option, typed, 3)
        return Scoring(win, draw, loss, win)

    def write(self, value: Scoring) -> str:
        return "-".join(f"{float(points):g}" for points in (value.win, value.draw, value.loss))

    def in_range(self, value: Scoring) -> bool:
        return _all_within(astuple(value), _MOST_STORED_POINTS)

    def details(self, value: Scoring) -> dict[str, object]:
        return asdict(value)


class ByePoints(Kind):
    examples = ("1", "0.5", "0")

    def read(self, option: str, typed: str, current: Scoring) -> Scoring:
        return replace(current, pairing_bye=halves(option, typed, 1)[0])

    def write(self, value: Scoring) -> str:
        return f"{float(value.pairing_bye):g}"

    def differs(self, value: Scoring, default: Scoring) -> bool:
        return value.pairing_bye != value.win


class Shares(Kind):
    """A dataclass of fractions from 0 to 1, typed in the order of its fields."""

    examples = ("2/3,2/3,1/3,0", "1/2,1/2,1/2,0")

    def read(self, option: str, typed: str, current: Any) -> Any:
        return type(current)(*numbers(option, typed, len(astuple(current)), most=1))

    def write(self, value: Any) -> str:
        return ",".join(map(str, astuple(value)))

    def in_range(self, value: Any) -> bool:
        return _all_within(astuple(value), 1)

    def details(self, value: Any) -> dict[str, object]:
        return {name: str(share) for name, share in asdict(value).items()}


def _all_within(values: tuple[Fraction, ...], most: int) -> bool:
    return all(0 <= each <= most and each.denominator <= _LARGEST_DENOMINATOR for each in values)


def numbers(option: str, typed: str, count: int, *, most: int) -> list[Fraction]:
    """Reads `3-1-0`, `1 ½ 0` or `2/3, 1/3`."""
    text = re.sub(r"(?<![\d.,/])(\d),(5)(?![\d./])", r"\1.\2", typed).replace("½", "1/2")
    parts = re.split(r"[\s,;:–-]+", text.strip())
    if len(parts) == count and all(
        re.fullmatch(r"[0-9]{1,2}(\.[05]|/[1-9])?", part) for part in parts
    ):
        values = [Fraction(part) for part in parts]
        if max(values) <= most:
            return values
    raise BadNumbers(option, typed[:40])


def halves(option: str, typed: str, count: int) -> list[Fraction]:
    values = numbers(option, typed, count, most=_MOST_TYPED_POINTS)
    if any(value.denominator > 2 for value in values):
        raise BadNumbers(option, typed)
    return values
