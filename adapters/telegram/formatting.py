"""A message as Telegram's HTML, keyboard and toast."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from html import escape

from telegram import ForceReply, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import CallbackQueryLimit, KeyboardButtonStyle, MessageLimit

from adapters.telegram.incoming import COMMAND, PLATFORM
from bot.chat.mentions import BY_USERNAME
from bot.chat.replies import AnyButton, Button, LinkButton, Message, StartButton, Style, Table
from bot.text.markup import Code, Link, Mention, Moment, Span, plain, spans

# Telegram finds @names and /commands in plain text by itself: the one pings, the other runs when
# tapped. A zero-width space stops both, and `markup.clean` drops it if the text is pasted back.
_LIVE_SIGN = re.compile(r"(?:(?<!\w)@|(?<![\w/])/)(?=[A-Za-z0-9_])")
# More commands than this make a list to read, which the bot's name on each would spoil.
_MOST_ADDRESSED = 3
# Telegram refuses the whole message for a time marked more than 1098 days ahead.
_FURTHEST_MARKED = timedelta(days=1095)
# About this much of the labels in a row of buttons shows on a phone.
_ROW_CHARACTERS = 40
_STYLES = {Style.PRIMARY: KeyboardButtonStyle.PRIMARY, Style.DANGER: KeyboardButtonStyle.DANGER}


class _FormattingPriority(IntEnum):
    """Which formatting to keep, first to last, when there is more than Telegram takes."""

    LAYOUT = 0
    MENTION = 1
    LINK = 2
    DECORATION = 3


@dataclass(frozen=True, slots=True)
class _Piece:
    text: str
    tag: str = ""
    attributes: str = ""
    priority: _FormattingPriority = _FormattingPriority.DECORATION

    # It is an @username that is meant to ping.
    live: bool = False

    def shown(self, tagged: bool) -> str:
        if self.live or (tagged and self.tag in ("code", "pre")):
            return self.text
        return _LIVE_SIGN.sub("\\g<0>\u200b", self.text)

    def html(self, tagged: bool) -> str:
        text = escape(self.shown(tagged), quote=False)
        return f"<{self.tag}{self.attributes}>{text}</{self.tag}>" if tagged else text


@dataclass(frozen=True, slots=True)
class Text:
    html: str
    # This is the length of the visible text, without markup.
    length: int


def text_of(message: Message, addressee: str, now: datetime) -> Text:
    """`addressee` (`@bot`) is added to commands: in a group a bare one may never reach the bot."""
    pieces = list(_pieces(message, addressee, now))
    formatted = [index for index, piece in enumerate(pieces) if piece.tag and piece.text]
    formatted.sort(key=lambda index: pieces[index].priority)
    kept = set(formatted[: MessageLimit.MESSAGE_ENTITIES])
    length = sum(utf16_length(piece.shown(index in kept)) for index, piece in enumerate(pieces))
    commands = sum(piece.tag == "code" and piece.text.startswith("/") for piece in pieces)
    if addressee and (length > MessageLimit.MAX_TEXT_LENGTH or commands > _MOST_ADDRESSED):
        return text_of(message, "", now)
    return Text("".join(piece.html(index in kept) for index, piece in enumerate(pieces)), length)


def _pieces(message: Message, addressee: str, now: datetime) -> Iterator[_Piece]:
    if message.title:
        yield _Piece(plain(message.title), "b", priority=_FormattingPriority.LAYOUT)
    for index, block in enumerate(message.blocks):
        if index or message.title:
            yield _Piece("\n")
        if isinstance(block, Table):
            yield _Piece("\n".join(block.lines), "pre", priority=_FormattingPriority.LAYOUT)
        else:
            yield from (_piece(span, addressee, now) for span in spans(block))


def _piece(span: Span, addressee: str, now: datetime) -> _Piece:
    match span:
        case Code(text):
            command = COMMAND.match(text)
            if command and not command["bot"]:
                text = command[0] + addressee + text[command.end() :]
            return _Piece(text, "code")
        case Mention(text, platform, user) if platform == PLATFORM and user.isdecimal():
            return _Piece(text, "a", f' href="tg://user?id={user}"', _FormattingPriority.MENTION)
        case Mention(_, platform, user) if platform == PLATFORM and BY_USERNAME.fullmatch(user):
            return _Piece(user, live=True)
        case Link(text, url) if url.startswith(("https://", "http://")):
            return _Piece(text, "a", f' href="{escape(url)}"', _FormattingPriority.LINK)
        case Moment(text, when) if when.timestamp() > 0 and when - now <= _FURTHEST_MARKED:
            return _Piece(text, "tg-time", f' unix="{int(when.timestamp())}"')
        case _:
            return _Piece(span.text)


def keyboard_of(message: Message, bot_link: str) -> InlineKeyboardMarkup | None:
    choices = message.select.choices if message.select else ()
    longest = max((len(each.label) for each in choices), default=1)
    width = min(max(_ROW_CHARACTERS // longest, 1), 4)
    rows = [[_button(button, bot_link) for button in row] for row in message.rows(width) if row]
    return InlineKeyboardMarkup(rows) if rows else None


def reply_box_of(message: Message, *, private: bool) -> ForceReply | None:
    """Opens the reply box for a prompt. A message cannot have both that and a keyboard."""
    if not (message.prompt and message.only_asks):
        return None
    example = message.prompt.fields[0].example[: ForceReply.MAX_INPUT_FIELD_PLACEHOLDER]
    return ForceReply(selective=not private, input_field_placeholder=example or None)


def _button(button: AnyButton, bot_link: str) -> InlineKeyboardButton:
    match button:
        case Button(label, line, style):
            return InlineKeyboardButton(label, callback_data=line, style=_STYLES.get(style))
        case LinkButton(label, url):
            return InlineKeyboardButton(label, url=url)
        case StartButton(label, payload):
            return InlineKeyboardButton(label, url=f"{bot_link}?start={payload}")


def toast_of(text: str) -> str:
    limit = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
    if utf16_length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip() + "…"


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
