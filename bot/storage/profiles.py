"""Reads a member's record, and that of two members against each other, from the results table."""

import sqlite3
from collections.abc import Iterable, Iterator
from fractions import Fraction

from bot.model.members import Member
from bot.model.records import HeadToHead, Placing, PlayedGame, Profile, RatingRecord, Score
from bot.model.results import time_of
from bot.storage.database import Database
from bot.storage.rating_steps import catch_up
from bot.storage.results import ENTRY_NAME
from engine.crosstable import Colour
from engine.ratings import Speed, performance, rounded

_RECENT_GAMES = 5
_RECENT_MEETINGS = 10
# Forfeits and bughouse are no part of a member's record of games.
_PLAYED = "score IS NOT NULL AND NOT bughouse"
_AGAINST = "opponent_member = :other"
_COUNTS = "total(score = 100), total(score = 50), total(score = 0)"
_OPPONENT_RATING = (
    "(SELECT (before + 50) / 100 FROM rating_steps"
    " WHERE member = g.opponent_member AND speed = g.speed AND position = g.position)"
)
_EVENTS = """
    SELECT e.tournament, t.title, e.place, e.sharing > 1,
        (SELECT count(DISTINCT side) FROM result_entries
            WHERE tournament = e.tournament AND place IS NOT NULL)
    FROM result_entries e CROSS JOIN result_titles t ON t.tournament = e.tournament
    WHERE e.member = ? AND (e.place IS NOT NULL OR t.finished IS NULL)
    ORDER BY t.opened DESC, e.tournament DESC
"""


async def profile(database: Database, club: int, member: Member) -> Profile:
    def read(connection: sqlite3.Connection) -> Profile:
        own = {"member": member.id}
        events = connection.execute(_EVENTS, (member.id,))
        ratings = sorted(_ratings(connection, member.id), key=lambda each: -each.games)
        wins = "score = 100 AND speed IS NOT NULL"
        best = _games(connection, wins, own, 1, first="opponent_rating DESC,")
        return Profile(
            member.id,
            member.name,
            tuple(ratings),
            tuple(Placing(t, title, place, bool(tie), of) for t, title, place, tie, of in events),
            _games(connection, "TRUE", own, _RECENT_GAMES),
            _score(connection, "colour = 'white'", own),
            _score(connection, "colour = 'black'", own),
            next(iter(best), None),
        )

    await catch_up(database, club)
    return await database.read_in_thread(read)


async def head_to_head(database: Database, club: int, one: Member, other: Member) -> HeadToHead:
    def read(connection: sqlite3.Connection) -> HeadToHead:
        pair = {"member": one.id, "other": other.id}
        recent = _games(connection, _AGAINST, pair, _RECENT_MEETINGS)
        return HeadToHead(one.name, other.name, _score(connection, _AGAINST, pair), recent)

    await catch_up(database, club)
    return await database.read_in_thread(read)


async def past_scores(
    database: Database, pairs: Iterable[tuple[int, int]]
) -> dict[tuple[int, int], Score]:
    """Returns the score of each member of a pair against the other, if the two have played."""

    def read(connection: sqlite3.Connection) -> dict[tuple[int, int], Score]:
        scores = {
            (one, other): _score(connection, _AGAINST, {"member": one, "other": other})
            for pair in pairs
            for one, other in (pair, pair[::-1])
        }
        return {pair: score for pair, score in scores.items() if score.games}

    return await database.read_in_thread(read)


def _score(connection: sqlite3.Connection, condition: str, values: dict[str, int]) -> Score:
    sql = f"SELECT {_COUNTS} FROM result_sides WHERE member = :member AND {_PLAYED} AND {condition}"
    [counts] = connection.execute(sql, values)
    return Score(*map(int, counts))


def _games(
    connection: sqlite3.Connection,
    condition: str,
    values: dict[str, int],
    most: int,
    first: str = "",
) -> tuple[PlayedGame, ...]:
    """Returns the member's latest games that meet the condition, unless `first` orders them."""
    order = f"ORDER BY {first} position DESC, game DESC"
    rows = connection.execute(
        f"""
        SELECT t.title, round, position, colour, score, {ENTRY_NAME}, opponent_rating FROM (
            SELECT *, {_OPPONENT_RATING} AS opponent_rating FROM result_sides g
            WHERE member = :member AND {_PLAYED} AND {condition} {order} LIMIT {most}
        ) g
        CROSS JOIN result_entries e ON e.tournament = g.tournament AND e.player = g.opponent
        CROSS JOIN result_titles t ON t.tournament = g.tournament {order}
        """,
        values,
    )
    return tuple(
        PlayedGame(title, number, time_of(position), Colour(colour), Fraction(score, 100), *other)
        for title, number, position, colour, score, *other in rows
    )


def _ratings(connection: sqlite3.Connection, member: int) -> Iterator[RatingRecord]:
    for speed in Speed:
        steps = connection.execute(
            "SELECT position, before, after, games FROM rating_steps"
            " WHERE member = ? AND speed = ? ORDER BY position",
            (member, speed),
        ).fetchall()
        if not steps:
            continue
        [(count, opponents, score)] = connection.execute(
            f"SELECT count(*), total({_OPPONENT_RATING}), total(score) FROM result_sides g"
            " WHERE member = ? AND speed = ? AND opponent_member != member",
            (member, speed),
        )
        history = [(time_of(position), rounded(after)) for position, _, after, _ in steps]
        if steps[0][3]:
            history.insert(0, (history[0][0], rounded(steps[0][1])))
        yield RatingRecord(
            speed,
            history[-1][1],
            steps[-1][3],
            max(rating for _, rating in history),
            performance(count, int(opponents), int(score)),
            tuple(history),
        )
