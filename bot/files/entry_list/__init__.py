"""Entry lists as people have them: pasted lines, CSV and workbooks.

A list is read whole, or a Refusal names the row and the cause. Whatever had to be judged or left
out is in its notes, which the reader should see before the players are added.
"""

from dataclasses import replace

from bot.files.entry_list import decoding, delimited, lines, statements, table, workbook
from bot.files.entry_list.entries import Entry, EntryList
from bot.files.limits import check_size
from engine.limits import MAX_PLAYERS

__all__ = ["Entry", "EntryList", "read_file", "read_text"]


def read_text(text: str) -> EntryList:
    check_size(len(text))
    rows = delimited.table_rows(text)
    return _checked(table.read(rows) if rows else lines.read(delimited.numbered_lines(text)))


def read_file(name: str, data: bytes) -> EntryList:
    """The content decides how a file is read. Its name is only for messages."""
    check_size(len(data))
    if workbook.is_zip(data):
        return _checked(workbook.read(name, data))
    text, notes = decoding.decode(name, data)
    found = read_text(text)
    return replace(found, notes=notes + found.notes)


def _checked(found: EntryList) -> EntryList:
    if not found.entries:
        raise statements.EntryListEmpty
    if len(found.entries) > MAX_PLAYERS:
        raise statements.EntryListTooLong(MAX_PLAYERS)
    return found
