"""Finds the member behind each name on a list, or makes one."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.chat.platform import CONSOLE
from bot.model.members import (
    NO_DETAILS,
    PRIVATE_DETAILS,
    Applicant,
    Details,
    Member,
    is_erased,
    member_key,
    new_member_id,
)
from bot.model.tournament import Label, LabelKind, Tournament
from bot.storage import members
from bot.work import slow
from bot.work.unit_of_work import UnitOfWork

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Match:
    member: Member
    # False if they were made a member just now.
    known: bool


async def find_or_create_members(
    work: UnitOfWork, applicants: Sequence[Applicant], taken: Iterable[int | None] = ()
) -> list[Match]:
    """Gives each applicant a different member, none of them `taken`, and stores their details.

    A federation's id decides first, and then the name, unless the details contradict it.
    """
    keys = [member_key(applicant.name) async for applicant in _letting_others_run(applicants)]
    index = await _candidates(work, applicants, keys)
    used = set(taken)
    found: dict[int, Member] = {}
    for by_id in True, False:
        for place, applicant in enumerate(applicants):
            details = applicant.details
            fitting = [
                member
                for key in (_ids(details) if by_id else [keys[place]])
                for member in index.get(key, ())
                if member.id not in used and (by_id or not details.contradicts(member.details))
            ]
            if place not in found and (chosen := _likeliest(work, fitting)):
                found[place] = chosen
                used.add(chosen.id)
    matches, changed = [], []
    async for place, applicant in _letting_others_run(enumerate(applicants)):
        old = found.get(place)
        member = old or Member(new_member_id(), applicant.name)
        if applicant.details != NO_DETAILS:
            member = _with_details(work, member, applicant.details)
        if member != old:
            changed.append(member)
        matches.append(Match(member, known=old is not None))
    work.save_members(changed)
    return matches


async def _letting_others_run(items: Iterable[Item]) -> AsyncIterator[Item]:
    """Yields the items, and lets other commands run now and then during a long list."""
    for count, item in enumerate(items, 1):
        yield item
        if count % 200 == 0:
            await slow.let_others_run()


def _likeliest(work: UnitOfWork, fitting: Sequence[Member]) -> Member | None:
    """Anybody can give their account a member's name. So a paper record comes first, and of two
    accounts neither is taken."""
    on_paper = (each for each in fitting if not in_chat(work, each.id))
    return next(on_paper, fitting[0] if len(fitting) == 1 else None)


def _with_details(work: UnitOfWork, member: Member, given: Details) -> Member:
    details = member.details.updated(given)
    news = any(getattr(details, key) != getattr(member.details, key) for key in PRIVATE_DETAILS)
    unconfirmed = member.unconfirmed or (news and in_chat(work, member.id))
    return replace(member, details=details, unconfirmed=unconfirmed)


def in_chat(work: UnitOfWork, member: int) -> bool:
    """Whether they have an account. The console's do not count: there a name is enough."""
    return any(account.platform != CONSOLE for account in work.club.accounts_of(member))


def _ids(details: Details) -> list[str]:
    """Keys for the federations' ids. No name gives one, as `member_key` is in lower case."""
    ids = {"FIDE": details.fide_id, "US": details.us_id}
    return [f"{federation} {number}" for federation, number in ids.items() if number]


async def _candidates(
    work: UnitOfWork, applicants: Sequence[Applicant], keys: Sequence[str]
) -> dict[str, list[Member]]:
    database, club = work.services.store.database, work.club.id
    stored = await members.by_keys(database, club, keys)
    if ids := [i for each in applicants for i in (each.details.fide_id, each.details.us_id) if i]:
        stored += await members.by_federation_ids(database, club, ids)
    # The caller's first command stores them only when it commits.
    caller = work.club.people.get(work.actor or 0)
    if caller and not await members.get(database, club, caller.id):
        stored.append(Member(caller.id, caller.name, caller.rating))
    index: dict[str, list[Member]] = {}
    known = {each.id: each for each in stored} | work.saved_members
    async for member in _letting_others_run(known.values()):
        for key in member_key(member.name), *_ids(member.details):
            index.setdefault(key, []).append(member)
    return index


def entry_label(work: UnitOfWork, number: int, name: str, member: int) -> Label:
    """Labels a member's entry, which their chat accounts may act for."""
    person = member if in_chat(work, member) else None
    return Label(LabelKind.PLAYER, number, name, person, member=member)


async def with_members(
    work: UnitOfWork,
    tournament: Tournament,
    labels: Sequence[Label],
    details: Mapping[int, Details] | None = None,
) -> tuple[list[Label], dict[int, Match]]:
    """Gives a member to each player's label that has none. Both mappings are by player number."""
    players = [label for label in labels if label.kind is LabelKind.PLAYER]
    loose = [each for each in players if not (each.member or each.person or is_erased(each.text))]
    if not loose:
        return list(labels), {}
    present = (*tournament.labels.players.values(), *players)
    taken = [number for label in present for number in (label.member, label.person)]
    applicants = [
        Applicant(label.text, (details or {}).get(label.number, NO_DETAILS)) for label in loose
    ]
    matches = dict(zip(loose, await find_or_create_members(work, applicants, taken), strict=True))
    linked = [
        entry_label(work, label.number, label.text, matches[label].member.id)
        if label in matches
        else label
        for label in labels
    ]
    return linked, {label.number: match for label, match in matches.items()}
