"""The database's format: recognising it, and upgrading it by the files in `migrations/`."""

import runpy
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.storage.faults import DatabaseTooNew, NotOurDatabase

APPLICATION_ID = 0x524B5052  # "RKPR"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
IDENTITY = (
    "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
    " FROM pragma_user_version, pragma_application_id"
)


def check_identity(row: Sequence[int]) -> int:
    """The schema's version, from the answer to `IDENTITY`; refuses a file that we cannot use."""
    version, owner, tables = row
    if tables and owner != APPLICATION_ID:
        raise NotOurDatabase
    if version > len(MIGRATIONS):
        raise DatabaseTooNew(version, len(MIGRATIONS))
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Runs the migrations that are due, in the caller's transaction.

    If `NNN_name.py` lies beside `NNN_name.sql`, its `upgrade(connection)` follows the SQL.
    """
    # Read again, as another process may have got here first.
    [identity] = connection.execute(IDENTITY).fetchall()
    for migration in MIGRATIONS[check_identity(identity) :]:
        for statement in _statements(migration.read_text("utf-8")):
            connection.execute(statement).fetchall()
        if (step := migration.with_suffix(".py")).exists():
            runpy.run_path(str(step))["upgrade"](connection)
    if connection.execute("PRAGMA foreign_key_check").fetchall():
        raise sqlite3.IntegrityError("a row refers to one that is missing")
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
