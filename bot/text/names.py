"""Matches typed names against known ones, and formats names for display."""

import difflib
from collections.abc import Mapping
from typing import TypeVar

from bot.text.folding import fold

Key = TypeVar("Key")

TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM", "NM")
# Letters that Unicode does not take apart, and the Turkish ones that casefold keeps distinct.
_PLAIN = str.maketrans("İIıØøŁłĐđ’,", "iiioolldd' ")


def name_key(name: str) -> str:
    """Folds a name for comparing. Unlike `fold`, it ignores commas and strokes in letters."""
    return fold(name.translate(_PLAIN)).casefold()


def split_title(name: str) -> tuple[str | None, str]:
    """`FM Mia Arden` and `Mia Arden (FM)` are a title and a name."""
    first, _, rest = name.partition(" ")
    if first in TITLES and rest and not rest[0].isdecimal():
        return first, rest
    rest, _, last = name.rpartition(" ")
    return (last[1:-1], rest) if rest and last[0] == "(" and last[1:-1] in TITLES else (None, name)


def matches(typed: str, names: Mapping[Key, str]) -> list[Key]:
    """The exact matches; else names with all the typed words; else with their beginnings."""
    wanted = name_key(typed)
    if not wanted:
        return []
    folded = {key: name_key(name) for key, name in names.items()}
    if exact := [key for key, name in folded.items() if name == wanted]:
        return exact
    words = wanted.split()
    if whole := [key for key, name in folded.items() if set(words) <= set(name.split())]:
        return whole
    begun = [
        key
        for key, name in folded.items()
        # "Player 1" must not stand for "Player 12".
        if all(any(_begins(part, word) for part in name.split()) for word in words)
    ]
    # Somebody who was entered as "FM Mia Arden" is stored without the title.
    untitled = name_key(split_title(typed)[1])
    return begun or [key for key, name in folded.items() if name == untitled]


def _begins(part: str, word: str) -> bool:
    return part == word or (part.startswith(word) and not word[-1].isdigit())


def overlap(one: str, other: str) -> bool:
    """Whether two names have a word in common, as "Ada" and "Ada Lovelace" do."""
    return not set(name_key(one).split()).isdisjoint(name_key(other).split())


def leading(typed: str, names: Mapping[Key, str]) -> list[Key]:
    """Returns the names to which the first word belongs, as in "Gus, he is ill"."""
    first, *more = name_key(typed[:100]).split() or [""]
    return [key for key, name in names.items() if more and first in name_key(name).split()]


def nearest(typed: str, names: Mapping[Key, str], likeness: float = 0.6) -> list[Key]:
    """Returns up to three names of which the text may be a misspelling."""
    folded = {name_key(name): key for key, name in names.items()}
    close = difflib.get_close_matches(name_key(typed)[:100], folded, 3, likeness)
    return [folded[name] for name in close]


def with_rating(name: str, rating: int | None) -> str:
    return f"{name} ({rating})" if rating else name
