import asyncio
import os
import signal
import time
from functools import partial

import pytest

from bot.runtime.workers import ShuttingDown, TookTooLong, Workers

ENDLESS = partial(time.sleep, 3600)


async def test_a_job_succeeds_after_an_idle_worker_was_killed():
    workers = Workers(processes=True)
    try:
        killed = await workers.run(os.getpid, long=True)
        os.kill(killed, signal.SIGTERM)

        assert await workers.run(os.getpid, long=True) != killed
    finally:
        workers.close()


async def test_one_club_leaves_a_worker_for_the_others_and_is_stopped_at_shutdown():
    workers = Workers(processes=True)
    try:
        await workers.run(os.getpid, long=True, club=1)
        stuck = [asyncio.create_task(workers.run(ENDLESS, long=True, club=1)) for _ in range(3)]

        assert await workers.run(partial(pow, 2, 3), long=True, club=2) == 8
    finally:
        workers.close()
    ends = await asyncio.gather(*stuck, return_exceptions=True)
    assert [type(end) for end in ends] == [ShuttingDown] * 3


async def test_a_job_past_its_time_is_refused_and_the_next_gets_a_new_process():
    workers = Workers(processes=True)
    try:
        first = await workers.run(os.getpid, long=True)
        workers.limit_seconds = 0.01
        with pytest.raises(TookTooLong):
            await workers.run(ENDLESS, long=True)
        workers.limit_seconds = 60

        assert await workers.run(os.getpid, long=True) != first
    finally:
        workers.close()


async def test_brief_jobs_of_several_clubs_share_one_process(monkeypatch):
    monkeypatch.setattr("bot.runtime.workers._START_SECONDS", 60)
    workers = Workers(processes=True)
    try:
        jobs = (workers.run(os.getpid, long=True, club=club) for club in range(5))

        assert len(set(await asyncio.gather(*jobs))) == 1
    finally:
        workers.close()
