"""One SQLite file: opening it, migrating it, and taking turns on its connection."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiosqlite

from engine.statements import Refusal

APPLICATION_ID = 0x524B5052  # "RKPR"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
IDENTITY = (
    "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
    " FROM pragma_user_version, pragma_application_id"
)
_BUSY_SECONDS = 2

Sql = tuple[str, Sequence[Any]]
Row = Sequence[Any]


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
        # Tasks on one connection share its transaction: without the lock, one command would
        # read, or commit, half of another.
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        with faults_as_refusals():
            connection = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
            database = cls(connection, path)
            try:
                await database._prepare()
            except BaseException:
                await connection.close()
                raise
        return database

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    async def read(self, sql: str, *parameters: Any) -> list[Row]:
        async with self._lock:
            with faults_as_refusals():
                return list(await self._connection.execute_fetchall(sql, parameters))

    async def write(self, statements: Sequence[Sql]) -> None:
        """All or nothing, and on the disk when this returns."""
        async with self.transaction() as connection:
            for sql, parameters in statements:
                await connection.execute_fetchall(sql, parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            with faults_as_refusals():
                try:
                    await self._connection.execute_fetchall("BEGIN IMMEDIATE")
                    yield self._connection
                    await self._connection.commit()
                except BaseException:  # Cancellation must roll back too.
                    await self._connection.rollback()
                    raise

    async def _prepare(self) -> None:
        # Looked at before anything is written, so that a file we cannot use stays as it was.
        version = check_identity((await self.read(IDENTITY))[0])
        for pragma in "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON":
            await self.read(f"PRAGMA {pragma}")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            await self._connection.executescript(
                f"BEGIN IMMEDIATE; {migration.read_text('utf-8')}; PRAGMA user_version={number};"
                f" PRAGMA application_id={APPLICATION_ID}; COMMIT"
            )
