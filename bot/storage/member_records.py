"""Moves entries and accounts between members, and finds every name that a member goes by."""

import json
import sqlite3
from collections.abc import Iterable

from bot.storage.database import Database, Sql

_OURS = "tournament IN (SELECT id FROM tournaments WHERE club = ?1)"


async def club_of(database: Database, member: int) -> int | None:
    rows = await database.read("SELECT club FROM members WHERE id = ?", member)
    return int(rows[0][0]) if rows else None


def tie_entries_to_account(member: int) -> Sql:
    return "UPDATE labels SET person = member WHERE member = ?", (member,)


def rename_entries(member: int, old: str, new: str) -> Sql:
    return "UPDATE labels SET text = ? WHERE member = ? AND text = ?", (new, member, old)


def move_entry(tournament: int, player: int, old: int, new: int) -> Sql:
    sql = "UPDATE labels SET member = ?, person = NULL"
    return f"{sql} WHERE tournament = ? AND number = ? AND member = ?", (
        new,
        tournament,
        player,
        old,
    )


def untie_accounts(member: int) -> list[Sql]:
    """Also takes away the rights and the codes that went with the accounts."""
    statements = (
        "DELETE FROM accounts WHERE person = ?",
        "DELETE FROM codes WHERE person = ?",
        "UPDATE labels SET person = NULL WHERE person = ?",
        "UPDATE members SET organiser = 0, language = NULL WHERE id = ?",
    )
    return [(sql, (member,)) for sql in statements]


def names_in_club(connection: sqlite3.Connection, club: int) -> list[tuple[int, str]]:
    """Returns each member's name, and each other name under which they are entered."""
    sql = (
        "SELECT id, name FROM members WHERE club = ?1 UNION SELECT member, text FROM labels"
        " WHERE present AND member IN (SELECT id FROM members WHERE club = ?1)"
    )
    return connection.execute(sql, (club,)).fetchall()


async def entry_names(database: Database, members: Iterable[int]) -> set[str]:
    sql = "SELECT text FROM labels WHERE present AND member IN (SELECT value FROM json_each(?))"
    return {text for (text,) in await database.read(sql, json.dumps([*members]))}


def free_texts(connection: sqlite3.Connection, club: int) -> list[tuple[int, str]]:
    """Returns the tournament and the text of each setting, such as the arbiter's name."""
    sql = f"SELECT tournament, text FROM labels WHERE {_OURS} AND kind = 'setting'"
    return connection.execute(sql, (club,)).fetchall()


def titles(connection: sqlite3.Connection, club: int) -> list[str]:
    """Returns every title that a tournament or an event has had."""
    sql = (
        "SELECT DISTINCT text FROM labels WHERE kind = 'title' AND tournament IN"
        " (SELECT id FROM tournaments WHERE club = ? AND parent IS NULL)"
    )
    return [text for (text,) in connection.execute(sql, (club,))]


def teams_named_by(connection: sqlite3.Connection, club: int, member: int) -> set[int]:
    """Returns the tournaments in which the member gave a team its name."""
    sql = (
        f"SELECT tournament FROM labels WHERE {_OURS} AND kind = 'team' AND ?2 = (SELECT person"
        " FROM actions WHERE tournament = labels.tournament AND number = labels.action)"
    )
    return {number for (number,) in connection.execute(sql, (club, member))}
