"""Results that arrive together from several clubs."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.chat.platform import Chat
from tests.club import ORGANISER

CHATS = [Chat("test", f"group {number}", whispers=True) for number in range(1, 6)]
RESULTS = "SELECT tournament FROM result_games ORDER BY 1"


@pytest.fixture
async def transactions(club, monkeypatch):
    """Starts a tournament in each chat, and then lists how many actions each write holds."""
    for chat in CHATS:
        await club.do("/new Open", chat=chat)
        await club.do("/add Ada, Ben, Cleo, Dev", chat=chat)
        await club.do("/pair", chat=chat)
    database, sizes = club.app.services.store.database, []
    write = database.write

    async def counted(statements, **options):
        if actions := sum("INTO actions" in sql for sql, _ in statements):
            sizes.append(actions)
        await write(statements, **options)

    monkeypatch.setattr(database, "write", counted)
    return sizes


def report_in_each(club, line="/result 1-0 1"):
    updates = (club.update(ORGANISER, line, chat=chat) for chat in CHATS)
    return [asyncio.create_task(club.app.handle(update)) for update in updates]


async def until_gathering(club):
    while not club.app.services.store._groups.is_gathering:  # noqa: ASYNC110
        await asyncio.sleep(0)


async def test_they_share_a_transaction_and_each_is_stored_before_its_answer(club, transactions):
    for number, answer in enumerate(report_in_each(club), 1):
        assert (await answer).ok
        with closing(sqlite3.connect(club.path)) as other:
            assert (number,) in other.execute(RESULTS).fetchall()
    await club.app.flush()

    assert transactions == [1, 1, 3]
    for chat in CHATS:
        assert "1-0" in club.posts(chat.id).text


async def test_nobody_is_kept_waiting_once_the_rush_is_over(club, transactions, monkeypatch):
    await asyncio.gather(*report_in_each(club))
    for line in ["/result 0-1 1", "/result draw 1"] * 2:
        await club.do(line, chat=CHATS[0])
    monkeypatch.setattr("bot.storage.group_commit.GATHER_SECONDS", 3600)

    await asyncio.wait_for(club.do("/result 1-0 2", chat=CHATS[0]), 30)

    assert transactions == [1, 1, 3, 1, 1, 1, 1, 1]


async def test_one_that_another_process_has_overtaken_is_decided_again(club, transactions):
    answers = report_in_each(club)
    await until_gathering(club)
    with closing(sqlite3.connect(club.path)) as other, other:
        other.execute("UPDATE clubs SET generation = generation + 1 WHERE id = 4")

    assert all(reply.ok for reply in await asyncio.gather(*answers))
    assert transactions == [1, 1, 3, 1, 1, 1, 1]
    assert await club.sql(RESULTS) == [(1,), (2,), (3,), (4,), (5,)]


async def test_a_cancelled_one_is_left_out_and_the_others_are_stored(club, transactions):
    *others, cancelled = report_in_each(club)
    await until_gathering(club)
    cancelled.cancel()

    assert all(reply.ok for reply in await asyncio.gather(*others))
    assert await club.sql(RESULTS) == [(1,), (2,), (3,), (4,)]
    assert (await club.tournament(5)).state.rounds[0].games[0].is_open


async def test_all_hear_of_a_storage_fault_and_can_then_report_again(club, transactions):
    await club.sql("PRAGMA query_only=ON")
    replies = await asyncio.gather(*report_in_each(club))
    assert not any(reply.ok for reply in replies)
    assert len({reply.messages[0].text for reply in replies}) == 1
    assert await club.sql(RESULTS) == []

    await club.sql("PRAGMA query_only=OFF")
    assert all(reply.ok for reply in await asyncio.gather(*report_in_each(club)))
    assert transactions == [1, 1, 3, 5]
