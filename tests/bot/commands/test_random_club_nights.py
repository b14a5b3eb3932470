"""Random commands and presses from random people. Whatever they do, the invariants hold."""

from dataclasses import replace
from random import Random

import pytest

from bot.storage import tournaments
from engine.decisions.consequences import with_consequences
from engine.tournament.events.play import RoundPaired
from tests.club import NAMES, ORGANISER
from tests.helpers.garble import SEEDS
from tests.helpers.invariants import (
    check_a_way_forward,
    check_nobody_sits_twice,
    check_points_add_up,
)

SETTINGS = [
    "rounds=6",
    "rounds=5 system=simple catch_up=half",
    "rounds=4 games=2 points=3-1-0",
    "rounds=5 strict=yes acceleration=baku",
    "round-robin",
    "double-round-robin games=2",
    "knockout third_place=yes",
    "knockout games=2 decider=armageddon",
    "keizer rounds=6",
    "bughouse rounds=4",
    "bughouse system=round-robin",
    "bughouse partners=rotating rounds=4",
]
STEPS = 140


def random_command(luck, log):
    head = log.head

    def name():
        return luck.choice(NAMES)

    def small():
        return luck.randint(1, 4)

    outcome = luck.choice(["1-0", "0-1", "1-0", "0-1", "=", "+-", "-+", "--", "clear", "1.5-0.5"])
    sure = luck.choice(["", " sure=yes"])
    boards = {g.board for g in log.state.open_games() if g.round == log.state.round_number}
    the_rest = ", ".join(f"{luck.choice(['1-0', '0-1', '=', '+-'])} {board}" for board in boards)
    by_players = [
        *[f"/result {luck.choice(['win', 'draw', 'loss', 'confirm', 'dispute'])}"] * 6,
        *[f"/register {luck.choice([0, 1500, 1800, 2100])}"] * 2,
        *["/withdraw", "/pause", "/return", "/return", f"/bye {small()}", "/bye cancel", "/here"],
        *["/undo", f"/undo {luck.randint(max(1, head - 5), head)}", f"/partner {name()}"],
        *["/me", "/why", f"/why {name()} round={small()}", "/status", "/standings", "/pairings"],
        f"/standings {small()}",
    ]
    by_organisers = [
        *["/pair", f"/result {the_rest}"] * 6,
        *[f"/result {outcome} {small()}{sure}"] * 6,
        *[f"/result {outcome} {small()} {small()}{sure}"] * 2,
        *["/pair preview", "/pair rematches", f"/postpone {small()}", "/history", "/undo"],
        *[f"/undo {luck.randint(max(2, head - 6), max(2, head))}"] * 3,
        f"/board {luck.choice(['swap', 'pair'])} {name()}, {name()}{sure}",
        f"/board {luck.choice(['colours', 'remove'])} {small()}",
        f"/board bye {name()}{sure}",
        f"/player {name()} {luck.choice(['apart', 'together', 'merge', 'partner'])}={name()}",
        f"/player {name()} {luck.choice(['rating=1650', 'board=2', 'account=none'])}",
        f"/settings {luck.choice(['rounds=3', 'rounds=8', 'tiebreaks=us-chess', 'byes=1'])}",
        f"/add {name()}",
        luck.choice(["/finish", "/status", "/settings", "/me"]),
    ]
    if luck.random() < 0.5:
        return name(), luck.choice(by_players)
    return ORGANISER, luck.choice(by_organisers)


def without_counters(state):
    return replace(state, last_game=0, last_player=0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("settings", SETTINGS)
async def test_invariants_hold(club, monkeypatch, settings, seed):
    luck = Random(f"{settings} {seed}")
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    await club.open(luck.randint(4, 9), settings)
    database, seen = club.app.services.store.database, []
    before = await club.tournament()
    for _ in range(STEPS):
        who, line = random_command(luck, before.log)
        pressed = luck.random() < 0.15
        if pressed:
            line = luck.choice(seen[-12:] + list(club.posts().buttons.values()))
        print(who, line)
        shown = await club.attempt(who, line, pressed=pressed)
        seen += shown.buttons.values()
        after = await club.tournament()
        if after.log.is_void or after.id != before.id:
            return
        if not shown.ok:
            assert after.log == before.log
        if after.log.head > before.log.head:
            state = after.state
            check_nobody_sits_twice(state)
            check_points_add_up(state)
            check_a_way_forward(state)
            assert state.final or with_consequences(state, []) == []
            replayed = await tournaments.load(database, after.id)
            assert (replayed.state, replayed.names) == (state, after.names)
            # A command may have set the autopilot going, and then there are two actions.
            if luck.random() < 0.2 and after.log.head == before.log.head + 1:
                await club.do(f"/undo {after.log.head} t=#1")
                assert without_counters(await club.state()) == without_counters(before.state)
                await club.do(f"/undo {after.log.head + 1} t=#1")
                assert await club.state() == state
        before = await club.tournament()
    assert any(isinstance(e, RoundPaired) for a in before.log.actions for e in a.events)
    assert await club.sql("SELECT * FROM outbox WHERE parcel NOT LIKE '%claims%'") == []
