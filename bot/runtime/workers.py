"""Slow work, off the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

Value = TypeVar("Value")


class Workers:
    """A thread for brief jobs. Long ones get a process, since a busy thread holds the
    interpreter's lock and would slow every other command."""

    def __init__(self, *, processes: bool) -> None:
        self._processes = processes
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[], Value], *, long: bool) -> Value:
        if not (long and self._processes):
            return await asyncio.to_thread(job)
        try:
            return await self._in_process(job)
        except BrokenProcessPool:
            # A worker may have been killed for reasons of its own, and jobs change nothing.
            return await self._in_process(job)

    async def _in_process(self, job: Callable[[], Value]) -> Value:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(2, context, initializer=_follow_parent)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenProcessPool:
            # Another job may have replaced the pool already.
            if pool is self._pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends with it even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # On a small machine, everyone's commands come before one club's long job.
        os.nice(5)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
