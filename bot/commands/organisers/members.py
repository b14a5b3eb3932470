"""/members: the club's list, and one member's record."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Reply
from bot.commands.anyone.accounts import require_privacy
from bot.commands.common import answers, codes, lookup, member_matches, mention_lists, mentions
from bot.commands.common.answers import MOST_CHOICES
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, PageNumber
from bot.commands.common.member_details import (
    DETAIL_PHRASES,
    DetailArguments,
    detail_lines,
    with_details,
)
from bot.commands.common.member_matches import members_button
from bot.commands.common.people import member_named, members_matching, person_named
from bot.commands.common.values import checked_name, checked_rating
from bot.commands.organisers import member_list
from bot.commands.organisers.importing import fetch
from bot.files import entry_list
from bot.model.club import Person, Role
from bot.model.members import Applicant, Member, member_key
from bot.storage import member_records, members
from bot.text import markup
from bot.views.members import platforms
from bot.views.ratings import rating_set
from bot.work import merging, ratings, slow
from bot.work.members import find_or_create_members
from bot.work.services import Services
from engine.statements import Refusal

# As the value of `split`, asks which entry.
_ASK = "?"
_TWO_NAMES = re.compile(r" (into|with|and) |, ?", re.IGNORECASE)


@dataclass
class WhichMember(Refusal):
    pass


@dataclass
class NoMembersGiven(Refusal):
    pass


@dataclass
class NothingToSplit(Refusal):
    name: str


@dataclass
class MemberNotEntered(Refusal):
    name: str
    title: str


@dataclass
class CodeOnlyForPaper(Refusal):
    name: str


@dataclass
class RemoveByForgetting(Refusal):
    pass


class MembersArguments(DetailArguments, frozen=True):
    positional = ("member",)
    phrases = ("member", "add", "name", "merge", "split", "account", *DETAIL_PHRASES)
    member: Annotated[str | None, Hint.MEMBER] = None
    add: str | None = None
    name: str | None = None
    rating: int | None = None
    merge: Annotated[str | None, Hint.MEMBER] = None
    split: Annotated[str | None, Hint.TOURNAMENT] = None
    account: Annotated[str | None, Hint.PERSON] = None
    code: bool = False
    export: bool = False
    # The organiser vouches that the account is the person whom a list described.
    confirm: Annotated[bool, Hint.HIDDEN] = False
    page: PageNumber = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """A first word may say what to do. In quotes it is a name."""
        first, *others = loose.words
        verb, rest = (
            "" if first.quoted else first.text.lower(),
            loose.raw[len(first.text) :].strip(),
        )
        if verb in ("add", "import"):
            is_one = bool(named.keys() - {command_line.CLUB}) or (
                len(others) == 1 and others[0].quoted
            )
            name = " ".join(word.text for word in others)
            return {"add": f'"{name}"' if is_one and name else rest or _ASK}
        if verb in ("list", "export", "csv") and not others:
            return {} if verb == "list" else {"export": "yes"}
        if verb in ("remove", "delete") and others:
            raise RemoveByForgetting
        name = " ".join(word.text for word in others)
        if verb == "merge" and others:
            return _to_merge([word.text for word in others])
        if verb == "rename" and (change := re.fullmatch(r"(?i)(.+?) (?:to|as) (.+)", name)):
            return {"member": change[1], "name": change[2]}
        if verb in ("edit", "show", "split", "rename") and others:
            return {"member": name, "split": _ASK if verb == "split" and not named else ""}
        if verb in ("merge", "split", "edit", "remove", "delete") and not others:
            raise WhichMember
        return cls.name_and_options(loose, "member")


def _to_merge(words: list[str]) -> dict[str, str]:
    """Reads `A into B`, which keeps B, or `A, B`, which keeps A."""
    parts = _TWO_NAMES.split(" ".join(words), maxsplit=1)
    if len(words) == 2 and (len(parts) == 1 or " " in words[0]):
        parts = [words[0], "", words[1]]
    if len(parts) == 1:
        raise WhichMember
    kept, other = (parts[2], parts[0]) if (parts[1] or "").lower() == "into" else parts[::2]
    return {"member": kept, "merge": other}


async def members_command(call: Call, arguments: MembersArguments) -> Reply:
    changes = arguments.model_fields_set - {"member", "add", "export", "page"}
    if attachment := call.update.attachment:
        call.unused("member", "export", *changes)
        job = partial(entry_list.read_file, attachment.name, await fetch(attachment))
        return await member_list.add(call, await slow.offload(call, job, long=True))
    if arguments.add == _ASK:
        raise NoMembersGiven
    if arguments.add:
        call.unused("member", "export")
        if changes or re.fullmatch(r'"[^"]*"', arguments.add):
            return await _add_one(call, arguments, arguments.add.strip('"'))
        if mention_lists.has_mentions(call, arguments.add):
            return await _add_mentioned(call, arguments.add)
        job = partial(entry_list.read_text, arguments.add)
        return await member_list.add(call, await slow.offload(call, job, long=False))
    if arguments.export:
        call.unused("member", *changes)
        return await member_list.export(call)
    if not arguments.member:
        if changes:
            raise WhichMember
        return await member_list.show(call, arguments.page)
    describes = arguments.details() or arguments.rating is not None
    is_name = not arguments.member.startswith("#")
    if describes and is_name and not await members_matching(call, arguments.member):
        if user := mentions.mentioned(call, arguments.member):
            newcomer = _edited(call, await _listed(call, mentions.meet(call, user)), arguments)
            return await _card(call, newcomer, call.words("member-saved"))
        return await _add_one(call, arguments, arguments.member)
    member = await member_named(call, arguments.member, "member")
    if jobs := [job for job in _JOBS if getattr(arguments, job)]:
        # Each of these is a job of its own, and only the first is done.
        call.unused(*sorted(changes - {jobs[0]}))
        return await _JOBS[jobs[0]](call, member, str(getattr(arguments, jobs[0])))
    edited = _edited(call, member, arguments)
    if edited.name != member.name:
        await merging.rename_entries(call, member, edited.name)
        namesakes = await members.by_keys(
            call.services.store.database, call.club.id, [member_key(edited.name)]
        )
        if any(each.id != member.id for each in namesakes):
            call.notes.append(call.words("member-has-namesake"))
    if arguments.rating and (
        speed := await ratings.reset_rating(call, member.id, arguments.rating)
    ):
        call.notes.append(rating_set(call.words, edited.name, arguments.rating, speed))
    return await _card(call, edited, call.words("member-saved") if changes else "")


async def _listed(call: Call, person: Person, rating: int | None = None) -> Member:
    """Puts somebody with an account on the club's list."""
    stored = await members.get(call.services.store.database, call.club.id, person.id)
    member = stored or Member(person.id, person.name)
    member = replace(member, listed=True, rating=rating or member.rating)
    call.save_members([member])
    return member


async def _add_mentioned(call: Call, text: str) -> Reply:
    listed, notes = mention_lists.read_list(call, text)
    names = [(await _listed(call, person, entry.rating)).name for entry, person in listed if person]
    added = call.words("members-added", names=names, count=len(names))
    if not (others := tuple(entry for entry, person in listed if person is None)):
        return answers.reply(added)
    call.notes.append(added)
    return await member_list.add(call, entry_list.EntryList(others, tuple(notes)))


async def _add_one(call: Call, arguments: MembersArguments, name: str) -> Reply:
    call.unused(*_JOBS)
    details = with_details(call, Member(0, name), arguments.details()).details
    [match] = await find_or_create_members(call, [Applicant(checked_name(name), details)])
    member = _edited(call, replace(match.member, listed=True), arguments)
    call.save_members([member])
    told, buttons = await member_matches.report(call, [match])
    added = "" if match.known else call.words("members-added", names=member.name, count=1)
    reply = answers.reply(added, detail_lines(call, member), *told, buttons=buttons)
    return replace(reply, private=call.update.chat.whispers)


def _edited(call: Call, member: Member, arguments: MembersArguments) -> Member:
    edited = with_details(call, member, arguments.details())
    if arguments.name:
        edited = replace(edited, name=mentions.as_name(call, arguments.name))
    if arguments.rating is not None:
        edited = replace(edited, rating=checked_rating(arguments.rating))
    if arguments.confirm:
        edited = replace(edited, unconfirmed=False)
    if edited != member:
        call.save_members([replace(edited, listed=True)])
    return edited


async def _card(call: Call, member: Member, news: str) -> Reply:
    words = call.words
    database = call.services.store.database
    entries = await members.entries_of(database, member.id)
    # After a change, the stored rating may be the one that was just taken away.
    rating = member.rating or (None if news else await members.known_rating(database, member))
    buttons = []
    if member.unconfirmed:
        buttons.append(members_button(words("button-confirm-member"), member.id, confirm=True))
    if len(entries) > 1:
        buttons.append(members_button(words("button-split"), member.id, split=_ASK))
    where = platforms(call.club, member.id) or words("member-on-paper")
    reply = answers.reply(
        news,
        words("member-card", account=where, count=len(entries), rating=rating),
        detail_lines(call, member),
        words("member-unconfirmed") if member.unconfirmed else "",
        "" if news else words("member-hint"),
        title=member.name,
        buttons=[buttons],
    )
    return replace(reply, private=call.update.chat.whispers)


async def _merge(call: Call, member: Member, typed: str) -> Reply:
    found = await members_matching(call, typed)
    # In `Ada merge=Ada` the second Ada is the other one.
    others = [each for each in found if each.id != member.id]
    other = others[0] if len(others) == 1 else await member_named(call, typed, "merge")
    merged = await merging.merge(call, member, other)
    told = call.words("members-merged", name=merged.name, other=other.name)
    if member.details.contradicts(other.details):
        call.notes.append(call.words("members-merged-details", name=member.name))
    return answers.reply(told)


async def _split(call: Call, member: Member, typed: str) -> Reply:
    database = call.services.store.database
    entries = await members.entries_of(database, member.id)
    if not entries or await merging.is_only_an_entry(call, member):
        raise NothingToSplit(member.name)
    if typed == _ASK:
        latest = [await call.load(number) for number, _ in entries[-MOST_CHOICES:]]
        choices = {f"{each.title} #{each.id}": command_line.ref(each.id) for each in latest}
        raise answers.which(call, call.words("split-which", name=member.name), "split", choices)
    tournament = await lookup.tournament(call, typed, option="split")
    player = dict(entries).get(tournament.id)
    if player is None:
        raise MemberNotEntered(member.name, tournament.title)
    new = merging.split(call, member, tournament, player)
    back = members_button(call.words("button-undo"), member.id, merge=command_line.ref(new.id))
    told = call.words("member-split", name=new.name, other=member.name, title=tournament.title)
    return answers.reply(told, buttons=[[back]])


async def _account(call: Call, member: Member, typed: str) -> Reply:
    database = call.services.store.database
    if typed.lower() == "none":
        return await _untie(call, member)
    person = person_named(call, typed, "account")
    holder = (await members.by_ids(database, call.club.id, [person.id]))[person.id]
    merged = await merging.merge(call, member, holder)
    call.mail.tell(
        None,
        {merged.id: holder.name},
        lambda words: answers.reply(words("record-is-yours", name=merged.name)).messages[0],
    )
    where = platforms(call.club, merged.id)
    return answers.reply(call.words("record-taken-over", name=merged.name, platform=where))


async def _untie(call: Call, member: Member) -> Reply:
    """Leaves the record on paper, for an account that was lost or was given it by mistake."""
    if any(each.id == member.id for each in call.club.organisers()):
        call.caller.require(Role.OWNER)
    database = call.services.store.database
    call.changes.rewritten |= await members.tournaments_mentioning(database, member.id)
    call.save_members([replace(member, listed=True, unconfirmed=False)])
    call.write(*member_records.untie_accounts(member.id))
    return answers.reply(call.words("member-untied", name=member.name))


async def _code(call: Call, member: Member, _: str) -> Reply:
    if await members.has_account(call.services.store.database, member.id):
        raise CodeOnlyForPaper(member.name)
    require_privacy(call, "members")
    command = markup.code(f"/link {codes.issue(call, member.id)}")
    told = call.words("member-code", name=member.name, command=command, minutes=codes.CODE_MINUTES)
    return replace(answers.reply(told), private=True)


async def _club_of_member(services: Services, values: Mapping[str, object]) -> int | None:
    member = command_line.number_in(str(values.get("member", "")))
    return await member_records.club_of(services.store.database, member) if member else None


_JOBS = {"merge": _merge, "split": _split, "account": _account, "code": _code}

COMMAND = Command(
    "members",
    MembersArguments,
    Role.ORGANISER,
    members_command,
    takes_file=True,
    finds_club=_club_of_member,
)
