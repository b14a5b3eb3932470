"""Chooses the section of an event in which somebody belongs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.model.members import NO_DETAILS, Member
from bot.model.sections import ParentEvent, is_quads, section_name
from bot.model.tournament import Tournament
from bot.storage import members, ratings
from bot.text import names
from bot.work.unit_of_work import UnitOfWork
from engine.prizes.categories import age_in
from engine.ratings import speed_of
from engine.sections import Entrant, Limits, limits_of, lowest_fitting

_FILLER = re.compile(r"(?i)\b(sections?|groups?|divisions?|csoport|kategori(si)?|grubu?)\b")


def limits(section: Tournament) -> Limits:
    return limits_of(section_name(section))


def event_year(work: UnitOfWork, section: Tournament) -> int:
    return (section.state.dates.of(1) or work.now).astimezone(work.club.zone).year


def open_to_entries(event: ParentEvent) -> Sequence[Tournament]:
    """A latecomer to quads can only join the last group, as the others are full."""
    return event.sections[-1:] if is_quads(event.parent) else event.running or event.sections


async def entrants(
    work: UnitOfWork,
    section: Tournament,
    entries: Sequence[tuple[int, int | None]],
    known: Mapping[int, Member] | None = None,
) -> list[Entrant]:
    """Returns what decides the section of each entry, which is a member's id and a rating."""
    database, club, settings = work.services.store.database, work.club.id, section.state.settings
    ids = [member for member, _ in entries]
    stored = await members.by_ids(database, club, ids)
    records = {**stored, **work.saved_members, **(known or {})}
    own = {}
    if settings.site_ratings == "club":
        own = await ratings.of_members(database, club, speed_of(settings.time), ids)
    year, found = event_year(work, section), []
    for number, entered in entries:
        member = records.get(number)
        details = member.details if member else NO_DETAILS
        rating = (
            own[number].shown if number in own else entered or (member.rating if member else None)
        )
        age = age_in(details.born, year) if details.born else None
        found.append(Entrant(rating, age, details.sex == "f" if details.sex else None))
    return found


async def entrants_of(
    work: UnitOfWork, section: Tournament, players: Sequence[int] = ()
) -> dict[int, Entrant]:
    """Returns those players, or else all, by number."""
    state = section.state
    numbers = players or list(state.players)
    entries = [(section.member_of(n) or 0, state.players[n].entered_rating) for n in numbers]
    return dict(zip(numbers, await entrants(work, section, entries), strict=True))


def within_band(section: Tournament, who: Entrant) -> Entrant:
    """Takes an unknown age from the age band that they tapped, and from its older end."""
    band = limits(section)
    if who.age is not None or not (section.parent and band.by_age):
        return who
    return replace(who, age=band.least_age or band.under_age - 1)


def fitting(sections: Sequence[Tournament], who: Entrant) -> list[Tournament]:
    """Returns the lowest section that they fit, several if those are alike, or none."""
    return [sections[index] for index in lowest_fitting([*map(limits, sections)], who)]


def named(sections: Sequence[Tournament], typed: str) -> list[Tournament]:
    """Finds a section by its name, or by another way to write it, as "Under 1600" for "U1600"."""
    known = dict(enumerate(map(section_name, sections)))
    found = names.matches(typed, known) or names.matches(plain_name(typed), known)
    if not found and limits_of(typed) != Limits():
        found = [index for index, name in known.items() if limits_of(name) == limits_of(typed)]
    if not found and typed:
        bare = names.name_key(_FILLER.sub("", typed))
        found = [index for index, name in known.items() if names.name_key(name) == bare]
    if not found and (bare := typed.partition(" (")[0]) != typed:
        return named(sections, bare)
    return [sections[index] for index in found]


def plain_name(heading: str) -> str:
    """Drops the word "section" from a heading, unless too little would be left."""
    rest = " ".join(_FILLER.sub("", heading).split())
    return rest if len(rest) > 2 else heading
