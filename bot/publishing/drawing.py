"""What the jobs that draw pages have in common. Each job can be sent to a worker process."""

import gzip
import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.chat.web import WebPage
from bot.model.club import CLUB_PAGE, Club
from bot.storage import publications
from bot.storage.database import Database, Row

# By name. None for a name that is no page's.
Drawn = dict[str, WebPage | None]


@dataclass(frozen=True)
class DrawingJob:
    run: Callable[[], Drawn]
    # A thread would slow the chat, so it needs a process.
    long: bool


def packed(html: bytes) -> WebPage:
    return WebPage(gzip.compress(html, 6, mtime=0), hashlib.sha256(html).hexdigest()[:20])


def public_club(club: Club) -> Club:
    """Returns the club without its people, chats and links, which no page may show."""
    return Club(club.id, club.name, club.language, club.timezone)


async def names_to_shorten(database: Database, club: Club) -> list[Row]:
    """Whoever plays in a tournament with shortened names is shortened on all of a club's pages.

    So is a player who is known only by a username.
    Ask for these last, so that they cover every name in what was read before.
    """
    usernames: list[Any] = [
        (f"@{each.username}", None, None)
        for each in club.accounts.values()
        if each.user.startswith("@") and club.people[each.person].name == each.username
    ]
    if not any(each.short_names for each in club.publications.values()):
        return usernames
    everybody = club.publication(CLUB_PAGE).short_names
    return usernames + await publications.names_to_shorten(database, club.id, everybody=everybody)
