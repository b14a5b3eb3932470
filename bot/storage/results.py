"""The results table: a row for each tournament, entry and game, kept in step with the logs."""

import sqlite3
from collections.abc import Iterator
from itertools import groupby, zip_longest

from bot.model import results
from bot.model.records import Honour
from bot.model.results import EntryRow, GameRow
from bot.model.tournament import LabelKind, Tournament
from bot.storage import tournaments
from bot.storage.database import Database, Sql
from engine.ratings import speed_of
from engine.tournament.games import Game

_SAVE_TOURNAMENT = (
    "INSERT INTO result_tournaments (tournament, club, title_label, opened, finished)"
    " VALUES (?, ?, ?, ?, ?) ON CONFLICT (tournament) DO UPDATE"
    " SET title_label = excluded.title_label, finished = excluded.finished"
)
_SAVE_ENTRY = (
    f"INSERT INTO result_entries (tournament, {', '.join(EntryRow._fields)})"
    f" VALUES (?{', ?' * len(EntryRow._fields)}) ON CONFLICT (tournament, player) DO UPDATE SET "
    + ", ".join(f"{column} = excluded.{column}" for column in EntryRow._fields[1:])
)
_SAVE_GAME = (
    f"INSERT OR REPLACE INTO result_games (tournament, club, {', '.join(GameRow._fields)})"
    f" VALUES (?, ?{', ?' * len(GameRow._fields)})"
)
# It touches no index, which makes it several times quicker than saving the row anew.
_RESCORE_GAME = (
    "UPDATE result_games SET white_points = ?, black_points = ?, speed = ?"
    " WHERE tournament = ? AND game = ? AND seat = ?"
)
# The name of the entry `e`: its member's, or else the one on its label.
_TEAM_NAME = (
    "(SELECT nullif(text, '') FROM labels WHERE tournament = e.tournament"
    " AND action = e.team_label AND kind = 'team-name' AND number = e.team)"
)
ENTRY_NAME = (
    "coalesce((SELECT name FROM members WHERE id = e.member), (SELECT text FROM labels"
    " WHERE tournament = e.tournament AND action = e.label AND kind = 'player'"
    " AND number = e.player))"
)


def changes(before: Tournament | None, after: Tournament) -> list[Sql]:
    """Brings the rows up to date. With no `before`, the tournament has none yet."""
    if after.log.is_void:
        return [("DELETE FROM result_tournaments WHERE tournament = ?", (after.id,))]
    if before is None or not before.log.head or before.log.is_void:
        return [_heading(after), *_entries(None, after), *_games(None, after)]
    statements = []
    if before.labels is not after.labels or before.state.final is not after.state.final:
        statements.append(_heading(after))
    if _entries_may_differ(before, after):
        statements += _entries(before, after)
    return [*statements, *_games(before, after)]


def rebuild(connection: sqlite3.Connection) -> None:
    """Writes every club's rows anew from the logs, in the caller's transaction."""
    for table in "result_games", "result_entries", "result_tournaments":
        connection.execute(f"DELETE FROM {table}")
    for tournament in tournaments.replay_all(connection):
        for statement in changes(None, tournament):
            connection.execute(*statement)


def merge_members(kept: int, dropped: int) -> list[Sql]:
    """Moves what hangs on no label. Everything else follows the labels by trigger."""
    return [
        (f"UPDATE {table} SET member = ? WHERE member = ?", (kept, dropped))
        for table in ("rating_adjustments", "season_scores")
    ]


async def titles(database: Database, club: int | None) -> dict[int, str]:
    """By id, oldest first, of one club or of all. One whose opening was undone is left out."""
    sql = "SELECT tournament, title FROM result_titles"
    if club is None:
        return dict(sorted((row[0], row[1]) for row in await database.read(sql)))
    return dict(sorted((r[0], r[1]) for r in await database.read(f"{sql} WHERE club = ?", club)))


async def club_names(database: Database) -> dict[int, str]:
    return {row[0]: row[1] for row in await database.read("SELECT id, name FROM clubs")}


async def roll_of_honour(database: Database, club: int, most: int, skip: int = 0) -> list[Honour]:
    """Returns the finished tournaments, the latest first."""

    def read(connection: sqlite3.Connection) -> list[Honour]:
        rows = connection.execute(
            "SELECT tournament, title, finished FROM result_titles"
            " WHERE club = ? AND finished IS NOT NULL"
            " ORDER BY finished DESC, tournament DESC LIMIT ? OFFSET ?",
            (club, most, skip),
        )
        return [_honour(connection, *row) for row in rows.fetchall()]

    return await database.read_in_thread(read)


def _honour(connection: sqlite3.Connection, tournament: int, title: str, finished: int) -> Honour:
    firsts = connection.execute(
        f"SELECT side, coalesce({_TEAM_NAME}, {ENTRY_NAME}) FROM result_entries e"
        " WHERE tournament = ? AND place = 1"
        f" AND (player = side OR {_TEAM_NAME} IS NULL) ORDER BY side, player",
        (tournament,),
    )
    winners = tuple(
        tuple(name for _, name in side) for _, side in groupby(firsts, key=lambda row: row[0])
    )
    [(players,)] = connection.execute(
        "SELECT count(place) FROM result_entries WHERE tournament = ?", (tournament,)
    )
    return Honour(tournament, title, results.moment_of(finished), winners, players)


def _heading(tournament: Tournament) -> Sql:
    title, finished = tournament.labels.get(LabelKind.TITLE), results.finished_at(tournament)
    return _SAVE_TOURNAMENT, (
        tournament.id,
        tournament.club,
        title.action if title else 0,
        results.microseconds(tournament.log.actions[0].at),
        finished and results.microseconds(finished),
    )


def _entries_may_differ(before: Tournament, after: Tournament) -> bool:
    """A result changes no entry, and this spares it a walk through all of them."""
    old, new = before.state, after.state
    return (
        before.labels is not after.labels
        or old.players is not new.players
        or old.final is not new.final
        or old.settings is not new.settings
        or len(old.rounds) != len(new.rounds)
        or any(
            was.byes is not now.byes or len(was.games) != len(now.games)
            for was, now in zip(old.rounds, new.rounds, strict=True)
            if was is not now
        )
    )


def _entries(before: Tournament | None, after: Tournament) -> Iterator[Sql]:
    old, new = results.entry_rows(before) if before else {}, results.entry_rows(after)
    for player in old.keys() - new.keys():
        yield "DELETE FROM result_entries WHERE tournament = ? AND player = ?", (after.id, player)
    yield from ((_SAVE_ENTRY, (after.id, *row)) for row in new.values() if row != old.get(row[0]))


def _games(before: Tournament | None, after: Tournament) -> Iterator[Sql]:
    rescored = before is None or _counting_rules(before) != _counting_rules(after)
    # Each game comes with whether its row differs in more than what it counts for.
    changed: list[tuple[Game, bool]] = []
    for was, now in zip_longest(before.state.rounds if before else (), after.state.rounds):
        if was is now and not rescored:
            continue
        pairs = zip_longest(was.games if was else (), now.games if now else ())
        moved = [(old, new) for old, new in pairs if old is not new or rescored]
        earlier = {old.id: old for old, _ in moved if old and old.counted}
        for game in (new for _, new in moved if new):
            if game.counted:
                differs = _differs(earlier.pop(game.id, None), game)
                if differs or rescored:
                    changed.append((game, differs))
        for number in earlier:
            yield "DELETE FROM result_games WHERE tournament = ? AND game = ?", (after.id, number)
    if changed:
        positions = results.round_positions(after)
        for game, differs in changed:
            speed = speed_of(after.state.settings.time_of(game.round))
            for row in results.game_rows(after, game, positions[game.round], speed):
                if differs:
                    yield _SAVE_GAME, (after.id, after.club, *row)
                else:
                    worth = row.white_points, row.black_points, row.speed
                    yield _RESCORE_GAME, (*worth, after.id, row.game, row.seat)


def _differs(old: Game | None, new: Game) -> bool:
    return old is None or (old.players, old.counted) != (new.players, new.counted)


def _counting_rules(tournament: Tournament) -> tuple[object, ...]:
    settings = tournament.state.settings
    return (
        settings.rated,
        settings.time,
        settings.early_time,
        settings.early_rounds,
        settings.scoring,
    )
