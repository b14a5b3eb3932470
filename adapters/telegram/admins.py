"""Who administers a group."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from telegram import Bot, ChatMember

from adapters.telegram.faults import delivery_errors
from bot.chat.platform import ChatMoved, DeliveryError, RetryLater
from bot.runtime.clock import Clock

FRESH_SECONDS = 30.0
# While Telegram is at fault, organisers keep their rights for this long.
TRUSTED_SECONDS = 600.0
# Every command in the group waits for the answer, so a failure is not repeated at once.
ASK_AGAIN_SECONDS = 5.0
ANSWER_SECONDS = 3.0

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Group:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    admins: frozenset[str] | None = None
    learnt: float | None = None
    next_look: float | None = None


class Admins:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        self._groups: defaultdict[str, _Group] = defaultdict(_Group)

    async def includes(self, chat_id: str, user_id: str) -> bool | None:
        group = self._groups[chat_id]
        async with group.lock:
            if group.next_look is None or self._clock.monotonic() >= group.next_look:
                await self._refresh(chat_id, group)
        return None if group.admins is None else user_id in group.admins

    async def look_up(self, chat_id: str, user_id: str) -> ChatMember | None:
        """Telegram promises an answer only to a bot that is an administrator itself."""
        with suppress(DeliveryError), delivery_errors():
            return await self._bot.get_chat_member(
                chat_id, int(user_id), read_timeout=ANSWER_SECONDS, connect_timeout=ANSWER_SECONDS
            )
        return None

    async def is_hidden_admin(self, chat_id: str, user_id: str) -> bool | None:
        """Asks about somebody whom the list leaves out. None if Telegram does not say."""
        member = await self.look_up(chat_id, user_id)
        if member and member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER):
            return True
        # Whoever has just pressed a button has not left, whatever Telegram says.
        return None if member is None or member.status == ChatMember.LEFT else False

    async def _refresh(self, chat_id: str, group: _Group) -> None:
        try:
            group.admins = await self._fetch(chat_id)
        except DeliveryError as failure:
            log.warning("No list of administrators for Telegram chat %s: %s", chat_id, failure)
            now = self._clock.monotonic()
            recent = group.learnt is not None and now - group.learnt < TRUSTED_SECONDS
            if not (recent and isinstance(failure, RetryLater)):
                group.admins = None
            group.next_look = now + ASK_AGAIN_SECONDS
        else:
            group.learnt = self._clock.monotonic()
            group.next_look = group.learnt + FRESH_SECONDS

    async def _fetch(self, chat_id: str) -> frozenset[str]:
        # Unlike getChatMember, this works for a bot that is no administrator itself.
        try:
            with delivery_errors():
                members = await self._bot.get_chat_administrators(
                    chat_id, read_timeout=ANSWER_SECONDS, connect_timeout=ANSWER_SECONDS
                )
        except ChatMoved as moved:
            return await self._fetch(moved.new_id)
        return frozenset(str(member.user.id) for member in members)
