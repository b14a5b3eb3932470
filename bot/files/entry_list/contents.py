"""What a column holds, judged by its cells."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.files.entry_list import other_rows, personal
from bot.files.entry_list.entries import means_unrated, number_in
from bot.files.entry_list.headings import Role
from bot.text.names import TITLES
from engine.federations import FEDERATIONS
from engine.limits import MAX_NAME, MAX_RATING, MIN_RATING
from engine.sections import limits_of

# A list is judged by this many of a column's filled cells.
_SAMPLE = 200
_YEARS_OF_BIRTH = range(1915, 2040)


@dataclass(frozen=True)
class Contents:
    # Without those that are empty or stand for nothing, such as 0 and "n/a".
    cells: tuple[str, ...]
    rows: int

    @classmethod
    def of(cls, column: Sequence[str]) -> "Contents":
        filled = [c for c in column if c and not means_unrated(c) and number_in(c) != 0]
        return cls(tuple(filled[:_SAMPLE]), len(column) * _SAMPLE // max(len(filled), _SAMPLE))

    def mostly(self, test: Callable[[str], object], share: float = 0.8) -> bool:
        return bool(self.cells) and sum(map(bool, map(test, self.cells))) >= share * len(self.cells)

    @property
    def numbers(self) -> list[int]:
        return [n for cell in self.cells if (n := number_in(cell.rstrip("."))) is not None]

    @property
    def are_ratings(self) -> bool:
        """Numbers of a rating's size, which do not count the rows."""
        numbers = self.numbers
        steps = [b - a for a, b in pairwise(numbers)]
        if not numbers or (numbers[0] == 1 and all(step > 0 for step in steps)):
            return False
        fitting = sum(MIN_RATING <= number <= MAX_RATING for number in numbers)
        return 2 * fitting >= len(self.cells) and not (len(steps) > 1 and set(steps) == {1})

    @property
    def may_be_years(self) -> bool:
        return self.mostly(lambda cell: number_in(cell) in _YEARS_OF_BIRTH, 1)

    @property
    def are_ids(self) -> bool:
        return self.mostly(lambda cell: re.fullmatch(r"\d{5,10}", cell))

    @property
    def are_us_ids(self) -> bool:
        return self.mostly(lambda cell: re.fullmatch(r"[123]\d{7}", cell))

    @property
    def are_words(self) -> bool:
        """Text that could be names, in most of the rows."""
        is_full = 2 * len(self.cells) > self.rows
        return is_full and self.mostly(_is_wordy, 0.6) and self.evident_role is None

    @property
    def are_sections(self) -> bool:
        """Most rows name one, and some name a limit: "Year 5" or "Girls" alone need not be one."""
        has_limit = any(limits_of(cell).under_rating <= MAX_RATING for cell in self.cells)
        has_limit = has_limit or any(map(personal.oldest_in_group, self.cells))
        is_full = 2 * len(self.cells) > self.rows
        return is_full and has_limit and self.mostly(other_rows.section_named)

    @property
    def variety(self) -> float:
        """The share of the cells that differ. Names have more of it than clubs."""
        return len(set(self.cells)) / max(len(self.cells), 1)

    @property
    def are_full_names(self) -> bool:
        return self.variety > 0.8 and self.mostly(lambda cell: re.search(r"\w\w[ ,]+\w\w", cell))

    @property
    def evident_role(self) -> Role | None:
        """What the cells show the column to be, whatever its heading."""
        if self.mostly(lambda cell: cell in TITLES):
            return Role.TITLE
        if self.mostly(personal.sex_in, 0.9):
            return Role.SEX
        if self.mostly(lambda cell: cell in FEDERATIONS):
            return Role.FEDERATION
        return None


def _is_wordy(cell: str) -> bool:
    letters = sum(map(str.isalpha, cell[:MAX_NAME]))
    return 2 * letters >= len(cell) and not re.search(r"\w@\w+\.\w|://", cell)
