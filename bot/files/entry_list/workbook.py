"""Spreadsheets: xlsx, xls and ods."""

import json
import re
import subprocess
import sys
import zlib
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from bot.files.entry_list import columns, lines, other_rows, statements, table
from bot.files.entry_list.entries import Chosen, EntryList, Row, excerpt, tidy
from bot.files.limits import check_unpacked_size
from bot.files.spreadsheet import as_typed

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CELL_READER = Path(__file__).with_name("workbook_cells.py")
_SECONDS = 30
_FORMULA = re.compile(rb' r="[A-Z]+(\d+)"[^<]{0,99}<f[ >][^<]*+</f>(<v>[^<])?')

Sheets = dict[str, list[Row]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


def read(name: str, data: bytes, chosen: Chosen) -> EntryList:
    """Reads a sheet for each section, or else the first with a header, or else the first."""
    sheets = _filled_sheets(excerpt(tidy(name)), data)
    if not sheets:
        return EntryList(())
    headers = {t: at for t, rows in sheets.items() if (at := columns.find_header(rows)) is not None}
    if rows := _sections(sheets, headers):
        found, titles = table.read(rows, chosen), tuple(map(excerpt, headers))
        return replace(found, notes=(statements.EntrySheetsAsSections(titles), *found.notes))
    title = next(iter(headers or sheets))
    rows = sheets[title]
    if all(row.width == 1 for row in rows) and not headers:
        found = lines.read([Row(row.number, (row.text,)) for row in rows])
    else:
        found = table.read(rows, chosen)
    if len(sheets) == 1:
        return found
    return replace(found, notes=(statements.EntrySheetChosen(excerpt(title)), *found.notes))


def _sections(sheets: Sheets, headers: dict[str, int]) -> list[Row]:
    """One table, if the sheets have the same header and most are named like sections."""
    named = sum(bool(other_rows.section_named(title)) for title in headers)
    is_alike = len({sheets[title][at].text for title, at in headers.items()}) == 1
    if not is_alike or named < 2 or named < len(headers) - 1:
        return []
    rows = [next(sheets[title][at] for title, at in headers.items())]
    for title, at in headers.items():
        rows += [Row(sheets[title][at].number, (f"{title}:",)), *sheets[title][at + 1 :]]
    return table.filled(rows)


def _filled_sheets(name: str, data: bytes) -> Sheets:
    if data.startswith(_SIGNATURES[0]):
        _check_zip(name, data)
    command = [sys.executable, "-P", str(_CELL_READER)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise statements.EntryWorkbookTooFull from None
    if done.returncode == 1:
        raise statements.EntryFileUnreadable(name)
    if done.returncode:
        raise statements.EntryWorkbookTooFull
    sheets = {
        tidy(title): table.filled(
            Row(number, tuple(as_typed(tidy(cell)) for cell in cells[: table.MOST_COLUMNS]))
            for number, cells in rows
        )
        for title, rows in json.loads(done.stdout).items()
    }
    return {title: rows for title, rows in sheets.items() if rows}


def _check_zip(name: str, data: bytes) -> None:
    try:
        # A zip member is never unpacked beyond the size that it declares.
        with ZipFile(BytesIO(data)) as archive:
            check_unpacked_size(sum(member.file_size for member in archive.infolist()))
            parts = [archive.read(part) for part in archive.namelist() if part.endswith(".xml")]
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise statements.EntryFileUnreadable(name) from error
    # A workbook made by a script has no results, and its formulas would read as empty.
    formulas = [found for part in parts for found in _FORMULA.findall(part)]
    if formulas and not any(result for _, result in formulas):
        raise statements.EntryFormulaUnsaved(int(formulas[0][0][:7]))
