"""Brings posts up to date after a change that is not in the tournament's log."""

from collections.abc import Collection

from bot.model.tournament import Tournament
from bot.storage import posts
from bot.views.posts import PostKind
from bot.work.unit_of_work import UnitOfWork

EVERY_KIND = frozenset(PostKind)


async def refresh_posts(
    work: UnitOfWork, tournament: Tournament, kinds: Collection[str] = EVERY_KIND
) -> None:
    for chat in work.club.chats:
        for post in await posts.shown_in(work.services.store.database, tournament.id, chat):
            if post.kind in kinds:
                work.mail.post(tournament, post, chats=[chat])
