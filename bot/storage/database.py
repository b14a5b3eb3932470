"""One SQLite file. Writes take turns on aiosqlite's thread; reads have a connection of their own.

A read runs on the event loop, where a look-up takes a tenth of the time of a trip to a thread.
Under WAL it sees the last commit and waits for no writer, ours or another program's.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.runtime.threads import in_thread, on_loop
from bot.storage import schema
from bot.storage.faults import (
    Conflict,
    DatabaseTooNew,
    MigrationFailed,
    NotOurDatabase,
    StorageFault,
    faults_as_refusals,
)
from bot.storage.writer import CALL, SCRUB, SMALL_CACHE, Sql, Writer

__all__ = [
    "IN_MEMORY",
    "SCRUB",
    "SMALL_CACHE",
    "Conflict",
    "Database",
    "DatabaseTooNew",
    "MigrationFailed",
    "NotOurDatabase",
    "Row",
    "Sql",
    "StorageFault",
]

log = logging.getLogger(__name__)

IN_MEMORY = Path(":memory:")
_BUSY_SECONDS = 2

Row = Sequence[Any]
Value = TypeVar("Value")
BeforeMigration = Callable[[int], Awaitable[None]]


class Database:
    def __init__(self, writer: Writer, path: Path) -> None:
        self.path = path
        self._writer = writer
        self._thread = aiosqlite.Connection(lambda: writer, iter_chunk_size=64)
        # A database in memory cannot be opened twice, so there the writer reads too.
        self._reader: sqlite3.Connection | None = None
        # Jobs are numbered: the last one given, the last whose caller has heard how it ended,
        # and the last whose caller was cancelled.
        self._given = self._ended = self._abandoned = 0
        self._last_fault: str | None = None

    @classmethod
    async def open(cls, path: Path, before_migration: BeforeMigration | None = None) -> "Database":
        """`before_migration` is given the format of a file that is about to be upgraded."""
        if path != IN_MEMORY:
            # SQLite gives its log the same mode. If this fails, connecting tells why.
            with suppress(OSError):
                path.touch(mode=0o600, exist_ok=False)
        with faults_as_refusals:
            writer = Writer(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
            database = cls(writer, path)
            await database._thread
            try:
                await database._prepare(before_migration)
            except BaseException:
                await database.close()
                raise
        return database

    async def close(self) -> None:
        # The reader goes first, because the last connection folds the log into the file.
        if self._reader:
            self._reader.close()
            self._reader = None
        await self._thread.close()

    async def read(self, sql: str, *parameters: Any) -> list[Row]:
        return await on_loop(self._read(lambda reader: reader.execute(sql, parameters).fetchall()))

    async def read_each(self, queries: Sequence[str], *parameters: Any) -> list[list[Row]]:
        """Several queries with the same parameters. No write comes between them."""

        def fetch(connection: sqlite3.Connection) -> list[list[Row]]:
            connection.execute("BEGIN")
            try:
                return [connection.execute(sql, parameters).fetchall() for sql in queries]
            finally:
                connection.rollback()

        return await on_loop(self._read(fetch))

    async def read_in_thread(self, job: Callable[[sqlite3.Connection], Value]) -> Value:
        """Runs a long read on one snapshot. It holds up neither the event loop nor the writer."""

        def read() -> Value:
            connection = sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None)
            with closing(connection):
                connection.execute("PRAGMA query_only=ON")
                connection.execute("BEGIN")
                return job(connection)

        if self._reader is None:
            return await self.run(job)
        with faults_as_refusals:
            return await in_thread(read)

    async def write(
        self, statements: Sequence[Sql], *, guards: Sequence[Sql] = (), durable: bool = True
    ) -> None:
        """All or nothing, and on the disk when this returns.

        Each guard is a query that must find a row, or the write is a `Conflict`. A write that is
        not `durable` survives the process, but a power cut only once a durable one has followed.
        """
        fixed = tuple(statements)
        try:
            await self.run(lambda writer: writer.write(fixed, guards, durable))
        except StorageFault as fault:
            if fault.fault != self._last_fault:
                log.error("Nothing can be saved in %s: %s", self.path, fault.__cause__)
            self._last_fault = fault.fault
            raise
        self._last_fault = None

    async def scrub(self) -> None:
        """Finishes the scrubbing that a large file, a long reader or a crash has put off."""
        if await self.read("SELECT 1 FROM scrub_due"):
            await self.run(lambda writer: writer.scrub(rebuild=True))

    def data_version(self, *, look: bool = True) -> int:
        """A number that changes when another process commits; exact after `wait_for_writes`.

        Without `look` it is the one that was last seen.
        """
        if look:
            with faults_as_refusals:
                self._writer.note_data_version_if_idle()
        return self._writer.data_version

    @property
    def is_writing(self) -> bool:
        return self._ended < self._given

    async def wait_for_writes(self) -> None:
        """Returns once every write begun so far has ended, and its caller has heard of it."""
        if self.is_writing:
            await self.run(Writer.note_data_version)

    async def run(self, job: Callable[[Writer], Value]) -> Value:
        """Runs a whole job on the writer's thread, which takes jobs in the order given.

        Nothing can come between its statements, and cancelling the caller cannot cut it short.
        """
        return await on_loop(self._run(job))

    async def _run(self, job: Callable[[Writer], Value]) -> Value:
        values: list[Value] = []
        number = self._given = self._given + 1
        try:
            with faults_as_refusals:
                await self._thread.executemany(CALL, [[lambda: values.append(job(self._writer))]])
        except asyncio.CancelledError:
            self._abandoned = max(self._abandoned, number)
            raise
        except Exception:
            self._ended = number
            raise
        self._ended = number
        return values[0]

    async def _read(self, fetch: Callable[[sqlite3.Connection], Value]) -> Value:
        # Nobody will tell the cache of an abandoned write, so nothing older may be read into it.
        if self._reader is None or self._abandoned > self._ended:
            return await self.run(fetch)
        with faults_as_refusals:
            return fetch(self._reader)

    async def _prepare(self, before_migration: BeforeMigration | None) -> None:
        # Looked at before anything is written, so that a file we cannot use stays as it was.
        version = schema.check_identity((await self.read(schema.IDENTITY))[0])
        for pragma in "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON":
            await self.read(f"PRAGMA {pragma}")
        if version < len(schema.MIGRATIONS):
            if version and before_migration:
                await before_migration(version)
            await self.run(_migrate)
        # Not before, or a migration that rebuilds a table would delete the rows that refer to it.
        await self.read("PRAGMA foreign_keys=ON")
        await self.read(SMALL_CACHE)
        if self.path != IN_MEMORY:
            self._reader = sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None)
            self._reader.execute("PRAGMA query_only=ON")
            self._reader.execute(SMALL_CACHE)


def _migrate(writer: Writer) -> None:
    """Every step or none, so that after a failure the earlier release still opens the file."""
    try:
        with faults_as_refusals, writer.transaction():
            schema.migrate(writer)
    except (StorageFault, DatabaseTooNew):
        raise
    except Exception as error:
        log.debug("The upgrade failed", exc_info=True)
        raise MigrationFailed(len(schema.MIGRATIONS), str(error)) from error
