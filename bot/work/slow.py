"""Slow steps of a piece of work, during which the club's other commands go on."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.model.tournament import Tournament
from bot.runtime.threads import on_loop
from bot.work.unit_of_work import UnitOfWork
from engine.tournament.settings import FormatName

Value = TypeVar("Value")

# Up to this many players times rounds, ranking is quicker than the way to a process, and the
# tournament keeps its standings until it changes.
_RANKED_AT_ONCE = 4000
# The usual tie-breaks of a Swiss are plain sums.
_SUMMED_AT_ONCE = 10_000
# Listing a player costs as much as this many of their rounds.
_ROUNDS_A_ROW = 5


@asynccontextmanager
async def unlocked(work: UnitOfWork) -> AsyncIterator[None]:
    """Releases the club's lock, if the work may. Should another command change what this work
    has read, its commit conflicts and it is done again."""
    if work.club_lock is None:
        yield
        return
    await on_loop(_release(work.club_lock))
    try:
        yield
    finally:
        await on_loop(_acquire(work.club_lock))


async def _release(lock: asyncio.Lock) -> None:
    lock.release()


async def _acquire(lock: asyncio.Lock) -> None:
    await asyncio.shield(lock.acquire())


async def let_others_run() -> None:
    """Call this between the steps of a long job on the event loop."""
    await asyncio.sleep(0)


async def offload(work: UnitOfWork, job: Callable[[], Value], *, long: bool) -> Value:
    """Runs a job off the event loop. A long one goes to a process, so it must be picklable."""
    if not long:
        return await work.services.workers.run(job, long=False)
    async with unlocked(work):
        return await work.services.workers.run(job, long=True, club=work.club.id)


async def ranked_view(
    work: UnitOfWork, tournament: Tournament, job: Callable[[Tournament], Value]
) -> Value:
    """Runs a picklable job that ranks the field: at once, or in a process if the field is large.

    The job may be given the tournament without its history, which is slow to hand over.
    """
    state = tournament.state
    is_usual = state.settings.format is FormatName.SWISS and state.settings.tiebreaks == "fide"
    most = _SUMMED_AT_ONCE if is_usual else _RANKED_AT_ONCE
    if len(state.players) * (state.round_number + _ROUNDS_A_ROW) <= most:
        return job(tournament)
    present = replace(tournament, log=tournament.log.without_history())
    return await offload(work, partial(job, present), long=True)
