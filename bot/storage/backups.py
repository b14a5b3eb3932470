"""Checked copies of the database, their rotation, and the way back from one."""

import asyncio
import logging
import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.config import Config
from bot.runtime.clock import Clock
from bot.storage.database import SMALL_CACHE
from bot.storage.faults import DatabaseTooNew, NotOurDatabase, StorageFault, faults_as_refusals
from bot.storage.schema import IDENTITY, check_identity
from engine.statements import Refusal

log = logging.getLogger(__name__)

_STAMP = "%Y%m%d-%H%M%S"
_BUSY_SECONDS = 2


@dataclass
class NoDatabaseFile(Refusal):
    file: str


@dataclass
class BackupExists(Refusal):
    file: str


@dataclass
class BackupNotWritten(Refusal):
    file: str
    cause: str


@dataclass
class BackupUnusable(Refusal):
    file: str
    # missing, live, newer or damaged
    problem: str


class Backups:
    def __init__(self, config: Config, clock: Clock) -> None:
        self._database = config.database.path
        self._settings = config.backups
        self._clock = clock
        self._automatic_name = rf"{re.escape(self._database.stem)}-(\d{{8}}-\d{{6}})\.db"
        self.folder = config.backups.folder or self._database.parent / "backups"

    def automatic(self) -> dict[datetime, Path]:
        """Lists the automatic backups, oldest first. Only these are rotated."""
        return {
            datetime.strptime(found[1], _STAMP).replace(tzinfo=UTC): file
            for file in sorted(self.folder.glob("*.db"))
            if (found := re.fullmatch(self._automatic_name, file.name))
        }

    def make(self, target: Path | None = None) -> Path:
        if not self._database.is_file():
            raise NoDatabaseFile(str(self._database))
        if target is None or target.is_dir():
            return self._save((target or self.folder) / self._name("-manual"))
        return self._save(target)

    async def before_migration(self, version: int) -> None:
        target = self.folder / self._name(f"-format-{version}")
        log.info("Backed up to %s before upgrading", await asyncio.to_thread(self._save, target))

    async def make_if_due(self) -> None:
        every, now = timedelta(hours=self._settings.every_hours), self._clock.now()
        # A backup dated in the future, by a wrong clock, must not stop new ones being made.
        made = {at: file for at, file in self.automatic().items() if at <= now}
        if not every or (made and now - max(made) < every):
            return
        newest = await asyncio.to_thread(self._save, self.folder / self._name())
        log.info("Backed up to %s", newest)
        # Old backups go only now, so that a damaged database never pushes out its good copies.
        surplus = [*made.values(), newest][: -self._settings.keep]
        # Left by a crash, these would hold personal data long after the backups of their day.
        abandoned = re.compile(rf"{self._automatic_name}\.\w+\.unfinished.*")
        surplus += (file for file in self.folder.iterdir() if abandoned.fullmatch(file.name))
        for file in surplus:
            file.unlink(missing_ok=True)

    def restore(self, backup: Path) -> Path | None:
        """Returns where the replaced database is kept, if there was one."""
        live = self._database.resolve()
        if not backup.is_file():
            raise BackupUnusable(str(backup), "missing")
        if live.exists() and backup.samefile(live):
            raise BackupUnusable(str(backup), "live")
        _require_usable(backup)
        kept = live.with_name(self._name("-replaced"))
        with _checked_copy(backup, live) as copy:
            _require_free(kept, live)
            _settle(live)
            # The old log leaves with its file: SQLite would replay it into the restored one.
            for suffix in "-wal", "":
                if (old := Path(f"{live}{suffix}")).exists():
                    old.rename(f"{kept}{suffix}")
            Path(f"{live}-shm").unlink(missing_ok=True)
            copy.replace(live)
        return kept if kept.exists() else None

    def _name(self, kind: str = "") -> str:
        return f"{self._database.stem}{kind}-{self._clock.now():{_STAMP}}.db"

    def _save(self, target: Path) -> Path:
        _require_free(target, self._database)
        with _checked_copy(self._database, target) as copy:
            copy.replace(target)
        return target


def examine(path: Path, mode: str = "rw") -> int:
    """Reads a whole database and returns its format. Refuses one that cannot be relied on."""
    with faults_as_refusals, _connect(path, mode) as connection:
        version = check_identity(connection.execute(IDENTITY).fetchone())
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise StorageFault("damaged")
    return version


@contextmanager
def _connect(path: Path, mode: str = "rw") -> Iterator[sqlite3.Connection]:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    connection = sqlite3.connect(address, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
    with closing(connection):
        connection.execute(SMALL_CACHE)
        yield connection


def _require_usable(backup: Path) -> None:
    try:
        # To SQLite an empty file is a sound database, of format 0.
        if examine(backup, "ro"):
            return
    except DatabaseTooNew:
        raise BackupUnusable(str(backup), "newer") from None
    except (NotOurDatabase, StorageFault):
        pass
    raise BackupUnusable(str(backup), "damaged")


def _require_free(target: Path, live: Path) -> None:
    own = {f"{live.resolve()}{suffix}" for suffix in ("-wal", "-shm", "-journal", ".lock")}
    if os.path.lexists(target) or os.path.realpath(target) in own:
        raise BackupExists(str(target))


def _settle(live: Path) -> None:
    """Checkpoints the write-ahead log, and refuses while another program has the file open."""
    try:
        with faults_as_refusals, _connect(live) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except StorageFault as fault:
        # A missing or damaged file is the very reason to restore.
        if fault.fault == "locked":
            raise


@contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[Path]:
    """Makes a checked copy beside `target` that only its owner can read, ready to be renamed."""
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(".unfinished", f"{target.name}.", target.parent)
        os.close(descriptor)
        copy = Path(name)
        try:
            with faults_as_refusals, _connect(source) as original, _connect(copy) as duplicate:
                # Takes the read lock first, as `backup` would wait for it without end.
                original.execute("BEGIN")
                check_identity(original.execute(IDENTITY).fetchone())
                original.backup(duplicate)
                # One file, which can be read where nothing may be written.
                duplicate.execute("PRAGMA journal_mode=DELETE")
            examine(copy)
            yield copy
        finally:
            copy.unlink(missing_ok=True)
        _sync(target.parent)
    except OSError as error:
        raise BackupNotWritten(str(target), error.strerror or "") from None


def _sync(folder: Path) -> None:
    """Syncs the folder, without which a renamed file may not survive a power cut."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
