"""A club's commands take turns, but one that only looks something up does not wait long."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

# A commit takes a few milliseconds. One that takes longer is large, or the database is locked.
_PATIENCE_SECONDS = 0.1
_LOOK_UPS = frozenset(
    (
        *("status", "standings", "pairings", "why", "history", "help", "rounds", "export"),
        *("profile", "ratings", "tournaments", "desk"),
    )
)
# These show something when they are given nothing but a tournament.
_LISTINGS = frozenset(("me", "settings", "schedule", "members", "season", "prizes", "club"))


def is_look_up(command: str, values: Mapping[str, object]) -> bool:
    """Whether the command is likely to change nothing. If it does, its commit is still checked."""
    return command in _LOOK_UPS or (command in _LISTINGS and values.keys() <= {"tournament"})


class Turns:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        # Look-ups that go ahead take turns with each other, or one club could fill every thread.
        self._side_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, club: int, *, look_up: bool) -> AsyncIterator[asyncio.Lock]:
        """Yields the lock that is held, which slow work may release for a while."""
        # A lock is kept only while somebody holds it or waits for it.
        may_wait = club in self._locks
        lock = self._locks.setdefault(club, asyncio.Lock())
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS if look_up and may_wait else None):
                await lock.acquire()
        except TimeoutError:
            lock = self._side_locks.setdefault(club, asyncio.Lock())
            await lock.acquire()
        try:
            yield lock
        finally:
            lock.release()
