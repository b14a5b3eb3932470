"""A member's own record: seeing its details, and asking for one that the club has on paper.

A name proves nothing, so a record passes to an account only by an organiser's word or code.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.replies import Reply
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.commands.common.member_details import detail_lines
from bot.commands.common.people import member_named, members_matching
from bot.model.members import Member
from bot.model.tournament import Label, Tournament
from bot.storage import members
from bot.views.members import take_over_request
from bot.work.merging import SameMember, is_only_an_entry
from engine.statements import Refusal

_MOST_RECORDS = 3


@dataclass
class RecordHasAccount(Refusal):
    name: str


async def answer(call: Call, wanted: str | None) -> Reply:
    """Answers `/me record=NAME`, or without a name `/me details`."""
    return await (_claim_record(call, wanted) if wanted else _show_details(call))


async def _show_details(call: Call) -> Reply:
    person = call.caller.person
    member = await members.get(call.services.store.database, call.club.id, person.id)
    lines = detail_lines(call, member) if member else ""
    reply = answers.reply(lines, call.words("own-details", any=bool(lines)), title=person.name)
    return replace(reply, private=True)


async def _claim_record(call: Call, typed: str) -> Reply:
    record = await member_named(call, typed, "record")
    if record.id == call.caller.person.id:
        raise SameMember(record.name)
    if await members.has_account(call.services.store.database, record.id):
        raise RecordHasAccount(record.name)
    call.save_caller()
    _ask_organisers(call, [record])
    return answers.reply()


async def claimed_label(call: Call, label: Label) -> Label:
    """Gives the caller an entry at once. The rest of its member's record waits for an organiser."""
    database, person = call.services.store.database, call.caller.person.id
    record = await members.get(database, call.club.id, label.member)
    if record is None or record.id == person or await is_only_an_entry(call, record):
        return replace(label, person=person, member=person)
    if not await members.has_account(database, record.id):
        _ask_organisers(call, [record])
    return replace(label, person=person)


async def look_for_record(call: Call, name: str, tournament: Tournament) -> None:
    """At a first entry, asks the organisers whether a paper record of that name is the caller's."""
    database, person = call.services.store.database, call.caller.person.id
    if call.at_terminal or await members.tournaments_mentioning(database, person):
        return
    others = {person, *(label.member for label in tournament.labels.players.values())}
    records = [
        each
        for each in await members_matching(call, name)
        if each.id not in others and not await members.has_account(database, each.id)
    ]
    if 0 < len(records) <= _MOST_RECORDS:
        _ask_organisers(call, records)


def _ask_organisers(call: Call, records: Sequence[Member]) -> None:
    request = partial(
        take_over_request,
        account=call.caller.account,
        account_name=call.update.sender.name,
        records=records,
    )
    call.mail.tell_organisers(None, request)
    call.notes.append(call.words("take-over-asked", names=[each.name for each in records]))
