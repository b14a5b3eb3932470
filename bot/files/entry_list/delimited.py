"""Text to rows: finds the separator, if the text is a table."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from bot.files.entry_list import columns, statements, table, text_tables
from bot.files.entry_list.entries import Row, means_unrated, number_in, tidy
from bot.files.spreadsheet import as_typed
from engine.limits import MAX_PLAYERS

_SEPARATORS = "\t;|,"
_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")
_LONGEST_LINE = 50_000
_SPLIT_THOUSANDS = re.compile(r"[ (][12],\d{3}\)?$")
_SEPARATOR_HINT = re.compile(r"\A\ufeff?\"?sep=.\"?(?=[\r\n])")


def numbered_lines(text: str) -> list[Row]:
    """Each line that holds anything, as a row of one cell."""
    rows = (Row(number, (tidy(line),)) for number, line in enumerate(_lines(text), 1))
    return table.filled(rows)


def table_rows(text: str) -> list[Row] | None:
    """The rows, if a header or a column of numbers shows that the text has columns."""
    lines = _lines(text)
    if records := text_tables.records(lines):
        return table.filled(records)
    separators = [separator for separator in _SEPARATORS if separator in text]
    samples = {separator: _sample(lines, separator) for separator in separators}
    for looks_right in (_has_wide_header, _has_number_column):
        for separator, sample in samples.items():
            if looks_right(sample):
                return table.filled(_rows(lines, separator))
    return text_tables.aligned(lines) or text_tables.dashed(lines)


def _lines(text: str) -> list[str]:
    text = re.sub(r"\r+", "\r", _SEPARATOR_HINT.sub("", text)).lstrip("\ufeff")
    # Spreadsheets may save a great many empty rows at the end.
    lines = _LINE.findall(text.rstrip("\r\n\t ,;\x1a") if text.count("\n") > MAX_PLAYERS else text)
    if len(lines) > table.MOST_ROWS:
        raise statements.EntryListTooLong(MAX_PLAYERS)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise statements.EntryRowTooLong(number)
    return lines


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    # White space after a closing quote is harmless, but a strict reader would stop at it.
    padding = re.compile(rf'" +(?=[{separator}\r\n]|$)')
    trimmed = (padding.sub('"', line) for line in lines)
    reader = csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            yield Row(number, tuple(as_typed(tidy(cell)) for cell in cells[: table.MOST_COLUMNS]))
            number = reader.line_num + 1
    except csv.Error:
        raise statements.EntryQuoteUnclosed(number) from None


def _sample(lines: list[str], separator: str) -> list[Row]:
    """The first rows, read leniently: a wrong separator must not cause a refusal."""
    written = islice(filter(str.strip, lines), columns.HEADER_WITHIN)
    rows: list[Row] = []
    try:
        for cells in csv.reader(written, delimiter=separator, skipinitialspace=True):
            rows.append(Row(len(rows), tuple(map(tidy, cells[: table.MOST_COLUMNS]))))
    except csv.Error:
        return []
    return table.filled(rows)


def _has_wide_header(rows: list[Row]) -> bool:
    header = columns.find_header(rows)
    return header is not None and len(rows[header].cells) > 1 and len(rows) > 1


def _has_number_column(rows: list[Row]) -> bool:
    wide = [row.cells for row in rows if len(row.cells) > 1]
    if all(_SPLIT_THOUSANDS.search(",".join(cells)) for cells in wide):
        return False
    numbered = sum(any(number_in(cell) is not None for cell in cells) for cells in wide)
    unrated = sum(any(map(means_unrated, cells)) for cells in wide)
    is_table = 2 * (numbered + unrated) > len(wide) and 2 * len(wide) >= len(rows)
    return len(rows) > 1 and numbered > 0 and is_table
