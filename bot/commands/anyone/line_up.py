"""/lineup: a captain chooses who plays, out of the other side's sight."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.paging import in_rows, shorten
from bot.chat.replies import Button, Reply, Style
from bot.commands.common import answers, lookup, mentions
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, Hint, InTournament, RoundNumber, Sure
from bot.commands.common.help_entry import HelpEntry, Topic
from bot.commands.common.teams import has_team_event, team_event, team_named
from bot.model.agenda import pairing_time
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text import names
from bot.text.phrases import line_ups as phrases
from bot.text.phrases.asides import is_only_show
from bot.text.phrases.line_ups import NOBODY
from bot.text.team_names import known_name
from bot.views import schedule
from bot.views import teams as views
from bot.views.buttons import open_chat
from bot.views.statements import few
from engine.decisions import rounds, teams
from engine.formats import team_matches
from engine.statements import Refusal
from engine.tournament.teams import LineUp, Team

_MOST_BUTTONS = 20
_ROUND = re.compile(r"(?i)(?:^|\s)round ([0-9]{1,2})\b:?")


@dataclass
class OnlyTheCaptain(Refusal):
    player: int


@dataclass
class LineUpHidden(Refusal):
    team: int


@dataclass
class YouHaveNoTeam(Refusal):
    pass


@dataclass
class LineUpClosed(Refusal):
    round: int


class LineUpArguments(InTournament, frozen=True):
    positional = ("players",)
    phrases = ("players",)
    players: str | None = None
    team: str | None = None
    round: RoundNumber = None
    reset: bool = False
    sure: Sure = False
    # Set on the buttons of the line-up's own message, which a press replaces.
    panel: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        if is_only_show(loose.raw):
            return {}
        found = _ROUND.search(loose.text)
        number = {"round": found[1]} if found else {}
        return {**number, "players": _ROUND.sub(" ", loose.text).strip()}


async def line_up(call: Call, arguments: LineUpArguments) -> Reply:
    tournament = await team_event(call, arguments.tournament, personal=True)
    state, typed = tournament.state, arguments.players or ""
    named, typed = ("", typed) if arguments.team else _team_named_in(tournament, typed)
    is_over = state.final or rounds.rounds_left(state) <= 0
    number = arguments.round or state.round_number + (not is_over)
    published = number <= state.round_number
    team = _team(call, tournament, arguments.team or named, published)
    is_captain = team.captain is not None and team.captain == lookup.entry_in(call, tournament)
    may_change = call.caller.is_organiser or (is_captain and not published)
    reset = arguments.reset or typed.lower() in ("reset", "auto")
    if not published:
        teams.require_coming_round(state, number)
    if typed or reset:
        if not may_change:
            raise LineUpClosed(number) if published else OnlyTheCaptain(team.captain or 0)
        chosen = None if reset else _read(call, tournament, team, typed, number)
        sure = arguments.sure and call.caller.is_organiser
        if published:
            chosen = chosen or team_matches.line_up(state, replace(team, line_ups={}), number)
            round_ = rounds.round_at(state, number)
            events = teams.replace_line_up(state, team.number, round_, chosen, sure=sure)
        else:
            events = teams.choose_line_up(state, team.number, number, chosen, sure=sure)
        tournament = call.record(tournament, events)
    shown = _panel(call, tournament, tournament.state.teams[team.number], number, may_change)
    chat = call.update.chat
    if published or chat.whispers or chat.private or call.at_terminal:
        return replace(
            shown, private=not published, replaces=arguments.panel and call.update.pressed
        )
    call.caller.require_identity()
    call.mail.to_account(call.caller.account, shown.messages[0])
    opening = open_chat(call.words, call.club)
    sent = call.words("line-up-sent", saved=bool(typed or reset))
    return answers.reply(sent, buttons=[[opening]])


def _team(call: Call, tournament: Tournament, typed: str | None, published: bool) -> Team:
    """Finds the team, and keeps its coming line-up from everybody on another side."""
    state = tournament.state
    own = state.team_of(lookup.entry_in(call, tournament) or 0)
    if own and not typed:
        return own
    if not typed and not call.caller.is_organiser:
        raise YouHaveNoTeam
    team = state.teams[team_named(call, tournament, typed, "team")]
    # An organiser who plays looks after only those teams whose captain cannot.
    has_captain = call.club.accounts_of(tournament.person_of(team.captain or 0))
    neutral = call.caller.is_organiser and not (own and has_captain)
    if team is not own and not published and not neutral:
        raise LineUpHidden(team.number)
    return team


def _team_named_in(tournament: Tournament, typed: str) -> tuple[str, str]:
    """Parts a team's name, or a word of it that is no player's, from the rest of the text."""
    known = tournament.team_names
    named = known_name(typed, known.values())
    first = re.split(r"[\s:,]", typed, maxsplit=1)[0]
    is_word = first.isalpha() and not names.matches(first, tournament.names)
    if not named and is_word and any(names.overlap(first, name) for name in known.values()):
        named = first
    return named, typed[len(named) :].strip(" :,")


def _read(call: Call, tournament: Tournament, team: Team, typed: str, number: int) -> LineUp:
    """Reads names, places in the team's list, or changes. A dash leaves a board empty."""
    state = tournament.state
    own = {player: tournament.name(player) for player in team.players}

    def player(part: str) -> int:
        if re.fullmatch("[0-9]{1,3}", part) and 1 <= int(part) <= len(own):
            return team.players[int(part) - 1]
        if part.startswith("#") or mentions.mentioned(call, part):
            return lookup.player(call, tournament, part, "players")
        found = names.matches(part, own) or tournament.called(part) or phrases.misspelt(part, own)
        if len(found) != 1:
            listed = few(call.words, list(own.values()), _MOST_BUTTONS)
            listed = listed or call.words("team-is-empty")
            raise answers.Question(call.words("line-up-who", name=part[:60], names=listed))
        return found[0]

    if not (changes := phrases.changes(typed)):
        return tuple(
            None if each == NOBODY else player(each) for each in phrases.listed(typed, own)
        )
    coming = [player(each.comes) for each in changes if each.comes]
    leaving = [player(each.leaves) for each in changes if each.leaves]
    return team_matches.substituted(state, team, number, coming, leaving)


def _panel(call: Call, tournament: Tournament, team: Team, number: int, may_change: bool) -> Reply:
    state, words = tournament.state, call.words
    free = team_matches.available(state, team, number)
    if published := number <= state.round_number:
        playing = teams.match_of(rounds.round_at(state, number), team.number).line_up(team.number)
        status = words("line-up-published")
    else:
        playing = team_matches.line_up(state, team, number)
        due = pairing_time(state, number)
        deadline = schedule.moment(words, state, due) if due else None
        status = words("line-up-status", chosen=number in team.line_ups, deadline=deadline)
    lines = (
        f"{board}. {views.rated_name(tournament, player) if player else words('line-up-empty')}"
        for board, player in enumerate(playing, 1)
    )
    listed = team_matches.playing_list(state, team)
    others = {
        "line-up-resting": [player for player in free if player not in playing],
        "line-up-away": [player for player in listed if player not in (*free, *playing)],
    }
    notes = (
        words(key, names=[*map(tournament.name, each)]) for key, each in others.items() if each
    )
    rows = _buttons(tournament, team, number, playing) if may_change and not state.final else []
    if rows and not published and number in team.line_ups:
        rows.append([_button(tournament, team, number, words("button-line-up-reset"), reset=True)])
    return answers.reply(
        "" if published else _fixture(call, tournament, team, number),
        "\n".join(lines),
        "\n".join(notes),
        status,
        words("line-up-hint") if rows else "",
        title=words("line-up-title", team=tournament.team_name(team.number), round=number),
        buttons=rows,
    )


def _fixture(call: Call, tournament: Tournament, team: Team, number: int) -> str:
    for white, black in teams.team_format(tournament.state).fixtures(tournament.state, number):
        if team.number in (white, black):
            opponent = tournament.team_name(white + black - team.number)
            return call.words("line-up-against", team=opponent, white=team.number == white)
    return ""


def _buttons(
    tournament: Tournament, team: Team, number: int, playing: LineUp
) -> list[list[Button]]:
    """Each button holds the line-up that its tap leads to, so a second tap changes nothing."""
    state, chosen = tournament.state, [player for player in playing if player]
    free = {*team_matches.available(state, team, number), *chosen}
    made = []
    for player in [each for each in team.players if each in free][:_MOST_BUTTONS]:
        if player in chosen:
            after = [each for each in chosen if each != player]
        else:
            after = [*chosen[: state.settings.boards - 1], player]
            if state.settings.fixed_order:
                after = [each for each in team.players if each in after]
        label = "✓ " * (player in chosen) + shorten(tournament.name(player), 24)
        players = ",".join(map(command_line.ref, after)) or NOBODY
        made.append(_button(tournament, team, number, label, players=players))
    return [list(row) for row in in_rows(made, max(2, -(-len(made) // 4)))]


def _button(tournament: Tournament, team: Team, number: int, label: str, **more: object) -> Button:
    where = {"team": command_line.ref(team.number), "tournament": command_line.ref(tournament.id)}
    return command_line.button(
        label, "lineup", Style.NORMAL, round=number, panel=True, **where, **more
    )


COMMAND = Command(
    "lineup",
    LineUpArguments,
    Role.ANYONE,
    line_up,
    help=HelpEntry(Topic.PLAY, has_team_event, has_team_event),
)
