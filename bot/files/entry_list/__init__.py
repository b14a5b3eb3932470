"""Entry lists as people have them: pasted lines, CSV and workbooks.

A list is read whole, or a Refusal names the row and the cause. Whatever had to be judged or left
out is in its notes, which the reader should see before the players are added.
"""

import re
from dataclasses import replace

from bot.files.code_pages import CODE_PAGES, guess_notes
from bot.files.entry_list import delimited, lines, statements, table, workbook
from bot.files.entry_list.entries import Entry, EntryList, excerpt, tidy
from bot.files.limits import check_size
from engine.decoding import detect_encoding, line_of
from engine.limits import MAX_PLAYERS

__all__ = ["Entry", "EntryList", "read_file", "read_text"]

# Control characters, or the beginning of PDF, RTF, HTML or JSON.
_NOT_A_LIST = re.compile(
    r"[\x00-\x08\x0e-\x19\x1b]|\A(?:%PDF|\{\\rtf|\s*+<[?!a-zA-Z]|\s*+\[?\s*+\{\s*+\")"
)


def read_text(text: str) -> EntryList:
    check_size(len(text))
    rows = delimited.table_rows(text)
    return _checked(table.read(rows) if rows else lines.read(delimited.numbered_lines(text)))


def read_file(name: str, data: bytes) -> EntryList:
    """The content decides how a file is read. Its name is only for messages."""
    check_size(len(data))
    if workbook.is_zip(data):
        return _checked(workbook.read(name, data))
    encoding = detect_encoding(data, CODE_PAGES)
    if _NOT_A_LIST.search(data.decode(encoding, "replace")):
        raise statements.EntryFileUnreadable(excerpt(tidy(name)))
    try:
        found = read_text(data.decode(encoding))
    except UnicodeDecodeError as error:
        raise statements.EntryEncodingUnknown(line_of(error)) from None
    notes = guess_notes(encoding, (entry.name for entry in found.entries))
    return replace(found, notes=notes + found.notes)


def _checked(found: EntryList) -> EntryList:
    if not found.entries:
        raise statements.EntryListEmpty
    if len(found.entries) > MAX_PLAYERS:
        raise statements.EntryListTooLong(MAX_PLAYERS)
    return found
