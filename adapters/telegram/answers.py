"""Shows the application's replies as messages, edits and toasts."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

import telegram
from telegram import CallbackQuery

from adapters.telegram.faults import with_retries
from adapters.telegram.formatting import toast_of
from adapters.telegram.lanes import LaneJob, Lanes
from adapters.telegram.moves import Moves
from adapters.telegram.posting import Poster, report_shown
from bot.chat.platform import (
    Address,
    CannotEdit,
    Chat,
    ChatMoved,
    Core,
    DeliveryError,
    Obstacle,
    Unreachable,
    Update,
)
from bot.chat.replies import Message, Reply
from bot.runtime.clock import Clock
from bot.text.markup import plain

# A toast fades in a moment. A longer text is an alert, which stays until it is dismissed.
GLANCE_CHARACTERS = 100
# A pressed button spins until its message appears, but no longer than this.
SPIN_SECONDS = 2.0
SHUTDOWN_SECONDS = 5.0

log = logging.getLogger(__name__)


class Answers:
    """Works in the background, so that a rate-limited chat holds up no command."""

    def __init__(self, core: Core, poster: Poster, moves: Moves, clock: Clock) -> None:
        self._core = core
        self._poster = poster
        self._moves = moves
        self._clock = clock
        self._lanes = Lanes()

    def greet(self, chat: Chat, language: str, message: Message) -> None:
        self._queue(chat, "", partial(self._post, chat, language, message, None))

    def to_command(self, update: Update, reply: Reply | None, message_id: int | None) -> None:
        if reply and not reply.announced:
            update = _in_language_of(reply, update)
            work = partial(self._post_all, update, reply.messages, message_id)
            self._queue(update.chat, update.sender.id, work)

    def to_press(
        self, press: CallbackQuery, update: Update, reply: Reply, message_id: int | None
    ) -> None:
        update = _in_language_of(reply, update)
        toast_only = reply.announced or (
            reply.private and not (update.chat.whispers or reply.replaces or _is_question(reply))
        )
        work: LaneJob | None = None
        if reply.replaces and message_id:
            work = partial(self._replace, update, reply.messages, message_id, _has_file(press))
        elif not toast_only:
            work = partial(self._post_all, update, reply.messages, None)
        shown = self._queue(update.chat, update.sender.id, work) if work else None
        text = plain(reply.toast) if toast_only or not update.chat.whispers else ""
        if toast_only and not text:
            text = "\n".join(message.text for message in reply.messages)
        if work and len(text) > GLANCE_CHARACTERS:
            text = ""
        alert = bool(text) and (not reply.ok or len(text) > GLANCE_CHARACTERS or "\n" in text)
        self._lanes.add(press.id, partial(self._toast, press, toast_of(text), alert, shown))

    def acknowledge(self, press: CallbackQuery) -> None:
        self._lanes.add(press.id, partial(self._toast, press, "", False, None))

    async def finish(self) -> None:
        await self._lanes.finish(SHUTDOWN_SECONDS)

    def _queue(self, chat: Chat, sender_id: str, work: LaneJob) -> asyncio.Task[None]:
        async def deliver() -> None:
            try:
                await work()
            except DeliveryError as failure:
                log.warning("An answer in Telegram chat %s was not delivered: %r", chat.id, failure)

        return self._lanes.add((chat.id, sender_id), deliver)

    async def _toast(
        self, press: CallbackQuery, text: str, alert: bool, shown: asyncio.Task[None] | None
    ) -> None:
        if shown:
            await asyncio.wait([shown], timeout=SPIN_SECONDS)
        try:
            await with_retries(partial(press.answer, text or None, alert), self._clock)
        except DeliveryError as failure:
            log.info("A Telegram press could not be answered: %s", failure)

    async def _replace(
        self, update: Update, messages: tuple[Message, ...], message_id: int, has_file: bool
    ) -> None:
        to = _address(update.chat)
        # Telegram cannot take a file out of a message.
        fits = bool(messages and (messages[0].files or not has_file))
        try:
            if fits and await self._edited(to, message_id, messages[0]):
                messages = messages[1:]
            else:
                await with_retries(
                    partial(self._poster.remove_buttons, to, message_id), self._clock
                )
        except ChatMoved as moved:
            await self._moves.record(to.chat, moved.new_id)
        await self._post_all(update, messages, None)

    async def _edited(self, to: Address, message_id: int, message: Message) -> bool:
        try:
            await with_retries(partial(self._poster.edit, to, message_id, message), self._clock)
        except CannotEdit:
            return False
        report_shown(self._core, self._poster, to, message_id, message)
        return True

    async def _post_all(
        self, update: Update, messages: tuple[Message, ...], reply_to: int | None
    ) -> None:
        for message in messages:
            await self._post(update.chat, update.sender.language, message, reply_to)

    async def _post(
        self, chat: Chat, language: str, message: Message, reply_to: int | None
    ) -> None:
        sent: list[int] = []
        try:
            send = partial(self._poster.send, _address(chat), message, sent, reply_to)
            posted = await with_retries(send, self._clock)
            if message.desk:
                report_shown(self._core, self._poster, _address(chat), posted, message)
        except ChatMoved as moved:
            await self._moves.record(chat.id, moved.new_id)
            await self._post(replace(chat, id=moved.new_id), language, message, None)
        except Unreachable as failure:
            if not message.files or failure.obstacle is not Obstacle.NO_PERMISSION:
                raise
            rest = Message(()) if sent else replace(message, files=())
            blocks = (*rest.blocks, self._core.say("telegram-files-not-allowed", language))
            await self._post(chat, language, replace(rest, blocks=blocks), reply_to)


def _in_language_of(reply: Reply, update: Update) -> Update:
    language = reply.language or update.sender.language
    return replace(update, sender=replace(update.sender, language=language))


def _has_file(press: CallbackQuery) -> bool:
    return isinstance(press.message, telegram.Message) and press.message.text is None


def _is_question(reply: Reply) -> bool:
    return not reply.toast and any(
        each.buttons or each.select or each.prompt for each in reply.messages
    )


def _address(chat: Chat) -> Address:
    return Address(chat.platform, chat.id, chat.place, chat.private)
