"""People write one section in several ways: "U10", "Under 10s", "Open (playing up)"."""

import re
from collections.abc import Iterable

from bot.text.folding import fold

# A bare number in brackets is a player's rating.
_REMARK = re.compile(r" ?\((?!\d+\))[^()]*\)$")
_FEE = re.compile(r" ?(?:[-–(] ?)?(?:[$£€] ?\d[\d.,]*|\d[\d.,]* ?[$£€])\)?$")


def without_remark(name: str) -> str:
    return _REMARK.sub("", name) or name


def one_spelling(names: Iterable[str]) -> dict[str, str]:
    """Maps each name to the first way in which its section was written, without any fee.

    A remark in brackets counts only if the name is never bare: "Open (morning)" may be a section.
    """
    bare = {name: _FEE.sub("", name) or name for name in names}
    first = {_key(name): name for name in reversed(bare.values())}
    return {
        name: first.get(_key(without_remark(own))) or first[_key(own)] for name, own in bare.items()
    }


def _key(name: str) -> str:
    return re.sub(r"\b(?:under|u)[ -]?(\d+)(?:'?s)?\b", r"u\1", fold(name))
