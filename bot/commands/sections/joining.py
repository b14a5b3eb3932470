"""/register in an event: into the lowest section that fits, or the one that was tapped."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import Button, Reply
from bot.commands.anyone.entries import RegisterArguments
from bot.commands.common import answers, lookup, mentions
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.member_details import with_details
from bot.commands.common.section_lists import section_named, which_section
from bot.commands.common.section_replies import extended
from bot.commands.common.values import checked_rating
from bot.commands.sections.each import Handler, in_section
from bot.model.members import Member
from bot.model.sections import ParentEvent, is_quads, section_name
from bot.model.tournament import Tournament
from bot.storage import members
from bot.text import names
from bot.text.details import read_detail
from bot.work import placing, sections
from engine.decisions import moves, waiting_list
from engine.decisions.consequences import AlreadyFinished
from engine.sections import Entrant
from engine.statements import Refusal

_MOST_OFFERS = 4


@dataclass
class SectionNotOpenTo(Refusal):
    name: str
    section: str


@dataclass
class SectionFull(Refusal):
    section: str


@dataclass
class OnlyOrganiserMoves(Refusal):
    section: str


async def register(call: Call, arguments: RegisterArguments, alone: Handler) -> Reply:
    call.caller.require_identity()
    meant = await lookup.tournament_or_event(call, arguments.tournament)
    event = await call.event_of(meant)
    if event is None:
        call.unused("section", "born")
        return await alone(call, arguments)
    if not event.running:
        raise AlreadyFinished
    own = lookup.own_section(call, event.sections)
    if _names_another(call, arguments, own):
        return await in_section(call, alone, arguments, own or event.sections[0])
    # The buttons of a question are pinned to the section that happened to ask it.
    chosen = meant if meant.parent and not (arguments.asked or arguments.claim) else None
    if arguments.section:
        chosen = section_named(call, event, arguments.section)
    if arguments.born:
        await _save_birth(call, arguments.born)
    if own:
        return await _register_again(call, arguments, alone, event, own, chosen)
    if arguments.asked or arguments.claim not in (None, "no"):
        return await in_section(call, alone, arguments, meant if meant.parent else event.longest)
    if arguments.claim is None and (typed_in := _typed_in(call, arguments, event)):
        return await in_section(call, alone, arguments, typed_in)
    person = call.caller.person
    rating = checked_rating(person.rating if arguments.rating is None else arguments.rating)
    [who] = await placing.entrants(call, event.sections[0], [(person.id, rating)])
    section = _allowed(call, event, chosen, who) if chosen else _lowest(call, event, who)
    reply = await in_section(call, alone, arguments, section, claim="no")
    return extended(reply, buttons=[] if chosen else _offers(call, event, section, who))


def _names_another(call: Call, arguments: RegisterArguments, own: Tournament | None) -> bool:
    """Returns whether an organiser is entering somebody else, which is like /add."""
    if not arguments.name:
        return False
    if user := mentions.mentioned(call, arguments.name):
        return mentions.known_person(call, user) != call.caller.person
    return bool(own and call.caller.is_organiser and not own.called(arguments.name))


def _typed_in(call: Call, arguments: RegisterArguments, event: ParentEvent) -> Tournament | None:
    """Finds the section in which an organiser may have entered the caller already."""
    wanted = set(names.name_key(arguments.name or call.caller.person.name).split())
    for section in event.running:
        free = (each for each in section.labels.players.values() if each.person is None)
        if any(wanted <= set(names.name_key(each.text).split()) for each in free):
            return section
    return None


async def _save_birth(call: Call, typed: str) -> None:
    person = call.caller.person
    call.save_caller()
    member = await members.get(call.services.store.database, call.club.id, person.id)
    member = member or Member(person.id, person.name, person.rating)
    born = read_detail("born", typed)
    if member.details.born:
        # Otherwise anybody could get round an age limit.
        call.notes.append(call.words("born-known"))
    else:
        call.save_members([with_details(call, member, {"born": born})])


def _allowed(call: Call, event: ParentEvent, section: Tournament, who: Entrant) -> Tournament:
    is_closed = is_quads(event.parent) and section not in placing.open_to_entries(event)
    if is_closed or not placing.limits(section).allows(who):
        raise SectionNotOpenTo(call.caller.person.name, section_name(section))
    return section


def _lowest(call: Call, event: ParentEvent, who: Entrant) -> Tournament:
    offered = placing.open_to_entries(event)
    found = placing.fitting(offered, who)
    if not found:
        raise sections.no_section_fits(call.caller.person.name, offered)
    by_age = [s for s in offered if placing.limits(s).by_age and placing.limits(s).allows(who)]
    if who.age is None and by_age and (len(by_age) > 1 or found != by_age):
        raise _which_age(call, by_age, [each for each in found if each not in by_age])
    if len(found) > 1:
        raise which_section(call, call.words("which-section"), found)
    return found[0]


def _which_age(call: Call, by_age: list[Tournament], others: Sequence[Tournament]) -> Question:
    """Asks by age bands, so that no year of birth is typed where others can read it."""
    words, year = call.words, placing.event_year(call, by_age[0])
    labels = {}
    for section in sorted(by_age, key=lambda each: placing.limits(each).under_age):
        limits, name = placing.limits(section), section_name(section)
        labels[section.id] = (
            words("button-born-by", name=name, year=str(year - limits.least_age))
            if limits.least_age
            else words("button-born-from", name=name, year=str(year - limits.under_age))
        )
    labels |= {each.id: words("button-any-age", name=section_name(each)) for each in others}
    choices = [answers.again(call, text, section=command_line.ref(n)) for n, text in labels.items()]
    return Question(words("which-age"), in_rows(choices, 1 + len(choices) // 6))


def _offers(call: Call, event: ParentEvent, own: Tournament, who: Entrant) -> list[list[Button]]:
    """Offers the other sections. A toast cannot, but there the entry post has a button for each."""
    if call.update.pressed and not call.update.chat.whispers:
        return []
    others = [
        command_line.button(
            call.words("button-play-in", name=section_name(each)),
            "register",
            tournament=command_line.ref(each.id),
        )
        for each in placing.open_to_entries(event)
        if each.id != own.id and placing.limits(each).allows(who) and not each.state.entries_closed
    ]
    if call.update.chat.whispers:
        others = [*map(command_line.answering, others)]
    return [list(row) for row in in_rows(others[-_MOST_OFFERS:], 2)]


async def _register_again(
    call: Call,
    arguments: RegisterArguments,
    alone: Handler,
    event: ParentEvent,
    own: Tournament,
    chosen: Tournament | None,
) -> Reply:
    """Moves the caller to the section that they chose, or that a new rating or age calls for."""
    player = lookup.own_entry(call, own)
    was = (await placing.entrants_of(call, own, [player]))[player]
    changes = arguments.asked or arguments.rating not in (None, own.state.players[player].rating)
    reply = None
    if changes or not (arguments.born or (chosen and chosen.id != own.id)):
        reply = await in_section(call, alone, arguments, own)
    own = await call.load(own.id)
    who = (await placing.entrants_of(call, own, [player]))[player]
    has_played = moves.has_taken_part(own.state, player)
    if chosen and chosen.id != own.id:
        if has_played:
            raise OnlyOrganiserMoves(section_name(own))
        target = _allowed(call, event, chosen, who)
    else:
        target = own if has_played or chosen else _section_now(call, event, own, was, who)
    if target.id == own.id:
        return reply or answers.reply(
            call.words("stays-in", name=own.name(player), title=own.title)
        )
    if waiting_list.is_full(target.state) and placing.limits(own).allows(who):
        # They would give up a place for one on the waiting list.
        raise SectionFull(section_name(target))
    await sections.move(call, own, {player: target.id}, by_organiser=call.caller.is_organiser)
    after = await call.load(target.id)
    name, rating = own.name(player), own.state.players[player].rating
    if waiting_list.is_full(target.state):
        call.notes.append(call.words("moved-to-waiting", section=section_name(target)))
    return answers.done(
        call, after, call.words("registered", name=name, rating=rating, title=after.title)
    )


def _section_now(
    call: Call, event: ParentEvent, own: Tournament, was: Entrant, who: Entrant
) -> Tournament:
    """Somebody who chose to play up stays where they are, as long as they may."""
    offered = placing.open_to_entries(event)
    by_choice = own.id not in [each.id for each in placing.fitting(offered, was)]
    if placing.limits(own).allows(who) and (who == was or by_choice) and "born" not in call.values:
        return own
    found = placing.fitting(offered, placing.within_band(own, who))
    if not found:
        raise sections.no_section_fits(call.caller.person.name, offered)
    return next((each for each in found if each.id == own.id), found[0])
