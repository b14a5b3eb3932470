"""Seasons in SQL. An open season's table comes from the results, and a closed one's is kept."""

import sqlite3
from datetime import datetime
from fractions import Fraction

from bot.model.records import Season, SeasonRow, SeasonTable
from bot.model.results import microseconds, moment_of, position_at
from bot.storage.database import Database, Row, Sql
from bot.storage.rating_steps import catch_up
from bot.text.names import name_key
from engine.ratings import rounded
from engine.seasons import EventScore, SeasonRules, season_totals

_SCORE_COLUMNS = ", ".join(EventScore._fields)
# The entries that were paired in the club's tournaments opened since ?2, which is position ?3.
# A member with two entries in a tournament has its rating gain on the first.
_LIVE_SCORES = """
    WITH counted AS (SELECT tournament FROM result_tournaments WHERE club = ?1 AND opened >= ?2),
    sides AS (
        SELECT tournament, white AS player, white_points AS points, white_score AS score
        FROM result_games WHERE tournament IN counted
        UNION ALL SELECT tournament, black, black_points, black_score
        FROM result_games WHERE tournament IN counted
        UNION ALL SELECT tournament, player, bye_points, NULL
        FROM result_entries WHERE tournament IN counted AND bye_points
    ),
    played AS (
        SELECT tournament, player, sum(points) AS points, count(score) AS games
        FROM sides GROUP BY 1, 2
    ),
    gains AS (
        SELECT tournament, member, sum(after - before) AS gain FROM rating_steps
        WHERE club = ?1 AND position >= ?3 AND tournament IS NOT NULL GROUP BY 1, 2
    )
    SELECT e.player, e.member, e.tournament, points, games,
        CASE row_number() OVER (PARTITION BY e.tournament, e.member ORDER BY e.player)
            WHEN 1 THEN coalesce(gain, 0) ELSE 0 END AS gain,
        place, sharing
    FROM played CROSS JOIN result_entries e USING (tournament, player)
    LEFT JOIN gains ON gains.tournament = e.tournament AND gains.member = e.member
"""


async def newest_first(database: Database, club: int | None) -> list[Season]:
    """Returns the seasons of one club, or of all."""
    sql = "SELECT id, club, name, scale, best, started, closed FROM seasons"
    if club is None:
        return [*map(_season, await database.read(f"{sql} ORDER BY id DESC"))]
    return [*map(_season, await database.read(f"{sql} WHERE club = ? ORDER BY id DESC", club))]


async def table(database: Database, season: Season) -> SeasonTable:
    def read(connection: sqlite3.Connection) -> SeasonTable:
        if season.closed:
            kept = f"SELECT {_SCORE_COLUMNS} FROM season_scores WHERE season = ?"
            rows = connection.execute(kept, (season.id,))
        else:
            live = f"SELECT {_SCORE_COLUMNS} FROM ({_LIVE_SCORES})"
            rows = connection.execute(live, _live_parameters(season))
        scores = [EventScore(*row) for row in rows]
        members = "SELECT id, name FROM members WHERE club = ?"
        names: dict[int, str] = dict(connection.execute(members, (season.club,)))
        listed = [
            SeasonRow(t.rank, t.member, names.get(t.member), t.points, t.events, t.games, gain)
            for t in season_totals(season.rules, scores)
            for gain in [rounded(t.gain)]
        ]
        listed.sort(key=lambda row: (row.rank, name_key(row.name or "")))
        return SeasonTable(season, len({score.tournament for score in scores}), tuple(listed))

    if not season.closed:
        await catch_up(database, season.club)
    return await database.read_in_thread(read)


async def running_titles(database: Database, season: Season) -> list[str]:
    """Returns the titles of an open season's tournaments that are not finished."""
    sql = (
        "SELECT title FROM result_titles WHERE club = ? AND opened >= ? AND finished IS NULL"
        " AND NOT EXISTS (SELECT 1 FROM tournaments WHERE parent = tournament AND phase != 'void')"
    )
    return [row[0] for row in await database.read(sql, season.club, microseconds(season.started))]


def create(club: int, name: str, rules: SeasonRules, now: datetime) -> Sql:
    return (
        "INSERT INTO seasons (club, name, scale, best, started) VALUES (?, ?, ?, ?, ?)",
        (club, name, _scale_text(rules), rules.best, microseconds(now)),
    )


def save_rules(season: Season) -> Sql:
    sql = "UPDATE seasons SET scale = ?, best = ? WHERE id = ?"
    return sql, (_scale_text(season.rules), season.rules.best, season.id)


async def close(database: Database, season: Season, now: datetime) -> list[Sql]:
    """Returns the statements that keep the table as it stands."""
    await catch_up(database, season.club)
    return [
        (
            f"INSERT INTO season_scores (season, player, {_SCORE_COLUMNS})"
            f" SELECT ?4, * FROM ({_LIVE_SCORES})",
            (*_live_parameters(season), season.id),
        ),
        ("UPDATE seasons SET closed = ? WHERE id = ?", (microseconds(now), season.id)),
    ]


def reopen(season: Season) -> list[Sql]:
    return [
        ("DELETE FROM season_scores WHERE season = ?", (season.id,)),
        ("UPDATE seasons SET closed = NULL WHERE id = ?", (season.id,)),
    ]


def delete(season: Season) -> Sql:
    return "DELETE FROM seasons WHERE id = ?", (season.id,)


def _live_parameters(season: Season) -> tuple[int, int, bytes]:
    return season.club, microseconds(season.started), position_at(season.started)


def _scale_text(rules: SeasonRules) -> str:
    return ",".join(map(str, rules.scale))


def _season(row: Row) -> Season:
    number, club, name, scale, best, started, closed = row
    rules = SeasonRules(tuple(Fraction(each) for each in scale.split(",") if each), best)
    return Season(number, club, name, rules, moment_of(started), closed and moment_of(closed))
