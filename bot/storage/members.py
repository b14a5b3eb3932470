"""Members in SQL. A club may have thousands, so they are read when needed and not cached."""

import json
import sqlite3
from collections.abc import Iterable

from bot.chat.platform import CONSOLE
from bot.model.members import DETAILS, Details, Member, member_key
from bot.model.tournament import Tournament
from bot.storage.database import Database, Row, Sql

# The column `club` is the club that they are a member of.
_DETAIL_COLUMNS = tuple("school" if name == "club" else name for name in DETAILS)
_COLUMNS = ("name", "rating", "listed", "unconfirmed", *_DETAIL_COLUMNS)
_SELECT = f"SELECT id, {', '.join(_COLUMNS)} FROM members"
_GIVEN = "(SELECT value FROM json_each(?2))"
_HAS_ACCOUNT = "EXISTS (SELECT 1 FROM accounts WHERE person = members.id)"
_ENTRIES = "FROM labels WHERE member = members.id AND present"
# A member whose only entry was undone is kept for a redo, but is not shown or found.
_CURRENT = f"(listed OR {_HAS_ACCOUNT} OR EXISTS (SELECT 1 {_ENTRIES}))"
# The console's nameless organiser is nobody on the club's list, unless they play.
_SHOWN = (
    f"{_CURRENT} AND (listed OR EXISTS (SELECT 1 {_ENTRIES}) OR id NOT IN (SELECT person"
    f" FROM accounts WHERE club = members.club AND platform = '{CONSOLE}' AND user = 'organiser'))"
)
# A member without a rating of their own is listed with the latest that was entered for them.
_KNOWN_RATING = (
    "coalesce(rating, (SELECT rating FROM result_entries WHERE member = members.id"
    " AND rating IS NOT NULL ORDER BY tournament DESC LIMIT 1))"
)
_LIST = f"{_SELECT.replace('rating', _KNOWN_RATING)} WHERE club = ? AND {_SHOWN} ORDER BY key, id"
_SAVE = (
    f"INSERT INTO members (club, id, organiser, key, {', '.join(_COLUMNS)})"
    f" VALUES (?, ?, 0, ?{', ?' * len(_COLUMNS)}) ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in ("key", *_COLUMNS))
)


def _member(row: Row) -> Member:
    return Member(row[0], row[1], row[2], Details(*row[5:]), bool(row[3]), bool(row[4]))


async def get(database: Database, club: int, member: int | None) -> Member | None:
    rows = await database.read(f"{_SELECT} WHERE club = ? AND id = ?", club, member)
    return _member(rows[0]) if rows else None


async def by_ids(database: Database, club: int, ids: Iterable[int | None]) -> dict[int, Member]:
    # The plus sign keeps SQLite from going through the whole club for a few ids.
    sql = f"{_SELECT} WHERE +club = ?1 AND id IN {_GIVEN}"
    return {row[0]: _member(row) for row in await database.read(sql, club, json.dumps([*ids]))}


async def by_keys(database: Database, club: int, keys: Iterable[str]) -> list[Member]:
    """Returns the members whose `member_key` is one of these, the first to have played first."""
    sql = (
        f"{_SELECT} WHERE club = ?1 AND key IN {_GIVEN} AND {_CURRENT}"
        f" ORDER BY (SELECT min(tournament << 24 | number) {_ENTRIES}), id"
    )
    return [*map(_member, await database.read(sql, club, json.dumps([*keys])))]


async def with_listed_rating(
    database: Database, club: int, keys: Iterable[str]
) -> dict[str, Member]:
    """Returns by key the members who were listed with a rating, and have no namesake."""
    sql = (
        f"{_SELECT} WHERE club = ?1 AND key IN {_GIVEN} AND {_CURRENT}"
        " GROUP BY key HAVING count(*) = 1 AND listed AND rating"
    )
    found = map(_member, await database.read(sql, club, json.dumps([*keys])))
    return {member_key(member.name): member for member in found}


async def by_federation_ids(database: Database, club: int, ids: Iterable[str]) -> list[Member]:
    sql = f"{_SELECT} WHERE club = ?1 AND (fide_id IN {_GIVEN} OR us_id IN {_GIVEN})"
    sql += f" AND {_CURRENT}"
    return [*map(_member, await database.read(sql, club, json.dumps([*ids])))]


async def left_by_undo(database: Database, club: int, name: str) -> list[int]:
    """Returns the members of this name who are no longer shown."""
    sql = f"SELECT id FROM members WHERE club = ? AND key = ? AND NOT {_CURRENT}"
    return [number for (number,) in await database.read(sql, club, member_key(name))]


async def containing(database: Database, club: int, typed: str) -> list[Member]:
    """Returns the first 200 members whose names contain each of the typed words, shortest first."""
    words = member_key(typed).split()[:10]
    sql = f"{_SELECT} WHERE club = ?{' AND instr(key, ?)' * len(words)} AND {_CURRENT}"
    rows = await database.read(f"{sql} ORDER BY length(key), key LIMIT 200", club, *words)
    return [*map(_member, rows)]


async def keys(database: Database, club: int) -> dict[int, str]:
    """Returns every member's `member_key`, by id."""
    sql = f"SELECT id, key FROM members WHERE club = ? AND {_CURRENT}"
    return {row[0]: row[1] for row in await database.read(sql, club)}


async def count(database: Database, club: int) -> int:
    sql = f"SELECT count(*) FROM members WHERE club = ? AND {_SHOWN}"
    return int((await database.read(sql, club))[0][0])


async def any_on_paper(database: Database, club: int) -> bool:
    """Whether the club has a member whose account, if any, has not turned up here."""
    sql = (
        f"SELECT 1 FROM members WHERE club = ? AND {_CURRENT} AND NOT EXISTS"
        " (SELECT 1 FROM accounts WHERE person = members.id AND NOT waiting) LIMIT 1"
    )
    return bool(await database.read(sql, club))


async def known_rating(database: Database, member: Member) -> int | None:
    rows = await database.read(f"SELECT {_KNOWN_RATING} FROM members WHERE id = ?", member.id)
    return rows[0][0] if rows else None


async def alphabetical(database: Database, club: int, start: int, most: int) -> list[Member]:
    return [*map(_member, await database.read(f"{_LIST} LIMIT ? OFFSET ?", club, most, start))]


def everybody(connection: sqlite3.Connection, club: int) -> list[Member]:
    return [*map(_member, connection.execute(_LIST, (club,)))]


async def has_account(database: Database, member: int) -> bool:
    """Unlike `Club.people`, this counts an account that came in a club's file and is waiting."""
    return bool(await database.read("SELECT 1 FROM accounts WHERE person = ?", member))


async def entries_of(database: Database, member: int) -> list[tuple[int, int]]:
    """Returns the tournament and the player number of each entry, oldest first."""
    sql = "SELECT tournament, number FROM labels WHERE member = ? AND present ORDER BY 1, 2"
    return [(tournament, player) for tournament, player in await database.read(sql, member)]


async def tournaments_mentioning(database: Database, member: int) -> set[int]:
    """Returns the tournaments with a label of theirs, even one that was undone."""
    sql = "SELECT tournament FROM labels WHERE member = ?1 OR person = ?1"
    return {number for (number,) in await database.read(sql, member)}


async def in_tournament(database: Database, tournament: Tournament) -> dict[int, Member]:
    """Returns each player's member, by player number. An erased player has none."""
    ids = {player: label.member for player, label in tournament.labels.players.items()}
    found = await by_ids(database, tournament.club, ids.values())
    return {player: found[member] for player, member in ids.items() if member in found}


def save(club: int, member: Member) -> Sql:
    details = (getattr(member.details, name) for name in DETAILS)
    own = (member.name, member.rating, member.listed, member.unconfirmed)
    return _SAVE, (club, member.id, member_key(member.name), *own, *details)
