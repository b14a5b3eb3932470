"""One SQLite file: opening it, migrating it, and taking turns on its connection."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from engine.statements import Refusal

log = logging.getLogger(__name__)

APPLICATION_ID = 0x524B5052  # "RKPR"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
IDENTITY = (
    "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
    " FROM pragma_user_version, pragma_application_id"
)
IN_MEMORY = Path(":memory:")
_BUSY_SECONDS = 2
# Rebuilding a file holds up every command, so a larger one waits for the hourly `scrub`.
_REBUILT_AT_ONCE_BYTES = 20_000_000

Sql = tuple[str, Sequence[Any]]
Row = Sequence[Any]
Value = TypeVar("Value")
BeforeMigration = Callable[[int], Awaitable[None]]

# Among a write's statements: what the others delete must also leave the file's unused bytes.
SCRUB: Sql = ("INSERT OR IGNORE INTO scrub_due VALUES (1)", ())


class Conflict(Exception):
    """Somebody else wrote first. The command is decided again on what they wrote."""


@dataclass
class StorageFault(Refusal):
    # full, locked, damaged, read-only or other
    fault: str


@dataclass
class DatabaseTooNew(Refusal):
    version: int
    known: int


@dataclass
class NotOurDatabase(Refusal):
    pass


@dataclass
class MigrationFailed(Refusal):
    version: int
    cause: str


_FAULTS = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_IOERR: "other",
}


@contextmanager
def faults_as_refusals() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        fault = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if fault is None:
            raise
        raise StorageFault(fault) from error


def check_identity(row: Row) -> int:
    """The schema's version, from the answer to `IDENTITY`; refuses a file that we cannot use."""
    version, owner, tables = row
    if tables and owner != APPLICATION_ID:
        raise NotOurDatabase
    if version > len(MIGRATIONS):
        raise DatabaseTooNew(version, len(MIGRATIONS))
    return int(version)


class Database:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        # None once the thread has done every job, and their callers have heard of it.
        self._latest_job: object | None = None
        self._last_fault: str | None = None

    @classmethod
    async def open(cls, path: Path, before_migration: BeforeMigration | None = None) -> "Database":
        """`before_migration` is given the format of a file that is about to be upgraded."""
        if path != IN_MEMORY:
            # SQLite gives its log the same mode. If this fails, connecting tells why.
            with suppress(OSError):
                path.touch(mode=0o600, exist_ok=False)
        with faults_as_refusals():
            connection = await _connect(path)
            database = cls(connection, path)
            try:
                await database._prepare(before_migration)
            except BaseException:
                await connection.close()
                raise
        return database

    async def close(self) -> None:
        self._latest_job = object()
        await self._connection.close()

    async def read(self, sql: str, *parameters: Any) -> list[Row]:
        [rows] = await self.read_each([sql], *parameters)
        return rows

    async def read_each(self, queries: Sequence[str], *parameters: Any) -> list[list[Row]]:
        """Several queries with the same parameters. No write of ours comes between them."""

        def fetch(connection: sqlite3.Connection) -> list[list[Row]]:
            return [connection.execute(sql, parameters).fetchall() for sql in queries]

        if self._latest_job:
            return await self._run(fetch)
        # With the thread idle, a look-up takes a tenth of the time of a trip there and back.
        with faults_as_refusals():
            return fetch(self._connection._conn)

    async def write(self, statements: Sequence[Sql], *, durable: bool = True) -> None:
        """All or nothing, and on the disk when this returns.

        One that is not `durable` survives the process, but a power cut only once a later durable
        write has been made.
        """
        job = _write if durable else _write_without_syncing
        try:
            await self._run(partial(job, statements=tuple(statements)))
        except StorageFault as fault:
            if fault.fault != self._last_fault:
                log.error("Nothing can be saved in %s: %s", self.path, fault.__cause__)
            self._last_fault = fault.fault
            raise
        self._last_fault = None

    async def scrub(self) -> None:
        """Finishes the scrubbing that a large file, a long reader or a crash has put off."""
        if await self.read("SELECT 1 FROM scrub_due"):
            await self._run(partial(_scrub, rebuild=True))

    async def _run(self, job: Callable[[sqlite3.Connection], Value]) -> Value:
        """Runs a whole job on the connection's thread, which takes jobs in the order given.

        Nothing can come between its statements, and cancelling the caller cannot cut it short.
        aiosqlite's public calls cross threads once a statement, which under load costs several
        times what the statements do.
        """
        run: Callable[..., Awaitable[Value]] = self._connection._execute
        ticket = self._latest_job = object()
        with faults_as_refusals():
            value = await run(job, self._connection._conn)
        # Not after a cancellation, when the thread may still be at work.
        if self._latest_job is ticket:
            self._latest_job = None
        return value

    async def _prepare(self, before_migration: BeforeMigration | None) -> None:
        # Looked at before anything is written, so that a file we cannot use stays as it was.
        version = check_identity((await self.read(IDENTITY))[0])
        for pragma in "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON":
            await self.read(f"PRAGMA {pragma}")
        if version < len(MIGRATIONS):
            if version and before_migration:
                await before_migration(version)
            try:
                await self._run(_migrate)
            except (sqlite3.DatabaseError, Conflict) as error:
                raise MigrationFailed(len(MIGRATIONS), str(error)) from error
        # Not before, or a migration that rebuilds a table would delete the rows that refer to it.
        await self.read("PRAGMA foreign_keys=ON")


async def _connect(path: Path) -> aiosqlite.Connection:
    connection = aiosqlite.connect(
        path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        return await connection
    except sqlite3.Error:
        # aiosqlite does not wait for its thread, which prints a traceback if the loop closes first.
        connection._thread.join()
        raise


@contextmanager
def _transaction(connection: sqlite3.Connection) -> Iterator[None]:
    try:
        connection.execute("BEGIN IMMEDIATE")
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise


def _write(connection: sqlite3.Connection, statements: Sequence[Sql]) -> None:
    with _transaction(connection):
        for sql, parameters in statements:
            connection.execute(sql, parameters).fetchall()
    if SCRUB in statements:
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        _scrub(connection, rebuild=_value(connection, size) <= _REBUILT_AT_ONCE_BYTES)


def _write_without_syncing(connection: sqlite3.Connection, statements: Sequence[Sql]) -> None:
    connection.execute("PRAGMA synchronous=NORMAL")
    try:
        _write(connection, statements)
    finally:
        connection.execute("PRAGMA synchronous=FULL")


def _scrub(connection: sqlite3.Connection, *, rebuild: bool) -> None:
    try:
        if rebuild:
            # `secure_delete` misses the copies of a row that splitting a page leaves behind.
            connection.execute("VACUUM")
        busy = _value(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
        if rebuild and not busy:
            connection.execute("DELETE FROM scrub_due")
    except sqlite3.DatabaseError as error:
        log.warning("Erased data stays in the file's unused space for now: %s", error)


def _value(connection: sqlite3.Connection, sql: str) -> int:
    [row] = connection.execute(sql).fetchall()
    return int(row[0])


def _migrate(connection: sqlite3.Connection) -> None:
    """Every step or none, so that after a failure the earlier release still opens the file."""
    with _transaction(connection):
        # Read again, as another process may have got here first.
        [identity] = connection.execute(IDENTITY).fetchall()
        for migration in MIGRATIONS[check_identity(identity) :]:
            for statement in _statements(migration.read_text("utf-8")):
                connection.execute(statement).fetchall()
        if connection.execute("PRAGMA foreign_key_check").fetchall():
            raise Conflict("a row refers to one that is missing")
        connection.execute(f"PRAGMA user_version={len(MIGRATIONS)}")
        connection.execute(f"PRAGMA application_id={APPLICATION_ID}")


def _statements(script: str) -> Iterator[str]:
    """One at a time, because `executescript` commits the transaction that it is called in."""
    statement = ""
    for part in script.split(";"):
        statement += f"{part};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
