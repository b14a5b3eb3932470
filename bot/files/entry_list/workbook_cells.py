"""A program that reads a workbook from standard input and prints its filled rows as JSON.

It has a process of its own, because calamine lays out a sheet's whole rectangle in memory: one
stray cell far down a small file takes gigabytes, and running out of memory aborts the process.
The exit status is 1 for a file that cannot be read, and anything higher for one that is too large.
"""

import json
import sys
from datetime import date
from io import BytesIO

from python_calamine import CalamineError, CalamineSheet, SheetVisibleEnum, load_workbook

_MOST_BYTES = 400 * 1024 * 1024
_MOST_SHEETS = 20
# Enough for the largest list with a hundred columns.
_MOST_CELLS = 250_000
_TOO_LARGE = 2


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat()[:10] if isinstance(cell, date) else str(cell)


def _rows(sheet: CalamineSheet) -> list[tuple[int, list[str]]]:
    if (sheet.total_height + 1) * (sheet.total_width + 1) > 20 * _MOST_CELLS:
        sys.exit(_TOO_LARGE)
    rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
    return [(number, [*map(_text, row)]) for number, row in rows if row.count("") < len(row)]


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        book = load_workbook(BytesIO(sys.stdin.buffer.read()))
        titles = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheets = {title: _rows(book.get_sheet_by_name(title)) for title in titles[:_MOST_SHEETS]}
    except CalamineError as error:
        sys.exit(_TOO_LARGE if "limit exceeded" in str(error) else 1)
    except MemoryError:
        sys.exit(_TOO_LARGE)
    if sum(len(cells) for rows in sheets.values() for _, cells in rows) > _MOST_CELLS:
        sys.exit(_TOO_LARGE)
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
