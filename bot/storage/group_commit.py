"""In a rush, the changes of a moment share one transaction.

Waking the writer's thread and waiting for the disk cost more than a result's own rows do. At other
times no change is kept waiting.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from bot.storage.faults import StorageFault

Change = TypeVar("Change")

GATHER_SECONDS = 0.025
# A rush begins with this many changes under way at once, and ends after some groups with fewer.
_CROWD, _GROUPS_AFTER_A_CROWD = 3, 5


class GroupCommit(Generic[Change]):
    """`write` stores all the changes that it is given, or none. Their order must not matter."""

    def __init__(self, write: Callable[[Sequence[Change]], Awaitable[None]]) -> None:
        self._write = write
        self._under_way = 0
        self._groups_left = 0
        # Each future says whether its change was stored with the group.
        self._gathered: dict[asyncio.Future[bool], Change] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def is_gathering(self) -> bool:
        return bool(self._gathered)

    async def commit(self, change: Change) -> None:
        """Returns once the change is on the disk."""
        self._under_way += 1
        if self._under_way >= _CROWD:
            self._groups_left = _GROUPS_AFTER_A_CROWD
        try:
            if not (self._groups_left and await self._join(change)):
                await self._write([change])
        finally:
            self._under_way -= 1

    def _join(self, change: Change) -> asyncio.Future[bool]:
        if not self._gathered:
            # The group has a task of its own, so that no caller's cancellation reaches the others.
            task = asyncio.create_task(self._write_soon())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.remove)
        stored: asyncio.Future[bool] = asyncio.Future()
        self._gathered[stored] = change
        return stored

    async def _write_soon(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        group = {stored: each for stored, each in self._gathered.items() if not stored.cancelled()}
        self._gathered = {}
        self._groups_left = max(self._groups_left - 1, 0)
        fault, written = None, False
        try:
            if group:
                await self._write([*group.values()])
            written = True
        except StorageFault as error:
            fault = error
        except Exception:
            # Any one of them may be the cause. Each now tries alone, and meets its own error.
            pass
        for stored in group:
            if stored.cancelled():
                continue
            if fault:
                stored.set_exception(fault)
            else:
                stored.set_result(written)
