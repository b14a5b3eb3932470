"""Fitting text to a space. Widths are in ems, and are slightly generous estimates."""

import unicodedata
from functools import cache, lru_cache

from bot.text import markup

_WIDTHS = {
    " .,:;'’!|": 0.26,
    "iıíîjlftr()-/I": 0.35,
    "0123456789": 0.48,
    "mw½%&@жмшщыю": 0.8,
    "MW—…ЖМШЩЫЮ": 1.0,
}
_BREAK = "\u200b"


def printable(text: str) -> str:
    return text if text.isascii() and text.isprintable() else markup.clean(markup.plain(text))


@lru_cache(maxsize=8192)
def width(text: str) -> float:
    return sum(map(_letter_width, text))


def breakable(text: str, room: float) -> str:
    """Lets a word that is wider than the room break anywhere, rather than overflow."""
    text = printable(text)
    if width(text) <= room:
        return text
    return " ".join(word if width(word) <= room else _with_breaks(word) for word in text.split())


def shortened(text: str, room: float) -> str:
    text = printable(text)
    if width(text) <= room:
        return text
    used = _letter_width("…")
    kept = (letter for letter in text if (used := used + _letter_width(letter)) <= room)
    return "".join(kept).rstrip() + "…"


def _with_breaks(word: str) -> str:
    return "".join(_BREAK + letter if letter.isalnum() else letter for letter in word)


@cache
def _letter_width(letter: str) -> float:
    for letters, known in _WIDTHS.items():
        if letter in letters:
            return known
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.1
    if letter.isupper():
        return 0.72
    return 0.52 if letter < "\u0250" else 0.6
