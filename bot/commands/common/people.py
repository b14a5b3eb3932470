"""Finding a member of the club, or a player, by name."""

import re
from dataclasses import dataclass

from bot.chat import command_line
from bot.commands.common import answers
from bot.commands.common.answers import MOST_CHOICES
from bot.commands.common.call import Call
from bot.model.club import Person
from bot.model.tournament import Tournament
from bot.text import names
from engine.statements import Refusal


@dataclass
class UnknownPerson(Refusal):
    name: str


def person_named(call: Call, typed: str, option: str) -> Person:
    """Finds a member by name. If several match, it asks with buttons that fill in `option`."""
    people = call.club.people
    if (number := command_line.number_in(typed) or 0) in people:
        return people[number]
    found = names.matches(typed, {number: person.name for number, person in people.items()})
    if not found:
        raise UnknownPerson(typed[:60])
    if len(found) == 1:
        return people[found[0]]
    choices = {
        f"{index}. {people[number].name} ({_platforms(call, number)})": command_line.ref(number)
        for index, number in enumerate(found[:MOST_CHOICES], 1)
    }
    raise answers.which(call, call.words("which-player", name=typed[:60]), option, choices)


def player_and_round(
    call: Call, tournament: Tournament, typed: str | None, round_number: int | None
) -> tuple[str | None, int | None]:
    """`Ada 3` is Ada in round 3, unless somebody is called that, as "Player 3" may be."""
    parts = re.fullmatch(r"(.+) ([1-9][0-9]?)", typed or "")
    if round_number or not parts or names.matches(parts[0], tournament.names):
        return typed, round_number
    # The buttons of a question about the name must keep the round.
    call.values = {**call.values, "player": parts[1], "round": parts[2]}
    return parts[1], int(parts[2])


def _platforms(call: Call, person: int) -> str:
    return ", ".join(account.platform.title() for account in call.club.accounts_of(person))
