"""/profile: a member's record, or two members' against each other."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import File, Reply
from bot.commands.common import answers, people
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint
from bot.commands.common.help_entry import HelpEntry, between_tournaments, has_past
from bot.documents.sheets import render_document, titled_stem
from bot.documents.sheets.club import rating_graph
from bot.model.club import Role
from bot.model.members import Member
from bot.storage import members, profiles
from bot.views import profiles as views
from bot.work import slow
from engine.statements import Refusal

_AGAINST = r"vs\.?|v\.?|versus|against|[-–]"
# Names of more words than this are not tried as two names.
_MOST_WORDS = 8


@dataclass
class NoProfileYet(Refusal):
    pass


@dataclass
class SameMemberTwice(Refusal):
    name: str


class ProfileArguments(Arguments, frozen=True):
    positional = ("member", "vs")
    phrases = ("member", "vs")
    member: Annotated[str | None, Hint.MEMBER] = None
    vs: Annotated[str | None, Hint.MEMBER] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """`Ada King`, `Ada King vs Ben`, `vs Ben` or `"Ada King" Ben`."""
        if "member" in named:
            return {"vs": re.sub(rf"(?i)^(?:{_AGAINST}) ", "", loose.text)}
        if parts := re.fullmatch(rf"(?i)(?:(.*?) )??(?:{_AGAINST}) (.+)", loose.text):
            return {"member": parts[1] or "", "vs": parts[2]}
        if len(loose.words) == 2 and any(word.quoted for word in loose.words):
            return {"member": loose.words[0].text, "vs": loose.words[1].text}
        return {"member": loose.text}


async def show_profile(call: Call, arguments: ProfileArguments) -> Reply:
    database, club, words = call.services.store.database, call.club, call.words
    first, second = arguments.member, arguments.vs
    if first and not second:
        first, second = await _one_or_two(call, first)
        call.values = {**call.values, "member": first, "vs": second}
    member = await _member(call, first, "member")
    if second:
        return await _head_to_head(call, member, await _member(call, second, "vs"))
    profile = await profiles.profile(database, club.id, member)
    blocks = views.profile_blocks(words, profile) or [words("profile-empty", name=member.name)]
    files: tuple[File, ...] = ()
    if profile.ratings and len(profile.ratings[0].history) > 1:
        graph = rating_graph(words, club, member.name, profile.ratings[0])
        job = partial(render_document, words, graph, titled_stem(member.name, "rating"), paper=None)
        files = (await slow.offload(call, job, long=True)).files
    against = answers.again(
        call, words("button-against-me"), member=None, vs=command_line.ref(member.id)
    )
    offered = member.id != call.caller.person.id and profile.recent and not call.at_terminal
    return answers.reply(
        *blocks, title=member.name, files=files, buttons=[[against]] if offered else []
    )


async def _head_to_head(call: Call, member: Member, other: Member) -> Reply:
    if member.id == other.id:
        raise SameMemberTwice(member.name)
    record = await profiles.head_to_head(call.services.store.database, call.club.id, member, other)
    return answers.reply(
        *views.head_to_head_blocks(call.words, record), title=f"{member.name} – {other.name}"
    )


async def _one_or_two(call: Call, typed: str) -> tuple[str, str | None]:
    """`Ada Ben` is two members if nobody is called that."""
    words = typed.split()
    if 1 < len(words) <= _MOST_WORDS and not await people.members_matching(call, typed):
        for cut in range(1, len(words)):
            first, second = " ".join(words[:cut]).rstrip(","), " ".join(words[cut:])
            if all([await people.members_matching(call, each) for each in (first, second)]):
                return first, second
    return typed, None


async def _member(call: Call, typed: str | None, option: str) -> Member:
    """Finds the member who is named, or else the caller."""
    if typed and typed.lower() != "me":
        return await people.member_named(call, typed, option)
    call.caller.require_identity()
    own = await members.get(call.services.store.database, call.club.id, call.caller.person.id)
    if own is None:
        raise await _no_profile(call)
    return own


async def _no_profile(call: Call) -> Refusal:
    """Somebody who has just joined the chat may have played on paper for years."""
    found = await people.members_matching(call, call.caller.person.name)
    if len(found) != 1 or await members.has_account(call.services.store.database, found[0].id):
        return NoProfileYet()
    claim = command_line.button(
        call.words("button-my-record"), "me", record=command_line.ref(found[0].id)
    )
    return answers.Question(call.words("profile-on-paper", name=found[0].name), [[claim]])


COMMAND = Command(
    "profile",
    ProfileArguments,
    Role.ANYONE,
    show_profile,
    public=True,
    help=HelpEntry(first=between_tournaments, relevant=has_past),
)
