"""/club: its name, language and time zone, its chats and its organisers."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Message, Reply
from bot.commands.anyone.accounts import invitation
from bot.commands.common import answers, codes, places
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint, TooManyWords
from bot.commands.common.people import person_named
from bot.commands.common.values import Language, checked_name, language_or_zone
from bot.delivery.mail import Mail
from bot.model.club import ClubChat, Person, Phase, Role
from bot.storage import clubs
from bot.storage.outbox import Post
from bot.text import names
from bot.text.wording import words_for
from bot.views.posts import PostKind
from engine.statements import Refusal

_ORGANISER = re.compile(r"(?i)add organi[sz]er (.+)|make (.+?) (?:an )?organi[sz]er")
_FLAGS = ("invite", "here", "leave")


@dataclass
class OnlyInGroup(Refusal):
    pass


@dataclass
class ChatHasClub(Refusal):
    pass


@dataclass
class HomeCannotLeave(Refusal):
    pass


class ClubArguments(Arguments, frozen=True):
    name: str | None = None
    language: Language = None
    timezone: str | None = None
    invite: bool = False
    join: str | None = None
    here: bool = False
    leave: bool = False
    organiser: Annotated[str | None, Hint.PERSON] = None
    dismiss: Annotated[str | None, Hint.PERSON] = None

    @classmethod
    def continues(cls, key: str, word: str) -> bool:
        return key in ("name", "organiser", "dismiss") and word.lower() not in cls.model_fields

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`invite`, or an option and its value with a space between them."""
        if named_organiser := _ORGANISER.fullmatch(loose.text):
            return {"organiser": named_organiser[1] or named_organiser[2]}
        option, *rest = (word.text for word in loose.words)
        if option.lower() not in cls.model_fields:
            return language_or_zone(cls.without_fillers(list(loose.words)))
        if (option.lower() in _FLAGS) == bool(rest):
            raise TooManyWords(loose.text[:60])
        return {option.lower(): " ".join(rest) or "yes"}


async def club(call: Call, arguments: ClubArguments) -> Reply:
    # Each of these is a job of its own, and only the first is done.
    if alone := [job for job in ("join", "invite", "leave", "here") if getattr(arguments, job)]:
        call.unused(*(option for option in ClubArguments.model_fields if option != alone[0]))
    if arguments.join:
        return await _join(call, arguments.join)
    if arguments.invite:
        call.caller.require(Role.OWNER)
        return invitation(call)
    if arguments.leave:
        return _leave(call)
    if arguments.here:
        chat = _this_chat(call)
        call.write(
            *clubs.set_posting_place(call.club.id, chat.platform, chat.id, call.update.chat.place)
        )
        call.changes.rewritten |= call.club.tournaments.keys()
        return answers.reply(call.words("posts-go-here"))
    for option, appointed in (("organiser", True), ("dismiss", False)):
        if typed := getattr(arguments, option):
            call.caller.require(Role.OWNER)
            person = replace(person_named(call, typed, option), organiser=appointed)
            if appointed:
                _require_whole_name(call, typed, person)
            call.save_person(person)
    zone = arguments.timezone and await places.zone_of(call, arguments.timezone, "timezone")
    changed = replace(
        call.club,
        name=checked_name(arguments.name) if arguments.name else call.club.name,
        language=arguments.language or call.club.language,
        timezone=zone.key if zone else call.club.timezone,
    )
    if changed != call.club:
        call.write(clubs.save(changed))
        call.club = changed
    if arguments.language:
        call.words = changed.words
    return answers.reply(*_overview(call), title=call.club.name)


def _require_whole_name(call: Call, typed: str, person: Person) -> None:
    """Asks before rights go to somebody whose name only begins like the one that was typed."""
    by_name = names.matches(typed, {person.id: person.name})
    if by_name and names.name_key(typed) != names.name_key(person.name):
        words, reference = call.words, command_line.ref(person.id)
        confirm = answers.again(call, words("button-make-organiser"), organiser=reference)
        question = words("confirm-organiser", typed=typed[:60], name=person.name)
        raise answers.Question(question, [[confirm]])


def _overview(call: Call) -> Iterator[str]:
    words, club = call.words, call.club
    yield words(
        "club-settings", language=words_for(club.language)("language-name"), timezone=club.timezone
    )
    for chat in club.chats:
        yield words(
            "club-chat", chat=chat.title, platform=chat.platform.title(), home=bool(chat.home)
        )
        if chat.trouble:
            yield words(
                "chat-trouble", chat=chat.title, platform=chat.platform, trouble=chat.trouble
            )
    if organisers := [person.name for person in club.organisers()]:
        yield words("club-organisers", names=organisers)
    yield words("club-hint")


def _this_chat(call: Call) -> ClubChat:
    chat = call.update.chat
    found = None if chat.private else call.club.chat(chat.platform, chat.id)
    if found is None:
        raise OnlyInGroup
    return found


async def _join(call: Call, code: str) -> Reply:
    """Joins this chat to another club, and drops the empty club that it started with."""
    call.caller.require(Role.OWNER)
    own = call.club
    chat = replace(_this_chat(call), home=False, place=call.update.chat.place)
    if own.in_phase(Phase.RUNNING, Phase.FINISHED) or len(own.chats) > 1:
        raise ChatHasClub
    store = call.services.store
    joined = await store.club((await codes.redeem(call, code, personal=False))[0])
    if joined is None or joined.id == own.id:
        raise ChatHasClub
    call.write(clubs.delete(own.id), clubs.save_chat(joined.id, chat))
    call.changes.clubs.add(joined.id)
    mail = Mail(joined, call.changes, call.now)
    mail.announce(
        None,
        Message((joined.words("chat-joined", chat=chat.title, platform=chat.platform.title()),)),
    )
    for number in joined.in_phase(Phase.RUNNING):
        if tournament := await store.tournament(number):
            mail.post(tournament, Post(PostKind.ENTRY, fresh=True), chats=[chat])
            if current := tournament.state.round_number:
                mail.post(tournament, Post(PostKind.ROUND, current, fresh=True), chats=[chat])
    call.club = joined
    if (chat.platform, call.caller.account.user) not in joined.accounts:
        # The caller is stored, so that they can be named an organiser, but keeps no old rights.
        call.save_caller(
            replace(call.caller.person, organiser=False), replace(call.caller.account, admin=False)
        )
    return answers.reply(call.words("club-joined", name=joined.name))


def _leave(call: Call) -> Reply:
    call.caller.require(Role.OWNER)
    chat = _this_chat(call)
    if chat.home:
        raise HomeCannotLeave
    call.write(*clubs.remove_chat(chat))
    return answers.reply(call.words("club-left", name=call.club.name))


COMMANDS = (Command("club", ClubArguments, Role.ORGANISER, club),)
