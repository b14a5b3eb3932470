"""A line-up as a captain types it: a list of names, or a change such as `Ece for Dev`."""

import difflib
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.text import names

NOBODY = "-"
_BETWEEN = re.compile(r"(?i)[,;\n]| (?:and|&|és|ve) |(?:^| )(?:board )?[0-9]{1,2}[.):] ?(?=\D)")
_RATING = re.compile(r"\(?(?<![#@\w])[0-9]{3,4}\b\)?")
_CHANGES = tuple(
    re.compile(f"(?i){pattern}")
    for pattern in (
        "(?:swap|replace) (?P<leaves>.+?) (?:with|by|for) (?P<comes>.+)",
        "(?P<leaves>.+?) out (?P<comes>.+) in",
        "(?P<comes>.+?) in (?P<leaves>.+) out",
        "(?P<comes>.+?) (?:plays |in )?(?:for|instead of|replaces) (?P<leaves>.+)",
        "(?P<leaves>.+?) (?:helyett|yerine) (?P<comes>.+)",
        "(?:without|no|not|drop|remove|rest) (?P<leaves>.+)",
        "(?P<leaves>.+?) (?:(?:is )?(?:out|away|ill|sick)|can[’']?t (?:play|come)|nélkül|yok)",
        "(?:with|add) (?P<comes>.+)",
        "(?P<comes>.+?) (?:(?:is )?in|plays)",
    )
)
_LONGEST_CHANGE = 200
_MOST_WORDS_IN_NAME = 6
# How alike a word and a name must be for the word to be a slip of the finger.
_ALIKE = 0.75


class Change(NamedTuple):
    comes: str = ""
    leaves: str = ""


def parts(text: str) -> list[str]:
    return [part for each in _BETWEEN.split(text) if (part := each.strip(" ."))]


def changes(text: str) -> list[Change]:
    """Returns nothing unless the whole text is about who comes in and who stays out."""
    found: list[Change] = []
    for part in parts(text) if len(text) <= _LONGEST_CHANGE else ():
        if fit := next(filter(None, (each.fullmatch(part) for each in _CHANGES)), None):
            found.append(Change(**fit.groupdict()))
        elif found and not all(found[-1]):
            # In "without Ben and Dev" the first word is about both.
            found.append(Change(part) if found[-1].comes else Change(leaves=part))
        else:
            return []
    return found


def listed(text: str, team: Mapping[int, str]) -> Iterator[str]:
    """Yields the words for each board. Without commas, each name takes as many as fit it."""
    for part in parts(text):
        words = (part if names.matches(part, team) else _RATING.sub(" ", part)).split()
        while words:
            lengths = range(min(len(words), _MOST_WORDS_IN_NAME), 1, -1)
            length = next((n for n in lengths if names.matches(" ".join(words[:n]), team)), 1)
            yield " ".join(words[:length])
            words = words[length:]


def misspelt(word: str, team: Mapping[int, str]) -> list[int]:
    """Returns the players with a name of which this is nearly a word."""
    return [
        player
        for player, name in team.items()
        if difflib.get_close_matches(
            names.name_key(word)[:60], names.name_key(name).split(), cutoff=_ALIKE
        )
    ]
