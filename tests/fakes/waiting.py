"""Waiting for something to happen, without sleeping or polling.

A fake calls `changed` when it has seen something, and every waiter then looks again. A time limit
only decides when a test that is stuck gives up.
"""

import asyncio
from contextlib import suppress

from adapters.discord.answer import Answer
from adapters.telegram.dispatch import Dispatcher
from adapters.telegram.lanes import Lanes

_waiters = set()


def changed():
    for waiter in _waiters:
        waiter.set()


async def happens(condition, seconds):
    """Returns the first true value of `condition()`, or its false one when the time is up."""
    waiter = asyncio.Event()
    _waiters.add(waiter)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (value := condition()):
                    waiter.clear()
                    await waiter.wait()
                return value
        return condition()
    finally:
        _waiters.discard(waiter)


async def let_others_run():
    """For showing that something does not happen: gives every ready task many turns."""
    for _ in range(100):
        await asyncio.sleep(0)


async def discord_answers():
    """Returns once an adapter in this process has sent every answer that it has begun."""
    while tasks := _tasks_running(Answer.give):
        await asyncio.wait(tasks)


async def telegram_answers():
    """The same for Telegram, but it does not wait for commands that the core is still handling."""
    while tasks := [task for task in _tasks_running(Lanes._run) if not _is_handling(task)]:
        await asyncio.wait(tasks)


def _tasks_running(function):
    tasks = asyncio.all_tasks()
    return [t for t in tasks if getattr(t.get_coro(), "cr_code", None) is function.__code__]


def _is_handling(task):
    work = task.get_coro().cr_frame.f_locals["work"]
    return getattr(getattr(work, "func", None), "__func__", None) is Dispatcher._handle
