"""Runs the jobs that are due: one at a time within a club, and clubs side by side."""

import asyncio
import logging
from datetime import timedelta
from functools import partial

from bot.dispatch.dispatcher import Dispatcher
from bot.model.agenda import agenda
from bot.runtime.workers import ShuttingDown
from bot.storage import jobs
from bot.storage.database import Conflict, StorageFault
from bot.storage.store import Changes
from bot.views import autopilot, notices
from bot.work.autopilot import is_stale
from bot.work.event_autopilot import run_job
from bot.work.services import Services
from bot.work.unit_of_work import UnitOfWork
from engine.decisions.rounds import TooFewCheckedIn, TooFewPlayers
from engine.statements import Refusal

log = logging.getLogger(__name__)

_AFTER_A_FAULT = timedelta(minutes=5)
# Without this wait, the round would start as soon as the first two players turned up.
_TIME_TO_GATHER = timedelta(minutes=10)


class Scheduler:
    def __init__(self, services: Services, dispatcher: Dispatcher) -> None:
        self._services = services
        self._database = services.store.database
        self._dispatcher = dispatcher
        self._running: dict[int, asyncio.Task[None]] = {}
        # Clubs to look at again, as something changed after their task last looked.
        self._changed: set[int] = set()
        dispatcher.listeners.append(self._on_commit)

    async def resume(self) -> None:
        for club in await jobs.clubs_with_work(self._database, self._services.clock.now()):
            self.wake(club)

    def wake(self, club: int) -> None:
        self._changed.add(club)
        if club not in self._running:
            self._running[club] = asyncio.create_task(self._run(club))

    async def flush(self) -> None:
        """Returns once nothing is left running."""
        while self._running:
            await asyncio.wait(list(self._running.values()))

    async def close(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._running.clear()

    def _on_commit(self, changes: Changes) -> None:
        for club in changes.autopilot_clubs:
            self.wake(club)

    async def _run(self, club: int) -> None:
        try:
            while club in self._changed:
                self._changed.discard(club)
                while await jobs.first_due(self._database, club, self._services.clock.now()):
                    await self._dispatcher.act(club, _next_job)
        except ShuttingDown:
            log.info("The autopilot of club %d goes on after the restart", club)
        except Exception:
            # The job is still due, so the next tick comes back to it.
            log.exception("The autopilot of club %d could not go on", club)
        finally:
            del self._running[club]


async def _next_job(work: UnitOfWork) -> None:
    """The job's outcome and the mark that it ran are one transaction."""
    store = work.services.store
    # Read again now that the club's lock is held: a command may have come in between.
    found = await jobs.first_due(store.database, work.club.id, work.now)
    if found is None:
        return
    job, told = found
    tournament = await work.load(job.tournament)
    # An event's sections have its autopilot too, and do the work.
    due = None if work.club.sections_of(tournament.id) else agenda(tournament).get(job)
    if due is None or is_stale(tournament, job, due, work.now):
        work.changes.statements.append(jobs.close(job, None))
        return
    try:
        work.changes.statements.append(jobs.close(job, work.now))
        await run_job(work, tournament, job)
        return
    except (Conflict, StorageFault, ShuttingDown):
        raise
    except Refusal as refusal:
        gathering = isinstance(refusal, TooFewPlayers | TooFewCheckedIn)
        mark = jobs.hold(job, _TIME_TO_GATHER if gathering else timedelta())
        wording = partial(autopilot.blocked, tournament=tournament, job=job, refusal=refusal)
    except Exception:
        log.exception("%s failed", job)
        mark = jobs.retry(job, work.now + _AFTER_A_FAULT)
        wording = partial(
            notices.plain, tournament=tournament, key="autopilot-fault", round=job.round
        )
    work.changes = Changes([mark])
    if (await work.load(job.tournament)).log.head != tournament.log.head:
        raise Conflict("what held the job up may have been settled meanwhile")
    if not told:
        work.mail.tell_organisers(tournament, wording)
