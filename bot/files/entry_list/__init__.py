"""Entry lists as people have them: pasted lines, CSV and workbooks.

A list is read whole, or a Refusal names the row and the cause. Whatever had to be judged or left
out is in its notes, which the reader should see before the players are added. A table whose
columns are in doubt comes back without entries, and with `choices` to put to the organiser.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.files.code_pages import CODE_PAGES, guess_notes
from bot.files.entry_list import delimited, lines, statements, table, workbook
from bot.files.entry_list.entries import Choices, Chosen, Entry, EntryList, excerpt, tidy
from bot.files.limits import check_size
from engine.decoding import detect_encoding, line_of
from engine.limits import MAX_PLAYERS

__all__ = ["Choices", "Chosen", "Entry", "EntryList", "read_file", "read_kept", "read_text"]

# The beginning of PDF, RTF, HTML or JSON.
_NOT_A_LIST = re.compile(r"%PDF|\{\\rtf|\s*+<[?!a-zA-Z]|\s*+\[?\s*+\{\s*+\"")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_CONTROL_KINDS = {"\x1b": "escape", "\0": "nul"}


def read_text(text: str, chosen: Chosen | None = None) -> EntryList:
    """Without `chosen` there is nobody to ask, so columns that are in doubt are refused."""
    check_size(len(text))
    if rows := delimited.table_rows(text):
        return _checked(table.read(rows, chosen or Chosen()), chosen)
    return _checked(lines.read(delimited.numbered_lines(text)), chosen)


def read_kept(text: str, chosen: Chosen) -> EntryList:
    """Reads the table of an earlier list's `choices` again."""
    return _checked(table.read_kept(text, chosen), chosen)


def read_file(
    name: str, data: bytes, chosen: Chosen | None = None, code_pages: Sequence[str] = CODE_PAGES
) -> EntryList:
    """The content decides how a file is read. Its name is only for messages."""
    check_size(len(data))
    if workbook.is_workbook(data):
        return _checked(workbook.read(name, data, chosen or Chosen()), chosen)
    encoding = detect_encoding(data, code_pages)
    _require_text(name, data.decode(encoding, "replace"))
    try:
        found = read_text(data.decode(encoding), chosen)
    except UnicodeDecodeError as error:
        raise statements.EntryEncodingUnknown(line_of(error)) from None
    notes = guess_notes(encoding, (entry.name for entry in found.entries))
    return replace(found, notes=notes + found.notes)


def _require_text(name: str, text: str) -> None:
    control = _CONTROL.search(text)
    # A list has its stray characters among readable lines. A picture or a program has not.
    is_binary = control and ("\ufffd" in text or len(set(_CONTROL.findall(text))) > 1)
    if _NOT_A_LIST.match(text) or is_binary or (control and "\n" not in text):
        raise statements.EntryFileUnreadable(excerpt(tidy(name)))
    if control:
        row = text.count("\n", 0, control.start()) + 1
        raise statements.EntryControlCharacter(row, _CONTROL_KINDS.get(control[0], "other"))


def _checked(found: EntryList, chosen: Chosen | None) -> EntryList:
    if found.choices and found.choices.doubt:
        if chosen is None:
            raise statements.EntryColumnsUnclear(found.choices.first_row)
    elif not found.entries:
        raise statements.EntryListEmpty
    if len(found.entries) > MAX_PLAYERS:
        raise statements.EntryListTooLong(MAX_PLAYERS)
    return found
