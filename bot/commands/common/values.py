"""Reading the values that several commands take."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from bot.chat.command_line import Word
from bot.commands.common.declaration import TooManyWords
from bot.text.vocabulary import language_named
from bot.text.wording import LANGUAGES
from bot.text.zones import read_zone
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


def language_or_zone(words: Sequence[Word]) -> dict[str, str]:
    """Reads `Hungarian` or `Europe/London` with no option before it. Other words are refused."""
    text = " ".join(word.text for word in words)
    if not text or language_named(text):
        return {"language": text} if text else {}
    try:
        read_zone(text)
    except Refusal:
        raise TooManyWords(text[:60]) from None
    return {"timezone": text}
