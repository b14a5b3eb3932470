"""Addressing: puts messages for chats and for people into the outbox, with a command's changes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from bot.chat.paging import pages
from bot.chat.platform import CONSOLE, Address
from bot.chat.replies import BUTTON_ROWS, Message
from bot.model.club import Account, Club, ClubChat
from bot.model.tournament import Tournament
from bot.storage import outbox
from bot.storage.outbox import Letter, Parcel, Post
from bot.storage.store import Changes
from bot.views.buttons import open_chat
from bot.views.event_posts import shared_post
from bot.views.joined import joined_news
from bot.views.mentions import mentions
from bot.views.wording import Wording
from engine.immutable import changed, immutable

# Long enough for most opponents to have pressed their own button, and to gather the rest.
DIGEST_DELAY = timedelta(minutes=5)


@immutable()
class Mail:
    club: Club
    changes: Changes
    now: datetime

    def announce(self, tournament: Tournament | None, message: Message) -> None:
        """Queues a message for every chat of the club."""
        for chat in self.club.chats:
            if not (tournament and self._join_event_letter(tournament, chat, message)):
                self.to_chat(tournament, chat, message)

    def to_chat(self, tournament: Tournament | None, chat: ClubChat, message: Message) -> None:
        for page in pages(message):
            self._enqueue(tournament, Address(chat.platform, chat.id), Letter(page))

    def to_account(self, account: Account, message: Message) -> None:
        """Queues a private message even without consent.

        It is only for a fault that this person alone can put right.
        """
        self._enqueue(None, Address(account.platform, account.user, private=True), Letter(message))

    def post(
        self,
        tournament: Tournament,
        post: Post,
        *,
        delay: timedelta = timedelta(),
        chats: Iterable[ClubChat] | None = None,
    ) -> None:
        """Shows a post, or brings the messages that show it up to date."""
        shared = shared_post(tournament, post) if tournament.parent else None
        for chat in self.club.chats if chats is None else chats:
            to = Address(chat.platform, chat.id)
            if shared:
                self._post_once(tournament.parent, to, shared)
            else:
                self._enqueue(tournament, to, changed(post, delayed=True) if delay else post, delay)

    def tell(
        self, tournament: Tournament | None, people: Mapping[int, str], wording: Wording
    ) -> None:
        """Messages the people who asked for private messages, and mentions the rest in chat.

        `people` has the name by which to mention each person.
        """
        grouped: dict[ClubChat, dict[Account, str]] = {}
        for person, name in people.items():
            if not self.tell_privately(tournament, person, name, wording):
                for account in self.club.accounts_of(person):
                    if chat := self.club.chat_of(account):
                        grouped.setdefault(chat, {})[account] = name
        for chat, names in grouped.items():
            self.to_chat(tournament, chat, self._addressed(names, wording))

    def tell_players(
        self, tournament: Tournament, players: Iterable[int], wording: Wording
    ) -> None:
        people = {
            person: tournament.name(player)
            for player in players
            if (person := tournament.person_of(player)) is not None
        }
        self.tell(tournament, people, wording)

    def tell_organisers(self, tournament: Tournament | None, wording: Wording) -> None:
        people = {person.id: person.name for person in self.club.organisers()}
        if people:
            self.tell(tournament, people, wording)
        else:
            self.announce(tournament, wording(self.club.words))

    def tell_privately(
        self, tournament: Tournament | None, person: int | None, name: str, wording: Wording
    ) -> bool:
        """Queues a private message, or returns False if the person has not asked for them."""
        accounts = [account for account in self.club.accounts_of(person) if account.direct]
        for account in accounts:
            self.to_account_or_chat(tournament, account, name, wording)
        return bool(accounts)

    def tell_one(
        self, tournament: Tournament, person: int | None, name: str, wording: Wording
    ) -> None:
        """Tries a private message first, even unasked, for what concerns this person alone."""
        if self.tell_privately(tournament, person, name, wording):
            return
        accounts = self.club.accounts_of(person)
        if console := next((chat for chat in self.club.chats if chat.platform == CONSOLE), None):
            # There a player needs no account, and every message is in one stream.
            message = wording(self.club.words)
            self.to_chat(tournament, console, replace(message, blocks=(name, *message.blocks)))
        elif person is not None and any(account.declined for account in accounts):
            self.tell(tournament, {person: name}, wording)
        elif accounts:
            self.to_account_or_chat(tournament, accounts[0], name, wording)

    def to_account_or_chat(
        self, tournament: Tournament | None, account: Account, name: str, wording: Wording
    ) -> None:
        """Queues a private message, which becomes a mention in the group if it cannot arrive."""
        chat = self.club.chat_of(account)
        in_group = pages(self._addressed({account: name}, wording))[0]
        if not account.direct:
            opening = open_chat(self.club.words, self.club)
            in_group = replace(in_group, buttons=(*in_group.buttons, (opening,))[:BUTTON_ROWS])
        fallback = (chat.id, in_group) if chat else None
        for page in pages(wording(self.club.words_of(account))):
            to = Address(account.platform, account.user, private=True)
            self._enqueue(tournament, to, Letter(page, fallback))
            fallback = None

    def to_account_or_digest(
        self, tournament: Tournament, account: Account, wording: Wording, digest: Post
    ) -> None:
        """Queues a private message, or else a mention in the group's next digest."""
        if (chat := self.club.chat_of(account)) is None:
            return
        accounts = self.club.accounts_of(account.person)
        if account.platform == CONSOLE or any(each.declined for each in accounts):
            self.post(tournament, digest, delay=DIGEST_DELAY, chats=[chat])
            return
        message = pages(wording(self.club.words_of(account)))[0]
        to = Address(account.platform, account.user, private=True)
        self._enqueue(tournament, to, Letter(message, digest=(chat.id, digest)))

    def _post_once(self, event: int | None, to: Address, post: Post) -> None:
        row, fresh = (
            outbox.enqueue(self.club.id, event, to, self.now, each)
            for each in (post, replace(post, fresh=True))
        )
        # A post is worded when it is delivered, so a new one needs no edit after it.
        if row not in self.changes.event_posts and fresh not in self.changes.statements:
            self.changes.statements.append(row)
            self.changes.addresses.add(to)
        self.changes.event_posts.add(row)

    def _join_event_letter(self, section: Tournament, chat: ClubChat, message: Message) -> bool:
        """Adds a section's news to the letter of another section, if both fit one page."""
        if section.parent is None:
            return False
        to, statements = Address(chat.platform, chat.id), self.changes.statements
        place, parts = self.changes.event_letters.get((section.parent, to), (0, []))
        if parts and all(each.id != section.id for each, _ in parts):
            first, *more = pages(joined_news([*parts, (section, message)]))
            if not more:
                parts.append((section, message))
                letter = Letter(first)
                statements[place] = outbox.enqueue(
                    self.club.id, section.parent, to, self.now, letter
                )
                return True
        self.changes.event_letters[section.parent, to] = len(statements), [(section, message)]
        return False

    def _addressed(self, names: Mapping[Account, str], wording: Wording) -> Message:
        message = wording(self.club.words)
        return replace(message, blocks=(mentions(names), *message.blocks))

    def _enqueue(
        self,
        tournament: Tournament | None,
        to: Address,
        parcel: Parcel,
        delay: timedelta = timedelta(),
    ) -> None:
        number = tournament.id if tournament else None
        row = outbox.enqueue(self.club.id, number, to, self.now + delay, parcel)
        self.changes.statements.append(row)
        self.changes.addresses.add(to)
