"""The member whom a mention names, and how members with one name are told apart."""

from dataclasses import dataclass, replace

from bot.chat.mentions import BY_ID
from bot.chat.paging import shorten
from bot.chat.platform import Sender
from bot.commands.common.call import Call
from bot.commands.common.values import checked_name
from bot.model.club import Account, Person
from bot.model.members import new_member_id
from engine.limits import MAX_NAME
from engine.statements import Refusal


@dataclass
class UnknownMention(Refusal):
    pass


def mentioned(call: Call, typed: str) -> Sender | None:
    """Returns the user if the text is one mention, or None if it is an ordinary name."""
    typed = typed.strip(" ,.!?")
    by_id = BY_ID.fullmatch(typed)
    key = by_id[1] if by_id else typed.lower()
    found = next((each for each in call.update.mentioned if each.id == key), None)
    if found and (by_id or key.startswith("@")):
        return found
    if by_id and (account := call.club.accounts.get((call.update.chat.platform, key))):
        return Sender(key, call.club.people[account.person].name)
    if by_id and not call.at_terminal:
        raise UnknownMention
    return None


def as_name(call: Call, typed: str) -> str:
    """Reads a new name. A mention gives the name that its user goes by."""
    if user := mentioned(call, typed):
        typed = shorten((known_person(call, user) or user).name, MAX_NAME)
    return checked_name(typed)


def known_person(call: Call, user: Sender) -> Person | None:
    platform, accounts = call.update.chat.platform, call.club.accounts
    if user.id == call.caller.account.user or _is_same_user(call.caller.account, user):
        return call.caller.person
    account = accounts.get((platform, user.id))
    if account is None and user.username:
        own = (each for each in accounts.values() if each.platform == platform)
        account = next((each for each in own if _is_same_user(each, user)), None)
    return call.club.people[account.person] if account else call.on_paper.get(user.id)


def _is_same_user(account: Account, user: Sender) -> bool:
    """A username can pass to somebody else, so it decides only where an id is missing."""
    without_id = account.user.startswith("@") or user.id.startswith("@")
    return without_id and account.username.lower() == user.username.lower()


def meet(call: Call, user: Sender) -> Person:
    """Returns the member, and makes one of somebody who has never used the bot."""
    known = known_person(call, user)
    if known and (known.id in call.club.people or known == call.caller.person):
        return known
    chat = call.update.chat
    person = known or Person(new_member_id(), shorten(user.name, MAX_NAME) or "?")
    account = Account(chat.platform, user.id, person.id, username=user.username)
    call.save_person(person)
    call.save_account(account if chat.private else replace(account, chat=chat.id))
    return person


def handles(call: Call, person: int | None) -> list[str]:
    """Names a member's platforms, with whatever sets them apart from a namesake."""
    club, shown = call.club, []
    for account in club.accounts_of(person):
        name = club.people[account.person].name
        alike = [
            other
            for other in club.accounts.values()
            if other.platform == account.platform and club.people[other.person].name == name
        ]
        mark = f" …{account.user[-4:]}" if len(alike) > 1 else ""
        shown.append(
            account.platform.title() + (f" @{account.username}" if account.username else mark)
        )
    return shown
