"""Mentions in what a user typed. An adapter writes one that carries an id as `<@ID>`."""

import json
import re
from dataclasses import replace

from bot.chat.platform import Sender, Update
from bot.chat.replies import Message

BY_ID = re.compile(r"<@!?([0-9]{1,20})>")
# The @ of an address or of `/pair@bot` follows a letter.
BY_USERNAME = re.compile(r"(?<![\w<@/.])@([A-Za-z][A-Za-z0-9_]{3,31})(?!\w)")
# An adapter may need a request for each, so a longer list has to be sent in parts.
MOST_LOOKED_UP = 100
# No typed line holds this, since control characters are removed.
_BEFORE_USERS = "\x1e"


def by_id(user: str) -> str:
    return f"<@{user}>"


def by_username(username: str) -> str:
    """Stands for the id of a user who is known only by a username."""
    return f"@{username.lower()}"


def mentioned_ids(update: Update) -> list[str]:
    typed = " ".join([update.line, *map(str, update.options.values())])
    return list(dict.fromkeys(BY_ID.findall(typed)))[:MOST_LOOKED_UP]


def with_names(message: Message, update: Update) -> Message:
    """Puts the names back where a message quotes what was typed."""
    names = {user.id: f"@{user.name}" for user in update.mentioned}
    blocks = tuple(
        BY_ID.sub(lambda found: names.get(found[1], found[0]), block)
        if isinstance(block, str)
        else block
        for block in message.blocks
    )
    return replace(message, blocks=blocks)


def pack(line: str, update: Update) -> str:
    """Adds the users whom a stored button's line mentions, as no adapter will see that line."""
    typed = line.lower()
    users = [(user.id, user.name, user.username) for user in update.mentioned if user.id in typed]
    return line + _BEFORE_USERS + json.dumps(users, ensure_ascii=False) if users else line


def unpack(stored: str) -> tuple[str, tuple[Sender, ...]]:
    line, _, users = stored.partition(_BEFORE_USERS)
    return line, tuple(
        Sender(key, name, username=own) for key, name, own in json.loads(users or "[]")
    )
