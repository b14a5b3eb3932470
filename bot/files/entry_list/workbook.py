"""Excel workbooks (.xlsx)."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

from bot.files.entry_list import lines, statements, table
from bot.files.entry_list.entries import EntryList, Row, excerpt, tidy
from bot.files.limits import check_unpacked_size
from bot.files.spreadsheet import as_typed
from engine.limits import MAX_PLAYERS
from engine.statements import Refusal

_MOST_SHEETS = 10
# Enough for the largest list with thirty columns. Reading many more would take minutes.
_MOST_TAGS = 300_000
_FORMULA_TAG = re.compile(rb"[<:]f[ >]")
_LAST_ROW = 1_048_576


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read(name: str, data: bytes) -> EntryList:
    """The first visible sheet with a header, or else the first that holds anything."""
    sheets = _filled_sheets(name, data)
    if not sheets:
        return EntryList(())
    title = next(
        (title for title in sheets if table.find_header(sheets[title])), next(iter(sheets))
    )
    rows = sheets[title]
    if all(row.text in row.cells for row in rows) and not table.find_header(rows):
        found = lines.read([Row(row.number, (row.text,)) for row in rows])
    else:
        found = table.read(rows)
    if len(sheets) == 1:
        return found
    return replace(found, notes=(statements.EntrySheetChosen(excerpt(tidy(title))), *found.notes))


def _filled_sheets(name: str, data: bytes) -> dict[str, list[Row]]:
    try:
        # A zip member is never unpacked beyond the size that it declares.
        with ZipFile(BytesIO(data)) as archive:
            check_unpacked_size(sum(member.file_size for member in archive.infolist()))
            parts = [archive.read(part) for part in archive.namelist() if part.endswith(".xml")]
        if sum(part.count(b"<") for part in parts) > _MOST_TAGS:
            raise statements.EntryWorkbookTooFull
        has_formulas = any(_FORMULA_TAG.search(part) for part in parts)
        with warnings.catch_warnings(action="ignore"):
            sheets = dict(_sheets(data, results=True))
            formulas = dict(_sheets(data, results=False)) if has_formulas else {}
    except Refusal:
        raise
    except Exception as error:  # openpyxl meets a damaged file with errors of every kind.
        raise statements.EntryFileUnreadable(excerpt(tidy(name))) from error
    for title, rows in sheets.items():
        _check_formulas(rows, formulas.get(title, []))
    return {title: rows for title, rows in sheets.items() if rows}


def _check_formulas(results: list[Row], formulas: list[Row]) -> None:
    """A workbook made by a script has no results, and its formulas would read as empty."""
    by_number = {row.number: row for row in results}
    shown = [
        (row.number, by_number.get(row.number, Row(0, ())).cell(column))
        for row in formulas
        for column, cell in enumerate(row.cells)
        if cell.startswith("=")
    ]
    if shown and not any(result for _, result in shown):
        raise statements.EntryFormulaUnsaved(shown[0][0])


def _sheets(data: bytes, *, results: bool) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    book = load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in visible[:_MOST_SHEETS]:
        # Some programs declare a wrong size, which would cut the list short.
        sheet.reset_dimensions()
        values = sheet.iter_rows(max_col=table.MOST_COLUMNS, values_only=True)
        yield sheet.title, table.filled(_rows(values))


def _rows(values: Iterator[tuple[object, ...]]) -> Iterator[Row]:
    for number, cells in enumerate(values, 1):
        if number > _LAST_ROW:
            raise statements.EntryListTooLong(MAX_PLAYERS)
        if cells.count(None) < len(cells):
            texts = ("" if cell is None else as_typed(tidy(str(cell))) for cell in cells)
            yield Row(number, tuple(texts))
