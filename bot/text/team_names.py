"""Finds where a team's name ends in a line such as `Red Lions: Ada 1900, Ben`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bot.text.names import name_key

_MARKED = re.compile(r'["“„«]([^"”“»\n]+)["”“»]\s*:?(.*)|([^:,\n]+):(.*)', re.DOTALL)
_FIRST_LINE = re.compile(r"((?:(?![0-9]{3})[^,\n])+)\n(.*)", re.DOTALL)
# "Herons B" and "Herons 2" are names, unless a rating shows that the letter is a player.
_FIRST_WORDS = re.compile(
    r"(?:(?i:the|team) +)?\S+(?: +(?:[A-Z]|[0-9]{1,2}|I{2,3}|IV)(?=$|\s+[^\W\d]|\s+[<@]))?"
)
_LONGEST_NAME_IN_WORDS = 12


class Split(NamedTuple):
    name: str
    rest: str
    # Nothing showed where the name ends, so it was taken to be short.
    guessed: bool = False


def split_name(text: str, known: Iterable[str]) -> Split:
    text = text.strip()
    if found := _MARKED.fullmatch(text):
        name, rest = found.groups()[:2] if found[1] else found.groups()[2:]
        return Split(name.strip(), rest.strip())
    if found := _FIRST_LINE.fullmatch(text):
        return Split(found[1].strip(), found[2].strip())
    first = _FIRST_WORDS.match(text)
    short = first[0] if first else text
    named = known_name(text, known)
    name = max(named, short, key=len)
    return Split(name.rstrip(","), text[len(name) :].strip(" ,-–"), guessed=name != named)


def known_name(text: str, known: Iterable[str]) -> str:
    """Returns the longest beginning of the text that is one of the names."""
    keys = set(map(name_key, known))
    ends = [word.end() for word in re.finditer(r"[^\s:,]+", text)][:_LONGEST_NAME_IN_WORDS]
    return next((text[:end] for end in reversed(ends) if name_key(text[:end]) in keys), "")
