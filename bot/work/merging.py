"""Joins two members' records into one, takes an entry out of one, and renames its entries."""

from dataclasses import dataclass, replace

from bot.model.club import Phase
from bot.model.members import NO_DETAILS, Member, new_member_id
from bot.model.tournament import Tournament
from bot.storage import clubs, member_records, members
from bot.work.members import in_chat
from bot.work.unit_of_work import UnitOfWork
from engine.statements import Refusal


@dataclass
class SameMember(Refusal):
    name: str


@dataclass
class BothHaveAccounts(Refusal):
    pass


@dataclass
class BothEntered(Refusal):
    title: str


@dataclass
class PlayedEachOther(Refusal):
    title: str


async def merge(work: UnitOfWork, kept: Member, other: Member) -> Member:
    """Makes one member of two, with the name and the details of `kept` where they differ.

    Two accounts are never joined here: that would hand one the other's rights, so it takes the
    proof that /link asks for.
    """
    database = work.services.store.database
    if kept.id == other.id:
        raise SameMember(kept.name)
    holders = [each.id for each in (kept, other) if await members.has_account(database, each.id)]
    if len(holders) > 1:
        raise BothHaveAccounts
    await _require_one_person(work, kept, other)
    # The account's id stays, because the history and the roles refer to it.
    merged = replace(combined(kept, other), id=(holders or [kept.id])[0], unconfirmed=False)
    await join_records(work, merged, other.id if merged.id == kept.id else kept.id)
    return merged


def combined(kept: Member, other: Member) -> Member:
    return replace(
        kept,
        rating=kept.rating or other.rating,
        details=other.details.updated(kept.details),
        listed=kept.listed or other.listed,
        unconfirmed=kept.unconfirmed or other.unconfirmed,
    )


async def join_records(work: UnitOfWork, merged: Member, dropped: int) -> None:
    """Stores `merged`, and gives it everything that was the dropped member's."""
    database = work.services.store.database
    for member in merged.id, dropped:
        work.changes.rewritten |= await members.tournaments_mentioning(database, member)
    work.save_members([merged])
    work.write(*clubs.merge_people(work.club.id, merged.id, dropped))
    if in_chat(work, merged.id):
        work.write(member_records.tie_entries_to_account(merged.id))


async def _require_one_person(work: UnitOfWork, one: Member, other: Member) -> None:
    database = work.services.store.database
    own = dict(await members.entries_of(database, one.id))
    for number, player in await members.entries_of(database, other.id):
        if number in own:
            tournament, both = await work.load(number), {player, own[number]}
            games = (game for round_ in tournament.state.rounds for game in round_.games)
            if any(both <= set(game.players) for game in games):
                raise PlayedEachOther(tournament.title)
            if tournament.phase is Phase.RUNNING:
                raise BothEntered(tournament.title)


def split(work: UnitOfWork, member: Member, tournament: Tournament, player: int) -> Member:
    """Makes a new member, with no account, of one of this member's entries."""
    new = Member(new_member_id(), tournament.names[player])
    work.save_members([new])
    work.write(member_records.move_entry(tournament.id, player, member.id, new.id))
    work.changes.rewritten.add(tournament.id)
    return new


async def rename_entries(work: UnitOfWork, member: Member, name: str) -> None:
    """Gives a new name to the entries that bear the member's own. Any other name stays."""
    database = work.services.store.database
    work.changes.rewritten |= await members.tournaments_mentioning(database, member.id)
    work.write(member_records.rename_entries(member.id, member.name, name))


async def is_only_an_entry(work: UnitOfWork, member: Member) -> bool:
    """Whether the club knows nothing of a member but one entry."""
    database = work.services.store.database
    return (
        not member.listed
        and member.details == NO_DETAILS
        and not await members.has_account(database, member.id)
        and len(await members.entries_of(database, member.id)) == 1
    )
