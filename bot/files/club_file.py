"""A whole club as one JSON file. docs/files.md describes the format."""

import gzip
import json
import sqlite3
from collections.abc import Iterator
from io import BytesIO
from typing import Final

from bot.chat.replies import File
from bot.files.limits import FILE_BYTES
from bot.model.club import Club
from bot.storage import club_tables

KIND: Final = "roundkeeper-club"
VERSION: Final = 2
GZIP: Final = b"\x1f\x8b"


def is_club_file(data: bytes) -> bool:
    """No other file that the bot reads is compressed with gzip."""
    return data.startswith(GZIP) or f'"{KIND}"'.encode() in data.replace(b"\0", b"")


def write(connection: sqlite3.Connection, club: Club) -> File:
    """Writes a row to a line. A file that would be too large for a chat is compressed."""
    # Joining a large club's text in one step would keep the event loop waiting.
    written = BytesIO()
    written.writelines(piece.encode() for piece in _pieces(connection, club))
    content = written.getvalue()
    if len(content) <= FILE_BYTES:
        return File("club.json", content)
    return File("club.json.gz", gzip.compress(content, compresslevel=3))


def _pieces(connection: sqlite3.Connection, club: Club) -> Iterator[str]:
    head = {"kind": KIND, "version": VERSION, "language": club.language, "timezone": club.timezone}
    yield f'{_json(head)[:-1]}, "tables": {{'
    for tables_before, table in enumerate(club_tables.CARRIED):
        columns = _json([*club_tables.shape(connection, table).types])
        yield f'{"," if tables_before else ""}\n"{table}": {{"columns": {columns}, "rows": ['
        for rows_before, row in enumerate(club_tables.rows(connection, table, club.id)):
            yield f"{',' if rows_before else ''}\n{_json(row)}"
        yield "]}"
    yield "}}\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=bytes.hex)
