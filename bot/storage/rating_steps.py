"""Works out club ratings from the results table, from the earliest round that has changed.

Triggers note that round in `clubs.ratings_stale_from`. Usually it is the latest one, so a club's
age costs nothing. After a correction in an old tournament, every later round is rated again.
"""

import sqlite3
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from bot.storage.database import Database, Row
from bot.storage.writer import Writer
from engine.ratings import RatedGame, Rating, after_round

# Other clubs' writes wait for one batch of this many games, about 20 ms.
_GAMES_A_BATCH = 1000
_AFTER_ALL = b"\xff"
_STALE_FROM = "SELECT ratings_stale_from FROM clubs WHERE id = ? AND ratings_stale_from IS NOT NULL"
_IN_BATCH = "club = :club AND position >= :start AND position < :end"
# Both members come with their entered ratings. An adjustment is a row with no Black.
_BATCH = f"""
    SELECT position, game, tournament, speed, white_score, black_score,
        white_member,
        (SELECT rating FROM result_entries WHERE tournament = g.tournament AND player = white),
        black_member,
        (SELECT rating FROM result_entries WHERE tournament = g.tournament AND player = black)
    FROM result_games g WHERE {_IN_BATCH} AND speed IS NOT NULL
    UNION ALL
    SELECT position, id, NULL, speed, NULL, NULL, member, rating, NULL, NULL
    FROM rating_adjustments WHERE {_IN_BATCH}
    ORDER BY 1, 4, 2
"""
_SAVE_STEP = (
    "INSERT OR REPLACE INTO rating_steps"
    " (club, member, speed, position, tournament, before, after, games)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
)


async def catch_up(database: Database, club: int, before: bytes = _AFTER_ALL) -> None:
    """Makes sure that the club's steps are right, at least those before that position."""
    while (stale := await database.read(_STALE_FROM, club)) and stale[0][0] < before:
        await database.run(partial(_commit_batch, club))


def catch_up_all(connection: sqlite3.Connection) -> None:
    """Does the same for every club, in the caller's transaction."""
    for (club,) in connection.execute("SELECT id FROM clubs").fetchall():
        while _rate_batch(connection, club):
            pass


def _commit_batch(club: int, writer: Writer) -> None:
    with writer.transaction(durable=False):
        _rate_batch(writer, club)


def _rate_batch(connection: sqlite3.Connection, club: int) -> bool:
    """Rates the next whole rounds, and returns whether there were any to rate."""
    if not (stale := connection.execute(_STALE_FROM, (club,)).fetchall()):
        return False
    [(start,)] = stale
    last = connection.execute(
        "SELECT position FROM result_games WHERE club = ? AND position >= ?"
        " ORDER BY position LIMIT 1 OFFSET ?",
        (club, start, _GAMES_A_BATCH),
    ).fetchall()
    # One more byte makes the first key that sorts after that round.
    end = last[0][0] + b"\0" if last else None
    batch = {"club": club, "start": start, "end": end or _AFTER_ALL}
    connection.execute(f"DELETE FROM rating_steps WHERE {_IN_BATCH}", batch)
    steps = _steps(connection, start, connection.execute(_BATCH, batch).fetchall())
    connection.executemany(_SAVE_STEP, [(club, *step) for step in steps])
    connection.execute("UPDATE clubs SET ratings_stale_from = ? WHERE id = ?", (end, club))
    return True


def _steps(connection: sqlite3.Connection, start: bytes, rows: list[Row]) -> Iterator[Row]:
    latest: dict[tuple[int, str], Rating] = {}

    def current(member: int, speed: str, entered: int | None) -> Rating:
        if rating := latest.get((member, speed)):
            return rating
        stored = connection.execute(
            "SELECT after, games FROM rating_steps WHERE member = ? AND speed = ? AND position < ?"
            " ORDER BY position DESC LIMIT 1",
            (member, speed, start),
        ).fetchall()
        return Rating(*stored[0]) if stored else Rating.starting_on(entered)

    for (position, tournament, speed), group in groupby(rows, lambda row: (row[0], *row[2:4])):
        before: dict[int, Rating] = {}
        adjusted: dict[int, Rating] = {}
        games = []
        for row in group:
            *scores, white, white_rating, black, black_rating = row[4:]
            before.setdefault(white, current(white, speed, white_rating))
            if black is None:
                adjusted[white] = Rating(100 * white_rating, before[white].games)
            else:
                before.setdefault(black, current(black, speed, black_rating))
                games.append(RatedGame(white, black, *scores))
        for member, after in (adjusted | after_round(before, games)).items():
            latest[member, speed] = after
            yield member, speed, position, tournament, before[member].hundredths, *after
