"""Typed text in the one form in which it is compared."""

import unicodedata


def fold(text: str) -> str:
    """Lower case, single spaces and no accents, which people leave out on a phone."""
    letters = unaccented(text.replace("’", "'"))
    return " ".join("".join(str(unicodedata.decimal(c, c)) for c in letters).lower().split())


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
