"""The process is killed while it upgrades a database of format 1."""

import asyncio
import random
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.storage.database import Database
from tests.helpers.invariants import check_derived_rows_equal_a_rebuild
from tests.process.rig import Bot
from tests.test_frozen import FROZEN

OLD = FROZEN / "1" / "club.sqlite3"
# A kill comes at most this long after the upgrade has begun.
LONGEST_WAIT = 0.03


async def upgrade_through_kills(kills: int, seed: int) -> int:
    """Returns how many kills cut the upgrade short. Each must leave the old database, whole."""
    luck, interrupted = random.Random(seed), 0
    for _ in range(kills):
        with tempfile.TemporaryDirectory() as folder:
            async with Bot(Path(folder)) as bot:
                shutil.copy(OLD, bot.database)
                before = _contents(bot.database)
                await bot.start()
                await _upgrade_begins(bot.database)
                await asyncio.sleep(luck.uniform(0, LONGEST_WAIT))
                await bot.stop(signal.SIGKILL)
                if _version(bot.database) == 1:
                    interrupted += 1
                    assert _contents(bot.database) == before
                await _check_upgraded(bot.database)
    return interrupted


async def _upgrade_begins(path):
    """Nothing tells of another process's transaction, so this tries for the write lock."""
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as probe:
        async with asyncio.timeout(120):
            while True:
                try:
                    probe.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError:
                    return
                probe.execute("ROLLBACK")
                if _version(path) > 1:
                    return
                await asyncio.sleep(0.005)


async def _check_upgraded(path):
    database = await Database.open(path)
    try:
        assert await database.read("SELECT 1 FROM result_games")
        await database.run(check_derived_rows_equal_a_rebuild)
    finally:
        await database.close()


def _version(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def _contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())
