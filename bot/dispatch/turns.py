"""A club's commands take turns, but one that only looks something up does not wait long."""

import asyncio
from collections.abc import Mapping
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

    async def take(self, club: int, *, look_up: bool) -> asyncio.Lock:
        """Returns the lock that is now held. The caller releases it; so may slow work, briefly."""
        # A lock is kept only while somebody holds it or waits for it.
        if (lock := self._locks.get(club)) is None:
            lock = self._locks[club] = asyncio.Lock()
        elif look_up:
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    await lock.acquire()
                return lock
            except TimeoutError:
                lock = self._side_locks.setdefault(club, asyncio.Lock())
        await lock.acquire()
        return lock
