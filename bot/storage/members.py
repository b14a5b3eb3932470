"""Members in SQL. A club may have thousands, so they are read when needed and not cached."""

import json
from collections.abc import Iterable

from bot.model.members import DETAILS, Details, Member, member_key
from bot.model.tournament import Tournament
from bot.storage.database import Database, Row, Sql

# The column `club` is the club that they are a member of.
_DETAIL_COLUMNS = tuple("school" if name == "club" else name for name in DETAILS)
_COLUMNS = ("name", "rating", *_DETAIL_COLUMNS)
_SELECT = f"SELECT id, {', '.join(_COLUMNS)} FROM members"
_LISTED = "(SELECT value FROM json_each(?2))"
_SAVE = (
    f"INSERT INTO members (club, id, organiser, key, {', '.join(_COLUMNS)})"
    f" VALUES (?, ?, 0, ?{', ?' * len(_COLUMNS)}) ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in ("key", *_COLUMNS))
)


def _member(row: Row) -> Member:
    return Member(row[0], row[1], row[2], Details(*row[3:]))


async def get(database: Database, club: int, member: int | None) -> Member | None:
    rows = await database.read(f"{_SELECT} WHERE club = ? AND id = ?", club, member)
    return _member(rows[0]) if rows else None


async def by_ids(database: Database, club: int, ids: Iterable[int | None]) -> dict[int, Member]:
    # The plus sign keeps SQLite from going through the whole club for a few ids.
    sql = f"{_SELECT} WHERE +club = ?1 AND id IN {_LISTED}"
    return {row[0]: _member(row) for row in await database.read(sql, club, json.dumps([*ids]))}


async def by_keys(database: Database, club: int, keys: Iterable[str]) -> list[Member]:
    """Returns the members whose `member_key` is one of these."""
    sql = f"{_SELECT} WHERE club = ?1 AND key IN {_LISTED}"
    return [*map(_member, await database.read(sql, club, json.dumps([*keys])))]


async def by_federation_ids(database: Database, club: int, ids: Iterable[str]) -> list[Member]:
    sql = f"{_SELECT} WHERE club = ?1 AND (fide_id IN {_LISTED} OR us_id IN {_LISTED})"
    return [*map(_member, await database.read(sql, club, json.dumps([*ids])))]


async def in_tournament(database: Database, tournament: Tournament) -> dict[int, Member]:
    """Returns each player's member, by player number. An erased player has none."""
    ids = {player: label.member for player, label in tournament.labels.players.items()}
    found = await by_ids(database, tournament.club, ids.values())
    return {player: found[member] for player, member in ids.items() if member in found}


def save(club: int, member: Member) -> Sql:
    details = (getattr(member.details, name) for name in DETAILS)
    return _SAVE, (club, member.id, member_key(member.name), member.name, member.rating, *details)
