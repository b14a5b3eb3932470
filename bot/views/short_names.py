"""Names cut to the width of a column, in such a way that they can still be told apart."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )


def widest_of(names: Sequence[str]) -> int:
    return max(map(len if "".join(names).isascii() else width_of, names), default=0)


def shorten(name: str, width: int) -> str:
    """Keeps the start of the first and the last word, as either may be the surname."""
    if width_of(name) <= width:
        return name
    parts = name.split(" ")
    words = [index for index, part in enumerate(parts) if len(part) > 2 and part[-1].isalpha()]
    if "," not in name and len(words) > 1:
        for index in [] if "&" in parts else words[1:-1]:
            if width_of(" ".join(parts)) > width:
                parts[index] = parts[index][0] + "."
        while width_of(" ".join(parts)) > width:
            longest = max(words, key=lambda index: len(parts[index]))
            if len(parts[longest]) <= 2:
                break
            parts[longest] = parts[longest][:-2] + "."
    number = parts[-1] if parts[-1].lstrip("#").isdigit() and len(parts[-1]) < 6 else ""
    return _cut(" ".join(parts), width, number)


def shorten_all(names: Sequence[str], width: int) -> list[str]:
    """Shortens the names. Those that would look alike keep the part in which they differ."""
    if widest_of(names) <= width:
        return list(names)
    short = {name: shorten(name, width) for name in names}
    alike = defaultdict[str, list[str]](list)
    for name, text in short.items():
        alike[text].append(name)
    for group in (group for group in alike.values() if len(group) > 1):
        differs_at = next(i for i, own in enumerate(zip_longest(*group)) if len(set(own)) > 1)
        for name in group:
            start = max(differs_at - 2, 0)
            short[name] = _cut(name, width, _cut(name[start:], width // 2))
    return [short[name] for name in names]


def name_column(names: Sequence[str], width: int) -> list[str]:
    """Shortens and pads the names, so that each is exactly that wide."""
    return [name + " " * (width - width_of(name)) for name in shorten_all(names, width)]


def look_alike(names: Sequence[str], width: int) -> bool:
    """Returns whether two different names would be shortened to the same text."""
    return len({shorten(name, width) for name in names}) < len(set(names))


def _cut(text: str, width: int, ending: str = "") -> str:
    if width_of(text) <= width:
        return text
    while text and width_of(text) > width - 1 - width_of(ending):
        text = text[:-1]
    return f"{text}…{ending}"
