"""One command being carried out: a unit of work with the update that asked for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.chat.platform import CONSOLE, Address, Update
from bot.commands.common.caller import Caller
from bot.model.club import Account, Person
from bot.model.tournament import Tournament
from bot.storage import clubs
from bot.text import markup
from bot.text.wording import Words
from bot.work.unit_of_work import UnitOfWork

# Stands for any anonymous administrator in the history.
ANONYMOUS = 0


@dataclass
class Call(UnitOfWork):
    update: Update
    command: str
    # The arguments as they were given.
    values: Mapping[str, object]
    caller: Caller
    # The caller's language; for a public command in a group, the club's.
    words: Words
    # The tournament that the command turned out to be about.
    subject: Tournament | None = field(init=False, default=None)
    # By user id, mentioned members whose accounts the club has not seen in use.
    on_paper: Mapping[str, Person] = field(init=False, default_factory=dict)
    # Sentences that are added to the reply, whatever the handler answers.
    notes: list[str] = field(init=False, default_factory=list)

    @property
    def actor(self) -> int:
        return ANONYMOUS if self.caller.anonymous else self.caller.person.id

    @property
    def at_terminal(self) -> bool:
        return self.update.chat.platform == CONSOLE

    @property
    def venue(self) -> Address:
        """Returns the chat in which a tournament opened by this command is announced."""
        chat, home = self.update.chat, self.club.home
        if chat.private and home:
            return Address(home.platform, home.id, home.place)
        return Address(chat.platform, chat.id, chat.place)

    def no_effect(self, *options: str, because: Literal["format", "command"] = "command") -> None:
        """Has the reply name these options as ones that did nothing."""
        if options:
            named = [markup.code(option) for option in options]
            self.notes.append(
                self.words("no-effect", options=named, count=len(named), because=because)
            )

    def unused(self, *options: str, because: Literal["format", "command"] = "command") -> None:
        """Calls `no_effect` for those of the options that were given."""
        given = (option for option in options if self.values.get(option) not in (None, False, "no"))
        self.no_effect(*given, because=because)

    def save_caller(self, person: Person | None = None, account: Account | None = None) -> None:
        """Stores the caller, if anything about them is new."""
        self.caller.person = person = person or self.caller.person
        self.caller.account = account = account or self.caller.account
        club = self.club
        if self.caller.anonymous or not club.id:
            return
        if (known := club.people.get(person.id)) is not person and known != person:
            self.save_person(person)
        stored = club.accounts.get((account.platform, account.user))
        if stored is not account and stored != account:
            self.save_account(account)
            if account.username:
                self.write(clubs.release_username(club.id, account))
