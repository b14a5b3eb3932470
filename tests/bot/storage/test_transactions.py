import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage.database import Conflict, Database

COUNT = "SELECT count(*) FROM updates"


def row(number):
    return "INSERT INTO updates VALUES ('test', ?, 0)", (number,)


@pytest.fixture
async def database(tmp_path):
    opened = await Database.open(tmp_path / "club.db")
    yield opened
    await opened.close()


async def test_a_read_sees_all_of_a_write_or_none(database):
    writes = asyncio.gather(
        database.write([row(number) for number in range(500)]),
        database.write([row(number) for number in range(999, 0, -1)]),
        return_exceptions=True,
    )
    seen = set()
    while not writes.done():
        seen.update(await database.read(COUNT))
        await asyncio.sleep(0)
    assert isinstance(writes.result()[1], Conflict)
    assert seen <= {(0,), (500,)}
    assert await database.read(COUNT) == [(500,)]


async def test_a_read_waits_for_a_write_whose_caller_was_cancelled(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        write = asyncio.create_task(database.write([row(1), row(2)]))
        await asyncio.sleep(0)
        write.cancel()
        await asyncio.wait([write])
        asyncio.get_running_loop().call_soon(other.rollback)
        assert await database.read(COUNT) == [(2,)]


async def test_later_writes_are_durable_again_even_after_a_failure(database):
    await database.write([row(1)], durable=False)
    with pytest.raises(Conflict):
        await database.write([row(1)], durable=False)
    assert await database.run(lambda db: db.execute("PRAGMA synchronous").fetchall()) == [(2,)]


async def test_a_read_does_not_wait_for_a_write_that_is_locked_out(database):
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        write = asyncio.create_task(database.write([row(1)]))
        await asyncio.sleep(0)
        assert await database.read(COUNT) == [(0,)]
        assert not write.done()
    await write


async def test_only_other_processes_move_the_data_version(database):
    first = database.data_version()
    await database.write([row(1)])
    assert database.data_version() == first
    with closing(sqlite3.connect(database.path, isolation_level=None)) as other:
        other.execute(*row(2))
    assert database.data_version() != first


@pytest.mark.parametrize(
    "mistake",
    [
        "INSERT INTO updates VALUES ('test', 1, NULL)",
        "INSERT INTO scrub_due VALUES (1), (1)",
        "INSERT INTO codes VALUES ('of no club', 7, NULL, 0)",
    ],
)
async def test_a_mistake_is_not_taken_for_a_race(database, mistake):
    with pytest.raises(sqlite3.IntegrityError):
        await database.write([(mistake, ())], guards=[("SELECT 1", ())])
