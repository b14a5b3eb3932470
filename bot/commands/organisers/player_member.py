"""What /player does to the member behind an entry."""

from dataclasses import dataclass, replace

from bot.chat import command_line
from bot.chat.replies import Button
from bot.commands.common.call import Call
from bot.commands.common.member_details import detail_lines, with_details
from bot.commands.common.member_matches import members_button
from bot.model.members import NO_DETAILS, Member, member_key
from bot.model.tournament import Label, Tournament
from bot.storage import members
from bot.work.members import with_members
from engine.statements import Refusal


@dataclass
class DetailsOfErased(Refusal):
    pass


async def _member(call: Call, number: int | None) -> Member | None:
    saved = call.saved_members.get(number or 0)
    return saved or await members.get(call.services.store.database, call.club.id, number)


async def details_on_card(call: Call, tournament: Tournament, player: int) -> str:
    member = await _member(call, tournament.member_of(player))
    return detail_lines(call, member) if member else ""


async def save_details(call: Call, label: Label, changes: dict[str, str | None]) -> str:
    """Stores the details outside the log, so /undo does not touch them. Returns what to say."""
    if not changes:
        return ""
    member = await _member(call, label.member)
    if member is None:
        raise DetailsOfErased
    member = with_details(call, member, changes)
    call.save_members([member])
    return f"{call.words('details-saved', name=member.name)}\n{detail_lines(call, member)}"


async def relinked(call: Call, tournament: Tournament, old: Label, new: Label) -> Label:
    """Gives a corrected entry the member that it now belongs to."""
    database = call.services.store.database
    if new.person and new.person != old.person:
        return replace(new, member=new.person)
    member = await _member(call, old.member)
    untied = old.person is not None and old.person == old.member and new.person is None
    if not untied and member and new.text != old.text:
        entries = await members.entries_of(database, member.id)
        if len(entries) > 1 or member.listed or await members.has_account(database, member.id):
            return new
        # The member's name was this entry's slip of the pen.
        if member.details != NO_DETAILS or member_key(new.text) == member_key(old.text):
            call.save_members([replace(member, name=new.text)])
            return new
    elif not untied and (member or new.text == old.text):
        return new
    [linked], _ = await with_members(call, tournament, [replace(new, member=None)])
    return replace(linked, person=new.person or linked.person)


async def offer_record(call: Call, label: Label, former: int | None) -> tuple[str, list[Button]]:
    """Offers to merge the member whom the entry has left, if the club knows more of them."""
    database, member = call.services.store.database, await _member(call, former)
    if member is None or label.member in (None, former):
        return "", []
    more = member.details != NO_DETAILS or len(await members.entries_of(database, member.id)) > 1
    if not (more or member.listed) or await members.has_account(database, member.id):
        return "", []
    merge = command_line.ref(label.member or 0)
    button = members_button(call.words("button-confirm-member"), member.id, merge=merge)
    return call.words("record-offer", name=member.name), [button]
