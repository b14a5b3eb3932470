"""Which of a tournament's posts are up in a chat."""

from bot.model.club import ClubChat
from bot.storage.database import Database
from bot.storage.outbox import Post


def post_with_key(key: str) -> Post:
    kind, number = key.split()
    return Post(kind, int(number))


async def shown_in(database: Database, tournament: int, chat: ClubChat) -> list[Post]:
    sql = "SELECT DISTINCT post FROM posts WHERE tournament = ? AND platform = ? AND chat = ?"
    rows = await database.read(sql, tournament, chat.platform, chat.id)
    return [post_with_key(key) for (key,) in rows]
