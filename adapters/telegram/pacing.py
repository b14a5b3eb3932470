"""Keeping within Telegram's flood limits: 1 message a second in a chat, 20 a minute in a group
and 30 a second in all."""

import asyncio

from bot.runtime.clock import Clock
from bot.runtime.rate_limit import Pace

MINUTE = 60.0
_IN_A_CHAT = (1, 1.0)
_IN_A_GROUP = (20, MINUTE)
_IN_ALL = (30, 1.0)
# A post lets answers go first once this much is used, but waits only so long, or it could starve.
_BUSY, _GIVING_WAY_SECONDS = (26, 1.0), 0.25


class Pacer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._overall = Pace(clock, _IN_ALL)
        self._chats: dict[str, Pace] = {}
        self._swept = clock.monotonic()
        self._giving_way = asyncio.Lock()

    async def wait_turn(
        self, chat: str, private: bool, messages: int, *, is_answer: bool = True
    ) -> None:
        self._forget_idle_chats()
        await self._pace(chat, private).wait_turn(messages)
        if not is_answer:
            async with self._giving_way:
                if wait := self._overall.seconds_until_fewer(*_BUSY):
                    await self._clock.sleep(min(wait, _GIVING_WAY_SECONDS))
        # Booked only now, or one chat's queue would use up everyone's turns.
        await self._overall.wait_turn(messages)

    def hold(self, chat: str, seconds: float) -> None:
        """Telegram has asked for a pause in this chat."""
        self._pace(chat, private=False).hold(seconds)

    def _pace(self, chat: str, private: bool) -> Pace:
        if chat not in self._chats:
            limits = [_IN_A_CHAT] if private else [_IN_A_CHAT, _IN_A_GROUP]
            self._chats[chat] = Pace(self._clock, *limits)
        return self._chats[chat]

    def _forget_idle_chats(self) -> None:
        now = self._clock.monotonic()
        if now - self._swept > MINUTE:
            self._swept = now
            self._chats = {chat: pace for chat, pace in self._chats.items() if not pace.is_idle()}
