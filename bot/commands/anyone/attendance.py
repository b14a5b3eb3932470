"""/withdraw, /pause, /return, /bye and /here: who plays the coming rounds."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Literal

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Button, Reply, Style
from bot.commands.anyone import team_rulings
from bot.commands.common import answers, lookup, teams
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, InTournament, PlayerName, RoundNumber
from bot.commands.common.help_entry import HelpEntry, Topic, before_play, entered, sitting_out
from bot.commands.common.named_player import self_or_player, several
from bot.commands.common.people import player_and_round
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text import names
from bot.text.folding import clipped
from bot.views import buttons, games, notices
from bot.views.entries import waitlisted
from engine.crosstable import Mark
from engine.decisions import boards, roster
from engine.tournament.events.base import Event, apply_events
from engine.tournament.games import GameStatus
from engine.tournament.state import Status, TournamentState

Decision = Callable[[TournamentState], Sequence[Event]]

_ROUND = r"(?:rounds? |rd? ?)?[1-9][0-9]?"
_SEVERAL_ROUNDS = re.compile(
    r"(?i)(?:(?P<name>[^0-9]+?) )??(?:(?:for|in) )?"
    rf"(?P<rounds>{_ROUND}(?:(?:, ?|,? (?:and|&|és|ve) | ?[-–] ?| to ){_ROUND}){{1,9}})"
)


class PlayerArguments(InTournament, frozen=True):
    positional = ("player",)
    player: PlayerName = None


class HereArguments(InTournament, frozen=True):
    positional = ("round", "player")
    round: RoundNumber = None
    player: PlayerName = None

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        """Reads a round, `cancel` and a name. A number after a name is kept as part of the name."""
        if _SEVERAL_ROUNDS.fullmatch(clipped(loose.raw)) and "cancel" not in loose.raw.lower():
            return {"player": loose.text}
        found, words = cls.labelled_numbers(loose)
        name: list[str] = []
        for word in words:
            if word.text.isdecimal() and not (name or word.quoted or "round" in found):
                found["round"] = word.text
            elif word.text.lower() == "cancel" and "cancel" in cls.model_fields:
                found["cancel"] = "yes"
            else:
                name.append(word.text)
        return {**found, "player": " ".join(name)}


class ByeArguments(HereArguments, frozen=True):
    cancel: bool = False
    worth: Literal["full", "half", "zero"] | None = None


def _to_status(status: Status) -> Callable[[Call, PlayerArguments], Awaitable[Reply]]:
    async def handler(call: Call, arguments: PlayerArguments) -> Reply:
        tournament = await lookup.tournament(call, arguments.tournament)
        if team := teams.called(tournament, arguments.player):
            action = "return" if status is Status.ACTIVE else "withdraw"
            return team_rulings.rule(call, tournament, team, action)
        players = several(call, tournament, arguments.player)
        if len(players) > 1:
            return _change_several(call, tournament, players, status)
        return change_status(call, tournament, players[0], status)

    return handler


def change_status(call: Call, tournament: Tournament, player: int, status: Status) -> Reply:
    events = roster.change_status(
        tournament.state, player, status, by_organiser=call.caller.is_organiser
    )
    after, words = call.record(tournament, events), call.words
    if waiting := waitlisted(words, after, player):
        return answers.done(call, after, waiting)
    text = words("status-now", name=after.name(player), status=status)
    if status is Status.ACTIVE:
        offer, row = latecomer_offer(call, after, player)
        return answers.done(call, after, text, offer, buttons=[row])
    if status is Status.WITHDRAWN and _takes_points_away(tournament, after):
        name = after.name(player)
        notice = notices.plain(call.club.words, after, "withdrawn-annulled", name=name)
        call.mail.announce(after, notice)
        return answers.done(call, after, words("withdrawn-annulled", name=name), announced=True)
    return answers.done(call, after, text, _game_left_open(call, after, player, status))


def _change_several(
    call: Call, tournament: Tournament, players: list[int], status: Status
) -> Reply:
    """Makes one action of them all, so that one /undo takes it back."""
    steps = [
        partial(roster.change_status, player=each, status=status, by_organiser=True)
        for each in players
    ]
    after, words = _record_in_turn(call, tournament, steps), call.words
    if status is Status.WITHDRAWN and _takes_points_away(tournament, after):
        # Whether results are struck out differs from player to player, and each case is announced.
        raise answers.Question(words("withdraw-one-at-a-time"))
    told = [
        waitlisted(words, after, each) or words("status-now", name=after.name(each), status=status)
        for each in players
    ]
    if status is not Status.ACTIVE:
        told += dict.fromkeys(_game_left_open(call, after, each, status) for each in players)
    return answers.done(call, after, *told)


def _record_in_turn(call: Call, tournament: Tournament, steps: Sequence[Decision]) -> Tournament:
    """Records one action, each of whose steps is decided on what the earlier ones left."""
    state = tournament.state
    events: list[Event] = []
    for step in steps:
        more = step(state)
        events += more
        state = apply_events(state, more)
    return call.record(tournament, events)


def _game_left_open(call: Call, after: Tournament, player: int, status: Status) -> str:
    unplayed = [
        game for game in after.state.open_games(player) if game.status is not GameStatus.DISPUTED
    ]
    if not unplayed:
        return ""
    place = games.place(call.words, after, unplayed[0])
    return call.words("game-left-open", place=place, status=status)


def _takes_points_away(before: Tournament, after: Tournament) -> bool:
    """Returns whether the change removes points, as leaving a round robin early does."""
    if before.rules.takes_absences or before.rules.has_bracket(before.state):
        return False
    had = {row.players: row.points for row in before.standings().rows}
    return any(row.points < had.get(row.players, 0) for row in after.standings().rows)


def latecomer_offer(call: Call, tournament: Tournament, player: int) -> tuple[str, list[Button]]:
    """What someone who enters or returns during play should know about the current round."""
    state, words = tournament.state, call.words
    if not state.rounds or player not in state.active:
        return "", []
    if own := state.rounds[-1].games_of(player):
        return games.described(words, tournament, own[0]), []
    credit = sum(
        tournament.rules.bye_points(state, Mark.HALF_BYE) for _ in state.players[player].credited
    )
    notes = [words("catch-up-given", points=credit)] if credit else []
    waiting = boards.waiting_opponent(state, player)
    if waiting is None:
        return " ".join([*notes, words("plays-from", round=state.round_number + 1)]), []
    text = " ".join(
        [*notes, words("bye-player-free", name=tournament.name(waiting), round=state.round_number)]
    )
    play = buttons.maker(words, tournament)(
        "play-now", "fill", Style.PRIMARY, player=command_line.ref(player), round=state.round_number
    )
    return text, [command_line.answering(play)]


async def bye(call: Call, arguments: ByeArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    if team := teams.called(tournament, arguments.player):
        action = "here" if arguments.cancel else "bye"
        return team_rulings.rule(call, tournament, team, action, arguments.round, arguments.worth)
    typed, numbers = _player_and_rounds(call, tournament, arguments)
    state, player = tournament.state, self_or_player(call, tournament, typed)
    if arguments.cancel:
        call.unused("worth")
        ahead = [
            each.round for each in state.players[player].requests if each.round > state.round_number
        ]
        return _come(call, tournament, player, numbers or sorted(ahead)[:1])
    if arguments.worth:
        call.caller.require(Role.ORGANISER)
    numbers = numbers or [state.round_number + 1]
    granted = team_rulings.GRANTS[arguments.worth] if arguments.worth else None

    def ask(number: int) -> Decision:
        return lambda state: roster.ask_for_bye(state, player, number, granted)

    after = _record_in_turn(call, tournament, [*map(ask, numbers)])
    if after.rules.by_teams:
        call.unused("worth", because="format")
    told = (text for n in numbers for text in _bye_granted(call, after, player, n, bool(granted)))
    return answers.done(call, after, *told)


def _bye_granted(
    call: Call, after: Tournament, player: int, number: int, is_ruling: bool
) -> list[str]:
    words, name = call.words, after.name(player)
    if after.rules.by_teams:
        return [words("team-player-away", name=name, round=number)]
    mark = next(each.mark for each in after.state.players[player].requests if each.round == number)
    # Until round 1 is paired, the last round is only the planner's advice.
    is_last = number == after.rules.planned_rounds(after.state)
    limited = after.rules.limits_byes and not is_ruling and (is_last or mark is Mark.ZERO_BYE)
    limit = words(
        "bye-zero-last" if is_last else "bye-zero-used", count=after.state.settings.half_point_byes
    )
    worth = games.bye_worth(words, after, mark)
    return [words("bye-granted", name=name, round=number, worth=worth), limit if limited else ""]


def _player_and_rounds(
    call: Call, tournament: Tournament, arguments: HereArguments
) -> tuple[str | None, list[int]]:
    """Reads `3 and 4` or `Ada 3, 4` as well as a single round."""
    text = clipped(f"{arguments.round or ''} {arguments.player or ''}".strip())
    found = _SEVERAL_ROUNDS.fullmatch(text)
    numbers = _rounds_in(found["rounds"]) if found else []
    if not (found and numbers) or names.matches(arguments.player or "", tournament.names):
        typed, asked = player_and_round(call, tournament, arguments.player, arguments.round)
        return typed, [asked] if asked else []
    try:
        self_or_player(call, tournament, found["name"])
    except answers.Question:
        # Its buttons would drop the rounds.
        raise answers.Question(call.words("unclear-among-several", name=found["name"])) from None
    return found["name"], numbers


def _rounds_in(text: str) -> list[int]:
    """Returns none for `12-1`, which is more likely a date than a run of rounds."""
    numbers = {int(each) for each in re.findall("[0-9]+", text)}
    for first, last in re.findall(r"(?i)([0-9]+) ?(?:[-–]|to)[^0-9]*([0-9]+)", text):
        if int(first) >= int(last):
            return []
        numbers.update(range(int(first), int(last)))
    return sorted(numbers)


async def here(call: Call, arguments: HereArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    typed, numbers = _player_and_rounds(call, tournament, arguments)
    return _come(call, tournament, self_or_player(call, tournament, typed), numbers)


def _come(call: Call, tournament: Tournament, player: int, asked: list[int]) -> Reply:
    def come(number: int) -> Decision:
        return lambda state: roster.come(state, player, number)

    numbers = asked or [tournament.state.round_number + 1]
    after = _record_in_turn(call, tournament, [*map(come, numbers)])
    told = (call.words("is-coming", name=after.name(player), round=each) for each in numbers)
    return answers.done(call, after, *told)


COMMANDS = (
    Command(
        "bye",
        ByeArguments,
        Role.ANYONE,
        bye,
        help=HelpEntry(Topic.PLAY, entered, in_players_menu=True),
    ),
    Command(
        "here",
        HereArguments,
        Role.ANYONE,
        here,
        help=HelpEntry(
            Topic.PLAY, lambda now: before_play(now) and now.uses(lambda rules: rules.check_in)
        ),
    ),
    Command(
        "withdraw",
        PlayerArguments,
        Role.ANYONE,
        _to_status(Status.WITHDRAWN),
        help=HelpEntry(Topic.PLAY),
    ),
    Command(
        "pause", PlayerArguments, Role.ANYONE, _to_status(Status.PAUSED), help=HelpEntry(Topic.PLAY)
    ),
    Command(
        "return",
        PlayerArguments,
        Role.ANYONE,
        _to_status(Status.ACTIVE),
        help=HelpEntry(Topic.PLAY, sitting_out),
    ),
)
