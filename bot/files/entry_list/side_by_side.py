"""A sheet with several lists beside each other, as one for each section often is."""

from collections.abc import Sequence
from itertools import pairwise

from bot.files.entry_list import other_rows
from bot.files.entry_list.entries import Row
from bot.files.entry_list.headings import NAMES, role_of


def stacked(rows: Sequence[Row], position: int) -> list[Row] | None:
    """The lists below each other, if each has its own section above the header at `position`.

    Without those, the same columns twice could as well be the two players of a game or a pair.
    """
    header = rows[position]
    first = next(filter(None, header.cells))
    starts = [place for place, cell in enumerate(header.cells) if cell == first]
    if len(starts) < 2 or not position:
        return None
    spans = list(pairwise([*starts, None]))

    def parts(row: Row) -> list[Row]:
        return [Row(row.number, row.cells[start:end]) for start, end in spans]

    headers, titles = parts(header), parts(rows[position - 1])
    is_alike = len({each.text for each in headers}) == 1
    if not (is_alike and any(role_of(cell) in NAMES for cell in header.cells)):
        return None
    if not all(each.width == 1 and other_rows.section_named(each.text) for each in titles):
        return None
    found = [*rows[: position - 1], headers[0]]
    for title, *players in zip(titles, *map(parts, rows[position + 1 :]), strict=True):
        found += [title, *(each for each in players if each.width)]
    return found
