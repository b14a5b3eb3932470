"""Sending and editing messages."""

import struct
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import telegram
from telegram import InputMediaDocument, InputMediaPhoto, LinkPreviewOptions, ReplyParameters
from telegram.constants import FileSizeLimit, MessageLimit, ParseMode

from adapters.telegram.faults import Unchanged, delivery_errors
from adapters.telegram.formatting import Text, keyboard_of, reply_box_of, text_of
from adapters.telegram.pacing import Pacer
from bot.chat.platform import Address, CannotEdit, Core, Rejected, RetryLater
from bot.chat.replies import File, Message
from bot.runtime.clock import Clock

PHOTO_SIDES_TOGETHER = 10_000
PHOTO_RATIO = 20
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
# A desk that has not been touched for this long is no longer being watched.
_REDRAWN_SECONDS = 12 * 3600

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Part:
    """One request. It takes the chat, the topic and the message replied to as keywords."""

    send: Callable[..., Awaitable[telegram.Message | tuple[telegram.Message, ...]]]
    messages: int = 1


class Poster:
    def __init__(
        self, bot: telegram.Bot, clock: Clock, pacer: Pacer | None, *, answers: bool
    ) -> None:
        """With `answers` it serves commands, which go before posts when the limit is near."""
        self.bot = bot
        self._clock = clock
        self._pacer = pacer
        self._answers = answers

    async def send(
        self, to: Address, message: Message, sent: list[int], reply_to: int | None = None
    ) -> int:
        """Returns the id of the part with the text.

        `sent` collects the parts' ids: given again after a failure, those parts are not repeated.
        """
        where: dict[str, Any] = {"chat_id": to.chat}
        if to.place:
            where["message_thread_id"] = int(to.place)
        if reply_to:
            where["reply_parameters"] = ReplyParameters(reply_to, allow_sending_without_reply=True)
        for part in list(self._parts(to, message))[len(sent) :]:
            posted = await self._request(to, partial(part.send, **where), part.messages)
            sent.append((posted[0] if isinstance(posted, tuple) else posted).message_id)
        if not sent:
            raise Rejected("the message is empty")
        return sent[0]

    async def edit(self, to: Address, message_id: int, message: Message) -> None:
        text = self._text(to, message)
        if message.only_asks:
            raise CannotEdit("only a new message can open the reply box")
        if not message.files:
            change = partial(
                self.bot.edit_message_text,
                text.html,
                parse_mode=ParseMode.HTML,
                link_preview_options=NO_PREVIEW,
            )
        elif _takes_caption(message, text):
            change = partial(self.bot.edit_message_media, _media(message.files[0], text.html))
        else:
            raise CannotEdit("the new content takes more than one message")
        keyboard = keyboard_of(message, self.bot.link)
        with suppress(Unchanged):
            await self._request(
                to, partial(change, chat_id=to.chat, message_id=message_id, reply_markup=keyboard)
            )

    async def remove_buttons(self, to: Address, message_id: int) -> None:
        with suppress(Unchanged, CannotEdit):
            await self._request(
                to, partial(self.bot.edit_message_reply_markup, to.chat, message_id)
            )

    def _text(self, to: Address, message: Message) -> Text:
        return text_of(message, "" if to.private else self.bot.name, self._clock.now())

    def _parts(self, to: Address, message: Message) -> Iterator[_Part]:
        text = self._text(to, message)
        keyboard = reply_box_of(message, private=to.private) or keyboard_of(message, self.bot.link)
        extras: dict[str, Any] = {"parse_mode": ParseMode.HTML, "reply_markup": keyboard}
        if _takes_caption(message, text):
            yield self._file(message.files[0], caption=text.html, **extras)
            return
        if text.length:
            words = partial(self.bot.send_message, text=text.html, link_preview_options=NO_PREVIEW)
            yield _Part(partial(words, **extras))
        # An album holds photos or documents, never both.
        yield from self._album([file for file in message.files if _is_photo(file)])
        yield from self._album([file for file in message.files if not _is_photo(file)])

    def _album(self, files: Sequence[File]) -> Iterator[_Part]:
        if len(files) == 1:
            yield self._file(files[0])
        elif files:
            media = [_media(file) for file in files]
            yield _Part(partial(self.bot.send_media_group, media=media), len(files))

    def _file(self, file: File, **extras: Any) -> _Part:
        upload = telegram.InputFile(file.content, file.name)
        if _is_photo(file):
            return _Part(partial(self.bot.send_photo, photo=upload, **extras))
        return _Part(partial(self.bot.send_document, document=upload, **extras))

    async def _request(self, to: Address, call: Callable[[], Awaitable[T]], messages: int = 1) -> T:
        if self._pacer:
            await self._pacer.wait_turn(to.chat, to.private, messages, is_answer=self._answers)
        try:
            with delivery_errors():
                return await call()
        except RetryLater as failure:
            if self._pacer and failure.seconds:
                self._pacer.hold(to.chat, failure.seconds)
            raise


def report_shown(
    core: Core, poster: Poster, to: Address, message_id: int, message: Message
) -> None:
    """A group's twenty messages a minute are not spent on redrawing."""
    if to.private:
        redraw = partial(poster.edit, to, message_id)
        core.shown(f"telegram {to.chat}/{message_id}", message, redraw, _REDRAWN_SECONDS)


def _takes_caption(message: Message, text: Text) -> bool:
    return len(message.files) == 1 and text.length <= MessageLimit.CAPTION_LENGTH


def _media(file: File, caption: str | None = None) -> InputMediaPhoto | InputMediaDocument:
    kind = InputMediaPhoto if _is_photo(file) else InputMediaDocument
    return kind(file.content, caption=caption, parse_mode=ParseMode.HTML, filename=file.name)


def _is_photo(file: File) -> bool:
    """A picture that Telegram would refuse as a photo goes as a document."""
    if not file.is_picture or not 24 <= len(file.content) <= FileSizeLimit.PHOTOSIZE_UPLOAD:
        return False
    short, long = sorted(struct.unpack(">II", file.content[16:24]))  # PNG's width and height
    return bool(short + long <= PHOTO_SIDES_TOGETHER and long <= short * PHOTO_RATIO)
