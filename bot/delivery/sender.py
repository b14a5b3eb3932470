"""Delivers the outbox rows of one address. Posts are worded at this moment."""

import logging
import secrets
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from sqlite3 import IntegrityError

from bot.chat.platform import (
    Address,
    CannotEdit,
    DeliveryError,
    LimitsMentions,
    Obstacle,
    Platform,
    Rejected,
    Unreachable,
)
from bot.chat.replies import Message
from bot.delivery.follow_ups import follow_ups, split_mentions
from bot.delivery.mail import DIGEST_DELAY, Mail
from bot.delivery.receipts import HeldReceipts
from bot.model.club import Club, ClubChat
from bot.model.prizes import entrants
from bot.model.sections import load_event
from bot.model.tournament import Tournament
from bot.runtime.clock import Clock
from bot.runtime.threads import movable
from bot.storage import clubs, members, outbox
from bot.storage.database import Conflict, StorageFault
from bot.storage.outbox import Letter, Page, Post, Waiting
from bot.storage.store import Changes, Store, is_large
from bot.views import event_posts, prize_post
from bot.views.permissions import missing_permissions
from bot.views.posts import POSTED_BY_AUTOPILOT, PostKind, post_pages

log = logging.getLogger(__name__)

# A message that could not be delivered for this long is out of date.
GIVE_UP_SECONDS = 14 * 24 * 3600
# A row that makes the program fail this often is dropped, or it would block its chat.
_MOST_CRASHES = 3
# An earlier run may have died between an edit and its receipt, so its digests must not match.
_RUN = secrets.token_bytes(8)


class PlacesBlocked(Exception):
    """All that is due is for channels or topics that are shut."""

    def __init__(self, next_due: float | None) -> None:
        self.next_due = next_due


class ChatSender:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        platform: Platform,
        to: Address,
        wake: Callable[[Iterable[Address]], None],
        held: HeldReceipts,
    ) -> None:
        self._store = store
        self._clock = clock
        self._platform = platform
        self._to = to
        self._wake = wake
        self._held = held
        # What was done but is not yet stored. Nothing more is sent until it is, or a full disk
        # would have the same message posted over and over.
        self._receipts = Changes()
        self._crashes: Counter[int] = Counter()
        # The tournaments whose place is shut, with None for the chat's own. The others go on.
        self._blocked: set[int | None] = set()

    def try_every_place(self) -> None:
        self._blocked.clear()

    async def deliver_next(self) -> float | None:
        """Delivers one row, and returns the seconds until the next is due; None if none waits."""
        if self._to in self._held:
            await self._held.save()
        await self._save()
        # Read each time, since a command may have erased what was waiting.
        rows = await outbox.waiting(self._store.database, self._to)
        now = self._clock.now().timestamp()
        free = [row for row in rows if row.tournament not in self._blocked]
        # A large field's follow-ups take minutes, so all else goes before them.
        row = min((r for r in free if r.is_due(now)), key=lambda r: r.is_follow_up, default=None)
        if row is None:
            wait = min((row.due - now for row in free), default=None)
            if len(free) < len(rows):
                raise PlacesBlocked(wait)
            return wait
        served = _rows_served_by(row, rows)
        rest = [each for each in rows if each.id not in served]
        try:
            if now - row.due < GIVE_UP_SECONDS and self._crashes[row.id] < _MOST_CRASHES:
                await self._deliver(row, overtaken=len(served) > 1)
            else:
                log.warning("Outbox row %d is given up", row.id)
            self._receipts.statements.append(outbox.served(served, self._to))
            if isinstance(row.parcel, Post) and not any(each.is_due(now) for each in rest):
                self._hold_receipts()
        except Unreachable as error:
            if error.obstacle is Obstacle.REMOVED:
                raise
            self._blocked.add(row.tournament)
        except (DeliveryError, StorageFault, Conflict):
            raise
        except Exception:
            self._crashes[row.id] += 1
            raise
        finally:
            await self._save()
        # Mail that has come meanwhile has woken the lane, so the rows need not be read again.
        now = self._clock.now().timestamp()
        if self._blocked or row.is_follow_up or any(each.is_due(now) for each in rest):
            return 0
        return min((each.due - now for each in rest), default=None)

    def _hold_receipts(self) -> None:
        """Those that also bring mail or change the club cannot wait."""
        if not (self._receipts.addresses or self._receipts.clubs):
            self._held.hold(self._to, self._receipts.statements)
            self._receipts.statements = []

    async def _save(self) -> None:
        if not self._receipts.statements:
            return
        try:
            # A receipt lost to a power cut only repeats a message, so no command waits for the
            # disk on its account.
            await self._store.commit(self._receipts, durable=False)
        except (Conflict, IntegrityError):
            # What they are about has been deleted, or they are faulty: they can never be saved.
            self._receipts = Changes()
            raise
        saved, self._receipts = self._receipts, Changes()
        self._wake(saved.addresses)

    async def _deliver(self, row: Waiting, *, overtaken: bool) -> None:
        # Another process may have written the row and changed its tournament.
        await self._store.refresh_cache()
        if (club := await self._store.club(row.club)) is None:
            return
        tournament = await self._store.tournament(row.tournament) if row.tournament else None
        if self._to.private:
            await self._to_person(club, tournament, row)
        elif chat := club.chat(self._to.platform, self._to.chat):
            try:
                await self._to_chat(club, tournament, chat, row, overtaken=overtaken)
            except Rejected as error:
                self._log_rejection(row, error)
            except Unreachable as error:
                self._report_trouble(club, chat, error)
                raise
            if chat.trouble and not self._blocked:
                self._note_trouble(club, chat, None)

    async def _to_person(self, club: Club, tournament: Tournament | None, row: Waiting) -> None:
        if not isinstance(letter := row.parcel, Letter):
            return
        try:
            await self._platform.send(self._to, letter.message, _key(club, row, 0))
        except Rejected as error:
            self._log_rejection(row, error)
        except Unreachable:
            if letter.fallback and (chat := club.chat(self._to.platform, letter.fallback[0])):
                self._mail(club).to_chat(tournament, chat, letter.fallback[1])
            if letter.digest and tournament:
                group, digest = letter.digest
                if chat := club.chat(self._to.platform, group):
                    self._mail(club).post(tournament, digest, delay=DIGEST_DELAY, chats=[chat])

    async def _to_chat(
        self,
        club: Club,
        tournament: Tournament | None,
        chat: ClubChat,
        row: Waiting,
        *,
        overtaken: bool,
    ) -> None:
        to = tournament.address_in(chat) if tournament else replace(self._to, place=chat.place)
        if isinstance(row.parcel, Letter):
            await self._notify(club, tournament, chat, to, row.parcel.message, _key(club, row, 0))
            return
        if tournament is None:
            return
        post = row.parcel
        shown = await outbox.pages(self._store.database, tournament.id, post, to)
        if post.kind in POSTED_BY_AUTOPILOT and not (shown or post.fresh):
            return
        wording = self._worded(club, tournament, chat, post)
        messages = await movable(wording, large=is_large(tournament))
        if post.fresh:
            shown = {number: page for number, page in shown.items() if page.origin == row.id}
            earlier = outbox.forget_pages_before(row.id, tournament.id, post, to)
            self._receipts.statements.append(earlier)
        if messages:
            messages += [Message((club.words("post-page-unused"),))] * (len(shown) - len(messages))
        for number, message in enumerate(messages):
            page = shown.get(number)
            if page and await self._edit(tournament, post, page, message):
                continue
            if not post.fresh and not club.is_running(tournament.id):
                # A post about something that is over is edited in place, and not sent again.
                continue
            to, sent = await self._notify(
                club, tournament, chat, to, message, _key(club, row, number)
            )
            # Given a key that it knows, a platform keeps the earlier attempt's words.
            doubtful = overtaken and not post.since
            page = Page(number, to.place, sent, "" if doubtful else _digest(message), row.id)
            self._receipts.statements.append(outbox.save_page(tournament.id, post, self._to, page))
            await self._save()
            await self._edit(tournament, post, page, message)

    async def _worded(
        self, club: Club, tournament: Tournament, chat: ClubChat, post: Post
    ) -> list[Message]:
        if post.kind == PostKind.PRIZES:
            known = await members.in_tournament(self._store.database, tournament)
            field = entrants(tournament, known, self._clock.now())
            return prize_post.post_pages(club.words, field, tournament)
        if event := await load_event(club, tournament.id, self._store.tournament):
            return event_posts.post_pages(club, event, chat, post)
        return post_pages(club, tournament, chat, post)

    async def _edit(self, tournament: Tournament, post: Post, page: Page, message: Message) -> bool:
        """Edits the page, and returns whether it now shows the message."""
        digest = _digest(message)
        if page.digest == digest:
            return True
        # An edit that times out may have been made, so what the page says is unknown until then.
        to, noted = Address(self._to.platform, self._to.chat, page.place), ""
        try:
            await self._platform.edit(to, page.message, message)
            noted = digest
        except CannotEdit:
            pass
        except Unreachable as error:
            if error.obstacle is Obstacle.REMOVED:
                raise
        finally:
            receipt = outbox.note_digest(noted, tournament.id, post, self._to, page.page)
            self._receipts.statements.append(receipt)
        return bool(noted)

    async def _notify(
        self,
        club: Club,
        tournament: Tournament | None,
        chat: ClubChat,
        to: Address,
        message: Message,
        key: str,
    ) -> tuple[Address, str]:
        """Sends the message, and queues follow-ups for the mentions that it cannot notify."""
        if not isinstance(self._platform, LimitsMentions):
            return await self._send(to, message, key)
        most = self._platform.mentions_notified
        message, others = split_mentions(message, to.platform, most)
        to, sent = await self._send(to, message, key)
        for each in follow_ups(club, sent, others, most) if others else ():
            self._mail(club).to_chat(tournament, chat, each)
        return to, sent

    async def _send(self, to: Address, message: Message, key: str) -> tuple[Address, str]:
        """Returns where it went, which is the chat's default place if a public one is gone."""
        try:
            sent = await self._platform.send(to, message, key)
        except Unreachable as error:
            if error.obstacle is not Obstacle.PLACE_GONE or error.confidential or not to.place:
                raise
            return await self._send(replace(to, place=""), message, key)
        return to, sent

    def _report_trouble(self, club: Club, chat: ClubChat, error: Unreachable) -> None:
        """Tells the club once, by whatever other way there is to reach it."""
        trouble = error.obstacle
        if chat.trouble == trouble or (chat.trouble and self._blocked):
            return
        log.warning("Cannot post in %s chat %s: %s", chat.platform, chat.id, trouble)
        self._note_trouble(club, chat, trouble)
        text = club.words("chat-trouble", chat=chat.title, platform=chat.platform, trouble=trouble)
        if error.missing:
            text = (
                f"{chat.title}: {missing_permissions(club.words, error.place_name, error.missing)}"
            )
        others = [other for other in club.chats if other != chat and not other.trouble]
        if others:
            self._mail(club).to_chat(None, others[0], Message((text,)))
            return
        for account in club.accounts.values():
            if account.admin:
                self._mail(club).to_account(account, Message((text,)))

    def _note_trouble(self, club: Club, chat: ClubChat, trouble: Obstacle | None) -> None:
        self._receipts.statements.append(clubs.note_trouble(chat, trouble))
        self._receipts.clubs.add(club.id)

    def _mail(self, club: Club) -> Mail:
        return Mail(club, self._receipts, self._clock.now())

    def _log_rejection(self, row: Waiting, error: Rejected) -> None:
        log.error("%s will not take outbox row %d: %s", self._to.platform, row.id, error)


def _key(club: Club, row: Waiting, page: int) -> str:
    # The club's key keeps these apart from those of another database with the same bot.
    return f"{club.key[:8]}-{row.id}-{page}"


def _digest(message: Message) -> str:
    return f"{hash((_RUN, message)):x}"


def _rows_served_by(row: Waiting, rows: list[Waiting]) -> list[int]:
    """A post is worded when it is delivered, so one delivery serves its later updates too."""
    post = row.parcel
    if not isinstance(post, Post):
        return [row.id]
    return [
        other.id
        for other in rows
        if other is row
        or (
            other.tournament == row.tournament
            and isinstance(other.parcel, Post)
            and post.covers(other.parcel)
        )
    ]
