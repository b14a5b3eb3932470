"""Which pages a club has published, and whose names they must shorten."""

import sqlite3

from bot.model.club import CLUB_PAGE, Publication
from bot.storage.database import Database, Row, Sql

# An imported club file may add a second row for the club's page. The one with a token counts.
OF_CLUB = "SELECT tournament, token, short_names FROM publications WHERE club = ? ORDER BY token"
_SHORT = """
    SELECT t.id FROM tournaments t JOIN publications p ON p.tournament = coalesce(t.parent, t.id)
    WHERE t.club = ?1 AND p.short_names
"""
_PARTS = "m.given_name, m.family_name"
_OF_EVERYBODY = f"""
    SELECT m.name, {_PARTS} FROM members m WHERE m.club = ?1
    UNION SELECT l.text, {_PARTS} FROM labels l LEFT JOIN members m ON m.id = l.member
    WHERE l.tournament IN (SELECT id FROM tournaments WHERE club = ?1) AND l.kind = 'player'
"""
_OF_PLAYERS = f"""
    WITH chosen AS (SELECT member FROM labels WHERE tournament IN ({_SHORT}) AND kind = 'player')
    SELECT m.name, {_PARTS} FROM members m WHERE m.id IN chosen
    UNION SELECT l.text, {_PARTS} FROM labels l LEFT JOIN members m ON m.id = l.member
    WHERE (l.member IN chosen OR l.tournament IN ({_SHORT})) AND l.kind = 'player'
"""


def from_rows(rows: list[Row], web_address: str) -> dict[int, Publication]:
    return {
        tournament or CLUB_PAGE: Publication(token, bool(short), web_address)
        for tournament, token, short in rows
    }


def save(club: int, page: int, publication: Publication) -> list[Sql]:
    tournament = None if page == CLUB_PAGE else page
    return [
        ("DELETE FROM publications WHERE club = ? AND tournament IS ?", (club, tournament)),
        (
            "INSERT INTO publications (club, tournament, token, short_names) VALUES (?, ?, ?, ?)",
            (club, tournament, publication.token, publication.short_names),
        ),
    ]


async def find(database: Database, token: str) -> tuple[int, int] | None:
    """Returns the club that a link belongs to, and its tournament or `CLUB_PAGE`."""
    rows = await database.read("SELECT club, tournament FROM publications WHERE token = ?", token)
    return (rows[0][0], rows[0][1] or CLUB_PAGE) if rows else None


async def names_to_shorten(database: Database, club: int, *, everybody: bool) -> list[Row]:
    """Returns every name that the members have gone by, each with the given and family name.

    Unless `everybody` is asked for, these are the players of tournaments with shortened names.
    """

    def read(connection: sqlite3.Connection) -> list[Row]:
        return connection.execute(_OF_EVERYBODY if everybody else _OF_PLAYERS, (club,)).fetchall()

    return await database.read_in_thread(read)
