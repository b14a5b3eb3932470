"""Telegram as a `Platform`."""

import logging

from telegram import Bot

from adapters.telegram.admins import Admins
from adapters.telegram.connection import TELEGRAM_API, api_root, open_bot
from adapters.telegram.dispatch import Dispatcher
from adapters.telegram.incoming import PLATFORM
from adapters.telegram.lanes import Lanes
from adapters.telegram.menus import publish_menus
from adapters.telegram.pacing import Pacer
from adapters.telegram.polling import Poller
from adapters.telegram.posting import Poster, report_shown
from bot.chat.platform import Address, CannotEdit, Core, RetryLater
from bot.chat.replies import Message
from bot.runtime.clock import Clock

# How often to look for new updates behind a slow command that the inbox could not take. Asked for
# the same offset again within half a second, Telegram gives only the first update.
PACED_RECHECK_SECONDS = 0.6
UNPACED_RECHECK_SECONDS = 0.02

log = logging.getLogger(__name__)


class TelegramAdapter:
    """`api_url` is the root of a Bot API server. Unless `paced` says otherwise, the flood limits
    are kept only at Telegram's own address."""

    name = PLATFORM
    mentions_notified = 5

    def __init__(
        self,
        core: Core,
        token: str,
        *,
        api_url: str | None = None,
        clock: Clock,
        paced: bool | None = None,
    ) -> None:
        self._core = core
        self._token = token
        self._api_url = api_url
        self._clock = clock
        self._paced = api_root(api_url) == TELEGRAM_API if paced is None else paced
        self._poster: Poster | None = None
        self._admins: Admins | None = None
        # By outbox key. Telegram has no idempotency key, so a retry must skip these parts itself.
        self._half_sent: dict[str, list[int]] = {}

    async def serve(self) -> None:
        async with open_bot(self._token, self._api_url) as bot:
            recheck = PACED_RECHECK_SECONDS if self._paced else UNPACED_RECHECK_SECONDS
            poller = Poller(bot, self._clock, recheck, self._core.inbox(PLATFORM))
            await poller.connect()
            log.info("Connected to Telegram as %s", bot.name)
            try:
                await self._take_updates(bot, poller)
            finally:
                self._poster = self._admins = None

    async def _take_updates(self, bot: Bot, poller: Poller) -> None:
        pacer = Pacer(self._clock) if self._paced else None
        self._poster = Poster(bot, self._clock, pacer, answers=False)
        answering = Poster(bot, self._clock, pacer, answers=True)
        self._admins = Admins(bot, self._clock)
        dispatcher = Dispatcher(self._core, answering, self._admins, self._clock)
        chores = Lanes()
        chores.add("menus", lambda: publish_menus(bot, self._core.menu(), self._clock))
        try:
            await poller.run(dispatcher.dispatch)
        finally:
            await chores.finish(0)
            await dispatcher.finish()
            await poller.confirm()

    async def send(self, to: Address, message: Message, key: str) -> str:
        sent = self._half_sent.pop(key, [])
        chat, _, number = message.follows.partition("/")
        reply_to = int(number) if chat == to.chat else None
        try:
            poster = self._connected()
            posted = await poster.send(to, message, sent, reply_to)
        except RetryLater:
            if sent:
                self._half_sent[key] = sent
            raise
        if message.desk:
            report_shown(self._core, poster, to, posted, message)
        return f"{to.chat}/{posted}"

    async def edit(self, to: Address, message_id: str, message: Message) -> None:
        chat, _, number = message_id.partition("/")
        if chat != to.chat:
            raise CannotEdit("the message was sent before the group became a supergroup")
        await self._connected().edit(to, int(number), message)

    async def is_admin(self, chat_id: str, user_id: str) -> bool | None:
        return await self._admins.includes(chat_id, user_id) if self._admins else None

    def _connected(self) -> Poster:
        if self._poster is None:
            raise RetryLater("not connected to Telegram")
        return self._poster
