import asyncio
import threading

import pytest

from bot.runtime.threads import in_thread, leave_loop, movable, on_loop


async def is_on_loop():
    return threading.current_thread() is threading.main_thread()


async def test_work_leaves_the_loop_and_comes_back_only_for_what_is_shared():
    async def shared():
        await leave_loop()
        await asyncio.sleep(0.001)
        return await is_on_loop()

    async def work():
        before = await is_on_loop(), await shared_first()
        await leave_loop()
        return *before, await is_on_loop(), await on_loop(shared()), await is_on_loop()

    async def shared_first():
        return await on_loop(shared())

    assert await movable(work()) == (True, True, False, True, False)
    assert await work() == (True,) * 5


async def test_errors_cross_in_both_directions():
    async def work():
        try:
            await in_thread(lambda: 1 / 0)
        except ZeroDivisionError as error:
            raise LookupError("passed on") from error

    with pytest.raises(LookupError, match="passed on"):
        await movable(work(), large=True)


async def test_cancelled_work_ends_its_step_and_tidies_up():
    busy, go_on, done = threading.Event(), threading.Event(), []

    async def work():
        try:
            busy.set()
            go_on.wait()
            await on_loop(asyncio.Event().wait())
        finally:
            done.append(await on_loop(is_on_loop()))

    task = asyncio.create_task(movable(work(), large=True))
    await in_thread(busy.wait)
    task.cancel()
    await asyncio.sleep(0)
    go_on.set()
    await asyncio.wait([task])

    assert (task.cancelled(), done) == (True, [True])
