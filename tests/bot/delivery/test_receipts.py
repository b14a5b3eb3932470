"""The receipt of a post waits a moment, to be stored with those of other chats."""

import asyncio

import pytest


async def without_waiting(club, line):
    """Gives a command and lets it be delivered, but does not store what is held."""
    assert (await club.app.handle(club.update("Olga", line))).ok
    while tasks := [lane.task for lane in club.app.outbox._lanes.values() if lane.task]:
        await asyncio.wait(tasks)


async def unserved(club):
    return len(await club.sql("SELECT 1 FROM outbox"))


@pytest.fixture
async def edited(club):
    """A round's post before a result, whose receipt is now held."""
    await club.start(4)
    before = club.posts().text
    await without_waiting(club, "/result 1-0 1")
    assert "1-0" in club.posts().text
    assert await unserved(club) == 1
    return before


async def test_it_is_stored_a_second_later(club, edited):
    club.clock.advance(seconds=1)
    await club.app.outbox._held._timer

    assert await unserved(club) == 0


async def test_it_is_stored_when_the_bot_stops(club, edited):
    await club.app.outbox.close()

    assert await unserved(club) == 0


async def test_an_undo_meanwhile_is_shown(club, edited):
    await without_waiting(club, "/undo")

    assert club.posts().text.startswith(edited)


async def test_losing_it_posts_nothing_twice(club, edited):
    shown = club.posts().text
    club.app.outbox._held._held.clear()
    await club.wait(seconds=5)

    assert (club.posts().text, await unserved(club)) == (shown, 0)


async def test_it_outlasts_a_database_that_cannot_be_written(club, edited):
    await club.sql("PRAGMA query_only=ON")
    await club.app.outbox.flush()
    assert await unserved(club) == 1

    await club.sql("PRAGMA query_only=OFF")
    await club.app.outbox.flush()
    assert await unserved(club) == 0


async def test_a_deleted_tournament_leaves_nothing_behind(club, edited):
    await club.sql("DELETE FROM tournaments")
    await club.app.outbox.flush()

    assert not await club.sql("SELECT 1 FROM posts")
    assert not club.app.outbox._held._held
