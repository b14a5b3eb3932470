"""/forget and /delete. They cannot be undone, so they ask for confirmation first."""

import hashlib
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import in_rows
from bot.chat.replies import Message, Reply, Style
from bot.commands.common import answers, lookup, mentions
from bot.commands.common.answers import MOST_CHOICES, Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint, InTournament
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.common.people import member_choices
from bot.commands.organisers.club import OnlyInGroup
from bot.model.club import Club, Role
from bot.model.members import Member
from bot.storage import clubs, erasure, member_records, members
from bot.storage.database import SCRUB
from bot.text import names
from bot.text.phrases import asides
from bot.views.statements import few
from bot.work.erasure import forget
from bot.work.sections import refresh_without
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
    # The member's id, so that no button has to hold the name.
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


def _answer(*blocks: str) -> Reply:
    """Returns a reply that replaces the question, which may show what was just erased."""
    return replace(answers.reply(*blocks), replaces=True)


async def forget_person(call: Call, arguments: ForgetArguments) -> Reply:
    if arguments.who or (arguments.name and not _means_caller(call, arguments.name)):
        await _forget_another(call, arguments)
        done = call.words("forget-other-done")
    else:
        await _forget_caller(call, arguments)
        done = call.words("forget-self-done")
    return _answer(done, call.words("forget-limits"))


def _means_caller(call: Call, typed: str) -> bool:
    """Reads "me" and "my data". An organiser may mean a namesake, or a name that begins so."""
    if call.caller.is_organiser:
        return asides.is_about_self(typed) and not call.at_terminal
    is_own_name = names.name_key(typed) == names.name_key(call.caller.person.name)
    return is_own_name or asides.is_about_self(typed) or typed.lower() in ("all", "everything")


async def _forget_caller(call: Call, arguments: ForgetArguments) -> None:
    call.caller.require_identity()
    store, words = call.services.store, call.words
    key = (call.caller.account.platform, call.caller.account.user)
    own = await clubs.memberships(store.database, *key) | {call.club.id: call.caller.person.id}
    found: list[tuple[Club, Member]] = []
    for number, person in own.items():
        club = call.club if number == call.club.id else await store.club(number)
        if club and (member := await members.get(store.database, number, person)):
            found.append((club, member))
    if not found:
        raise NothingToForget
    question = f"{words('forget-self-ask', clubs=len(found))}\n{words('forget-self-terms')}"
    _confirm(call, arguments.seal, question, words("button-forget-self"))
    for club, member in found:
        await _erase(call, club, member)


async def _forget_another(call: Call, arguments: ForgetArguments) -> None:
    if not call.club.id:
        raise OnlyInGroup
    call.caller.require(Role.ORGANISER)
    member = await (_chosen(call, arguments.who) if arguments.who else _meant(call, arguments))
    if member is None:
        raise NobodyToForget((arguments.name or "?")[:60])
    organisers = {person.id for person in call.club.organisers()}
    if member.id in organisers - {call.caller.person.id}:
        call.caller.require(Role.OWNER)
    question = call.words("forget-other-ask", name=member.name)
    _confirm(call, arguments.seal, question, call.words("button-forget-other"), who=str(member.id))
    await _erase(call, call.club, member)


async def _chosen(call: Call, who: str) -> Member | None:
    """Older buttons give a typed-in player as `TOURNAMENT.PLAYER`."""
    number = command_line.number_in(f"#{who}")
    tournament, player = (command_line.number_in(f"#{part}") for part in who.partition(".")[::2])
    if tournament and player and tournament in call.club.tournaments:
        number = (await call.load(tournament)).member_of(player)
    return await members.get(call.services.store.database, call.club.id, number)


async def _meant(call: Call, arguments: ForgetArguments) -> Member | None:
    database, typed = call.services.store.database, arguments.name or ""
    if user := mentions.mentioned(call, typed):
        if person := mentions.known_person(call, user):
            return await members.get(database, call.club.id, person.id)
        raise NobodyToForget(user.name)
    ids = await database.read_in_thread(partial(_going_by, club=call.club.id, typed=typed))
    found = [*(await members.by_ids(database, call.club.id, ids)).values()]
    # Erasing a member also erases what an undone entry of their name left behind.
    for member in found[:MOST_CHOICES]:
        if member in found:
            hidden = await members.left_by_undo(database, call.club.id, member.name)
            found = [each for each in found if each is member or each.id not in hidden]
    if len(found) < 2:
        return next(iter(found), None)
    club = call.club.id if call.update.chat.private else None
    buttons = [
        command_line.button(label, call.command, who=member.id, club=club)
        for label, member in (await member_choices(call, found)).items()
    ]
    raise Question(call.words("which-player", name=typed[:60]), in_rows(buttons, 1))


def _going_by(connection: sqlite3.Connection, club: int, typed: str) -> set[int]:
    known_as = {each: each[1] for each in member_records.names_in_club(connection, club)}
    return {member for member, _ in names.matches(typed, known_as)}


async def _erase(call: Call, club: Club, member: Member) -> None:
    """Erases the person as the bot's own action, within the command's transaction."""
    work = UnitOfWork(call.services, club, None)
    if titles := await forget(work, member):
        # Another club's titles are not for this chat to see.
        shown = few(call.words, titles) if club.id == call.club.id else None
        call.notes.append(call.words("forget-in-titles", titles=shown))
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
        return _answer(words("delete-club-done"))
    tournament = await lookup.tournament_or_event(call, arguments.tournament)
    if tournament.parent and call.club.sections_of(tournament.parent) == [tournament.id]:
        tournament = call.subject = await call.load(tournament.parent)
    sections = (section for section, parent in call.club.parents.items() if parent == tournament.id)
    doomed = [tournament, *[await call.load(number) for number in sections]]
    title, reference = tournament.title, command_line.ref(tournament.id)
    question, label = words("delete-tournament-ask", title=title), words("button-delete-tournament")
    _confirm(call, arguments.seal, question, label, tournament=reference)
    pinned = {
        command_line.write("", {"tournament": command_line.ref(each.id)}).strip() for each in doomed
    }
    buttons = await erasure.delete_long_buttons(
        call.services.store.database, call.club.id, lambda line: not pinned.isdisjoint(line.split())
    )
    unused = erasure.delete_unused_members(
        {label.member for each in doomed for label in each.labels.all}
    )
    call.write(erasure.delete_tournament(tournament.id), *unused, *buttons, SCRUB)
    call.changes.rewritten |= {each.id for each in doomed}
    if tournament.parent:
        await refresh_without(call, tournament)
    notice, here = call.club.words("delete-tournament-done", title=title), call.update.chat
    # Where the whole chat sees the answer, that is notice enough.
    answered = (
        call.club.chat(here.platform, here.id) if call.at_terminal or not here.whispers else None
    )
    for chat in call.club.chats:
        if chat != answered:
            call.mail.to_chat(None, chat, Message((notice,)))
    return _answer(words("delete-tournament-done", title=title))


COMMANDS = (
    Command(
        "forget",
        ForgetArguments,
        Role.ANYONE,
        forget_person,
        needs_club=False,
        help=HelpEntry(Topic.ACCOUNT),
    ),
    Command("delete", DeleteArguments, Role.ORGANISER, delete),
)
