"""Which tables make up a club's own file, and reading and writing their rows.

A table's rows are found by its `club` column, or else through its foreign key. Ids are given out
anew on import: in `id` columns, foreign keys, and the columns that `_REFERENCES` names.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

# Parents come before their children. With each table are the columns that stay behind, and the
# values that they get in the new club. Rights and consent stay behind: anybody can write a file.
CARRIED: Mapping[str, Mapping[str, object]] = {
    "members": {"organiser": 0, "key": ""},
    "accounts": {"chat": "", "admin": 0, "direct": 0, "username": "", "waiting": 1},
    "tournaments": {"platform": "", "chat": "", "place": "", "generation": 0},
    "actions": {},
    "labels": {"present": 0},
    "site_games": {},
    "jobs": {},
    "rating_adjustments": {},
    "seasons": {},
    "season_scores": {},
    "publications": {"token": None},
}
LEFT_OUT = (
    # These belong to one installation and its chats.
    *("clubs", "chats", "posts", "outbox", "updates", "codes", "long_buttons", "scrub_due"),
    "inbox",
    # A draft counts only once it is published.
    "drafts",
    # These follow from the logs.
    *("result_tournaments", "result_entries", "result_games", "rating_steps"),
)
# Columns that hold another table's id without a foreign key, because they may outlive its row.
_REFERENCES = {"member": "members", "person": "members", "tournament": "tournaments"}


@dataclass(frozen=True)
class Shape:
    # The declared type of each column that travels.
    types: Mapping[str, str]
    # By column, the table whose ids it holds.
    references: Mapping[str, str]
    has_club: bool


def shape(connection: sqlite3.Connection, table: str) -> Shape:
    types = dict(connection.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))
    own = {"id": table} if types.get("id") == "INTEGER" else {}
    references = _REFERENCES | _foreign_keys(connection, table) | own
    carried = {name: kind for name, kind in types.items() if name not in {"club", *CARRIED[table]}}
    return Shape(carried, {c: t for c, t in references.items() if c in carried}, "club" in types)


def _foreign_keys(connection: sqlite3.Connection, table: str) -> dict[str, str]:
    sql = 'SELECT "from", "table" FROM pragma_foreign_key_list(?)'
    return dict(connection.execute(sql, (table,)))


def rows(connection: sqlite3.Connection, table: str, club: int) -> Iterator[tuple[object, ...]]:
    columns = ", ".join(shape(connection, table).types)
    return connection.execute(f"SELECT {columns} FROM {_own_rows(connection, table)}", (club,))


def _own_rows(connection: sqlite3.Connection, table: str) -> str:
    if shape(connection, table).has_club:
        return f"{table} WHERE club = ?"
    keys = _foreign_keys(connection, table).items()
    column, parent = next((column, parent) for column, parent in keys if parent in CARRIED)
    return f"{table} WHERE {column} IN (SELECT id FROM {_own_rows(connection, parent)})"


def insert(table: str, columns: list[str]) -> str:
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    if table != "members":
        return sql
    # Whoever the new club knows already takes their old record, and keeps their rights here.
    changed = (f"{name} = excluded.{name}" for name in columns if name != "organiser")
    return f"{sql} ON CONFLICT (id) DO UPDATE SET {', '.join(changed)}"


def last_ids(connection: sqlite3.Connection) -> dict[str, int]:
    """Returns the highest id that each table has given out. Members' ids are drawn at random."""
    last = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    for table in CARRIED.keys() - last.keys():
        if "id" in shape(connection, table).references:
            [(last[table],)] = connection.execute(f"SELECT coalesce(max(id), 0) FROM {table}")
    return last
