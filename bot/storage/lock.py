"""Lets one `run` or `restore` use a database at a time. The lock ends with its process."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from bot.storage.database import StorageFault
from engine.statements import Refusal


@dataclass
class AlreadyRunning(Refusal):
    file: str


@contextmanager
def exclusive_lock(database: Path) -> Iterator[None]:
    lock = FileLock(f"{database.resolve()}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise AlreadyRunning(str(database)) from None
    except OSError:
        raise StorageFault("read-only") from None
    try:
        yield
    finally:
        lock.release()
