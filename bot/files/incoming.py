"""Tells what a file is by its content, whatever it is called, and reads it."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from bot.chat.paging import shorten
from bot.files import archive, entry_list, team_trf_import, trf_import
from bot.files.code_pages import CODE_PAGES
from bot.files.entry_list import Chosen, EntryList, workbook
from bot.files.imported import Imported, tidy_name
from bot.files.limits import check_size
from engine.decoding import as_utf8
from engine.limits import MAX_NAME
from engine.trf.refusals import TrfOfTeams

# Matched in bytes without their NULs, which finds them in UTF-16 as well.
_JSON = re.compile(rb'[\s\x80-\xff]{0,99}(\{|\[\s*[\[{"\]]|\[Event ")')
_TRF_PLAYER = re.compile(rb"(?<![^\r\n\xbf])001 [ \d]{3}\d [^\r\n]{40}")
_TRF_HEADER = re.compile(rb"(?<![^\r\n\xbf\xfe\xff])(012|062|092|XXR) ")
# An entry list numbered 001, 002 has an 012 too, but then it has these.
_NUMBERED_LIST = re.compile(rb"[\r\n]0(11|61|91)\b")


def read(
    name: str,
    data: bytes,
    seed: int,
    encoding: str | None = None,
    chosen: Chosen | None = None,
    code_pages: Sequence[str] = CODE_PAGES,
) -> Imported | EntryList:
    """`seed` is for the lots of a tournament whose file has none. `encoding` overrides a guess."""
    check_size(len(data))
    if not workbook.is_workbook(data):
        if encoding:
            data = as_utf8(data, encoding)
        plain = data.replace(b"\0", b"")
        if _JSON.match(plain) or f'"{archive.KIND}"'.encode() in plain:
            return archive.read(data)
        if _TRF_PLAYER.search(plain) or (
            _TRF_HEADER.search(plain) and not _NUMBERED_LIST.search(plain)
        ):
            title = title_from(name) or "TRF"
            try:
                return trf_import.read(data, title, seed)
            except TrfOfTeams:
                return team_trf_import.read(data, title, seed)
    return entry_list.read_file(name, data, chosen, code_pages)


def title_from(file_name: str) -> str:
    return shorten(tidy_name(PurePath(file_name).stem.replace("_", " ")), MAX_NAME)
