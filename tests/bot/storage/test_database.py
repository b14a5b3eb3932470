"""A full disk, and a locked, damaged, newer or foreign file."""

import sqlite3
import threading
from contextlib import closing

import pytest

from bot.storage.database import Database, DatabaseTooNew, NotOurDatabase, StorageFault
from tests.bot.storage.test_backups import run_sql
from tests.club import ORGANISER


async def test_a_full_disk_refuses_the_command_whole_and_is_logged_once(club, caplog):
    await club.open(2)
    await club.sql("PRAGMA max_page_count=1")
    crowd = "/add " + ", ".join(f"Sample{n}x with a long name" for n in range(300))

    for _ in range(2):
        assert "disk is full" in (await club.refused(ORGANISER, crowd)).text

    assert len((await club.state()).players) == 2
    assert caplog.text.count("Nothing can be saved") == 1
    await club.sql("PRAGMA max_page_count=100000")
    await club.do(crowd)
    assert len((await club.state()).players) == 302


async def test_a_locked_database_refuses_changes_and_still_answers_questions(club):
    await club.start(2)
    await club.sql("PRAGMA busy_timeout=10")
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in (await club.refused("Ada", "/result win")).text
        await club.say("Ada", "/standings")

    await club.say("Ada", "/result win")


async def test_a_damaged_log_is_reported_and_left_alone(club):
    await club.start(2)
    await club.sql("UPDATE actions SET events = 'rubbish' WHERE number = 2")
    await club.restart()

    assert "damaged" in (await club.refused("Ada", "/result win")).text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"type":"', '"type":"Future'),
        ('"v":1', '"v":2'),
        ('"v":1', '"v":1,"signed":true'),
        ('"data":{', '"data":{"mood":1,'),
        ('"settings":{', '"settings":{"mood":1,'),
        ('"swiss"', '"scheveningen"'),
    ],
)
async def test_what_a_newer_release_wrote_is_not_called_damaged(club, old, new):
    await club.start(2)
    await club.sql("UPDATE actions SET events = replace(events, ?, ?)", old, new)
    await club.restart()

    assert "A newer Roundkeeper wrote" in (await club.refused("Ada", "/result win")).text


async def test_a_broken_constraint_is_a_logged_fault(club, caplog):
    await club.start(2)
    await club.sql(
        "CREATE TRIGGER slip AFTER INSERT ON actions"
        " BEGIN INSERT INTO updates VALUES ('test', 'slip', NULL); END"
    )

    reply = await club.app.handle(club.update("Ada", "/result win"))

    assert not reply.ok
    assert caplog.text.count("Fault ") == 1
    assert "NOT NULL constraint failed: updates.at" in caplog.text


@pytest.mark.parametrize(
    ("harm", "refusal"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version=99"), DatabaseTooNew),
        (lambda path: run_sql(path, "PRAGMA application_id=7"), NotOurDatabase),
        (lambda path: path.write_text("name,rating\n" * 500), StorageFault),
    ],
)
async def test_a_file_that_cannot_be_used_is_not_touched(tmp_path, harm, refusal):
    path = tmp_path / "club.db"
    await (await Database.open(path)).close()
    harm(path)
    before = path.read_bytes()

    with pytest.raises(refusal):
        await Database.open(path)

    assert path.read_bytes() == before


async def test_a_missing_folder_is_named_as_the_cause(tmp_path):
    with pytest.raises(StorageFault, match="read-only"):
        await Database.open(tmp_path / "absent" / "club.db")


async def test_a_failed_opening_leaves_no_thread_to_outlive_the_event_loop(tmp_path):
    before = set(threading.enumerate())
    for _ in range(20):
        with pytest.raises(StorageFault):
            await Database.open(tmp_path)
        assert set(threading.enumerate()) <= before
