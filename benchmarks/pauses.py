"""Measures how long a piece of work keeps the event loop from everybody else."""

import asyncio
import multiprocessing
import time
from collections.abc import Awaitable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.runtime import gc_tuning

TARGET_PAUSE_SECONDS = 0.05


class Pauses(NamedTuple):
    # The loop's longest turn in its own thread's CPU time.
    own: float
    # The same by the clock, but at most the CPU time that the whole process used meanwhile. That
    # counts a thread that kept the interpreter's lock, and leaves out other programs.
    held: float
    clock: float
    # CPU time of the whole work, in this process and its workers.
    processor: float


def _processor_seconds() -> float:
    total = time.process_time()
    for child in multiprocessing.active_children():
        with suppress(OSError):
            total += int(Path(f"/proc/{child.pid}/schedstat").read_text().split()[0]) / 1e9
    return total


async def longest_pause(work: Awaitable[object]) -> Pauses:
    """Collects garbage every second meanwhile, as the bot does."""
    gc_tuning.collect_recent()
    started, collected = _processor_seconds(), time.monotonic()
    task, own, held, clock = asyncio.ensure_future(work), 0.0, 0.0, 0.0
    while not task.done():
        before = time.thread_time(), time.process_time(), time.monotonic()
        if before[2] > collected + 1:
            gc_tuning.collect_recent()
            collected = before[2]
        await asyncio.wait([task], timeout=0.005)
        elapsed = time.monotonic() - before[2]
        own = max(own, time.thread_time() - before[0])
        held = max(held, min(elapsed, time.process_time() - before[1]))
        clock = max(clock, elapsed)
    task.result()
    return Pauses(own, held, clock, _processor_seconds() - started)
