"""Shortens names to a first name and an initial, wherever they stand."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from bot.model.members import is_erased
from bot.model.tournament import LabelKind, Labels, Tournament
from bot.text.names import name_key
from bot.views.short_names import width_of

Data = TypeVar("Data")

_WORD = re.compile(r"[^\W_]+")
# Titles, what follows a family name, a remark in brackets, and the rest of an e-mail address.
_NO_PART_OF_NAME = re.compile(
    r"^(?:W?[GIFCN]M|(?i:dr|mr|mrs|ms|miss|prof|ifj|id)\.?) (?=\S+ \w)|,? (?i:jr|sr|ii|iii)\.?$"
    r"|\(.*?\)|(?<=\w)@\S+"
)
_MOST_WORDS = 6
# In these languages the family name is written first.
_FAMILY_FIRST = ("hu",)


def short_name(
    name: str, language: str, given: str | None = None, family: str | None = None
) -> str:
    """`Ada King` and `King, Ada` become `Ada K.`. A name of one word stays as it is."""
    if is_erased(name):
        return name
    bare = _NO_PART_OF_NAME.sub(" ", name).strip(" @")
    before, comma, after = bare.partition(",")
    words = _words(bare)
    if len(words) < 2:
        # Chinese and Korean names have no spaces, and are hidden by a star in second place.
        is_wide = len(bare) > 1 and bare.isalpha() and width_of(bare) == 2 * len(bare)
        return f"{bare[0]}*{bare[2:]}" if is_wide else bare or name
    family_first = language in _FAMILY_FIRST
    if _words(given or "") and _words(family or ""):
        first, last = _words(given or "")[0], _words(family or "")[-1]
    elif comma and _words(before) and _words(after):
        first, last = _words(after)[0], _words(before)[-1]
    elif len(words[-1]) > 1 and (family_first or _is_capitalised_surname(words)):
        first, last = words[-1], words[0]
    else:
        first, last = words[0], words[-1]
    return f"{last[0].upper()}. {first}" if family_first else f"{first} {last[0].upper()}."


def _words(name: str) -> list[str]:
    """Also takes apart the names that people use in chats: `ada_king`, `ada.king`, `AdaKing`."""
    # A picture may be stuck to a word, and so may a year of birth.
    pieces = (re.sub(r"^\W+|[0-9]{2,}$", "", word) for word in re.split(r"[\s,_.]+", name))
    words = [word for word in pieces if word[:1].isalpha()]
    return re.split(r"(?<=[a-z]{2})(?=[A-Z])", words[0]) if len(words) == 1 else words


def _is_capitalised_surname(words: Sequence[str]) -> bool:
    """As in `KING Ada`."""
    return len(words[0]) > 2 and words[0].isupper() and not words[-1].isupper()


class Names:
    """`rows` are the names to shorten, each with its given and family name if those are known.

    `@name` stands for a username, of which too little is left to reach its owner.
    """

    def __init__(self, rows: Iterable[Sequence[Any]], language: str) -> None:
        self._whole: dict[str, str] = {}
        self._by_words: dict[frozenset[str], str] = {}
        masked = {}
        for name, given, family in rows:
            if name.startswith("@"):
                masked[name[1:]] = f"{name[1:3]}…"
            short = short_name(name, language, given, family)
            if short != name and (given or name not in self._whole):
                self._whole[name] = short
                words = _WORD.findall(name_key(name))
                for form in words, words[:1] + words[-1:]:
                    self._by_words[frozenset(form)] = short
        self._whole |= masked

    def within(self, text: str) -> str:
        """Shortens a name, or every full name in a text such as a title."""
        if text in self._whole or not self._whole:
            return self._whole.get(text, text)
        found = [*_WORD.finditer(text)]
        keys = [name_key(word[0]) for word in found]
        for start in range(len(found)):
            for end in range(min(len(found), start + _MOST_WORDS), start, -1):
                if short := self._by_words.get(frozenset(keys[start:end])):
                    rest = self.within(text[found[end - 1].end() :])
                    return text[: found[start].start()] + short + rest
        return text

    def throughout(self, data: Data) -> Data:
        """Copies plain data with every string shortened, so that no field can be forgotten."""
        copy: Any = data
        if type(data) is str:
            copy = self.within(copy)
        elif not self._whole:
            pass
        elif isinstance(data, tuple):
            copy = tuple(map(self.throughout, data))
        elif isinstance(data, Mapping):
            copy = {key: self.throughout(value) for key, value in data.items()}
        elif is_dataclass(data) and not isinstance(data, type):
            values = {each.name: getattr(data, each.name) for each in fields(data)}
            copy = replace(data, **self.throughout(values))
        shortened: Data = copy
        return shortened

    def tournament(self, tournament: Tournament) -> Tournament:
        """Returns a copy with the public's names, and without accounts or links to games."""
        labels = (
            replace(label, text=self._of_label(label.kind, label.text), person=None)
            for label in tournament.labels.all
            if label.kind is not LabelKind.SITE_ACCOUNT
        )
        return replace(tournament, labels=Labels(labels, tournament.log), links={})

    def _of_label(self, kind: LabelKind, text: str) -> str:
        return self._whole.get(text, text) if kind is LabelKind.PLAYER else self.within(text)
