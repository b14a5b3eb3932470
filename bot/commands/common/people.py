"""Finding a member of the club, or a player, by name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from bot.chat import command_line
from bot.chat.paging import shorten
from bot.chat.replies import BUTTON_LABEL_CHARACTERS
from bot.commands.common import answers, mentions
from bot.commands.common.answers import MOST_CHOICES
from bot.commands.common.call import Call
from bot.model.club import Person
from bot.model.members import Member, member_key
from bot.model.tournament import Tournament
from bot.storage import members
from bot.text import names
from bot.text.folding import clipped
from bot.work import slow
from engine.decisions.calendar import round_dates
from engine.statements import Refusal

_WITH_ROUND = tuple(
    re.compile(pattern, re.I)
    for pattern in (
        r"(?:(?P<name>.+?) )??(?:(?:for|in|the) )*"
        r"(?P<round>(?:next|last) round|(?:this|next) week)",
        r"(?:(?P<name>.+?) )??(?:(?:for|in) )?r(?P<round>[1-9][0-9]?)",
        r"r(?P<round>[1-9][0-9]?) (?P<name>.+)",
        r"(?:(?P<name>.+) )?(?P<round>[1-9][0-9]?)",
    )
)


@dataclass
class UnknownPerson(Refusal):
    name: str


@dataclass
class UnknownMember(Refusal):
    name: str


@dataclass
class MemberGone(Refusal):
    pass


async def members_matching(call: Call, typed: str) -> list[Member]:
    """Returns the members, with or without an account, whom a name or a `#number` may mean."""
    database, club = call.services.store.database, call.club.id
    if user := mentions.mentioned(call, typed):
        person = mentions.known_person(call, user)
        return [*(await members.by_ids(database, club, [person.id if person else None])).values()]
    if numbered := await members.get(database, club, command_line.number_in(typed)):
        return [numbered]
    return matching(typed, await members.containing(database, club, typed))


def matching(typed: str, candidates: Sequence[Member]) -> list[Member]:
    keys = {member: member_key(member.name) for member in candidates}
    return names.matches(member_key(typed), keys)


async def member_named(call: Call, typed: str, option: str) -> Member:
    """Finds any member. If it is in doubt which, it asks with buttons that fill in `option`."""
    found = await members_matching(call, typed)
    if len(found) == 1:
        return found[0]
    if user := mentions.mentioned(call, typed):
        raise UnknownMember(user.name)
    if not found and re.fullmatch("#[0-9]{10,}", typed):
        raise MemberGone
    question = call.words("which-player" if found else "nearest-member", name=typed[:60])
    if not found:
        database, club = call.services.store.database, call.club.id
        job = partial(names.nearest, typed, await members.keys(database, club))
        nearest = await slow.offload(call, job, long=False)
        found = [*(await members.by_ids(database, club, nearest)).values()]
    if not found:
        raise UnknownMember(typed[:60])
    choices = await member_choices(call, found)
    references = {label: command_line.ref(member.id) for label, member in choices.items()}
    raise answers.which(call, question, option, references)


async def member_choices(call: Call, found: Sequence[Member]) -> dict[str, Member]:
    """Labels members for buttons. Namesakes on paper are told apart by their last tournament."""
    shown = found[:MOST_CHOICES]
    on_paper = call.words("member-on-paper")
    places = [_accounts(call, each.id) or on_paper for each in shown]
    choices = {_label(each.name, place): each for each, place in zip(shown, places, strict=True)}
    if len(choices) == len(shown):
        return choices
    choices = {}
    for index, (member, place) in enumerate(zip(shown, places, strict=True), 1):
        entries = await members.entries_of(call.services.store.database, member.id)
        last = (await call.load(entries[-1][0])).title if entries and place == on_paper else place
        choices[f"{index}. {_label(member.name, last)}"] = member
    return choices


def person_named(call: Call, typed: str, option: str) -> Person:
    """Finds a member with an account. If several match, buttons fill in `option`."""
    if user := mentions.mentioned(call, typed):
        return mentions.meet(call, user)
    people = call.club.people
    if (number := command_line.number_in(typed) or 0) in people:
        return people[number]
    found = names.matches(typed, {number: person.name for number, person in people.items()})
    if not found:
        raise UnknownPerson(typed[:60])
    if len(found) == 1:
        return people[found[0]]
    choices = {
        f"{index}. {_label(people[key].name, _accounts(call, key))}": command_line.ref(key)
        for index, key in enumerate(found[:MOST_CHOICES], 1)
    }
    raise answers.which(call, call.words("which-player", name=typed[:60]), option, choices)


def player_and_round(
    call: Call, tournament: Tournament, typed: str | None, round_number: int | None
) -> tuple[str | None, int | None]:
    """`Ada 3` and `Ada r3` are Ada in round 3, unless somebody is called that."""
    text = clipped(typed or "")
    parts = next(filter(None, (each.fullmatch(text) for each in _WITH_ROUND)), None)
    if round_number or not parts or names.matches(parts[0], tournament.names):
        return typed, round_number
    said = parts["round"].lower()
    number = _round_called(call, tournament, said)
    # Each command knows for itself which round is next.
    if not number and said != "next round":
        return typed, round_number
    # The buttons of a question about the name must keep the round.
    call.values = {**call.values, "player": parts["name"], "round": number}
    return parts["name"], number


def _round_called(call: Call, tournament: Tournament, said: str) -> int | None:
    state, zone = tournament.state, call.club.zone
    if said.endswith("week"):
        day = call.now.astimezone(zone) + timedelta(weeks=said == "next week")
        in_week = [
            number
            for number, date in round_dates(state).items()
            if date.astimezone(zone).isocalendar()[:2] == day.isocalendar()[:2]
        ]
        return in_week[0] if len(in_week) == 1 else None
    if said == "last round":
        # A question looks back, but a bye lies ahead.
        looks_back = call.command == "why"
        return state.round_number if looks_back else tournament.rules.planned_rounds(state)
    return int(said) if said.isdecimal() else None


def _accounts(call: Call, member: int) -> str:
    return ", ".join(mentions.handles(call, member))


def _label(name: str, where: str) -> str:
    """A button cuts off its end, so a long name gives way to what tells namesakes apart."""
    return f"{shorten(name, max(BUTTON_LABEL_CHARACTERS - len(where) - 7, 12))} ({where})"
