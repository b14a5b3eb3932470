"""Rows of cells to entries: which rows are people, and what could be chosen otherwise."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from pydantic import TypeAdapter, ValidationError

from bot.files.entry_list import columns, lines, other_rows, side_by_side, statements
from bot.files.entry_list.columns import Column, Layout
from bot.files.entry_list.entries import Choices, Chosen, EntryList, Option, Row, excerpt
from bot.files.entry_list.headings import NAMES, Role
from bot.files.entry_list.outline import Outline
from bot.files.entry_list.row_reader import RowReader
from engine.limits import MAX_NAME, MAX_PLAYERS

MOST_COLUMNS = 250
MOST_ROWS = 10 * MAX_PLAYERS
_MOST_FILLED_ROWS = MAX_PLAYERS + 200
_MOST_OPTIONS = 9
_LONGEST_NAME_IN_WORDS = 8
_KEPT = TypeAdapter(list[Row])


def filled(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if any(row.cells)), _MOST_FILLED_ROWS + 1))
    if len(kept) > _MOST_FILLED_ROWS:
        raise statements.EntryListTooLong(MAX_PLAYERS)
    return kept


def read_kept(text: str, chosen: Chosen) -> EntryList:
    """Reads the table of an earlier answer's `Choices` again."""
    try:
        return read(_KEPT.validate_json(text), chosen)
    except ValidationError:
        raise statements.EntryTableExpired from None


def read(rows: Sequence[Row], chosen: Chosen) -> EntryList:
    """If a column is in doubt, the list has no entries, and its `choices` say which."""
    position = columns.find_header(rows)
    if position is not None and (below := side_by_side.stacked(rows, position)):
        rows = filled(below)
        position = columns.find_header(rows)
    header = None if position is None else rows[position]
    start = _first_player(rows) if position is None else position + 1
    end = start + _before_footer(rows[start:])
    body = [row for row in rows[start:end] if not _is_filler(row, header)]
    people = [row for row in body if not Outline().begin_part(row)]
    if not people:
        return EntryList(())
    table = columns.columns_of(header, people)
    layout = columns.layout(table, chosen)
    choices = _choices(rows, table, layout)
    if not layout.name and not choices.names:
        if any(column.contents.are_ids for column in table):
            raise statements.EntryOnlyIds
        raise statements.EntryColumnsUnclear(people[0].number)
    if choices.doubt:
        return EntryList((), choices=choices)
    if header is None and not layout.ratings and not layout.details and len(layout.name) == 1:
        # With no header to vouch for it, a cell may hold more than a name: "1. Ada", "Ada 1850".
        place = layout.name[0].place
        cells = [Row(row.number, (row.cell(place) or row.text,)) for row in rows]
        if not any(column.contents.are_words for column in table if column.place != place):
            return lines.read(cells)
    outline, reader = Outline(), RowReader(header, table, layout, people)
    outline.pass_over(rows[: start - bool(header)])
    for row in rows[start:end]:
        if outline.begin_part(row):
            continue
        if _is_filler(row, header) or reader.is_nobody(row):
            outline.skipped.append(row)
        else:
            outline.add(reader.entry(row), reader.status(row))
    outline.skipped += rows[end:]
    can_differ = len(choices.names) > 1 or len(choices.ratings) > bool(layout.ratings)
    return replace(outline.entry_list(reader.notes()), choices=choices if can_differ else None)


def _first_player(rows: Sequence[Row]) -> int:
    """Above a table whose rows are all wide, a row of one cell is a title whatever it says."""
    first = next((at for at, row in enumerate(rows) if row.width > 1), 0)
    is_wide = all(row.width > 2 for row in rows[first : first + 5])
    return first if is_wide else lines.title_count(rows)


def _is_filler(row: Row, header: Row | None) -> bool:
    is_header = header is not None and row.text == header.text
    return is_header or other_rows.is_remark(row.text) or other_rows.is_empty_place(row.text)


def _before_footer(rows: Sequence[Row]) -> int:
    """How many rows come before a footer: single cells at the end, from a link or sentence on."""
    last = max((at for at, row in enumerate(rows) if row.width > 1), default=len(rows))
    for at, (above, row) in enumerate(pairwise(rows[last:]), last + 1):
        if Outline().begin_part(row):
            break
        is_sentence = len(row.text.split()) > _LONGEST_NAME_IN_WORDS or len(row.text) > MAX_NAME
        is_apart = row.number > above.number + 1
        if is_sentence or (is_apart and other_rows.is_remark(row.text)):
            return at
    return len(rows)


def _choices(rows: Sequence[Row], table: Sequence[Column], layout: Layout) -> Choices:
    wordy = [c for c in columns.possible_names(table) if c.role is None or c.role in NAMES]
    wordy = wordy or columns.possible_names(table)
    halves = [
        (left, right)
        for left, right in pairwise(wordy)
        if right.place == left.place + 1
        and not (left.contents.are_full_names or right.contents.are_full_names)
    ]
    names = [*(_option(column) for column in wordy), *(_option(*pair) for pair in halves[:1])]
    ratings = [_option(column) for column in columns.possible_ratings(table)]
    doubt = "name" if not layout.name else "rating" if layout.ratings is None else None
    # Addresses, telephone numbers and the like are never needed, so they are not kept.
    unwanted = {c.place for c in table if c.role is Role.OTHER and not c.contents.numbers}
    kept = [
        replace(row, cells=tuple("-" if at in unwanted else c for at, c in enumerate(row.cells)))
        if row.width > 1 and any(row.cell(at) != table[at].heading for at in unwanted)
        else row
        for row in rows
    ]
    text = _KEPT.dump_json(kept).decode()
    options = tuple(names[:_MOST_OPTIONS]), tuple(ratings[:_MOST_OPTIONS])
    return Choices(text, *options, doubt, rows[0].number)


def _option(*parts: Column) -> Option:
    first = parts[0]
    # An unknown column of two words may be sex in a language that is not known here.
    is_private = first.role is None and (
        first.contents.may_be_years
        or (len(set(first.contents.cells)) <= 2 < len(first.contents.cells))
    )
    cells = zip(*(part.contents.cells[:2] for part in parts), strict=False)
    return Option(
        "+".join(str(part.place + 1) for part in parts),
        " + ".join(part.label for part in parts),
        () if is_private else tuple(excerpt(" ".join(each)) for each in cells),
    )
