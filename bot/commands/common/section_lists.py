"""Divides a list of players among an event's sections."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.chat import command_line
from bot.chat.paging import shorten
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.files.entry_list import Entry
from bot.model.club import Person
from bot.model.members import Applicant
from bot.model.sections import ParentEvent, section_name
from bot.model.tournament import Tournament
from bot.text import names
from bot.views.statements import few
from bot.work import placing, slow
from bot.work.members import find_or_create_members
from bot.work.sections import no_section_fits
from bot.work.unit_of_work import UnitOfWork
from engine.sections import MAX_SECTION_NAME, MAX_SECTIONS, Entrant, Limits


@dataclass
class Share:
    """The part of a list that goes to one section."""

    section: Tournament
    entries: list[Entry] = field(default_factory=list)
    people: list[Person | None] = field(default_factory=list)


def section_named(call: Call, event: ParentEvent, typed: str) -> Tournament:
    """Finds the section that `section=` names, and asks if that is in doubt."""
    by_number = [each for each in event.sections if command_line.ref(each.id) == typed]
    found = by_number or placing.named(event.sections, typed)
    if len(found) == 1:
        return found[0]
    question = call.words("which-section" if found else "no-such-section", name=typed[:60])
    raise which_section(call, question, found or event.sections)


def which_section(call: Call, question: str, sections: Sequence[Tournament]) -> answers.Question:
    choices = {section_name(each): command_line.ref(each.id) for each in sections[:MAX_SECTIONS]}
    return answers.which(call, question, "section", choices, 3 + (len(choices) > 15))


def listed_sections(entries: Sequence[Entry]) -> list[str]:
    """Returns the names that a list gives its sections, in its own order."""
    found = {names.name_key(name): name for e in reversed(entries) if (name := _section_of(e))}
    order = dict.fromkeys(names.name_key(_section_of(each)) for each in entries)
    return [found[key] for key in order if key]


def _section_of(entry: Entry) -> str:
    heading = (entry.section or "").replace(",", " ").replace("·", " ")
    return shorten(placing.plain_name(" ".join(heading.split())), MAX_SECTION_NAME)


async def divide(
    call: Call,
    event: ParentEvent,
    chosen: Tournament | None,
    entries: Sequence[Entry],
    people: Sequence[Person | None],
) -> tuple[list[Share], list[str]]:
    """Puts each in the `chosen` section, else the one on the list, else the lowest that fits.

    The sentences that come with the shares name whatever an organiser should check.
    """
    sections, words = placing.open_to_entries(event), call.words
    asked = call.values.get("section")
    default = section_named(call, event, str(asked)) if asked else None
    headings = {name: placing.named(event.sections, name) for name in {*map(_section_of, entries)}}
    shares = {each.id: Share(each) for each in event.sections}
    doubts: dict[str, list[str]] = {}
    known = {names.name_key(name): each for each in event.sections for name in each.names.values()}
    entrants = await _entrants(call, event, entries, people)
    for place, (entry, person, who) in enumerate(zip(entries, people, entrants, strict=True)):
        if person and any(each.player_of(person.id) for each in event.sections):
            doubts.setdefault("entered", []).append(entry.name)
            continue
        listed = headings[_section_of(entry)]
        section, doubt = chosen or (listed[0] if len(listed) == 1 else default), ""
        if section is None:
            section, doubt = _lowest(call, sections, entry, who)
        elif not placing.limits(section).allows(who):
            doubt = "limit"
        if known.get(names.name_key(entry.name), section).id != section.id:
            doubt = "twice"
        if doubt:
            doubts.setdefault(doubt, []).append(entry.name)
        shares[section.id].entries.append(entry)
        shares[section.id].people.append(person)
        if place % 200 == 199:
            await slow.let_others_run()
    notes = [
        words("placing-doubt", doubt=key, names=few(words, own)) for key, own in doubts.items()
    ]
    if not chosen and (unknown := [n for n, found in headings.items() if n and len(found) != 1]):
        notes.append(words("listed-sections-unknown", names=few(words, sorted(unknown))))
    if not (filled := [each for each in shares.values() if each.entries]):
        raise answers.Question(notes[0])
    return filled, notes


def _lowest(
    call: Call, sections: Sequence[Tournament], entry: Entry, who: Entrant
) -> tuple[Tournament, str]:
    found, limits = placing.fitting(sections, who), [*map(placing.limits, sections)]
    if not found:
        raise no_section_fits(entry.name, sections)
    if len(found) > 1 and all(each == Limits() for each in limits):
        raise which_section(call, call.words("which-section-for", name=entry.name), found)
    if who.age is None and any(each.by_age and each.allows(who) for each in limits):
        return found[0], "age"
    return found[0], "alike" if len(found) > 1 else ""


async def _entrants(
    call: Call, event: ParentEvent, entries: Sequence[Entry], people: Sequence[Person | None]
) -> list[Entrant]:
    # The members are found again when they are entered, so these changes are thrown away.
    trial = UnitOfWork(call.services, call.club, None)
    applicants = [Applicant(each.name, each.member_details) for each in entries]
    matches = await find_or_create_members(trial, applicants)
    ids = [own.id if own else match.member.id for own, match in zip(people, matches, strict=True)]
    found = {
        match.member.id: match.member for match, own in zip(matches, people, strict=True) if not own
    }
    ratings = [entry.rating for entry in entries]
    known = await placing.entrants(
        call, event.sections[0], list(zip(ids, ratings, strict=True)), found
    )
    return [
        replace(who, age=entry.age) if who.age is None else who
        for who, entry in zip(known, entries, strict=True)
    ]
