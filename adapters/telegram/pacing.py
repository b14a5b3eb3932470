"""Keeping within Telegram's flood limits: 1 message a second in a chat, 20 a minute in a group
and 30 a second in all."""

from collections import deque

from bot.runtime.clock import Clock

MINUTE = 60.0


class _Limit:
    """At most `count` messages in any `seconds`. Times are booked ahead, first come first."""

    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._booked: deque[float] = deque(maxlen=count)

    def free_from(self) -> float:
        full = len(self._booked) == self._booked.maxlen
        return self._booked[0] + self._seconds if full else 0.0

    def book(self, when: float, messages: int) -> None:
        self._booked.extend([when] * messages)


class Pacer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._overall = _Limit(30, 1.0)
        self._chats: dict[str, list[_Limit]] = {}
        self._busy_until: dict[str, float] = {}
        self._swept = 0.0

    async def wait_turn(self, chat: str, private: bool, messages: int) -> None:
        self._forget_idle_chats()
        if chat not in self._chats:
            self._chats[chat] = [_Limit(1, 1.0)] + ([] if private else [_Limit(20, MINUTE)])
        turn = self._book(self._chats[chat], messages, self._busy_until.get(chat, 0.0))
        self._busy_until[chat] = turn
        await self._sleep_until(turn)
        # Booked only now, or one chat's queue would use up everyone's turns.
        await self._sleep_until(self._book([self._overall], messages, 0.0))

    def hold(self, chat: str, seconds: float) -> None:
        """Telegram has asked for a pause in this chat."""
        self._busy_until[chat] = max(self._busy_until.get(chat, 0.0), self._now() + seconds)

    def _book(self, limits: list[_Limit], messages: int, not_before: float) -> float:
        turn = max(self._now(), not_before, *(limit.free_from() for limit in limits))
        for limit in limits:
            limit.book(turn, messages)
        return turn

    async def _sleep_until(self, when: float) -> None:
        if (seconds := when - self._now()) > 0:
            await self._clock.sleep(seconds)

    def _forget_idle_chats(self) -> None:
        now = self._now()
        if now - self._swept > MINUTE:
            self._swept = now
            self._busy_until = {c: t for c, t in self._busy_until.items() if t > now - MINUTE}
            self._chats = {c: kept for c, kept in self._chats.items() if c in self._busy_until}

    def _now(self) -> float:
        return self._clock.now().timestamp()
