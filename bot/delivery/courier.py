"""Delivers one outbox row: a letter as it is, a post as the tournament now stands."""

import hashlib
import logging
from dataclasses import replace

from bot.club import Club
from bot.competition import Competition
from bot.platform import Address, CannotEdit, Obstacle, Platform, Rejected, Unreachable
from bot.replies import Message
from bot.storage import outbox
from bot.storage.database import Sql
from bot.storage.outbox import Letter, Page, Post, Waiting
from bot.storage.store import Store
from bot.views.posts import post_pages

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, store: Store, platform: Platform, club: Club, to: Address, row: Waiting
    ) -> None:
        self._store = store
        self._platform = platform
        self._club = club
        self._to = to
        self._row = row

    async def deliver(self) -> list[Sql]:
        """Returns what is left to write once it is through."""
        row = self._row
        competition = await self._store.competition(row.tournament) if row.tournament else None
        chat = None if self._to.private else self._club.chat(self._to.platform, self._to.chat)
        if chat:
            self._to = (
                competition.address_in(chat) if competition else replace(self._to, place=chat.place)
            )
        try:
            if isinstance(row.parcel, Letter):
                await self._send(row.parcel.message, 0)
            elif competition and chat:
                messages = post_pages(self._club, competition, chat, row.parcel)
                return await self._show(competition, row.parcel, messages)
        except Rejected as error:
            log.error("%s will not take outbox row %d: %s", self._to.platform, row.id, error)
        return []

    async def _show(
        self, competition: Competition, post: Post, messages: list[Message]
    ) -> list[Sql]:
        database = self._store.database
        shown = await outbox.pages(database, competition.id, post, self._to)
        writes: list[Sql] = []
        if post.fresh:
            shown = {n: page for n, page in shown.items() if page.origin == self._row.id}
            writes.append(outbox.forget_pages_before(self._row.id, competition.id, post, self._to))
        blank = Message((self._club.words("post-page-unused"),))
        messages += [blank] * (len(shown) - len(messages) if messages else 0)
        for number, message in enumerate(messages):
            digest = hashlib.sha256(repr(message).encode()).hexdigest()[:16]
            page = shown.get(number)
            if page and page.digest == digest:
                continue
            if page and await self._edit(page, message):
                writes.append(
                    outbox.save_page(competition.id, post, self._to, replace(page, digest=digest))
                )
                continue
            page = Page(number, "", await self._send(message, number), digest, self._row.id)
            saved = outbox.save_page(
                competition.id, post, self._to, replace(page, place=self._to.place)
            )
            # At once: should a later page fail, this one must not be posted again.
            await database.write([saved])
        return writes

    async def _edit(self, page: Page, message: Message) -> bool:
        try:
            await self._platform.edit(replace(self._to, place=page.place), page.message, message)
        except CannotEdit:
            return False
        except Unreachable as error:
            if error.obstacle is Obstacle.REMOVED:
                raise
            return False
        return True

    async def _send(self, message: Message, page: int) -> str:
        # The club's key keeps these apart from those of another database with the same bot.
        key = f"{self._club.key[:8]}-{self._row.id}-{page}"
        try:
            return await self._platform.send(self._to, message, key)
        except Unreachable as error:
            if error.obstacle is not Obstacle.PLACE_GONE or not self._to.place:
                raise
        self._to = replace(self._to, place="")
        return await self._platform.send(self._to, message, key)
