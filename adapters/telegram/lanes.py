"""Background work that keeps its order within a lane and runs side by side across lanes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

log = logging.getLogger(__name__)

LaneJob = Callable[[], Awaitable[None]]


class Lanes:
    def __init__(self) -> None:
        self._last: dict[Hashable, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, lane: Hashable, work: LaneJob) -> asyncio.Task[None]:
        task = asyncio.create_task(self._run(lane, self._last.get(lane), work))
        self._last[lane] = task
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def finish(self, seconds: float | None = None) -> None:
        """Waits for the work under way, and cancels what is left when the time is up."""
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=seconds)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, lane: Hashable, before: asyncio.Task[None] | None, work: LaneJob) -> None:
        try:
            if before:
                await asyncio.wait([before])
            await work()
        except Exception:
            log.exception("A Telegram update could not be dealt with")
        finally:
            if self._last.get(lane) is asyncio.current_task():
                del self._last[lane]
