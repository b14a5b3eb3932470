"""/forget and /delete. They cannot be undone, so they ask for confirmation first."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import in_rows
from bot.chat.replies import Message, Reply, Style
from bot.commands.common import answers, lookup, mentions
from bot.commands.common.answers import MOST_CHOICES, Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint, InTournament
from bot.commands.organisers.club import OnlyInGroup
from bot.model.club import Club, Phase, Role
from bot.storage import clubs, erasure
from bot.storage.database import SCRUB
from bot.text import names
from bot.work.erasure import Subject, forget
from bot.work.unit_of_work import UnitOfWork
from engine.statements import Refusal

# A confirming button works for at least this long, and at most twice as long.
_SEAL_SECONDS = 600

Hidden = Annotated[str | None, Hint.HIDDEN]


@dataclass
class NothingToForget(Refusal):
    pass


@dataclass
class NobodyToForget(Refusal):
    name: str


class ForgetArguments(Arguments, frozen=True):
    positional = ("name",)
    name: str | None = None
    # A key of `_everybody`, so that no button has to hold the name.
    who: Hidden = None
    seal: Hidden = None


class DeleteArguments(InTournament, frozen=True):
    positional = ("tournament",)
    everything: bool = False
    seal: Hidden = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        if loose.raw.lower() in ("club", "everything"):
            return {"everything": "yes"}
        return super().natural(loose, named)


def _confirm(call: Call, given: str | None, question: str, label: str, **values: object) -> None:
    """Asks, unless this is the press of a button that this same caller was given just now.

    Where a whole group sees the button, anyone else who presses it is asked for themselves.
    """
    who = (call.update.chat.platform, call.update.sender.id, call.club.key)
    period = int(call.now.timestamp()) // _SEAL_SECONDS
    seals = [
        hashlib.sha256(repr((who, call.command, values, when)).encode()).hexdigest()[:8]
        for when in (period, period - 1)
    ]
    if given not in seals:
        club = call.club.id if call.update.chat.private and call.club.id else None
        button = command_line.button(
            label, call.command, Style.DANGER, **values, club=club, seal=seals[0]
        )
        raise Question(question, [[button]])


def _answer(call: Call, *blocks: str) -> Reply:
    """Returns a reply that replaces the question, which may show what was just erased."""
    return replace(answers.reply(*blocks), replaces=True)


async def forget_person(call: Call, arguments: ForgetArguments) -> Reply:
    if arguments.name or arguments.who:
        await _forget_another(call, arguments)
        done = call.words("forget-other-done")
    else:
        await _forget_caller(call, arguments)
        done = call.words("forget-self-done")
    return _answer(call, done, call.words("forget-limits"))


async def _forget_caller(call: Call, arguments: ForgetArguments) -> None:
    call.caller.require_identity()
    store, words = call.services.store, call.words
    key = (call.caller.account.platform, call.caller.account.user)
    found: list[tuple[Club, Subject]] = []
    for number in await clubs.of_account(store.database, *key):
        club = await store.club(number)
        if club and club.id != call.club.id and key in club.accounts:
            found.append((club, Subject(club.accounts[key].person)))
    sender = call.update.sender
    here = Subject(
        call.caller.person.id if call.caller.person.id in call.club.people else None,
        sender.name if sender.known_by_name else None,
    )
    if here.person or any(
        here.owns(label) for each in await call.tournaments(*Phase) for label in each.labels.entries
    ):
        found.append((call.club, here))
    if not found:
        raise NothingToForget
    question = f"{words('forget-self-ask', clubs=len(found))}\n{words('forget-self-terms')}"
    _confirm(call, arguments.seal, question, words("button-forget-self"))
    for club, subject in found:
        await _erase(call, club, subject)


async def _forget_another(call: Call, arguments: ForgetArguments) -> None:
    if not call.club.id:
        raise OnlyInGroup
    call.caller.require(Role.ORGANISER)
    everybody = await _everybody(call)
    key = arguments.who or _meant(call, arguments.name or "", everybody)
    if key not in everybody:
        raise NobodyToForget("?")
    subject, [name, *_] = everybody[key]
    organisers = {person.id for person in call.club.organisers()}
    if subject.person in organisers - {call.caller.person.id}:
        call.caller.require(Role.OWNER)
    question = call.words("forget-other-ask", name=name)
    _confirm(call, arguments.seal, question, call.words("button-forget-other"), who=key)
    await _erase(call, call.club, subject)


async def _everybody(call: Call) -> dict[str, tuple[Subject, list[str]]]:
    """The members and the typed-in players, each with the names that they go by."""
    found = {str(key): (Subject(key), [person.name]) for key, person in call.club.people.items()}
    typed = set()
    for tournament in await call.tournaments(*Phase):
        for label in tournament.labels.entries:
            if label.person in call.club.people:
                found[str(label.person)][1].append(label.text)
            elif label.person is None and names.name_key(label.text) not in typed:
                typed.add(names.name_key(label.text))
                found[f"{tournament.id}.{label.number}"] = Subject(None, label.text), [label.text]
    return found


def _meant(call: Call, typed: str, everybody: Mapping[str, tuple[Subject, list[str]]]) -> str:
    if user := mentions.mentioned(call, typed):
        if person := mentions.known_person(call, user):
            return str(person.id)
        raise NobodyToForget(user.name)
    known_as = {(key, name): name for key, (_, all_) in everybody.items() for name in all_}
    found = dict(names.matches(typed, known_as))
    if not found:
        raise NobodyToForget(typed[:60])
    if len(found) == 1:
        return next(iter(found))
    buttons = []
    for key, name in list(found.items())[:MOST_CHOICES]:
        accounts = mentions.handles(call, everybody[key][0].person)
        label = (
            call.words("forget-choice-member", name=name, platforms=accounts)
            if accounts
            else call.words("forget-choice-typed", name=name)
        )
        club = call.club.id if call.update.chat.private else None
        buttons.append(command_line.button(label, call.command, who=key, club=club))
    raise Question(call.words("which-player", name=typed[:60]), in_rows(buttons, 1))


async def _erase(call: Call, club: Club, subject: Subject) -> None:
    """Erases the person as the bot's own action, within the command's transaction."""
    work = UnitOfWork(call.services, club, None)
    await forget(work, subject)
    # The call's `tournaments` are not used: changing one would store the caller as a member again.
    call.changes.include(work.changes)


async def delete(call: Call, arguments: DeleteArguments) -> Reply:
    words = call.words
    if arguments.everything:
        call.unused("tournament")
        call.caller.require(Role.OWNER)
        question, label = words("delete-club-ask"), words("button-delete-club")
        _confirm(call, arguments.seal, " ".join([question, *call.notes]), label, everything=True)
        call.write(clubs.delete(call.club.id), SCRUB)
        call.changes.rewritten |= call.club.tournaments.keys()
        return _answer(call, words("delete-club-done"))
    tournament = await lookup.tournament(call, arguments.tournament)
    title, reference = tournament.title, command_line.ref(tournament.id)
    question, label = words("delete-tournament-ask", title=title), words("button-delete-tournament")
    _confirm(call, arguments.seal, question, label, tournament=reference)
    pinned = command_line.write("", {"tournament": reference}).strip()
    buttons = await erasure.delete_long_buttons(
        call.services.store.database, call.club.id, lambda line: pinned in line.split()
    )
    unused = erasure.delete_unused_members({label.member for label in tournament.labels.all})
    call.write(erasure.delete_tournament(tournament.id), *unused, *buttons, SCRUB)
    call.changes.rewritten.add(tournament.id)
    notice, here = call.club.words("delete-tournament-done", title=title), call.update.chat
    # Where the whole chat sees the answer, that is notice enough.
    answered = (
        call.club.chat(here.platform, here.id) if call.at_terminal or not here.whispers else None
    )
    for chat in call.club.chats:
        if chat != answered:
            call.mail.to_chat(None, chat, Message((notice,)))
    return _answer(call, words("delete-tournament-done", title=title))


COMMANDS = (
    Command("forget", ForgetArguments, Role.ANYONE, forget_person, needs_club=False),
    Command("delete", DeleteArguments, Role.ORGANISER, delete),
)
