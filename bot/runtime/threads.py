"""Moves a coroutine's own code to a thread, once it turns out to have much to do.

Any command can meet a tournament of 100,000 games, so no command looks after this itself. It is
run through `movable`, and the store calls `leave_loop` when it hands out something large. From
there the code between two awaits runs in a thread. What is shared between commands (the database,
the caches, locks, the network) is reached through `on_loop`, and so stays on the event loop.
"""

import asyncio
import threading
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

Value = TypeVar("Value")

# asyncio's own pool has only a few threads, which a few large clubs would fill.
_POOL = ThreadPoolExecutor(64, "roundkeeper")


@dataclass
class _Run:
    in_thread: bool = False
    # It is on the loop and inside `on_loop`, so it must not move.
    pinned: bool = False


class _Current(threading.local):
    # Set only while the code of a movable coroutine is running on this thread.
    run: _Run | None = None


@dataclass(slots=True)
class _ForTheLoop:
    awaitable: Awaitable[Any]


@dataclass(slots=True)
class _Returned:
    value: Any


_current = _Current()


async def in_thread(job: Callable[[], Value]) -> Value:
    """Runs a blocking function. Unlike `asyncio.to_thread`, it may be awaited off the loop."""

    async def hand_over() -> Value:
        return await asyncio.get_running_loop().run_in_executor(_POOL, job)

    return await on_loop(hand_over())


async def on_loop(work: Coroutine[Any, Any, Value]) -> Value:
    """Awaits the coroutine on the event loop, wherever the caller is running."""
    run = _current.run
    if run is None or run.pinned:
        return await work
    if run.in_thread:
        value: Value = await _suspend(_ForTheLoop(work))
        return value
    run.pinned = True
    try:
        return await work
    finally:
        run.pinned = False


async def leave_loop() -> None:
    """Has the rest of the surrounding `movable` run in a thread. Elsewhere it does nothing."""
    if (run := _current.run) and not (run.in_thread or run.pinned):
        run.in_thread = True
        await _suspend(None)


async def movable(work: Coroutine[Any, Any, Value], *, large: bool = False) -> Value:
    """Awaits a coroutine that may call `leave_loop`. With `large` it starts in a thread."""
    if _current.run and not _current.run.pinned:
        if large:
            await leave_loop()
        return await work
    run, resume = _Run(large), partial(work.send, None)
    while True:
        step = partial(_step, run, resume)
        reached = await _to_the_end(step) if run.in_thread else step()
        if isinstance(reached, _Returned):
            value: Value = reached.value
            return value
        try:
            awaited = reached.awaitable if isinstance(reached, _ForTheLoop) else _suspend(reached)
            resume = partial(work.send, await awaited)
        except GeneratorExit:
            raise
        except BaseException as error:
            resume = partial(work.throw, error)


def _step(run: _Run, resume: Callable[[], object]) -> object:
    """Runs the coroutine up to its next wait, and returns what it waits for."""
    outer, _current.run = _current.run, run
    try:
        return resume()
    except StopIteration as end:
        return _Returned(end.value)
    finally:
        _current.run = outer


async def _to_the_end(step: Callable[[], object]) -> object:
    """Runs a step in a thread. That cannot be interrupted, so a cancellation is put off."""
    future = asyncio.get_running_loop().run_in_executor(_POOL, step)
    task, cancelled = asyncio.current_task(), False
    while not future.done():
        try:
            await asyncio.wait([future])
        except asyncio.CancelledError:
            cancelled = True
    if cancelled and task:
        task.uncancel()
        task.cancel()
    return future.result()


@types.coroutine
def _suspend(waiting_for: object) -> Generator[object, Any, Any]:
    return (yield waiting_for)
