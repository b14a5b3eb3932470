"""A club's commands take turns, but one that only looks something up does not wait long."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping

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
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        # Look-ups that go ahead take turns with each other, or one club could fill every thread.
        self._side_locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        # Between two holders a lock is not `locked`, however long its queue is.
        self._waiting: defaultdict[int, int] = defaultdict(int)

    async def take(self, club: int, *, look_up: bool) -> asyncio.Lock:
        """Returns the lock that is now held. The caller releases it; so may slow work, briefly."""
        lock = self._locks[club]
        if look_up and (lock.locked() or self._waiting[club]):
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    return await self._in_turn(club, lock)
            except TimeoutError:
                lock = self._side_locks[club]
        return await self._in_turn(club, lock)

    async def _in_turn(self, club: int, lock: asyncio.Lock) -> asyncio.Lock:
        self._waiting[club] += 1
        try:
            await lock.acquire()
        finally:
            self._waiting[club] -= 1
        return lock
