"""Tournaments, their actions and their labels in SQL."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator
from datetime import datetime
from functools import cache, partial

from bot.chat.platform import Address
from bot.model.tournament import Label, LabelKind, Labels, Tournament
from bot.storage import codec, game_links
from bot.storage.database import Database, Row, Sql, StorageFault
from engine.log import Action, Log, Reversal

log = logging.getLogger(__name__)

_QUERIES = (
    "SELECT club, platform, chat, place, generation, parent FROM tournaments WHERE id = ?",
    "SELECT number, at, person, events, reverses, restores, batch FROM actions"
    " WHERE tournament = ? ORDER BY number",
    "SELECT kind, number, text, person, action, member FROM labels"
    " WHERE tournament = ? ORDER BY action",
    game_links.OF_TOURNAMENT,
)
_LOG_SIZE = (
    "SELECT total(length(events)) FROM (SELECT events FROM actions WHERE tournament = ? LIMIT 1000)"
)
# A log of this many characters replays in about 10 ms.
_REPLAYED_ON_THE_LOOP = 60_000


async def load(database: Database, tournament_id: int) -> Tournament | None:
    # A replay takes some milliseconds, and a command may need several. Others go in between.
    await asyncio.sleep(0)
    [(size,)] = await database.read(_LOG_SIZE, tournament_id)
    if size > _REPLAYED_ON_THE_LOOP:
        return await database.read_in_thread(partial(_replay, number=tournament_id))
    rows = await database.read_each(_QUERIES, tournament_id)
    return _from_rows(tournament_id, rows) if rows[0] else None


def _replay(connection: sqlite3.Connection, number: int) -> Tournament | None:
    rows = [connection.execute(sql, (number,)).fetchall() for sql in _QUERIES]
    return _from_rows(number, rows) if rows[0] else None


def replay_all(connection: sqlite3.Connection) -> Iterator[Tournament]:
    """Every tournament, oldest first, for a migration's Python step.

    A damaged one is logged and left as it is, so that it does not keep every club from upgrading.
    """
    for (number,) in connection.execute("SELECT id FROM tournaments ORDER BY id").fetchall():
        try:
            if tournament := _replay(connection, number):
                yield tournament
        except StorageFault as fault:
            log.error("Tournament %d is damaged, and is left out: %s", number, fault.__cause__)


def _from_rows(tournament_id: int, rows: list[list[Row]]) -> Tournament:
    [(club, platform, chat, place, generation, parent)], actions, label_rows, link_rows = rows
    # SQLite gives every row its own copy of a member's id, which adds up over a thousand clubs.
    shared = cache(lambda member: member)
    try:
        history = Log.replay(
            Action(
                number,
                datetime.fromisoformat(at),
                shared(person),
                codec.decode(events),
                reverses and Reversal(reverses, bool(restores)),
                batch,
            )
            for number, at, person, events, reverses, restores, batch in actions
        )
    except (ValueError, LookupError, TypeError) as error:
        raise StorageFault("damaged") from error
    given = (
        Label(LabelKind(kind), number, text, shared(person), action, shared(member))
        for kind, number, text, person, action, member in label_rows
    )
    labels = Labels(given, history)
    venue, links = Address(platform, chat, place), game_links.from_rows(link_rows)
    return Tournament(tournament_id, club, venue, history, labels, links, generation, parent)


async def newest_first(database: Database) -> list[int]:
    sql = "SELECT id FROM tournaments WHERE phase != 'void' ORDER BY id DESC"
    return [row[0] for row in await database.read(sql)]


async def parents(database: Database) -> dict[int, int]:
    """Returns by a section's id that of its event, in every club."""
    rows = await database.read("SELECT id, parent FROM tournaments WHERE parent IS NOT NULL")
    return {row[0]: row[1] for row in rows}


async def club_of(database: Database, tournament_id: int) -> int | None:
    rows = await database.read("SELECT club FROM tournaments WHERE id = ?", tournament_id)
    return int(rows[0][0]) if rows else None


async def last_id(database: Database) -> int:
    """Returns the highest id, counting deleted ones, so an old button finds no new tournament."""
    rows = await database.read("SELECT seq FROM sqlite_sequence WHERE name = 'tournaments'")
    return int(rows[0][0]) if rows else 0


def append(before: Tournament, after: Tournament) -> list[Sql]:
    """Stores the latest action. Its number is the key, so a log that has moved is a conflict."""
    action = after.log.actions[-1]
    reversal = action.reversal
    statements: list[Sql] = []
    if not before.log.head:
        venue = after.venue
        row = (
            after.id,
            after.club,
            after.phase,
            venue.platform,
            venue.chat,
            venue.place,
            after.parent,
        )
        columns = "id, club, phase, platform, chat, place, parent"
        statements.append(
            (f"INSERT INTO tournaments ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        )
    elif before.phase is not after.phase:
        statements.append(
            ("UPDATE tournaments SET phase = ? WHERE id = ?", (after.phase, after.id))
        )
    statements.append(
        (
            "INSERT INTO actions (tournament, number, at, person, events, reverses, restores,"
            " batch) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (
                after.id,
                action.number,
                # In full, as it orders the rounds of different tournaments for the ratings.
                action.at.isoformat(),
                action.by,
                codec.encode(action.events),
                reversal and reversal.action,
                bool(reversal and reversal.restores),
                action.batch,
            ),
        )
    )
    statements += [
        (
            "INSERT INTO labels (tournament, action, kind, number, text, person, member)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                after.id,
                label.action,
                label.kind,
                label.number,
                label.text,
                label.person,
                label.member,
            ),
        )
        for label in after.labels.all[len(before.labels.all) :]
    ]
    if before.labels is not after.labels:
        statements += mark_present_labels(before, after)
    return statements


def mark_present_labels(before: Tournament | None, after: Tournament) -> list[Sql]:
    """Keeps `labels.present` true to the log, so that entries can be found without a replay."""
    old, new = (
        {(label.action, label.number) for label in each.labels.players.values()} if each else set()
        for each in (before, after)
    )
    sql = "UPDATE labels SET present = ? WHERE tournament = ? AND kind = ? AND action = ?"
    return [
        (f"{sql} AND number = ?", (key in new, after.id, LabelKind.PLAYER, *key))
        for key in old ^ new
    ]
