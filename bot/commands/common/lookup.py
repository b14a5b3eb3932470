"""Finds the tournament and the player that a command means, and asks when that is in doubt."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from bot.chat import command_line
from bot.commands.common import answers, mentions
from bot.commands.common.answers import MOST_CHOICES
from bot.commands.common.call import Call
from bot.model.club import Phase, Role
from bot.model.tournament import Tournament
from bot.storage import results
from bot.text import names
from bot.work import slow
from engine.statements import Refusal

_ABOUT_CALLER = ("me", "why")
# An organiser who plays means their own tournament by these, but may mean any by the others.
_FOR_PLAYERS = (
    *_ABOUT_CALLER,
    *("standings", "pairings", "status", "bye", "here", "pause", "return", "withdraw"),
)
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
    if len(found) > 1:
        choices = {each.title: command_line.ref(each.id) for each in found[-MOST_CHOICES:]}
        if len(choices) < len(found[-MOST_CHOICES:]):
            choices = {f"{c.title} #{c.id}": command_line.ref(c.id) for c in found[-MOST_CHOICES:]}
        raise answers.which(call, call.words("which-tournament"), option, choices)
    if option == "tournament":
        call.subject = found[0]
    return found[0]


async def _named(call: Call, reference: str) -> list[Tournament]:
    known = call.club.in_phase(Phase.RUNNING, Phase.FINISHED)
    if (number := command_line.number_in(reference)) in known and reference.startswith("#"):
        return [await call.load(number)]
    titles = await results.titles(call.services.store.database, call.club.id)
    found = await slow.offload(call, partial(_referred_to, reference, titles), long=False)
    if not found:
        raise UnknownTournament(reference[:60])
    running = [each for each in found if call.club.tournaments.get(each) is Phase.RUNNING]
    # No more than these are offered to choose from.
    return [await call.load(each) for each in (running or found)[-MOST_CHOICES:]]


async def _likely(call: Call, personal: bool) -> list[Tournament]:
    running = await call.tournaments(Phase.RUNNING)
    entered = {each.id: player for each in running if (player := entry_in(call, each))}
    own = [each for each in running if each.id in entered]
    playing = [each for each in own if each.state.open_games(entered[each.id])]
    if len(playing) == 1:
        return playing
    if own and _entry_decides(call, personal):
        return own
    if running:
        about_caller = call.command in _ABOUT_CALLER and "player" not in call.values
        under_way = all(each.state.rounds for each in running)
        section = about_caller and under_way and await _own_finished(call, running[0])
        return [section] if section else running
    if not (finished := call.club.in_phase(Phase.FINISHED)):
        raise NoTournament(call.caller.is_organiser)
    latest = await call.load(finished[-1])
    if not _entry_decides(call, personal):
        return [latest]
    return [await _own_finished(call, None if call.command == "me" else latest) or latest]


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
        found or names.matches(typed, tournament.names) or names.nearest(typed, tournament.names)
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
