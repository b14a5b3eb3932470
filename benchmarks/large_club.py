"""A club with one tournament at the limits, stored at several stages of its life."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from random import Random

from benchmarks import large_fields
from benchmarks.clubs import ORGANISER, open_hall
from bot.model.tournament import LabelKind, Tournament
from bot.storage import codec, rating_steps, results
from engine.decisions import rounds
from engine.formats import format_of
from engine.tournament.events.base import Event, apply_events
from engine.tournament.settings import FormatName, Settings

TITLE = "Spring Open"
# The catalogue's examples speak of these.
_NAMED = ("Ada", "Ben", "Cleo", "Dev", "Ece")


class Stage(StrEnum):
    EMPTY = "empty"
    ENTERED = "entered"
    # The last round but one is paired, and has no result.
    PLAYING = "playing"
    COMPLETE = "complete"


def entry_list(size: int) -> list[str]:
    luck = Random(size)
    names = [ORGANISER, *_NAMED]
    names += ("Sample " + "".join(luck.sample("abcdefghijklmnop", 7)) for _ in range(size))
    return [f"{name} {luck.randint(1000, 2400)}" for name in names[:size]]


def stage_path(folder: Path, stage: Stage) -> Path:
    return folder / f"{stage}.db"


async def build(folder: Path, variant: str, size: int, most_rounds: int) -> None:
    """Everybody has an account, one in four gets private messages, and a result is an action."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "building.db"
    path.unlink(missing_ok=True)
    settings = _typed(large_fields.VARIANTS[variant])
    if count := large_fields.rounds_to_set(variant, most_rounds):
        settings += f" rounds={count}"
        if variant == FormatName.TEAM_SWISS:
            settings += f" boards={large_fields.boards_for(size, count)}"
    async with open_hall(path) as hall:
        await hall.say(1, ORGANISER, "/season start=Sample")
        await hall.say(1, ORGANISER, f'/new "{TITLE}" time=15+5 {settings}')
        await hall.app.flush()
        with closing(sqlite3.connect(path)) as connection:
            _save(connection, folder, Stage.EMPTY)
        await hall.say(1, ORGANISER, "/register 1800")
        await hall.say(1, ORGANISER, "/add " + "\n".join(entry_list(size)[1:]))
        await hall.app.flush()
        tournament = await hall.tournament(1)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA synchronous=OFF")
        _give_accounts(connection)
        _play(connection, folder, tournament)
    path.unlink()


def _typed(settings: Settings) -> str:
    chosen = {name: getattr(settings, name) for name in ("format", "system", "partners")}
    return " ".join(f"{k}={v}" for k, v in chosen.items() if v != getattr(Settings(), k))


def _give_accounts(connection: sqlite3.Connection) -> None:
    connection.execute(
        "INSERT INTO accounts (platform, user, club, person, chat, language, admin, direct)"
        " SELECT 'sample', '1 ' || text, 1, member, '1', 'en', 0, number % 4 = 0 FROM labels"
        " WHERE kind = 'player' AND person IS NULL"
    )
    connection.execute("UPDATE labels SET person = member WHERE kind = 'player'")


def _play(connection: sqlite3.Connection, folder: Path, tournament: Tournament) -> None:
    state, head, luck = tournament.state, tournament.log.head, Random(1)
    began = datetime.now(UTC) - timedelta(days=1)

    def record(actions: list[list[Event]]) -> None:
        nonlocal state, head
        state = apply_events(state, (event for events in actions for event in events))
        connection.executemany(
            "INSERT INTO actions (tournament, number, at, events, restores) VALUES (1, ?, ?, ?, 0)",
            (
                (number, (began + timedelta(seconds=number / 10)).isoformat(), codec.encode(events))
                for number, events in enumerate(actions, head + 1)
            ),
        )
        head += len(actions)

    if grouped := list(large_fields.grouping(state)):
        record([grouped])
    connection.executemany(
        "INSERT INTO labels (tournament, action, kind, number, text) VALUES (1, ?, ?, ?, ?)",
        (
            (head, LabelKind.TEAM_NAME, team, "Herons" if team == 1 else f"Sample T{team}")
            for team in state.teams
        ),
    )
    _save(connection, folder, Stage.ENTERED)
    while rounds.rounds_left(state) > 1:
        record([large_fields.quick_round(state, luck)])
        # A knockout is at its largest in its first round.
        if (
            state.round_number == 1
            if format_of(state).has_deciders
            else rounds.rounds_left(state) == 1
        ):
            _save(connection, folder, Stage.PLAYING)
        record([[event] for event in large_fields.results(state, luck)])
    _save(connection, folder, Stage.COMPLETE)


def _save(connection: sqlite3.Connection, folder: Path, stage: Stage) -> None:
    results.rebuild(connection)
    rating_steps.catch_up_all(connection)
    connection.commit()
    with closing(sqlite3.connect(stage_path(folder, stage))) as copy:
        connection.backup(copy)
