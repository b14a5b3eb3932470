"""Reading the values that several commands take."""

from dataclasses import dataclass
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
