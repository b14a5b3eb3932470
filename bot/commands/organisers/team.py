"""/team: making teams and changing their lists."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Literal

from pydantic import Field

from bot.chat.command_line import Loose
from bot.chat.replies import Reply
from bot.commands.anyone import team_rulings
from bot.commands.anyone.adding import entered
from bot.commands.common import answers, lookup, member_matches
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, PlayerName, RoundNumber
from bot.commands.common.help_entry import HelpEntry, Topic, before_play
from bot.commands.common.teams import Enrolment, called, has_team_event, team_event, team_named
from bot.commands.common.values import checked_name
from bot.commands.organisers import team_lists
from bot.model.club import Role
from bot.model.tournament import Label, LabelKind, Tournament
from bot.text import names
from bot.text.phrases import teams as phrases
from bot.text.phrases.asides import is_only_show
from bot.views import buttons
from bot.views import teams as views
from engine.decisions import roster, teams
from engine.decisions.rules import NothingToChange
from engine.formats.team_matches import playing_list
from engine.limits import MAX_TEAMS
from engine.statements import Refusal
from engine.tournament.events.teams import TeamRenamed


@dataclass
class TeamNameTaken(Refusal):
    team: int


class TeamArguments(InTournament, frozen=True):
    positional = ("name", "players")
    phrases = ("name", "players", "captain", "remove", "rename")
    name: str | None = None
    players: str | None = None
    captain: PlayerName = None
    remove: PlayerName = None
    rename: str | None = None
    action: Literal["deal", "withdraw", "return", "bye", "forfeit", "postpone"] | None = None
    count: Annotated[int | None, Field(ge=2, le=MAX_TEAMS)] = None
    round: RoundNumber = None
    worth: Literal["full", "half", "zero"] | None = None
    # A player who comes from another team.
    move: Annotated[str | None, Hint.HIDDEN] = None
    # What was typed without keys. Where the name ends depends on the teams that there are.
    text: Annotated[str | None, Hint.HIDDEN] = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        if "name" in named:
            return {"players": loose.raw}
        # With a capital, as in "New Street", the word is part of the team's name.
        text = re.sub(r"^(?:new|create) (?:team )?(?=[A-ZÀ-Þ])", "", loose.raw)
        return {} if is_only_show(text) else {"text": text}


async def team(call: Call, arguments: TeamArguments) -> Reply:
    tournament = await team_event(call, arguments.tournament)
    guessed = False
    if text := arguments.text or _list_in_name(tournament, arguments):
        arguments, guessed = _read(call, tournament, text.strip())
    if arguments.action == "deal" or arguments.count:
        call.unused("name", "players", "captain", "remove", "rename", "round", "worth")
        return _deal(call, tournament, arguments.count)
    if arguments.action:
        call.unused("players", "captain", "remove", "rename")
        number = team_named(call, tournament, arguments.name, "name")
        return team_rulings.rule(
            call, tournament, number, arguments.action, arguments.round, arguments.worth
        )
    call.unused("round", "worth")
    changes = arguments.captain or arguments.remove or arguments.rename or arguments.move
    if not (arguments.name or arguments.players or changes):
        return _overview(call, tournament)
    if not (arguments.players or changes) and (found := called(tournament, arguments.name)):
        return answers.reply(views.team_list(call.words, tournament, tournament.state.teams[found]))
    name = arguments.name
    if not name or name.startswith("#") or (changes and not arguments.players):
        name = tournament.team_name(team_named(call, tournament, name, "name"))
    return await _change(call, tournament, name, arguments, guessed)


def _list_in_name(tournament: Tournament, arguments: TeamArguments) -> str:
    """In a form, the whole of `Herons Ada 1900, Ben 1500` may go into the first box."""
    name = arguments.name or ""
    is_list = "," in name and not arguments.players and not called(tournament, name)
    return name if is_list else ""


def _read(call: Call, tournament: Tournament, text: str) -> tuple[TeamArguments, bool]:
    """Returns the options that the text stands for, and whether the name's end is a guess."""
    known = tournament.team_names
    values, guessed, needs_team = phrases.read(text, known.values(), tournament.names.values())
    call.values = {k: v for k, v in call.values.items() if k not in ("text", "name")} | values
    name = values.get("name", "")
    # Nobody founds a team as "lions" beside the Red Lions.
    is_short_form = guessed and name.islower() and "," not in text and names.matches(name, known)
    if is_short_form or (needs_team and names.nearest(name, known) + names.matches(name, known)):
        call.values["name"] = known[team_named(call, tournament, name, "name")]
        guessed = False
    return COMMAND.validate(call.values), guessed


def _overview(call: Call, tournament: Tournament) -> Reply:
    words, state = call.words, tournament.state
    can_deal = len(teams.without_team(state)) > 1 and not state.start
    deal = [buttons.maker(words, tournament)("deal", "team", action="deal")] if can_deal else []
    return answers.reply(
        *views.team_lists(words, tournament, list(state.teams)),
        views.teamless_line(words, tournament),
        words("team-hint"),
        title=tournament.title,
        buttons=[deal],
    )


async def _change(
    call: Call, tournament: Tournament, name: str, arguments: TeamArguments, guessed: bool
) -> Reply:
    words, number = call.words, called(tournament, name)
    players_text, marked = phrases.roster(arguments.players or "")
    listed, notes = team_lists.read(call, players_text)
    known = [team_lists.entry_of(tournament, number, entry, person) for entry, person in listed]
    new = [each for each, player in zip(listed, known, strict=True) if player is None]
    captain = arguments.captain or marked or None
    present = tournament.state.teams[number].players if number else ()
    coach = team_lists.outsider(call, tournament, captain, listed, present)
    new += coach
    events, labels, matches = await entered(
        call, tournament, [replace(e, team=None) for e, _ in new], [person for _, person in new]
    )
    made, numbers = Enrolment(tournament, tournament.state), count(tournament.state.last_player + 1)
    made.add(events)
    players = [player or next(numbers) for player in known]
    outsider = next(numbers) if coach else None
    for (entry, _), player in zip(listed, known, strict=True):
        if player and entry.rating not in (None, made.state.players[player].rating):
            made.add(roster.change_rating(made.state, player, entry.rating))
    made.put(name, players)
    number = made.team(name)
    typed = {player: entry.name for player, (entry, _) in zip(players, listed, strict=True)}
    if arguments.remove:
        player = lookup.player(call, tournament, arguments.remove, "remove")
        made.add(teams.leave(made.state, number, player))
    if arguments.move:
        player = lookup.player(call, tournament, arguments.move, "move")
        made.add(teams.join(made.state, number, player))
    if captain is not None:
        among = names.matches(captain, typed)
        leader = among[0] if len(among) == 1 else outsider
        leader = leader or lookup.player(call, tournament, captain, "captain")
        made.add(teams.name_captain(made.state, number, leader, plays=leader != outsider))
    if arguments.rename:
        if (other := called(tournament, arguments.rename)) not in (None, number):
            raise TeamNameTaken(other or 0)
        made.add([TeamRenamed(number)])
        made.labels = [Label(LabelKind.TEAM_NAME, number, checked_name(arguments.rename))]
    if not made.events:
        raise NothingToChange
    after = call.record(tournament, made.events, [*labels, *made.labels])
    told, offers = await member_matches.report(call, matches, after)
    state, own = after.state, after.state.teams[number]
    is_doubtful = guessed and team_lists.is_doubtful(name, listed)
    size = len(playing_list(state, own))
    is_new, missing = number not in tournament.state.teams, state.settings.boards - size
    return answers.done(
        call,
        after,
        views.team_list(words, after, own),
        words("team-name-guessed", name=name) if is_doubtful else "",
        words("team-short", count=missing, boards=state.settings.boards) if missing > 0 else "",
        words("team-late", league=after.rules.round_robin) if is_new and state.start else "",
        *told,
        *map(words.statement, notes),
        buttons=offers,
    )


def _deal(call: Call, tournament: Tournament, wanted: int | None) -> Reply:
    """Fills the teams that have no players, and makes as many more as are needed."""
    state, words = tournament.state, call.words
    made, free = Enrolment(tournament, state), len(teams.without_team(state))
    numbers = [n for n, each in state.teams.items() if not each.players and not each.withdrawn]
    wanted = wanted or max(len(numbers) if len(numbers) > 1 else free // state.settings.boards, 2)
    if free < wanted:
        raise teams.TooFewToDeal(free, wanted)
    titles = (call.club.words("team-default-name", number=number) for number in count(1))
    while len(numbers) < wanted:
        numbers.append(made.team(next(title for title in titles if not made.has(title))))
    made.add(teams.deal(made.state, numbers[:wanted]))
    after = call.record(tournament, made.events, made.labels)
    return answers.done(call, after, *views.team_lists(words, after, numbers[:wanted]))


COMMAND: Command[TeamArguments] = Command(
    "team",
    TeamArguments,
    Role.ORGANISER,
    team,
    help=HelpEntry(
        Topic.PREPARE, lambda now: has_team_event(now) and before_play(now), has_team_event
    ),
)
