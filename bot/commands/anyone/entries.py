"""/register, /add and /partner: getting into a tournament."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Reply, Style
from bot.commands.anyone import own_record, rating_question, team_joining
from bot.commands.anyone.adding import add_entries
from bot.commands.anyone.attendance import change_status, latecomer_offer
from bot.commands.common import answers, lookup, mention_lists, mentions, named_player
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, PlayerName
from bot.commands.common.help_entry import HelpEntry, Situation, Topic, before_play, may_join
from bot.commands.common.values import checked_name, checked_rating
from bot.files import entry_list
from bot.files.entry_list import Entry
from bot.model.club import Person, Role
from bot.model.tournament import Label, LabelKind, Tournament, team_number
from bot.text import names
from bot.views import notices
from bot.views.entries import waitlisted
from bot.views.statements import word
from engine.decisions import roster
from engine.decisions.consequences import require_running
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.roster import PlayerRelabelled
from engine.tournament.settings import FormatName
from engine.tournament.state import Status

_RATING = re.compile(r"\(?(-?[0-9]{3,}|0)\)?")


@dataclass
class AlreadyEntered(Refusal):
    player: int
    title: str


@dataclass
class AlreadyClaimed(Refusal):
    player: int


@dataclass
class NoPartnerYet(Refusal):
    pass


class RegisterArguments(InTournament, frozen=True):
    positional = ("name", "rating")
    name: str | None = None
    rating: int | None = None
    partner: PlayerName = None
    team: str | None = None
    section: Annotated[str | None, Hint.TYPED_ONLY] = None
    born: Annotated[str | None, Hint.TYPED_ONLY] = None
    # The entry that an organiser typed in for the caller, or `no`.
    claim: Annotated[str | None, Hint.HIDDEN] = None
    # Set on the buttons of the question about a newcomer's rating.
    asked: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def continues(cls, key: str, word: str) -> bool:
        return key in ("name", "partner", "team", "section") and not _RATING.fullmatch(word)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """The rating may come after the name or before it."""
        found, words = cls.labelled_numbers(loose)
        for end in (-1, 0):
            if found or "rating" in named:
                break
            if not words[end].quoted and (rating := _RATING.fullmatch(words[end].text)):
                found["rating"] = rating[1]
                del words[end]
        return {**found, "name": " ".join(word.text for word in words).rstrip(",")}


class AddArguments(InTournament, frozen=True):
    positional = ("names",)
    names: str
    rating: int | None = None
    section: Annotated[str | None, Hint.TYPED_ONLY] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        if any(word.quoted for word in loose.words) and "\n" not in loose.raw:
            found = RegisterArguments.natural(loose, named)
            if sum(word.quoted for word in loose.words) == 1 and len(loose.words) == len(found):
                return {"names": f'"{found.pop("name")}"', **found}
        return {"names": loose.raw}


class PartnerArguments(InTournament, frozen=True):
    positional = ("player",)
    phrases = ("player", "team")
    player: PlayerName = None
    team: str | None = None


async def register(call: Call, arguments: RegisterArguments) -> Reply:
    call.caller.require_identity()
    tournament = await lookup.tournament(call, arguments.tournament)
    require_running(tournament.state)
    if arguments.name and (user := mentions.mentioned(call, arguments.name)):
        if mentions.known_person(call, user) != call.caller.person:
            call.caller.require(Role.ORGANISER)
            call.unused("partner", "team")
            return await _add_mentioned(call, tournament, arguments.name, arguments.rating)
        arguments = arguments.model_copy(update={"name": None})
    name = checked_name(arguments.name or call.caller.person.name)
    rating = checked_rating(
        call.caller.person.rating if arguments.rating is None else arguments.rating
    )
    if arguments.asked:
        return rating_question.answer(call, tournament, rating)
    if (own := lookup.entry_in(call, tournament)) is not None:
        return await _register_again(call, tournament, own, arguments)
    if arguments.claim != "no" and (
        claimed := _unclaimed_entry(call, tournament, name, arguments.claim)
    ):
        label = await own_record.claimed_label(call, tournament.labels.players[claimed])
        joining = team_joining.on_claiming(call, tournament, claimed, arguments.team)
        after = call.record(tournament, [PlayerRelabelled(claimed), *joining], [label])
        call.mail.announce(
            after,
            notices.plain(
                call.club.words,
                after,
                "entry-claimed",
                name=label.text,
                account=call.update.sender.name,
            ),
        )
        if arguments.rating not in (None, after.state.players[claimed].rating):
            call.no_effect("rating")
        call.unused("partner", *(() if after.rules.by_teams else ("team",)))
        team, choices = team_joining.offer(call, after, claimed) if after.state.teams else ("", [])
        welcome = call.words("claimed", name=label.text)
        return answers.done(call, after, welcome, team, buttons=choices)
    state = tournament.state
    player = state.last_player + 1
    events = roster.enter(state, rating, by_organiser=call.caller.is_organiser)
    labels = [Label(LabelKind.PLAYER, player, name, call.caller.person.id)]
    if arguments.partner:
        other = lookup.player(call, tournament, arguments.partner, "partner")
        agreed = tournament.person_of(other) is None and not call.at_terminal
        events += roster.choose_partner(apply_events(state, events), player, other, agreed=agreed)
        labels += team_label(player, other, arguments.team)
    elif tournament.rules.by_teams:
        events += team_joining.events(
            call, tournament, apply_events(state, events), player, arguments.team
        )
    else:
        call.unused("team", because="command" if tournament.rules.has_teams else "format")
    await own_record.look_for_record(call, name, tournament)
    call.save_caller(replace(call.caller.person, name=name, rating=rating))
    after = call.record(tournament, events, labels)
    welcome = call.words("registered", name=after.name(player), rating=rating, title=after.title)
    welcome = waitlisted(call.words, after, player) or welcome
    offer, buttons = latecomer_offer(call, after, player)
    question, ratings = await rating_question.ask(call, after, player)
    if after.rules.by_teams:
        offer, choices = team_joining.offer(call, after, player)
        ratings = [*choices, *ratings]
    blocks = welcome, _team_note(call, after, player), offer, question
    return answers.done(call, after, *blocks, buttons=[buttons, *ratings])


async def _register_again(
    call: Call, tournament: Tournament, own: int, arguments: RegisterArguments
) -> Reply:
    state = tournament.state
    if arguments.name and call.caller.is_organiser:
        same = tournament.called(arguments.name)
        if not same:
            entry = Entry(checked_name(arguments.name), checked_rating(arguments.rating))
            call.unused("partner", "team")
            return await add_entries(call, tournament, [entry])
        if own not in same:
            raise AlreadyEntered(same[0], tournament.title)
    if arguments.name and not names.overlap(arguments.name, tournament.names[own]):
        # The rating that comes with somebody else's name is not the caller's.
        arguments = arguments.model_copy(update={"rating": None})
        call.unused("name", "rating")
    rerated = arguments.rating not in (None, state.players[own].rating)
    if rerated and (arguments.partner or state.players[own].status is not Status.ACTIVE):
        call.no_effect("rating")
    if state.players[own].status is not Status.ACTIVE:
        call.unused("partner", "team")
        return change_status(call, tournament, own, Status.ACTIVE)
    if arguments.partner:
        return _partner(call, tournament, own, arguments.partner, arguments.team, "partner")
    if tournament.rules.by_teams and (arguments.team or not (rerated or state.team_of(own))):
        return team_joining.join(call, tournament, own, arguments.team)
    call.unused("team")
    if arguments.rating is not None and state.start is None:
        rating = checked_rating(arguments.rating)
        if rating != state.players[own].rating:
            call.save_caller(replace(call.caller.person, rating=rating))
            after = call.record(tournament, roster.change_rating(state, own, rating))
            return answers.done(
                call, after, call.words("did-rating-changed", player=after.name(own), rating=rating)
            )
    elif arguments.rating and not state.players[own].entered_rating:
        return rating_question.answer(call, tournament, checked_rating(arguments.rating))
    raise AlreadyEntered(own, tournament.title)


def _unclaimed_entry(
    call: Call, tournament: Tournament, name: str, claim: str | None
) -> int | None:
    """Finds an entry without an account that may be the caller's.

    A matching name alone is never taken as proof.
    """
    if claim:
        player = lookup.player(call, tournament, claim, "claim")
        if tournament.person_of(player) is not None:
            raise AlreadyClaimed(player)
        return player
    free = {n: label.text for n, label in tournament.labels.players.items() if label.person is None}
    wanted = set(names.name_key(name).split())
    likely = [n for n, text in free.items() if wanted <= set(names.name_key(text).split())][:3]
    if not likely:
        return None
    words = call.words
    rows = [
        [
            answers.again(
                call,
                words("button-claim", name=tournament.name(n)),
                Style.PRIMARY,
                claim=command_line.ref(n),
            )
        ]
        for n in likely
    ]
    raise Question(
        words("claim-question"), [*rows, [answers.again(call, words("button-not-me"), claim="no")]]
    )


async def add(call: Call, arguments: AddArguments) -> Reply:
    tournament = await lookup.tournament_or_event(call, arguments.tournament)
    if mention_lists.has_mentions(call, arguments.names):
        return await _add_mentioned(call, tournament, arguments.names, arguments.rating)
    if literal := re.fullmatch(r'"([^"\n]*)"', arguments.names):
        return await add_entries(
            call, tournament, [Entry(checked_name(literal[1]), checked_rating(arguments.rating))]
        )
    found = entry_list.read_text(arguments.names)
    entries = found.with_waiting_list
    if all(entry.rating for entry in entries):
        call.unused("rating")
    elif arguments.rating is not None:
        entries = tuple(
            replace(e, rating=e.rating or checked_rating(arguments.rating)) for e in entries
        )
    return await add_entries(call, tournament, entries, *map(call.words.statement, found.notes))


async def _add_mentioned(
    call: Call, tournament: Tournament, text: str, rating: int | None
) -> Reply:
    listed, notes = mention_lists.read_list(call, text)
    entries: list[Entry] = []
    people: list[Person | None] = []
    present = []
    for entry, person in listed:
        if person and (own := tournament.player_of(person.id)):
            present.append(AlreadyEntered(own, tournament.title))
        elif person is None or person not in people:
            known = entry.rating or checked_rating(rating) or (person.rating if person else None)
            entries.append(replace(entry, rating=known))
            people.append(person)
    if present and not entries:
        raise present[0]
    told = [word(call.words, tournament, each) for each in (*notes, *present)]
    return await add_entries(call, tournament, entries, *told, people=people)


async def partner(call: Call, arguments: PartnerArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    return _partner(
        call,
        tournament,
        lookup.own_entry(call, tournament),
        arguments.player,
        arguments.team,
        "player",
    )


def _partner(
    call: Call, tournament: Tournament, own: int, typed: str | None, team: str | None, option: str
) -> Reply:
    state = tournament.state
    events: list[Event] = [PlayerRelabelled(own)]
    other = state.players[own].partner
    if typed:
        name = named_player.name_in(call, tournament, typed) or typed
        other = lookup.player(call, tournament, name, option)
        # Somebody without an account cannot press Accept.
        agreed = tournament.person_of(other) is None and not call.at_terminal
        events = roster.choose_partner(state, own, other, agreed=agreed)
    if other is None or not (typed or team):
        raise NoPartnerYet
    after = call.record(tournament, events, team_label(own, other, team))
    return answers.done(call, after, _team_note(call, after, own))


def team_label(player: int, other: int, team: str | None) -> list[Label]:
    return [Label(LabelKind.TEAM, team_number(player, other), checked_name(team))] if team else []


def _team_note(call: Call, tournament: Tournament, player: int) -> str:
    entry, words = tournament.state.players[player], call.words
    if entry.partner:
        side = sorted((player, entry.partner))
        return words(
            "team-formed",
            names=words.series([*map(tournament.name, side)]),
            team=tournament.side_name(side),
        )
    if entry.invited:
        return words("partner-invited", name=tournament.name(entry.invited))
    return words("partner-hint") if tournament.rules.has_teams else ""


def _has_partners(now: Situation) -> bool:
    return now.uses(lambda rules: rules.format is FormatName.BUGHOUSE)


COMMANDS = (
    Command(
        "register",
        RegisterArguments,
        Role.ANYONE,
        register,
        help=HelpEntry(Topic.PLAY, may_join, in_players_menu=True),
    ),
    Command(
        "partner",
        PartnerArguments,
        Role.ANYONE,
        partner,
        help=HelpEntry(Topic.PLAY, _has_partners, _has_partners),
    ),
    Command("add", AddArguments, Role.ORGANISER, add, help=HelpEntry(Topic.PREPARE, before_play)),
)
