"""CSV that is safe to open in a spreadsheet. Pass numbers as numbers: a string is always text."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

Value = str | int | Fraction | None

# Leading apostrophes count too, or a name that starts with one would not read back as typed.
_FORMULA = re.compile(r"'*\s*[=+\-@]")
# Semicolons and tabs are quoted too, as many spreadsheets split a line at them.
_NEEDS_QUOTES = re.compile('[",;\t\r\n]')


def csv_file(rows: Iterable[Iterable[Value]]) -> bytes:
    """With a byte order mark, without which Excel reads UTF-8 as a Windows code page."""
    return "".join(f"{_line(row)}\r\n" for row in rows).encode("utf-8-sig")


def as_typed(cell: str) -> str:
    """A cell without the apostrophe that keeps it from being a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _line(row: Iterable[Value]) -> str:
    return ",".join(map(_cell, row))


def _cell(value: Value) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        exact = Decimal(value.numerator) / value.denominator
        return f"{round(exact, 4).normalize():f}"
    text = f"'{value}" if _FORMULA.match(value) else value
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text
