"""An entry, and the checks on its name and rating."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.files.entry_list import statements
from bot.text import markup
from bot.text.folding import fold
from engine.limits import MAX_NAME, MAX_RATING, MIN_RATING
from engine.statements import Statement

UNRATED = ("unrated", "unr", "nr", "n/a", "#n/a", "none", "null", "nan", "nincs", "yok")
# 1850, 1,850, 1 850 or 1850.0, with a provisional mark or none: 1850?, 1850P12, 1850/12.
_RATING = re.compile(r"'?\+?(\d[,. '’]\d{3}|\d{1,9})(?:[.,]0+)?(?:[?*]|[pP]\d*|/\d\d?)?")
_EXPONENT = re.compile(r"\d\.\d{1,15}[eE]\+?0?\d")
# A replacement character, UTF-8 read as a code page, letters lost to "?", a spreadsheet's error.
_DAMAGED = re.compile(r"\ufffd|[ÃÄÅÐ][¡-¿‘Ÿ]|\?\?\? \?\?\?|^#(NAME\?|REF!|VALUE!|N/A)$")
_SHOWN_NAMES = 5


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    rating: int | None = None


@dataclass(frozen=True, slots=True)
class EntryList:
    entries: tuple[Entry, ...]
    notes: tuple[Statement, ...] = ()


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def tidy(text: str) -> str:
    return " ".join(markup.clean(" ".join(text.split())).split())


def excerpt(text: str) -> str:
    return text if len(text) <= MAX_NAME else f"{text[:MAX_NAME]}…"


def number_in(text: str) -> int | None:
    """The number in a cell that is written like a rating, whatever its size."""
    if _EXPONENT.fullmatch(text):
        exact = Fraction(text)
        return int(exact) if exact.denominator == 1 else None
    found = _RATING.fullmatch(text)
    return int(re.sub(r"\D", "", found[1])) if found else None


def means_unrated(text: str) -> bool:
    return not text.strip("-–—?.") or fold(text).rstrip(".") in (*UNRATED, "na")


def entry(row: int, name: str, rating: str) -> Entry:
    if not name:
        raise statements.EntryNameMissing(row)
    if len(name) > MAX_NAME:
        raise statements.EntryNameTooLong(row, MAX_NAME)
    if _DAMAGED.search(name):
        raise statements.EntryNameDamaged(row, name)
    return Entry(name, _rating(row, rating))


def _rating(row: int, text: str) -> int | None:
    number = number_in(text)
    if number == 0 or means_unrated(text):
        return None
    if number is None or not MIN_RATING <= number <= MAX_RATING:
        raise statements.EntryRatingInvalid(row, excerpt(text), MIN_RATING, MAX_RATING)
    return number


def entry_list(
    entries: Sequence[Entry], skipped: Sequence[Row], notes: Sequence[Statement]
) -> EntryList:
    said = list(notes)
    if skipped:
        first = skipped[0]
        said.append(statements.EntryRowsSkipped(len(skipped), first.number, excerpt(first.text)))
    repeated = [name for name, count in Counter(e.name for e in entries).items() if count > 1]
    if repeated:
        said.append(statements.EntryNamesRepeated(tuple(repeated[:_SHOWN_NAMES])))
    return EntryList(tuple(entries), tuple(said))
