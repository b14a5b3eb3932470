"""Short-lived rows: handled updates, one-use codes and buttons too long for their platform."""

import hashlib
from datetime import datetime, timedelta

from bot.storage.database import Database, Sql

# Telegram redelivers for a day.
UPDATES_KEPT = timedelta(days=7)
# Begins the data of a button whose line is stored.
LONG_BUTTON = "~"
LONG_BUTTONS_KEPT = timedelta(days=120)


def handled(platform: str, update: str, now: datetime) -> Sql:
    return "INSERT INTO updates VALUES (?, ?, ?)", (platform, update, int(now.timestamp()))


async def was_handled(database: Database, platform: str, update: str | None) -> bool:
    sql = "SELECT 1 FROM updates WHERE platform = ? AND id = ?"
    return update is not None and bool(await database.read(sql, platform, update))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def issue_code(code: str, club: int, person: int | None, expires: datetime) -> list[Sql]:
    """A new code replaces the one before it."""
    return [
        ("DELETE FROM codes WHERE club = ? AND person IS ?", (club, person)),
        (
            "INSERT INTO codes VALUES (?, ?, ?, ?)",
            (_digest(code), club, person, int(expires.timestamp())),
        ),
    ]


async def look_up_code(
    database: Database, code: str, now: datetime
) -> tuple[int, int | None] | None:
    """Its club and person, while it lasts."""
    sql = "SELECT club, person FROM codes WHERE digest = ? AND expires > ?"
    rows = await database.read(sql, _digest(code), now.timestamp())
    return (rows[0][0], rows[0][1]) if rows else None


def spend_code(code: str, now: datetime) -> list[Sql]:
    # The second of two who race for one code conflicts on this row.
    return [
        handled("code", _digest(code), now),
        ("DELETE FROM codes WHERE digest = ?", (_digest(code),)),
    ]


def keep_long_button(club: int | None, line: str, now: datetime) -> tuple[str, Sql]:
    token = LONG_BUTTON + _digest(f"{club} {line}")[:24]
    row = (token, club, line, int(now.timestamp()))
    return token, ("INSERT OR REPLACE INTO long_buttons VALUES (?, ?, ?, ?)", row)


async def long_button(database: Database, token: str) -> str | None:
    rows = await database.read("SELECT line FROM long_buttons WHERE token = ?", token)
    return str(rows[0][0]) if rows else None


def drop_long_button(token: str) -> Sql:
    return "DELETE FROM long_buttons WHERE token = ?", (token,)


def expired(now: datetime) -> list[Sql]:
    return [
        ("DELETE FROM updates WHERE at < ?", ((now - UPDATES_KEPT).timestamp(),)),
        ("DELETE FROM long_buttons WHERE at < ?", ((now - LONG_BUTTONS_KEPT).timestamp(),)),
        ("DELETE FROM codes WHERE expires < ?", (now.timestamp(),)),
    ]
