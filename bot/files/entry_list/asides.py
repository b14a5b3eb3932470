"""What people write beside a player in a typed list: a tick, an address, "paid", a federation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.files.entry_list import other_rows
from engine.federations import FEDERATIONS

_TICKS = re.compile("[ ✅✔✓☑👍\ufe0f]+$")
_ADDRESS = re.compile(r" [<(]?[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}[>)]?")
# The words begin after a space, since after a comma they could be the next player.
_AFTER_RATING = re.compile(r"(\D*[^\W\d]\D* (?:\(\d{3,4}\)|~?\d{3,4})) ([^\d,;]+)")
_LAST_WORDS = re.compile(r"(.+?) (?:[-–—] (.+)|\((.+)\))")
_FEDERATION = re.compile(r" ([A-Z]{3})(?= \(?\d{1,4}\)?$|$)")
_NO_RATING = ("new", "tbc", "no rating", "not rated", "ungraded")


@dataclass(frozen=True)
class Line:
    player: str
    aside: str = ""
    federation: str | None = None


def have_federations(texts: Sequence[str]) -> bool:
    """One line proves nothing, as a name in capitals may be spelt like a federation."""
    codes = [found[1] for text in texts if (found := _FEDERATION.search(text))]
    return len(texts) > 1 and sum(code in FEDERATIONS for code in codes) >= 0.8 * len(texts)


def split(text: str, *, with_federation: bool) -> Line:
    bare = _TICKS.sub("", _ADDRESS.sub("", text)) or text
    address = "…@…" if _ADDRESS.search(text) else ""
    if with_federation and (found := _FEDERATION.search(bare)) and found[1] in FEDERATIONS:
        return Line(bare[: found.start()] + bare[found.end() :], address, found[1])
    if found := _AFTER_RATING.fullmatch(bare):
        # A single letter marks the kind of rating, as in "1850 F".
        if len(words := found[2].strip("-–—()/| ")) > 1:
            return Line(found[1], words)
    elif found := _LAST_WORDS.fullmatch(bare):
        words = found[2] or found[3]
        if words.lower() in (*_NO_RATING, "paid") or other_rows.begins_waiting_list(words):
            return Line(found[1], words)
    return Line(bare, address)
