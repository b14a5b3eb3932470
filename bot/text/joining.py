"""Puts several short pieces of text on one line."""


def dotted(*parts: str | None) -> str:
    """Returns `Swiss · 5 rounds`, leaving out the parts that are empty."""
    return " · ".join(filter(None, parts))
