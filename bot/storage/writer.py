"""The connection that writes, and what it does on aiosqlite's thread."""

import logging
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from bot.storage.faults import Conflict, is_race

log = logging.getLogger(__name__)

Sql = tuple[str, Sequence[Any]]

# Among a write's statements: what the others delete must also leave the file's unused bytes.
SCRUB: Sql = ("INSERT OR IGNORE INTO scrub_due VALUES (1)", ())
# In place of SQL, tells `Writer.executemany` that its one parameter is a function to call.
CALL = "-- call"
# Rebuilding a file holds up every write, so a larger one waits for the hourly `scrub`.
_REBUILT_AT_ONCE_BYTES = 20_000_000
# The system caches the file too. With SQLite's own 2 MB a connection, memory would grow with it.
SMALL_CACHE = "PRAGMA cache_size=-256"
# Saving or deleting a large tournament goes back and forth through whole indexes, while other
# writes wait.
_LARGE_CACHE, _MANY_STATEMENTS = "PRAGMA cache_size=-20000", 5000


class Writer(sqlite3.Connection):
    """aiosqlite crosses threads once a call, which under load costs several times what a
    statement does. This connection lets one call to `executemany` carry a whole transaction."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._in_use = threading.Lock()
        # It changes when another process commits.
        self.data_version = 0

    def executemany(self, sql: str, parameters: Iterable[Any], /) -> sqlite3.Cursor:
        if sql != CALL:
            return super().executemany(sql, parameters)
        [[job]] = parameters
        with self._in_use:
            job()
            return self.cursor()

    def note_data_version_if_idle(self) -> None:
        """Any thread may call it, and never waits. A write notes it on getting the file's lock."""
        if self._in_use.acquire(blocking=False):
            try:
                self.note_data_version()
            finally:
                self._in_use.release()

    def note_data_version(self) -> None:
        self.data_version = self._value("PRAGMA data_version")

    @contextmanager
    def transaction(self, *, durable: bool = True) -> Iterator[None]:
        if not durable:
            self.execute("PRAGMA synchronous=NORMAL")
        try:
            try:
                self.execute("BEGIN IMMEDIATE")
            finally:
                self.note_data_version()
            yield
            self.commit()
        except BaseException:
            self.rollback()
            raise
        finally:
            if not durable:
                self.execute("PRAGMA synchronous=FULL")

    def write(self, statements: Sequence[Sql], guards: Sequence[Sql], durable: bool) -> None:
        scrubs = SCRUB in statements
        if not scrubs and len(statements) < _MANY_STATEMENTS:
            self._commit(statements, guards, durable)
            return
        self.execute(_LARGE_CACHE)
        try:
            self._commit(statements, guards, durable)
        finally:
            self.execute(SMALL_CACHE)
        if scrubs:
            size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            self.scrub(rebuild=self._value(size) <= _REBUILT_AT_ONCE_BYTES)

    def _commit(self, statements: Sequence[Sql], guards: Sequence[Sql], durable: bool) -> None:
        try:
            with self.transaction(durable=durable):
                for sql, parameters in guards:
                    if not self.execute(sql, parameters).fetchall():
                        raise Conflict(f"no longer true: {sql} {parameters}")
                for sql, parameters in statements:
                    self.execute(sql, parameters).fetchall()
        except sqlite3.IntegrityError as error:
            if is_race(error, guarded=bool(guards)):
                raise Conflict(str(error)) from error
            raise

    def scrub(self, *, rebuild: bool) -> None:
        try:
            if rebuild:
                # `secure_delete` misses the copies of a row that splitting a page leaves behind.
                self.execute("VACUUM")
            busy = self._value("PRAGMA wal_checkpoint(TRUNCATE)")
            if rebuild and not busy:
                self.execute("DELETE FROM scrub_due")
        except sqlite3.DatabaseError as error:
            log.warning("Erased data stays in the file's unused space for now: %s", error)

    def _value(self, sql: str) -> int:
        [row] = self.execute(sql).fetchall()
        return int(row[0])
