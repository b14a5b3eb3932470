import asyncio

import pytest

from adapters.telegram.pacing import Pacer
from bot.chat.platform import RetryLater
from bot.chat.replies import Message
from tests.adapters.telegram.rig import address, serving


async def turns(clock, chats, private):
    pacer, start, times = Pacer(clock), clock.now(), []
    for chat in chats:
        await pacer.wait_turn(chat, private, 1)
        times.append((clock.now() - start).total_seconds())
    return times


async def test_a_group_gets_one_a_second_and_twenty_a_minute(clock):
    assert await turns(clock, ["-1"] * 41, False) == [*range(20), *range(60, 80), 120]


async def test_a_private_chat_gets_one_a_second(clock):
    assert await turns(clock, ["1"] * 70, True) == list(range(70))


async def test_all_chats_together_get_thirty_a_second(clock):
    assert await turns(clock, map(str, range(61)), True) == [0] * 30 + [1] * 30 + [2]


async def test_posts_leave_room_for_answers_but_are_not_kept_waiting_for_long(clock):
    pacer = Pacer(clock)
    for chat in range(26):
        await pacer.wait_turn(str(chat), True, 1, is_answer=False)
    await pacer.wait_turn("tapped", True, 1)
    assert clock.sleeps == []

    await pacer.wait_turn("one more post", True, 1, is_answer=False)
    assert clock.sleeps == [0.25]


async def test_one_chats_queue_delays_no_other(clock):
    pacer = Pacer(clock)
    clock.running.clear()
    queue = asyncio.gather(*(pacer.wait_turn("-1", False, 1) for _ in range(50)))
    await asyncio.sleep(0)

    await asyncio.wait_for(pacer.wait_turn("-2", False, 1), 5)

    assert len(clock.sleeps) == 49
    clock.running.set()
    await queue


@pytest.mark.parametrize(("paced", "sleeps"), [(None, []), (True, [1, 30])])
async def test_a_loopback_server_is_paced_on_request(telegram, core, clock, club, paced, sleeps):
    async with serving(telegram, core, clock, paced=paced) as (adapter, _):
        await adapter.send(address(club), Message(("One",)), "1")
        telegram.rate_limit("send", 30)
        with pytest.raises(RetryLater):
            await adapter.send(address(club), Message(("Two",)), "2")
        await adapter.send(address(club), Message(("Two",)), "2")

    assert clock.sleeps == sleeps
