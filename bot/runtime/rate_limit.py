"""Limits on how often a thing is done. `RateLimit` refuses, and `Pace` waits.

Both go by the monotonic clock, so setting the computer's time back locks nobody out.
"""

from collections import deque
from collections.abc import Hashable

from bot.runtime.clock import Clock

_SWEEP_AT = 50_000


class RateLimit:
    """Allows each account a `burst`, and then one more every `seconds`."""

    def __init__(self, clock: Clock, burst: int, seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        self._slack = (burst - 1) * seconds
        # When each account's allowance will be whole again.
        self._rested_at: dict[Hashable, float] = {}

    def allows(self, who: Hashable) -> bool:
        now = self._clock.monotonic()
        return self._rested_at.get(who, now) <= now + self._slack

    def try_acquire(self, who: Hashable) -> bool:
        """Uses one up, if there is one."""
        if not self.allows(who):
            return False
        now = self._clock.monotonic()
        if len(self._rested_at) >= _SWEEP_AT:
            self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}
        self._rested_at[who] = max(self._rested_at.get(who, now), now) + self._seconds
        return True


class Pace:
    """Spaces out calls to a platform, in the order in which they ask.

    Each of `limits` is a count and a number of seconds: at most so many calls in any such time.
    """

    def __init__(self, clock: Clock, *limits: tuple[int, float]) -> None:
        self._clock = clock
        self._limits = limits
        self._booked: deque[float] = deque(maxlen=max(count for count, _ in limits))
        self._busy_until = float("-inf")

    async def wait_turn(self, calls: int = 1) -> None:
        now, booked = self._clock.monotonic(), self._booked
        free = (booked[-count] + seconds for count, seconds in self._limits if len(booked) >= count)
        turn = self._busy_until = max(now, self._busy_until, *free)
        booked.extend([turn] * calls)
        if turn > now:
            await self._clock.sleep(turn - now)

    def seconds_until_fewer(self, count: int, seconds: float) -> float:
        """How long it is until the last `seconds` hold fewer than `count` calls."""
        if len(self._booked) < count:
            return 0
        return max(0, self._booked[-count] + seconds - self._clock.monotonic())

    def hold(self, seconds: float) -> None:
        """Gives no new turn for this long."""
        self._busy_until = max(self._busy_until, self._clock.monotonic() + seconds)

    def is_idle(self) -> bool:
        """Whether the earlier calls can no longer delay a new one."""
        longest = max(seconds for _, seconds in self._limits)
        return self._busy_until + longest <= self._clock.monotonic()
