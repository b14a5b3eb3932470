"""Turns a printed sheet into the blocks of a page, with a link on every name."""

import re
from collections.abc import Iterator, Mapping

from bot.documents import printing
from bot.documents.web.page import Block, Cell, Table, Text

# What a sheet may add to a name: a rating or a colour in brackets, or the star of one who has left.
_NAME_AND_DETAIL = re.compile(r"(.*) (?:\(([^()]*)\)|(\*))")


def blocks(sheet: printing.Sheet, targets: Mapping[str, str]) -> Iterator[Block]:
    """`targets` has the page of each name."""
    yield from (table(section, targets) for section in sheet.sections)
    yield from notes(sheet)


def notes(sheet: printing.Sheet) -> Iterator[Text]:
    if sheet.footnotes:
        yield Text(sheet.footnotes, muted=True)


def table(section: printing.Section, targets: Mapping[str, str]) -> Table:
    rows = tuple(
        tuple(
            _cell(cell, targets if column.wraps else {})
            for column, cell in zip(section.columns, row, strict=True)
        )
        for row in section.rows
    )
    return Table(section.heading, section.columns, rows, section.leaders)


def _cell(cell: str | printing.Cell, targets: Mapping[str, str]) -> Cell:
    if isinstance(cell, printing.Cell):
        return Cell(cell.text, look=cell.shade)
    name, details = cell, list[str]()
    while targets and name not in targets and (found := _NAME_AND_DETAIL.fullmatch(name)):
        name = found[1]
        details.insert(0, found[2] or found[3] or "")
    return Cell(name, targets[name], " · ".join(details)) if name in targets else Cell(cell)
