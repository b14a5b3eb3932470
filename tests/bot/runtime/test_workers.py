import os
import signal

from bot.runtime.workers import Workers


async def test_a_job_succeeds_after_an_idle_worker_was_killed():
    workers = Workers(processes=True)
    try:
        killed = await workers.run(os.getpid, long=True)
        os.kill(killed, signal.SIGTERM)

        assert await workers.run(os.getpid, long=True) != killed
    finally:
        workers.close()
