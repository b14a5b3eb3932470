"""Rows of cells to entries, by the header or else by what the columns hold."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from bot.files.entry_list import headings, lines, statements
from bot.files.entry_list.entries import (
    Entry,
    EntryList,
    Row,
    entry,
    entry_list,
    excerpt,
    means_unrated,
    number_in,
)
from bot.files.entry_list.headings import Columns
from engine.limits import MAX_PLAYERS, MIN_RATING
from engine.statements import Statement

HEADER_WITHIN = 30
MOST_COLUMNS = 250
MOST_ROWS = 10 * MAX_PLAYERS
_MOST_FILLED_ROWS = MAX_PLAYERS + 200
_SHOWN_HEADINGS = 8


def filled(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if any(row.cells)), _MOST_FILLED_ROWS + 1))
    if len(kept) > _MOST_FILLED_ROWS:
        raise statements.EntryListTooLong(MAX_PLAYERS)
    return kept


def find_header(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The header's position. A title such as "Players" yields to a fuller header below it."""
    found = [
        (position, columns)
        for position, row in enumerate(rows[:HEADER_WITHIN])
        if (columns := headings.columns_of(row.cells))
        and not number_in(row.cell(columns.name[0] + 1))
    ]
    return max(
        found,
        key=lambda header: (header[1].rating is not None, _width(rows[header[0]]) > 1),
        default=None,
    )


def read(rows: Sequence[Row]) -> EntryList:
    found = find_header(rows)
    if found is None:
        return _read_without_header(rows)
    position, columns = found
    header = rows[position]
    entries, skipped = _entries(rows[position + 1 :], columns, header)
    return entry_list(entries, [*rows[:position], *skipped], _column_notes(header, columns))


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _entries(
    rows: Sequence[Row], columns: Columns, header: Row | None
) -> tuple[list[Entry], list[Row]]:
    entries, skipped = [], []
    for row in rows:
        name = " ".join(filter(None, map(row.cell, columns.name)))
        if (header and row.cells == header.cells) or _is_filler(row, name):
            skipped.append(row)
        elif header and any(row.cells[len(header.cells) :]):
            raise statements.EntryRowTooWide(row.number)
        elif header and len(row.cells) == 1 and _holds_other_separator(name):
            raise statements.EntryLineUnclear(row.number, excerpt(name))
        else:
            entries.append(entry(row.number, name, row.cell(columns.rating)))
    return entries, skipped


def _holds_other_separator(name: str) -> bool:
    """A row typed as `Ada;1850` or `Ada 1850` under a header with commas."""
    return name[-3:].isdecimal()


def _is_filler(row: Row, name: str) -> bool:
    """A total, a comment, or a numbered row that nobody has filled in."""
    is_blank = not name and row.text.rstrip(".") == row.cells[0].rstrip(".")
    is_numbered = row.text.rstrip(".").isdecimal() and len(row.text) < 4
    return (is_blank and is_numbered) or headings.is_remark(row.text)


def _column_notes(header: Row, columns: Columns) -> list[Statement]:
    used = (*columns.name, columns.rating)
    for heading in filter(None, map(header.cell, used)):
        if header.cells.count(heading) > 1:
            raise statements.EntryColumnRepeated(header.number, excerpt(heading))
    ignored = [excerpt(cell) for at, cell in enumerate(header.cells) if cell and at not in used]
    if not ignored:
        return []
    source = excerpt(header.cell(columns.rating))
    return [
        statements.EntryRatingColumn(source) if source else statements.EntryRatingColumnMissing(),
        statements.EntryColumnsIgnored(tuple(ignored[:_SHOWN_HEADINGS])),
    ]


def _read_without_header(rows: Sequence[Row]) -> EntryList:
    start = lines.title_count(rows)
    players = [row for row in rows[start:] if not headings.is_remark(row.text)]
    columns = _inferred_columns(players or rows)
    entries, skipped = _entries(rows[start:], columns, None)
    named = [row for row in players if row.cell(columns.name[0])]
    # With no header to vouch for it, a cell may hold more than a name: "1. Ada", "Ada 1850".
    if columns.rating is None:
        entries = lines.entries_of([Row(row.number, (row.cell(columns.name[0]),)) for row in named])
    elif all(lines.without_bullet(found.name) != found.name for found in entries):
        entries = [replace(found, name=lines.without_bullet(found.name)) for found in entries]
    return entry_list(entries, [*rows[:start], *skipped], [])


def _inferred_columns(rows: Sequence[Row]) -> Columns:
    """One column of text and at most one of ratings. Any more would be a guess."""
    names, ratings = [], []
    for column in range(max(len(row.cells) for row in rows)):
        cells = [cell for row in rows if not means_unrated(cell := row.cell(column))]
        numbers = [n for cell in cells if (n := number_in(cell.rstrip("."))) is not None]
        if 2 * len(numbers) < len(cells):
            names.append(column)
        elif numbers and not _is_count(numbers):
            ratings.append(column)
    if len(names) != 1 or len(ratings) > 1:
        raise statements.EntryColumnsUnclear(rows[0].number)
    return Columns((names[0],), ratings[0] if ratings else None)


def _is_count(numbers: Sequence[int]) -> bool:
    """Row numbers, places or points."""
    is_running = numbers[0] == 1 and all(a < b for a, b in pairwise(numbers))
    return is_running or max(numbers) < MIN_RATING
