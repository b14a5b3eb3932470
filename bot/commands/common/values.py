"""Reading the values that several commands take."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from bot.text.wording import LANGUAGES
from engine.limits import MAX_NAME, MAX_RATING, MIN_RATING
from engine.statements import Refusal

if TYPE_CHECKING:
    Language = str | None
else:
    # The choices are whichever catalogues there are.
    Language = Literal[LANGUAGES] | None


@dataclass
class BadName(Refusal):
    limit: int


@dataclass
class BadRating(Refusal):
    rating: int
    least: int
    most: int


@dataclass
class BadNumbers(Refusal):
    option: str
    value: str


def checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_NAME:
        raise BadName(MAX_NAME)
    return name


def checked_rating(rating: int | None) -> int | None:
    """Checks a rating's range. A rating of 0 means unrated."""
    if rating and not MIN_RATING <= rating <= MAX_RATING:
        raise BadRating(rating, MIN_RATING, MAX_RATING)
    return rating or None


def numbers(option: str, typed: str, count: int, *, most: int) -> list[Fraction]:
    """`3-1-0`, `1 ½ 0` or `2/3, 1/3`."""
    text = re.sub(r"(?<![\d.,/])(\d),(5)(?![\d./])", r"\1.\2", typed).replace("½", "1/2")
    parts = re.split(r"[\s,;:–-]+", text.strip())
    if len(parts) == count and all(
        re.fullmatch(r"[0-9]{1,2}(\.[05]|/[1-9])?", part) for part in parts
    ):
        values = [Fraction(part) for part in parts]
        if max(values) <= most:
            return values
    raise BadNumbers(option, typed[:40])
