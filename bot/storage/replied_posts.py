"""Finds the post that a message in a group replies to."""

from bot.chat.platform import Update
from bot.storage.database import Database
from bot.storage.outbox import Post
from bot.storage.posts import post_with_key


async def find(database: Database, update: Update) -> tuple[int, Post] | None:
    """Returns the tournament's id and its post, or None for any other message of the bot's."""
    rows = await database.read(
        "SELECT tournament, post FROM posts WHERE platform = ? AND chat = ? AND message = ?",
        update.chat.platform,
        update.chat.id,
        update.reply_to,
    )
    for tournament, key in rows:
        return tournament, post_with_key(key)
    return None
