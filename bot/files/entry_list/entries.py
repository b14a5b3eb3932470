"""An entry, and the checks on its name and rating."""

import re
from dataclasses import dataclass
from fractions import Fraction

from bot.files.entry_list import statements
from bot.model.members import NO_DETAILS, Details
from bot.text import markup
from bot.text.folding import fold
from bot.text.names import split_title
from engine.limits import MAX_NAME, MAX_RATING, MIN_RATING
from engine.statements import Statement

UNRATED = ("unrated", "unr", "nr", "n/a", "#n/a", "none", "null", "nan", "nincs", "yok")
_ALSO_UNRATED = (
    *("na", "new", "no", "not rated", "no rating", "unknown", "ungraded", "ug", "unrat"),
    *("tbc", "tbd", "tba", "pending"),
)
_ESTIMATE = re.compile(
    r"(?i)^(?:~|(?:approx|about)\.?|(?:est|ca?|kb)\.) ?| \(?(?:est|prov|approx)\.?\)?$"
)
# 1850, 1,850, 1 850 or 1849.6, with a mark of its kind or none: 1850?, 1850P12, 1850/12, 1850 F.
_RATING = re.compile(
    r"'?\+?(\d[,. '’]\d{3}|\d{1,9})(?:[.,](\d)\d*)?"
    r"(?:[?*]|[pP]\d*|/\d\d?|(?<=\d{3}) ?\(?(?:[AEFKNR]|P\d*)\)?|(?<=\d{4})-\d{1,3})?"
)
_EXPONENT = re.compile(r"\d\.\d{1,15}[eE]\+?0?\d")
# A replacement character, UTF-8 read as a code page, letters lost to "?", a spreadsheet's error.
_DAMAGED = re.compile(r"\ufffd|[ÃÄÅÐ][¡-¿‘Ÿ]|\?\?\? \?\?\?|^#(NAME\?|REF!|VALUE!|N/A)$")
# Messengers put these around the names and numbers of a list.
_INVISIBLE = re.compile("[\u00ad\u200e\u200f\u2060-\u2064]")
_DATE = re.compile(r"\d{1,4}[-/.] ?\d\d?[-/.] ?\d{2,4}")


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    rating: int | None = None
    details: Details = NO_DETAILS
    section: str | None = None
    team: str | None = None
    # They are to go on the waiting list.
    waiting: bool = False
    # The most that an age or an age group allows. It chooses a section, and is not stored.
    age: int | None = None

    @property
    def member_details(self) -> Details:
        """In an individual event, a team is the player's club or school."""
        return Details(club=self.team).updated(self.details) if self.team else self.details


@dataclass(frozen=True, slots=True)
class Chosen:
    """The organiser's choice of columns, each by heading, number or letter."""

    # Two columns are joined with "+".
    name: str | None = None
    rating: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    """A column that could be chosen."""

    value: str
    label: str
    # Empty if its cells could be years of birth.
    examples: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Choices:
    """What the organiser can choose from, if the columns are in doubt or were judged wrongly."""

    # The table as text that `read_kept` takes, as a press on a button has no attachment.
    table: str
    names: tuple[Option, ...]
    ratings: tuple[Option, ...]
    # Which has to be chosen before the list can be read: "name", "rating" or neither.
    doubt: str | None
    first_row: int


@dataclass(frozen=True, slots=True)
class EntryList:
    entries: tuple[Entry, ...]
    notes: tuple[Statement, ...] = ()
    # Those below a row such as "Waiting list", who are not among the entries.
    waiting: tuple[Entry, ...] = ()
    choices: Choices | None = None

    @property
    def with_waiting_list(self) -> tuple[Entry, ...]:
        """Everybody who is to be entered, which leaves out only those who withdrew."""
        return (*self.entries, *(entry for entry in self.waiting if entry.waiting))


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def width(self) -> int:
        """How many of its cells are filled."""
        return len(self.cells) - self.cells.count("")

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def tidy(text: str) -> str:
    return " ".join(markup.clean(" ".join(_INVISIBLE.sub("", text).split())).split())


def excerpt(text: str) -> str:
    """Text from a list, to be quoted in a group. A date is left out, as it may be a birthday."""
    text = _DATE.sub("…", text[: 2 * MAX_NAME])
    return text if len(text) <= MAX_NAME else f"{text[:MAX_NAME]}…"


def number_in(text: str) -> int | None:
    """The number in a cell that is written like a rating, whatever its size."""
    if _EXPONENT.fullmatch(text):
        exact = Fraction(text)
        return int(exact) if exact.denominator == 1 else None
    found = _RATING.fullmatch(_ESTIMATE.sub("", text))
    return int(re.sub(r"\D", "", found[1])) + (int(found[2] or 0) >= 5) if found else None


def means_unrated(text: str) -> bool:
    return not text.strip("-–—?.") or fold(text).rstrip(".") in (*UNRATED, *_ALSO_UNRATED)


def entry(row: int, name: str, rating: str) -> Entry:
    if not name:
        raise statements.EntryNameMissing(row)
    if len(name) > MAX_NAME:
        raise statements.EntryNameTooLong(row, MAX_NAME)
    if _DAMAGED.search(name):
        raise statements.EntryNameDamaged(row, name)
    title, name = split_title(name)
    family, comma, given = (part.strip() for part in name.partition(","))
    if comma and family and given and fold(given).rstrip(".") not in ("jr", "sr", "ii", "iii"):
        return Entry(name, _rating(row, rating), Details(given, family, title=title))
    return Entry(name, _rating(row, rating), Details(title=title) if title else NO_DETAILS)


def _rating(row: int, text: str) -> int | None:
    number = number_in(text)
    if number == 0 or means_unrated(text):
        return None
    if number is None or not MIN_RATING <= number <= MAX_RATING:
        raise statements.EntryRatingInvalid(row, excerpt(text), MIN_RATING, MAX_RATING)
    return number
