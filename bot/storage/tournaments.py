"""Tournaments, their actions and their labels in SQL."""

from datetime import datetime

from bot.chat.platform import Address
from bot.model.tournament import Label, LabelKind, Labels, Tournament
from bot.storage import codec, game_links
from bot.storage.database import Database, Sql, StorageFault
from engine.log import Action, Log, Reversal


async def load(database: Database, tournament_id: int) -> Tournament | None:
    sql = "SELECT club, platform, chat, place FROM tournaments WHERE id = ?"
    if not (found := await database.read(sql, tournament_id)):
        return None
    club, platform, chat, place = found[0]
    rows = await database.read(
        "SELECT number, at, person, events, reverses, restores FROM actions"
        " WHERE tournament = ? ORDER BY number",
        tournament_id,
    )
    try:
        log = Log.replay(
            Action(
                number,
                datetime.fromisoformat(at),
                person,
                codec.decode(events),
                reverses and Reversal(reverses, bool(restores)),
            )
            for number, at, person, events, reverses, restores in rows
        )
    except (ValueError, LookupError) as error:
        raise StorageFault("damaged") from error
    rows = await database.read(
        "SELECT kind, number, text, person, action FROM labels"
        " WHERE tournament = ? AND action <= ? ORDER BY action",
        tournament_id,
        log.head,
    )
    labels = Labels((Label(LabelKind(kind), *rest) for kind, *rest in rows), log)
    links = await game_links.links(database, tournament_id)
    return Tournament(tournament_id, club, Address(platform, chat, place), log, labels, links)


async def newest_first(database: Database) -> list[int]:
    sql = "SELECT id FROM tournaments WHERE phase != 'void' ORDER BY id DESC"
    return [row[0] for row in await database.read(sql)]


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
        row = (after.id, after.club, after.phase, venue.platform, venue.chat, venue.place)
        statements.append(("INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?)", row))
    elif before.phase is not after.phase:
        statements.append(
            ("UPDATE tournaments SET phase = ? WHERE id = ?", (after.phase, after.id))
        )
    statements.append(
        (
            "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                after.id,
                action.number,
                action.at.isoformat(timespec="seconds"),
                action.by,
                codec.encode(action.events),
                reversal and reversal.action,
                bool(reversal and reversal.restores),
            ),
        )
    )
    statements += [
        (
            "INSERT INTO labels VALUES (?, ?, ?, ?, ?, ?)",
            (after.id, label.action, label.kind, label.number, label.text, label.person),
        )
        for label in after.labels.all[len(before.labels.all) :]
    ]
    return statements
