"""The message catalogues: one folder of Fluent files a language, under `locales/`."""

import logging
import re
from dataclasses import fields, is_dataclass
from datetime import datetime, tzinfo
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from types import NoneType

from babel.dates import format_date, format_datetime
from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource

from bot.text import markup
from engine.statements import Statement

LOCALES = Path(__file__).parents[1] / "locales"
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))

# A message runs on to the next line that begins with a key or a comment.
_MESSAGE = re.compile(r"^(([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*)", re.M)
_SELECTOR = re.compile(r"\$([\w-]+)\s*->")
_VARIANT = re.compile(r"\[([\w-]+)\]")
_REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)\s*\}")
_IMPERSONAL = (int, Enum, NoneType)
# These mark a value's place in a template. No catalogue holds them.
_BEFORE_VALUE, _AFTER_VALUE = "\ufffe", "\uffff"
_TO_FORMAT_STRING = str.maketrans({"{": "{{", "}": "}}", _BEFORE_VALUE: "{", _AFTER_VALUE: "}"})

log = logging.getLogger(__name__)


class WordingError(Exception):
    """A message is missing from the catalogue, or an argument from a message."""


class Words:
    """Says things in one language: `words("round-title", round=3)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation would put invisible marks around every name and into commands to copy.
        self._bundle = FluentBundle([language], use_isolating=False)
        sources = (file.read_text("utf-8") for file in (LOCALES / language).glob("*.ftl"))
        # A message is parsed when it is first used. Parsing them all would slow every start.
        self._sources = {key: text for source in sources for text, key in _MESSAGE.findall(source)}
        # For each parsed message, the arguments by which it chooses between wordings.
        self._selectors: dict[str, set[str]] = {}
        self._variants: set[str] = set()
        self._template = lru_cache(maxsize=2048)(self._make_template)
        self._remembered = lru_cache(maxsize=2048, typed=True)(self._worded)

    def __call__(self, key: str, /, **arguments: object) -> str:
        # Labels and counts are the same in every club. What holds a name is not kept.
        for value in arguments.values():
            if not isinstance(value, _IMPERSONAL):
                return self._worded(key, **arguments)
        return self._remembered(key, **arguments)

    def _worded(self, key: str, /, **arguments: object) -> str:
        if not self.has(key):
            if self.language == DEFAULT_LANGUAGE:
                raise WordingError(f"no message {key}")
            log.warning("The %s catalogue lacks %s", self.language, key)
            return words_for(DEFAULT_LANGUAGE)(key, **arguments)
        if key not in self._selectors:
            self._parse(key)
        selectors, texts, choices = self._selectors[key], {}, []
        for name, given in arguments.items():
            value = self._value(given, name in selectors)
            if isinstance(value, str) and not (name in selectors and value in self._variants):
                texts[name] = value
            else:
                choices.append((name, value))
        return self._template(key, tuple(choices), *texts).format_map(texts)

    def _make_template(self, key: str, choices: tuple[tuple[str, object], ...], *texts: str) -> str:
        """Words a message as a format string, with a field for each of the named texts.

        Fluent is slow, and refuses a part of over 2,500 characters, such as a large field's byes.
        """
        values = dict(choices) | {name: f"{_BEFORE_VALUE}{name}{_AFTER_VALUE}" for name in texts}
        pattern = self._bundle.get_message(key).value
        text, errors = self._bundle.format_pattern(pattern, values)  # type: ignore[arg-type]
        if errors:
            raise WordingError(f"{key} ({self.language}): {errors}")
        return str(text).translate(_TO_FORMAT_STRING)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A worker process reads its own copy of the catalogue."""
        return _catalogue, (self.language,)

    def has(self, key: str) -> bool:
        return key in self._sources

    def statement(self, statement: Statement, **replacements: object) -> str:
        return self(key_of(type(statement)), **(details_of(statement) | replacements))

    def points(self, value: Fraction) -> str:
        """Halves as chess players write them (2½), anything else as a decimal."""
        numerator, denominator = value.as_integer_ratio()
        if denominator == 2 and numerator > 0:
            return f"{numerator // 2 or ''}½"
        return _decimal(numerator, denominator, self.language)

    def decimal(self, value: Fraction) -> str:
        return _decimal(*value.as_integer_ratio(), self.language)

    def series(self, items: list[str]) -> str:
        """`Ada, Ben and Cleo`."""
        return format_list(items, locale="en_GB" if self.language == "en" else self.language)

    def moment(self, when: datetime, zone: tzinfo, *, brief: bool = False) -> str:
        pattern = self("pattern-brief-time" if brief else "pattern-date-time")
        text = format_datetime(when, pattern, zone, self.language)
        return text if brief else markup.moment(text, when)

    def day(self, when: datetime, zone: tzinfo) -> str:
        """`10 Mar 2031`."""
        locale = "en_GB" if self.language == "en" else self.language
        return format_date(when.astimezone(zone), "medium", locale)

    def _parse(self, key: str) -> None:
        # Backticks become markup here, in the catalogue's own text, so that those in a user's
        # text stay backticks.
        source = re.sub("`([^`\n]+)`", lambda m: markup.code(m[1]), self._sources[key])
        self._bundle.add_resource(FluentResource(source))
        self._variants.update(_VARIANT.findall(source))
        selectors = set(_SELECTOR.findall(source))
        for other in filter(self.has, _REFERENCE.findall(source)):
            self._parse(other)
            selectors |= self._selectors[other]
        self._selectors[key] = selectors

    def _value(self, value: object, selects: bool = False) -> object:
        match value:
            case str():
                # For a `StrEnum` this is its value.
                return str(value)
            case bool():
                return "yes" if value else "no"
            case Enum():
                return str(value.value)
            case int():
                # Fluent is slow to write a number, and gives a rating a thousands separator.
                return value if selects and value <= 999 else str(value)
            case Fraction():
                return self.points(value)
            case tuple() | list():
                return self.series([str(self._value(item)) for item in value])
            case None:
                return "none"
            case _:
                return value


@lru_cache(maxsize=4096)
def _decimal(numerator: int, denominator: int, language: str) -> str:
    """Formats a decimal. It is cached, as Babel is slow and tables repeat their numbers."""
    if denominator == 1:
        return str(numerator)
    return format_decimal(Decimal(numerator) / denominator, format="0.##", locale=language)


@cache
def _catalogue(language: str) -> Words:
    return Words(language)


@lru_cache(maxsize=256)
def words_for(*preferences: str | None) -> Words:
    """The first of the languages (`hu`, `en-US`) that has a catalogue, else English."""
    codes = (preference[:2].lower() for preference in preferences if preference)
    return _catalogue(next((code for code in codes if code in LANGUAGES), DEFAULT_LANGUAGE))


def key_of(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", kind.__name__).lower()


def details_of(statement: object) -> dict[str, object]:
    if not is_dataclass(statement):
        return {}
    return {field.name: getattr(statement, field.name) for field in fields(statement)}
