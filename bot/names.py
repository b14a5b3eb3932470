"""Names: finding things by those that people type, and showing them."""

import difflib
from collections.abc import Mapping
from typing import TypeVar

from bot.folding import unaccented

Key = TypeVar("Key")

# Letters that Unicode does not take apart, and the Turkish ones that casefold keeps distinct.
_PLAIN = str.maketrans("İIıØøŁłĐđ’,", "iiioolldd' ")


def fold(name: str) -> str:
    """The same for spellings that differ in case, accents or spacing."""
    return " ".join(unaccented(name.translate(_PLAIN)).casefold().split())


def matches(typed: str, names: Mapping[Key, str]) -> list[Key]:
    """The exact matches; else names with all the typed words; else with their beginnings."""
    wanted = fold(typed)
    if not wanted:
        return []
    folded = {key: fold(name) for key, name in names.items()}
    if exact := [key for key, name in folded.items() if name == wanted]:
        return exact
    words = wanted.split()
    if whole := [key for key, name in folded.items() if set(words) <= set(name.split())]:
        return whole
    return [
        key
        for key, name in folded.items()
        # "Player 1" must not stand for "Player 12".
        if all(any(_begins(part, word) for part in name.split()) for word in words)
    ]


def _begins(part: str, word: str) -> bool:
    return part == word or (part.startswith(word) and not word[-1].isdigit())


def overlap(one: str, other: str) -> bool:
    """Whether two names have a word in common, as "Ada" and "Ada Lovelace" do."""
    return not set(fold(one).split()).isdisjoint(fold(other).split())


def nearest(typed: str, names: Mapping[Key, str]) -> list[Key]:
    """Up to three that it may be a misspelling of."""
    folded = {fold(name): key for key, name in names.items()}
    return [folded[name] for name in difflib.get_close_matches(fold(typed)[:100], folded, 3)]


def with_rating(name: str, rating: int | None) -> str:
    return f"{name} ({rating})" if rating else name
