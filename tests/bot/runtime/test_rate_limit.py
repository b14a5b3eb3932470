from datetime import timedelta

from bot.runtime.rate_limit import Pace, RateLimit
from tests.adapters.telegram.rig import HurriedClock
from tests.club import FakeClock


def test_a_burst_is_followed_by_one_at_a_time():
    clock = FakeClock()
    limit = RateLimit(clock, burst=2, seconds=10)

    assert [limit.try_acquire("Ada") for _ in range(3)] == [True, True, False]
    assert limit.try_acquire("Ben")
    clock.advance(seconds=10)
    assert [limit.try_acquire("Ada") for _ in range(2)] == [True, False]


async def test_a_pace_keeps_all_its_limits_and_a_hold():
    clock = HurriedClock()
    pace, start, turns = Pace(clock, (1, 1), (3, 10)), clock.monotonic(), []

    for number in range(6):
        if number == 5:
            pace.hold(30)
        await pace.wait_turn()
        turns.append(clock.monotonic() - start)

    assert turns == [0, 1, 2, 10, 11, 41]


async def test_a_clock_set_back_an_hour_locks_nobody_out(club):
    await club.say("Ada", "/help")

    club.clock.time -= timedelta(hours=1)

    reply = await club.app.handle(club.update("Ada", "/help"))
    assert reply.ok
