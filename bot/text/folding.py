"""Typed text in the one form in which it is compared."""

import unicodedata

_LONGEST_TEXT = 80


def clipped(text: str) -> str:
    """Shortens long text and adds a mark that no parser accepts, so that it is refused."""
    shown = " ".join(text.split())
    return shown if len(shown) <= _LONGEST_TEXT else f"{shown[:_LONGEST_TEXT]}⋯"


def fold(text: str) -> str:
    """Lower case, single spaces and no accents, which people leave out on a phone."""
    if not text.isascii():
        text = "".join(str(unicodedata.decimal(c, c)) for c in unaccented(text.replace("’", "'")))
    return " ".join(text.lower().split())


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
