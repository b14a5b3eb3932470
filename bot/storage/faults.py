"""What can go wrong in storage, and which of SQLite's errors means what."""

import sqlite3
from dataclasses import dataclass, field

from engine.statements import Refusal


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
class TournamentTooNew(StorageFault):
    """A storage fault, so that its mail and its jobs wait for the upgrade and are not given up."""

    fault: str = field(default="newer", init=False)
    # The event, field or version that this release does not know.
    unknown: str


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
# Two writers can both be right to insert the same key here, and only the first may.
_CONTESTED_TABLES = ("actions", "tournaments", "updates", "chats")


class _FaultsAsRefusals:
    """Any other error is a mistake in the program, and passes on to be logged as one."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, sqlite3.DatabaseError) and (
            fault := _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        ):
            raise StorageFault(fault) from error


faults_as_refusals = _FaultsAsRefusals()


def is_race(error: sqlite3.IntegrityError, *, guarded: bool) -> bool:
    """Whether another writer explains a broken constraint.

    A write whose guards held has seen every deletion, so a missing parent is its own mistake.
    """
    if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
        return not guarded
    return error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY and any(
        f": {table}." in str(error) for table in _CONTESTED_TABLES
    )
