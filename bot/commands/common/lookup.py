"""Finds the tournament and the player that a command means, and asks when that is in doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.chat import command_line
from bot.commands.common import answers, mentions, section_lookup
from bot.commands.common.answers import MOST_CHOICES
from bot.commands.common.call import Call
from bot.model.club import Club, Phase, Role
from bot.model.sections import ParentEvent, matching_titles, section_name
from bot.model.tournament import Tournament
from bot.storage import results
from bot.text import names
from bot.work import slow
from engine.sections import MAX_SECTIONS
from engine.statements import Refusal
from engine.tournament.state import Status

_ABOUT_CALLER = ("me", "why")
# An organiser who plays means their own tournament by these, but may mean any by the others.
_NEED_ENTRY = (*_ABOUT_CALLER, "bye", "here", "pause", "return", "withdraw")
_FOR_PLAYERS = (*_NEED_ENTRY, "standings", "pairings", "status")
# How many finished tournaments are searched for the caller's entry.
_RECENT = 8


@dataclass
class NoClub(Refusal):
    pass


@dataclass
class NoTournament(Refusal):
    organiser: bool


@dataclass
class UnknownTournament(Refusal):
    name: str


@dataclass
class SectionTakenBack(Refusal):
    pass


@dataclass
class UnknownPlayer(Refusal):
    name: str


@dataclass
class NotEntered(Refusal):
    title: str
    may_mean_another: bool


async def tournament(
    call: Call, reference: str | None, *, personal: bool = False, option: str = "tournament"
) -> Tournament:
    """Finds the tournament that the command means.

    That is the one named; else the caller's own among those running; else the only running one;
    else the latest finished. `personal` says that an organiser is acting as a player. If it is in
    doubt, buttons fill in `option`.
    """
    found = await (_named(call, reference) if reference else _likely(call, personal))
    meant = found[0]
    if len(found) > 1:
        await _require_one_event(call, found, option, named=bool(reference))
        meant = await _section_meant(call, found, personal, option)
    if option == "tournament":
        call.subject = meant
    return meant


async def event(
    call: Call, reference: str | None, option: str = "tournament"
) -> ParentEvent | None:
    """Finds the event in sections that the command means as a whole.

    None if it names one section, or means a tournament without sections: then use `tournament`.
    """
    if not call.club.parents:
        return None
    found = await (_named(call, reference) if reference else _likely(call, False))
    await _require_one_event(call, found, option, named=bool(reference))
    whole = await call.event_of(found[0])
    if whole is None or (reference and len(found) < len(whole.sections)):
        return None
    if reference and command_line.ref(found[0].id) == reference:
        return None
    if option == "tournament":
        call.subject = whole.parent
    return whole


async def tournament_or_event(
    call: Call, reference: str | None, option: str = "tournament"
) -> Tournament:
    """Returns the parent if a whole event is meant, and otherwise what `tournament` does."""
    whole = await event(call, reference, option)
    return whole.parent if whole else await tournament(call, reference, option=option)


async def _require_one_event(
    call: Call, found: list[Tournament], option: str, *, named: bool
) -> None:
    """Asks which is meant, if these are not one tournament or the sections of one event."""
    numbers = list(dict.fromkeys(each.parent or each.id for each in found))[-MOST_CHOICES:]
    if len(numbers) == 1:
        return
    offered = []
    for number in numbers:
        own = [each for each in found if number in (each.id, each.parent)]
        offered.append(own[0] if named and len(own) == 1 else await call.load(number))
    choices = {each.title: command_line.ref(each.id) for each in offered}
    if len(choices) < len(offered):
        choices = {f"{each.title} #{each.id}": command_line.ref(each.id) for each in offered}
    raise answers.which(call, call.words("which-tournament", option=option), option, choices)


async def _section_meant(
    call: Call, sections: list[Tournament], personal: bool, option: str
) -> Tournament:
    """Picks a section by the players named, else by the caller's entry, and else asks."""
    named = section_lookup.with_players_named(call, sections)
    if named == []:
        raise UnknownPlayer(str(call.values.get("player", ""))[:60])
    if named is None and (call.update.pressed or _entry_decides(call, personal)):
        if own := own_section(call, sections):
            return own
        is_player = call.update.pressed or not call.caller.is_organiser
        about_caller = (personal or call.command in _NEED_ENTRY) and "player" not in call.values
        if about_caller and (is_player or not call.values):
            call.subject = await call.load(sections[0].parent or sections[0].id)
            raise NotEntered(call.subject.title, not is_player)
    likely = named or [each for each in sections if each.state.players] or sections
    if len(likely) == 1:
        return likely[0]
    choices = {section_name(each): command_line.ref(each.id) for each in likely[:MAX_SECTIONS]}
    raise answers.which(call, call.words("which-section"), option, choices, 3 + (len(likely) > 15))


def own_section(call: Call, sections: Sequence[Tournament]) -> Tournament | None:
    """Returns the section in which the caller plays, or else one from which they withdrew."""
    own = [(each, player) for each in sections if (player := entry_in(call, each))]
    own.sort(key=lambda pair: pair[0].state.players[pair[1]].status is Status.WITHDRAWN)
    return own[0][0] if own else None


async def _named(call: Call, reference: str) -> list[Tournament]:
    known = call.club.in_phase(Phase.RUNNING, Phase.FINISHED)
    number = command_line.number_in(reference) or 0
    if reference.startswith("#") and (number in known or call.club.sections_of(number)):
        return [await call.load(each) for each in call.club.sections_of(number) or [number]]
    if call.update.pressed and number in call.club.parents and reference.startswith("#"):
        raise SectionTakenBack
    titles = await results.titles(call.services.store.database, call.club.id)
    found = await slow.offload(call, partial(_titled, reference, titles, call.club), long=False)
    if not found:
        raise UnknownTournament(reference[:60])
    running = [each for each in found if call.club.is_running(each)]
    # No more than these are offered to choose from.
    return [
        await call.load(part)
        for each in (running or found)[-MOST_CHOICES:]
        for part in call.club.sections_of(each) or [each]
    ]


def _titled(typed: str, titles: Mapping[int, str], club: Club) -> list[int]:
    return matching_titles(typed, titles, club.parents) or _referred_to(typed, titles)


async def _likely(call: Call, personal: bool) -> list[Tournament]:
    running = await call.tournaments(Phase.RUNNING)
    if len(running) == 1 and not running[0].parent and call.command not in _ABOUT_CALLER:
        return running
    entered = {each.id: player for each in running if (player := entry_in(call, each))}
    own = [each for each in running if each.id in entered]
    playing = [each for each in own if each.state.open_games(entered[each.id])]
    # An organiser's own game says nothing about which section of an event they mean.
    if len(playing) == 1 and (not playing[0].parent or _entry_decides(call, personal)):
        return playing
    if own and _entry_decides(call, personal):
        return own
    # The player whom it is about may be in a section that has finished.
    if (
        running
        and running[0].parent
        and (_entry_decides(call, personal) or "player" in call.values)
    ):
        whole = await call.event_of(running[0])
        if whole and len(whole.running) == len(running):
            return [*whole.sections]
    if running:
        about_caller = call.command in _ABOUT_CALLER and "player" not in call.values
        under_way = all(each.state.rounds for each in running)
        section = about_caller and under_way and await _own_finished(call, running[0])
        return [section] if section else running
    if not (finished := call.club.in_phase(Phase.FINISHED)):
        raise NoTournament(call.caller.is_organiser)
    latest = await call.load(finished[-1])
    whole = await call.event_of(latest)
    last = [*whole.sections] if whole else [latest]
    if not _entry_decides(call, personal):
        return last
    played = await _own_finished(call, None if call.command == "me" else latest)
    return [played] if played else last


def _entry_decides(call: Call, personal: bool) -> bool:
    """Returns whether the caller can be taken to mean a tournament in which they play."""
    if call.command == "register":
        return False
    if not call.caller.is_organiser:
        return True
    return (personal or call.command in _FOR_PLAYERS) and "player" not in call.values


async def _own_finished(call: Call, beside: Tournament | None) -> Tournament | None:
    """Finds the caller's latest finished tournament, among those played alongside `beside`."""
    for number in reversed(call.club.in_phase(Phase.FINISHED)[-_RECENT:]):
        each = await call.load(number)
        alongside = beside is None or each.log.actions[-1].at >= beside.log.actions[0].at
        if alongside and entry_in(call, each):
            return each
    return None


def entry_in(call: Call, tournament: Tournament) -> int | None:
    """The caller's own player number."""
    own = tournament.player_of(call.caller.person.id)
    if own is None and call.update.sender.known_by_name:
        return next(iter(tournament.called(call.update.sender.name)), None)
    return own


def own_entry(call: Call, tournament: Tournament) -> int:
    call.caller.require_identity()
    own = entry_in(call, tournament)
    if own is None:
        raise NotEntered(tournament.title, call.caller.is_organiser and not call.update.pressed)
    return own


def player(call: Call, tournament: Tournament, typed: str, option: str = "player") -> int:
    """The player whom `typed` names. If it is in doubt, buttons fill in `option`."""
    if user := mentions.mentioned(call, typed):
        person = mentions.known_person(call, user)
        if person and (own := tournament.player_of(person.id)):
            return own
        # An entry that was typed in may be theirs, but a name proves nothing, so it is offered.
        typed, found = person.name if person else user.name, []
    else:
        found = _referred_to(typed, tournament.names) or names.matches(
            typed.lstrip("@"), tournament.names
        )
    if len(found) == 1:
        return found[0]
    candidates = (
        found
        or names.matches(typed, tournament.names)
        or names.nearest(typed, tournament.names)
        or names.leading(typed, tournament.names)
    )
    if not candidates:
        raise UnknownPlayer(typed[:60])
    known = tournament.names
    looks = [(known[n], tournament.state.players[n].rating) for n in candidates]
    choices = {}
    for each in candidates[:MOST_CHOICES]:
        rating = tournament.state.players[each].rating
        label = names.with_rating(tournament.name(each), rating)
        if looks.count((known[each], rating)) > 1:
            accounts = call.club.accounts_of(tournament.person_of(each))
            label += "".join(f" @{own.username}" for own in accounts if own.username)
        choices[label] = command_line.ref(each)
    question = call.words("which-player" if found else "nearest-player", name=typed[:60])
    raise answers.which(call, question, option, choices)


def self_or_player(call: Call, tournament: Tournament, typed: str | None) -> int:
    """Anyone may act for themselves, and an organiser for anyone."""
    if typed is None:
        return own_entry(call, tournament)
    named = player(call, tournament, typed)
    if named != entry_in(call, tournament):
        call.caller.require(Role.ORGANISER)
    return named


def _referred_to(typed: str, known: Mapping[int, str]) -> list[int]:
    """`#2` and `Ada #2` go by the number, unless that is a name, as "Blitz #2" may be."""
    number = command_line.number_in(typed) or 0
    if number in known and typed.startswith("#"):
        return [number]
    return names.matches(typed, known) or ([number] if number in known else [])
