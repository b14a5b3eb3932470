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
_BEFORE_DASH_OR_NUMBER = re.compile(
    r"((?:(?![0-9]{3})[^,\n]){1,60}?) (?:[-–—=] (?=[^\W\d]|[<@])|(?=1[.)] ?\D+ ?[0-9]*,? 2[.)]))"
)
# Teams are called by such words, and people are not.
_TEAM_WORD = re.compile(
    r"(?i)city|town|united|club|chess|cc|school|college|academy|university|high|team|juniors"
    r"|se|sk|dse|sakk|iskola|lisesi|okulu|koleji|spor|kulübü"
)
# This fits Lions and Knights, but not Lucas, James or Balázs.
_PLURAL = re.compile("[bdfghklmnprtw]s$")
_LONGEST_NAME_IN_WORDS = 12


class Split(NamedTuple):
    name: str
    rest: str
    # Nothing showed where the name ends, so it was taken to be short.
    guessed: bool = False


def split_name(text: str, known: Iterable[str], players: Iterable[str] = ()) -> Split:
    """`known` are the names of the teams, and `players` of those who have entered."""
    text = text.strip()
    if found := _MARKED.fullmatch(text):
        name, rest = found.groups()[:2] if found[1] else found.groups()[2:]
        return Split(name.strip(), rest.strip())
    if found := _FIRST_LINE.fullmatch(text):
        return Split(found[1].strip(), found[2].strip())
    first = _FIRST_WORDS.match(text)
    short = first[0] if first else text
    named = known_name(text, known)
    if not named and (found := _BEFORE_DASH_OR_NUMBER.match(text)):
        return Split(found[1], text[found.end() :])
    name = max(named, short, key=len)
    if name != named:
        name = _lengthened(name, text, players)
    return Split(name.rstrip(","), text[len(name) :].strip(" ,-–"), guessed=name != named)


def _lengthened(name: str, text: str, players: Iterable[str]) -> str:
    """Adds the words that can hardly be the first player's, as in `Red Lions Ada, Ben`."""
    first, *others = re.split(r"[,;\n]", text[len(name) :])
    words = list(re.finditer(r"\S+", re.split(r"[(<@]|\b[0-9]{3}", first)[0]))
    entered = set(map(name_key, players))

    def taking(count: int) -> str:
        return text[: len(name) + words[count - 1].end()] if count else name

    for count in range(min(len(words), _LONGEST_NAME_IN_WORDS)):
        if name_key(" ".join(word[0] for word in words[count:])) in entered:
            return taking(count)
    sizes = [len(re.split(r"[(<@]|\b[0-9]{3}", each)[0].split()) for each in others]
    extra = len(words) - max(sizes, default=1)
    if not 0 < extra < _LONGEST_NAME_IN_WORDS:
        return name
    # In a list of bare mentions, no word is a player's.
    if extra == len(words) and re.search("[<@]", first):
        return taking(extra)
    for count in range(extra, 0, -1):
        word = words[count - 1][0]
        is_plural = others and _PLURAL.search(word) and not name.endswith("s")
        if is_plural or _TEAM_WORD.fullmatch(word):
            return taking(count)
    return name


def known_name(text: str, known: Iterable[str]) -> str:
    """Returns the longest beginning of the text that is one of the names."""
    keys = set(map(name_key, known))
    ends = [word.end() for word in re.finditer(r"[^\s:,]+", text)][:_LONGEST_NAME_IN_WORDS]
    return next((text[:end] for end in reversed(ends) if name_key(text[:end]) in keys), "")
