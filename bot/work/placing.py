"""Chooses the section of an event in which somebody belongs."""

import re
from collections.abc import Sequence

from bot.model.members import NO_DETAILS, Details
from bot.model.sections import section_name
from bot.model.tournament import Tournament
from bot.storage import members
from bot.text import names
from bot.work.unit_of_work import UnitOfWork
from engine.sections import Entrant, Limits, limits_of, lowest_fitting

_FILLER = re.compile(r"(?i)\b(sections?|groups?|divisions?|csoport|kategori(si)?|grubu?)\b")


def limits(section: Tournament) -> Limits:
    return limits_of(section_name(section))


def event_year(work: UnitOfWork, section: Tournament) -> int:
    return (section.state.dates.of(1) or work.now).astimezone(work.club.zone).year


def entrant(year: int, rating: int | None, details: Details) -> Entrant:
    born = details.born
    age = year - int(born[:4]) - (not born.endswith("-01-01")) if born else None
    return Entrant(rating, age, details.sex == "f" if details.sex else None)


async def entrants_of(work: UnitOfWork, section: Tournament) -> dict[int, Entrant]:
    """Returns, by player, what decides their section."""
    known = await members.in_tournament(work.services.store.database, section)
    year, found = event_year(work, section), {}
    for number, player in section.state.players.items():
        member = work.saved_members.get(section.member_of(number) or 0) or known.get(number)
        details = member.details if member else NO_DETAILS
        found[number] = entrant(year, player.entered_rating, details)
    return found


def fitting(sections: Sequence[Tournament], who: Entrant) -> list[Tournament]:
    """Returns the lowest section that they fit, several if those are alike, or none."""
    return [sections[index] for index in lowest_fitting([*map(limits, sections)], who)]


def named(sections: Sequence[Tournament], typed: str) -> list[Tournament]:
    """Finds a section by its name, or by another way to write it, as "Under 1600" for "U1600"."""
    known = dict(enumerate(map(section_name, sections)))
    found = names.matches(typed, known) or names.matches(plain_name(typed), known)
    if not found and limits_of(typed) != Limits():
        found = [index for index, name in known.items() if limits_of(name) == limits_of(typed)]
    return [sections[index] for index in found]


def plain_name(heading: str) -> str:
    """Drops the word "section" from a heading, unless too little would be left."""
    rest = " ".join(_FILLER.sub("", heading).split())
    return rest if len(rest) > 2 else heading
