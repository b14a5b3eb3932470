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
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.runtime.gc_tuning import collect_seldom
from bot.runtime.packing import pack, unpack
from bot.runtime.threads import in_thread, on_loop
from engine.statements import Refusal

Value = TypeVar("Value")

PROCESSES = 2
LIMIT_SECONDS = 120
# A new process takes about this long to be ready, and 100 MB.
_START_SECONDS = 2


@dataclass
class TookTooLong(Refusal):
    seconds: int


@dataclass
class ShuttingDown(Refusal):
    pass


class _Worker:
    """One process. It has a pool to itself, as ending one process breaks its whole pool."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, context, initializer=_follow_parent)
        self._pid = self._pool.submit(os.getpid)

    async def run(self, job: Callable[[], Value]) -> Value:
        packed = await in_thread(partial(pack, job))
        await asyncio.shield(asyncio.wrap_future(self._pid))
        answer = await asyncio.wrap_future(self._pool.submit(_run_packed, packed))
        value: Value = await in_thread(partial(unpack, answer))
        return value

    def end(self) -> None:
        # Until it has told its id it has been given no job, and ends by itself.
        if self._pid.done() and not self._pid.exception():
            for child in multiprocessing.active_children():
                if child.pid == self._pid.result():
                    child.kill()
        self._pool.shutdown(wait=False)


class Workers:
    """A thread for brief jobs. Long ones get a process, since a busy thread holds the
    interpreter's lock and would slow every other command."""

    def __init__(self, *, processes: bool) -> None:
        self._processes = processes
        self.limit_seconds: float = LIMIT_SECONDS
        self._places = asyncio.Semaphore(PROCESSES)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._freed = asyncio.Event()
        self._closed = False

    async def run(self, job: Callable[[], Value], *, long: bool, club: int = 0) -> Value:
        """A club's long jobs take turns, so it never has more than one of the processes."""
        if not (long and self._processes):
            return await in_thread(job)
        return await on_loop(self._in_turn(job, club))

    def close(self) -> None:
        """Ends the processes. Long jobs, under way or waiting, raise `ShuttingDown`."""
        self._closed = True
        for worker in *self._idle, *self._busy:
            worker.end()
        self._idle.clear()

    async def _in_turn(self, job: Callable[[], Value], club: int) -> Value:
        turn = self._turns.setdefault(club, asyncio.Lock())
        async with turn, self._places:
            # A worker may have been killed for reasons of its own, and jobs change nothing.
            with suppress(BrokenProcessPool):
                return await self._in_process(job, await self._free_worker())
            return await self._in_process(job, None)

    async def _free_worker(self) -> _Worker | None:
        """Waits a little for a busy worker, as most jobs end sooner than a process starts."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                while self._busy and not self._idle:
                    self._freed.clear()
                    await self._freed.wait()
        return self._idle.pop() if self._idle else None

    async def _in_process(self, job: Callable[[], Value], worker: _Worker | None) -> Value:
        if self._closed:
            raise ShuttingDown
        worker = worker or _Worker()
        self._busy.add(worker)
        usable = True
        try:
            async with asyncio.timeout(self.limit_seconds):
                return await worker.run(job)
        # A pool that is broken, or shut down, raises a RuntimeError.
        except (TimeoutError, asyncio.CancelledError, RuntimeError) as error:
            usable = False
            if isinstance(error, TimeoutError):
                raise TookTooLong(round(self.limit_seconds)) from None
            if self._closed and isinstance(error, RuntimeError):
                raise ShuttingDown from None
            raise
        finally:
            self._busy.remove(worker)
            self._freed.set()
            # One idle worker is enough to keep.
            if usable and not (self._closed or self._idle):
                self._idle.append(worker)
            else:
                worker.end()


def _run_packed(job: bytes) -> bytes:
    return pack(unpack(job)())


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends with it even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    if sys.platform != "win32":
        # On a small machine, everyone's commands come before one club's long job.
        os.nice(5)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
