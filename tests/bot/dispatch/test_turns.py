import asyncio
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace

from bot.chat.platform import Sender
from bot.dispatch import turns
from bot.storage import store
from engine.decisions import rounds


async def test_look_ups_do_not_wait_behind_writers_at_a_locked_database(club, monkeypatch):
    await club.start(4)
    monkeypatch.setattr(turns, "_PATIENCE_SECONDS", 0)
    database, writing = club.app.services.store.database, asyncio.Event()
    write = database.write

    async def noted(*statements, **options):
        writing.set()
        await write(*statements, **options)

    monkeypatch.setattr(database, "write", noted)
    with closing(sqlite3.connect(club.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        writer = asyncio.create_task(club.app.handle(club.update("Ada", "/result win")))
        await writing.wait()
        # Her new language would be stored, if that did not mean waiting.
        for who in "Ben", Sender("Cleo", "Cleo", "hu"):
            for line in "/status", "/standings", "/me":
                assert (await club.app.handle(club.update(who, line))).ok
        assert not writer.done()
    assert (await writer).ok


async def test_a_tournament_is_played_the_same_off_the_event_loop(club, monkeypatch):
    monkeypatch.setattr(store, "_MOST_PLAYERS", -1)
    monkeypatch.setattr("bot.storage.tournaments._REPLAYED_ON_THE_LOOP", -1)
    await club.start(4, "rounds=1")
    await club.restart()
    await club.play_round()
    await club.do("/undo")
    await club.play_round("draw")
    await club.do("/export standings csv")
    await club.do("/finish")

    assert sorted((await club.points()).values()) == [0, 0.5, 0.5, 1]


async def test_standings_worked_out_in_a_thread_hold_up_no_other_tournament(club, monkeypatch):
    await club.start(4)
    one = await club.tournament()
    other, busy, go_on = replace(one), threading.Event(), threading.Event()
    standings = rounds.standings

    def slow_in_a_thread(state):
        if threading.current_thread() is not threading.main_thread():
            busy.set()
            assert go_on.wait(5), "the other tournament has waited for this one"
        return standings(state)

    monkeypatch.setattr(rounds, "standings", slow_in_a_thread)
    slow = asyncio.create_task(asyncio.to_thread(replace(one).standings))
    await asyncio.to_thread(busy.wait)
    quick = other.standings()
    go_on.set()

    assert await slow == quick


async def test_a_look_up_that_comes_between_two_holders_still_goes_ahead(monkeypatch):
    monkeypatch.setattr(turns, "_PATIENCE_SECONDS", 0)
    queue = turns.Turns()
    lock = await queue.take(1, look_up=False)
    writer = asyncio.create_task(queue.take(1, look_up=False))
    await asyncio.sleep(0)
    lock.release()

    async with asyncio.timeout(5):
        assert await queue.take(1, look_up=True) is not lock
    assert await writer is lock
