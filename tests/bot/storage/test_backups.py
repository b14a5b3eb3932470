import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.config import Backups as Settings
from bot.config import Config
from bot.storage import schema
from bot.storage.backups import BackupExists, Backups, BackupUnusable, examine
from bot.storage.database import MigrationFailed, StorageFault
from tests.club import Club


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def damage(path):
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 20_000)


@pytest.fixture
async def stopped(tmp_path):
    """A club whose backup has one result, and whose database has two."""
    async with Club(tmp_path / "club.db") as club:
        await club.start(4)
        await club.do("/result 1-0 1")
        club.backups = Backups(club.config, club.clock)
        club.backup = club.backups.make()
        await club.do("/result 0-1 2")
    return club


async def results_in(path):
    async with Club(path) as club:
        return await club.results()


async def test_a_backup_made_while_running_is_restored(stopped):
    kept = stopped.backups.restore(stopped.backup)

    assert {stat.S_IMODE(f.stat().st_mode) for f in (kept, stopped.backup, stopped.path)} == {0o600}
    assert await results_in(stopped.path) == {1: "1-0", 2: None}
    assert await results_in(kept) == {1: "1-0", 2: "0-1"}
    assert list(stopped.backups.folder.iterdir()) == [stopped.backup]


async def test_the_live_files_are_private(club):
    await club.open(1)
    assert [f.stat().st_mode & 0o777 for f in club.path.parent.glob("club.db*")] == [0o600] * 3


@pytest.mark.parametrize("file_survives", [True, False])
async def test_a_log_left_by_a_crash_is_not_replayed_into_the_backup(club, tmp_path, file_survives):
    await club.start(4)
    backup = Backups(club.config, club.clock).make()
    await club.play_round()
    (tmp_path / "crashed").mkdir()
    crashed = Club(tmp_path / "crashed/club.db")
    for suffix in ("", "-wal", "-shm") if file_survives else ("-wal", "-shm"):
        shutil.copy(f"{club.path}{suffix}", f"{crashed.path}{suffix}")

    kept = Backups(crashed.config, club.clock).restore(backup)

    assert await results_in(crashed.path) == {1: None, 2: None}
    assert not file_survives or await results_in(kept) == {1: "1-0", 2: "1-0"}


@pytest.mark.parametrize("harm", [damage, lambda path: path.write_bytes(b"rubbish" * 999)])
async def test_a_damaged_database_is_replaced_and_kept(stopped, harm):
    harm(stopped.path)
    before = stopped.path.read_bytes()

    kept = stopped.backups.restore(stopped.backup)

    assert kept.read_bytes() == before
    assert await results_in(stopped.path) == {1: "1-0", 2: None}


@pytest.mark.parametrize(
    ("harm", "problem"),
    [
        (damage, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:30_000]), "damaged"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: run_sql(path, "PRAGMA application_id=7"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version=99"), "newer"),
        (Path.unlink, "missing"),
    ],
)
async def test_a_bad_backup_changes_nothing(stopped, harm, problem):
    harm(stopped.backup)
    before = stopped.path.read_bytes()

    with pytest.raises(BackupUnusable) as refusal:
        stopped.backups.restore(stopped.backup)

    assert (refusal.value.problem, stopped.path.read_bytes()) == (problem, before)


async def test_a_database_open_in_a_console_is_not_replaced(club, monkeypatch):
    monkeypatch.setattr("bot.storage.backups._BUSY_SECONDS", 0)
    backups = Backups(club.config, club.clock)
    backup = backups.make()
    await club.open(1)

    with pytest.raises(StorageFault, match="locked"):
        backups.restore(backup)

    assert not list(club.path.parent.glob("*.unfinished"))
    await club.say("Ben", "/register")


async def test_a_backup_goes_over_no_file(stopped, tmp_path):
    (tmp_path / "link.db").symlink_to(stopped.path)
    for name in "club.db", "club.db-wal", "link.db", "backups/../club.db-shm", stopped.backup:
        with pytest.raises(BackupExists):
            stopped.backups.make(tmp_path / name)
    with pytest.raises(BackupUnusable, match="live"):
        stopped.backups.restore(tmp_path / "link.db")


async def test_automatic_backups_rotate_and_spare_the_others(stopped):
    backups = Backups(
        stopped.config.model_copy(update={"backups": Settings(keep=2)}), stopped.clock
    )
    (backups.folder / "club-20310101-120000.db.abc123.unfinished").touch()
    for _ in range(8):
        await backups.make_if_due()
        stopped.clock.advance(hours=12)
    assert [at.day for at in backups.automatic()] == [12, 13]
    assert stopped.backup.exists()

    damage(stopped.path)
    with pytest.raises(StorageFault, match="damaged"):
        await backups.make_if_due()
    assert [at.day for at in backups.automatic()] == [12, 13]
    assert len(list(backups.folder.iterdir())) == 3


async def test_automatic_backups_can_be_off(tmp_path):
    async with Club(tmp_path / "club.db", Config(backups=Settings(every_hours=0))) as club:
        await Backups(club.config, club.clock).make_if_due()
    assert not (tmp_path / "backups").exists()


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def add(script, step=None):
        if step:
            (tmp_path / "next.py").write_text(step)
        (tmp_path / "next.sql").write_text(script)
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, tmp_path / "next.sql"])

    return add


async def test_a_migration_is_preceded_by_a_backup(stopped, next_release):
    version = examine(stopped.path)
    next_release("-- A comment; with a semicolon.\nALTER TABLE clubs ADD motto TEXT DEFAULT 'a;b';")

    async with stopped:
        assert await stopped.sql("SELECT motto FROM clubs") == [("a;b",)]
        assert await stopped.results() == {1: "1-0", 2: "0-1"}

    [before] = stopped.backups.folder.glob(f"club-format-{version}-*.db")
    assert (examine(before), examine(stopped.path)) == (version, version + 1)


@pytest.mark.parametrize("mistake", ["SELECT * FROM nowhere;", "DELETE FROM clubs;"])
async def test_a_failed_migration_leaves_the_file_as_it_was(stopped, next_release, mistake):
    before = stopped.path.read_bytes()
    next_release(f"DELETE FROM actions; CREATE TABLE half (done); {mistake}")

    with pytest.raises(MigrationFailed):
        await stopped.__aenter__()

    assert stopped.path.read_bytes() == before


FILL_SIZES = """
from bot.storage.tournaments import replay_all

def upgrade(connection):
    for each in replay_all(connection):
        connection.execute("INSERT INTO sizes VALUES (?)", [len(each.state.players)])
"""


async def test_a_migration_can_replay_the_tournaments(stopped, next_release):
    next_release("CREATE TABLE sizes (players);", FILL_SIZES)
    async with stopped:
        assert await stopped.sql("SELECT * FROM sizes") == [(4,)]


async def test_a_damaged_tournament_does_not_stop_a_migration(stopped, next_release, caplog):
    run_sql(stopped.path, "UPDATE actions SET events = 'rubbish'")
    next_release("CREATE TABLE sizes (players);", FILL_SIZES)
    async with stopped:
        assert await stopped.sql("SELECT * FROM sizes") == []
    assert "Tournament 1 is damaged" in caplog.text


async def test_a_failed_python_step_takes_its_sql_back(stopped, next_release):
    before = stopped.path.read_bytes()
    next_release("CREATE TABLE sizes (players);", FILL_SIZES + "    raise KeyError('lost')")

    with pytest.raises(MigrationFailed, match="lost"):
        await stopped.__aenter__()

    assert stopped.path.read_bytes() == before
    assert list(stopped.backups.folder.glob("club-format-*.db"))


async def test_the_command_line_says_what_it_did(stopped, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["backup", "copy.db", "--db", "club.db"]) == 0
    assert main(["restore", "copy.db", "--db", "club.db"]) == 0
    assert main(["backup", "--db", "absent.db"]) == 1
    assert main(["backup", "copy.db/inside.db", "--db", "club.db"]) == 1

    said = capsys.readouterr()
    assert "Saved and checked: copy.db" in said.out
    assert "club-replaced-" in said.out
    assert "no database at absent.db" in said.err
    assert "inside.db cannot be written" in said.err
