"""A `Message` as the arguments of discord.py's calls that send and edit."""

from io import BytesIO
from typing import Any

import discord

from adapters.discord.buttons import view_of
from adapters.discord.markdown import escape, markdown
from bot.chat.platform import Core
from bot.chat.replies import Message
from bot.text.markup import Mention, plain, spans

PLATFORM = "discord"

Post = dict[str, Any]

_TITLE_CHARACTERS = 256
_DESCRIPTION_CHARACTERS = 4096
_ALT_TEXT_CHARACTERS = 1024
# A mention takes up to 24 of a message's 2000 characters.
_PINGS_A_POST = 80
_GREEN = 0x769656
_RED = 0xC0392B


def posts(message: Message, core: Core | None, *, ok: bool = True) -> list[Post]:
    """One post, and more only for pings that it has no room for. Each can be sent once."""
    users = _mentioned(message)
    first, *more = (
        _pings(users[start : start + _PINGS_A_POST])
        for start in range(0, len(users) or 1, _PINGS_A_POST)
    )
    files = [
        discord.File(
            BytesIO(file.content),
            file.name,
            description=file.description[:_ALT_TEXT_CHARACTERS] or None,
        )
        for file in message.files
    ]
    body = {"embeds": _embeds(message, core, ok), "view": view_of(message), "files": files}
    return [first | body, *more]


def as_edit(post: Post) -> Post:
    """Replaces every part of the earlier message, its files included."""
    return {"attachments" if name == "files" else name: part for name, part in post.items()}


def _mentioned(message: Message) -> list[int]:
    users = (
        int(span.user)
        for block in message.blocks
        if isinstance(block, str)
        for span in spans(block)
        if isinstance(span, Mention) and span.platform == PLATFORM and span.user.isdecimal()
    )
    return list(dict.fromkeys(users))


def _pings(users: list[int]) -> Post:
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in users]
    return {
        "content": " ".join(f"<@{user}>" for user in users) or None,
        "allowed_mentions": allowed,
    }


def _embeds(message: Message, core: Core | None, ok: bool) -> list[discord.Embed]:
    title, blocks = escape(plain(message.title)), message.blocks
    if len(title) > _TITLE_CHARACTERS:
        title, blocks = "", (message.title, *blocks)
    if message.prompt and not blocks:
        blocks = tuple(field.question for field in message.prompt.fields)
    description = markdown(blocks, core)
    if len(description) > _DESCRIPTION_CHARACTERS:
        description = markdown(blocks, core, compact=True)
    if not title and not description.strip():
        return []
    colour = _GREEN if ok else _RED
    return [discord.Embed(title=title or None, description=description or None, colour=colour)]
