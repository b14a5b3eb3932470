"""The words around a command's arguments that change nothing: "please", "me", "for Ada"."""

import re

from bot.text.folding import fold

COURTESIES = frozenset(
    {"please", "pls", "plz", "thanks", "now", "the", "kerlek", "legyszi", "lutfen"}
)
# After a command that shows something by itself, these ask for no more.
SHOW = frozenset({"show", "list", "view", "current", "mutasd", "lista", "goster", "liste"})
_SELF = frozenset({"me", "myself", "i", "im", "my", "engem", "magam", "magamat", "beni", "bana"})
_ABOUT_SELF = frozenset(
    {*_SELF, *COURTESIES, "am", "yes", "sorry", "ill", "sick", "here", "back", "in", "up"}
    | {"from", "this", "tournament", "event", "for", "a", "while", "data", "account", "name"}
)
_AROUND_NAME = frozenset({*_SELF, *COURTESIES, "for", "with", "and", "&", "player"})


def _plain(word: str) -> str:
    return fold(word).replace("'", "").strip(".,!?")


def is_about_self(text: str) -> bool:
    """Returns whether the text names nobody but its writer, as "me please" does."""
    words = [_plain(word) for word in text.split()]
    # A short word such as "a" or "in" may by itself be the beginning of a name.
    is_telling = len(words) > 1 or any(word in ("me", "im") or len(word) > 2 for word in words)
    return is_telling and _ABOUT_SELF.issuperset(words)


def is_only_show(text: str) -> bool:
    """A capital makes a name of such a word."""
    return bool(text) and (SHOW | COURTESIES).issuperset(text.split())


def name_in(text: str) -> str:
    """Returns the Ben of "with Ben please"."""
    words = text.split()
    for end in (0, -1):
        while len(words) > 1 and _plain(words[end]) in _AROUND_NAME:
            del words[end]
    return " ".join(words)


def own_name_in(text: str) -> str:
    """Returns the name in what follows /register, or nothing for "me please"."""
    if is_about_self(text) or fold(text) in ("elo", "fide", "rated", "unrated", "no rating"):
        return ""
    text = re.sub(r"^(?:(?i:my name is|i am|i['’]m|me as)|as) ", "", text)
    # With a capital, Elo is a surname.
    return re.sub(r"(?:,? (?:please|pls|thanks|elo|fide|rated|unrated))+$", "", text)
