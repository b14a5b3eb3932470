"""A chat for `roundkeeper doctor --live`. It takes no updates, so a running bot is not upset."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram import Bot

from adapters.telegram.connection import open_bot
from adapters.telegram.faults import delivery_errors
from adapters.telegram.incoming import PLATFORM
from adapters.telegram.posting import Poster
from bot.chat.platform import Address, Permission
from bot.chat.replies import Message
from bot.runtime.clock import Clock


def chat_in(text: str) -> str | None:
    """The chat's id or @name, from either of them or from a link to a message in the chat."""
    text = text.strip()
    if link := re.fullmatch(r"(?:https?://)?t\.me/(?:c/([0-9]+)|(\w{4,32}))(?:/[0-9]+)*/?", text):
        # A link leaves out the part that marks a supergroup's id.
        return str(-(10**12) - int(link[1])) if link[1] else f"@{link[2]}"
    return text if re.fullmatch(r"-?[0-9]{1,16}|@\w{4,32}", text) else None


class ChatCheck:
    def __init__(self, bot: Bot, chat: str) -> None:
        self._bot = bot
        self._to = Address(PLATFORM, chat)
        self._poster = Poster(bot, Clock(), None, answers=True)

    async def missing(self) -> tuple[Permission, ...]:
        """Telegram names a missing right when it refuses a message, so nothing is asked first."""
        return ()

    async def send(self, message: Message) -> str:
        return str(await self._poster.send(self._to, message, []))

    async def edit(self, message_id: str, message: Message) -> None:
        await self._poster.edit(self._to, int(message_id), message)

    async def delete(self, message_id: str) -> None:
        with delivery_errors():
            await self._bot.delete_message(self._to.chat, int(message_id))


@asynccontextmanager
async def live_check(token: str, api_url: str | None, chat: str) -> AsyncIterator[ChatCheck]:
    async with open_bot(token, api_url) as bot:
        with delivery_errors():
            await bot.get_me()
        yield ChatCheck(bot, chat)
