"""Reads club ratings, and stores those that an organiser sets."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime, timedelta

from bot.model.records import RECENT_DAYS, ListedRating, RatingLists
from bot.model.results import moment_of, position_at
from bot.storage.database import Database, Sql
from bot.storage.rating_steps import catch_up
from engine.ratings import Rating, Speed, rounded

_LIST = """
    SELECT m.id, m.name, s.after, s.games,
        (SELECT before FROM rating_steps WHERE member = m.id AND speed = ?2 AND position >= ?3
            ORDER BY position LIMIT 1)
    FROM members m CROSS JOIN rating_steps s ON s.member = m.id AND s.speed = ?2 AND s.position =
        (SELECT max(position) FROM rating_steps WHERE member = m.id AND speed = ?2)
    WHERE m.club = ?1 ORDER BY s.after DESC, m.key, m.id
"""
_LATER, _NAMED = "club = ?1 AND position > ?2", "IN (SELECT value FROM json_each(?4))"
# Each row begins with whether the steps are stale, and whether a rating has moved since.
_BEFORE_ROUND = f"""
    SELECT (SELECT ratings_stale_from < ?2 FROM clubs WHERE id = ?1), moved,
        s.member, s.after, s.games
    FROM (
        SELECT count(*) = ?5
            OR max(speed = ?3 AND (white_member {_NAMED} OR black_member {_NAMED}))
            OR EXISTS (SELECT 1 FROM rating_adjustments
                WHERE {_LATER} AND speed = ?3 AND member {_NAMED}) AS moved
        FROM (SELECT speed, white_member, black_member FROM result_games WHERE {_LATER} LIMIT ?5)
    )
    LEFT JOIN json_each(?4) m
    LEFT JOIN rating_steps s ON s.member = m.value AND s.speed = ?3
        AND s.position = (SELECT max(position) FROM rating_steps
            WHERE member = m.value AND speed = ?3 AND position < ?2)
"""
_MOST_LATER = 2000
_NOW = b"\xff"


async def lists(database: Database, club: int, now: datetime) -> RatingLists:
    """Members who are shown with the same rating share a rank. Erased members are left out."""
    recently = position_at(now - timedelta(days=RECENT_DAYS))

    def one(connection: sqlite3.Connection, speed: Speed) -> tuple[ListedRating, ...]:
        listed: list[ListedRating] = []
        rows = connection.execute(_LIST, (club, speed, recently))
        for place, (member, name, exact, games, earlier) in enumerate(rows, 1):
            rating = rounded(exact)
            rank = listed[-1].rank if listed and listed[-1].rating == rating else place
            change = None if earlier is None else rating - rounded(earlier)
            listed.append(ListedRating(rank, member, name, rating, games, change))
        return tuple(listed)

    await catch_up(database, club)
    return await database.read_in_thread(
        lambda connection: {speed: rows for speed in Speed if (rows := one(connection, speed))}
    )


async def of_members(
    database: Database, club: int, speed: Speed, members: Iterable[int]
) -> dict[int, Rating]:
    """Returns the ratings of those who have one."""
    return (await before_round(database, club, speed, members, _NOW))[0]


async def before_round(
    database: Database, club: int, speed: Speed, members: Iterable[int], position: bytes
) -> tuple[dict[int, Rating], bool]:
    """Returns the ratings of those who had one, and whether any of them has moved in a later round
    or by an adjustment. After a great many later games, that is taken to be so.
    """
    values = club, position, speed, str([*members]), _MOST_LATER
    while (rows := await database.read(_BEFORE_ROUND, *values))[0][0]:
        await catch_up(database, club, position)
    known = {member: Rating(exact, games) for _, _, member, exact, games in rows if member}
    return known, bool(rows[0][1])


async def latest_speed(database: Database, club: int, member: int | None = None) -> Speed | None:
    """Returns the list on which the club, or this member, last moved."""
    await catch_up(database, club)
    column, key = ("club", club) if member is None else ("member", member)
    sql = f"SELECT speed FROM rating_steps WHERE {column} = ? ORDER BY position DESC LIMIT 1"
    rows = await database.read(sql, key)
    return Speed(rows[0][0]) if rows else None


def adjust(club: int, member: int, speed: Speed, rating: int, now: datetime) -> Sql:
    return (
        "INSERT INTO rating_adjustments (club, member, speed, position, rating)"
        " VALUES (?, ?, ?, ?, ?)",
        (club, member, speed, position_at(now), rating),
    )


async def adjustments_at(database: Database, club: int, microseconds: int) -> list[int]:
    sql = "SELECT id FROM rating_adjustments WHERE club = ? AND position = ?"
    return [row[0] for row in await database.read(sql, club, position_at(moment_of(microseconds)))]


def remove_adjustment(adjustment: int) -> Sql:
    return "DELETE FROM rating_adjustments WHERE id = ?", (adjustment,)
