"""/withdraw, /pause, /return, /bye and /here: who plays the coming rounds."""

import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Literal

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Button, Reply, Style
from bot.commands.anyone import team_rulings
from bot.commands.common import answers, lookup, teams
from bot.commands.common.call import Call
from bot.commands.common.declaration import Command, InTournament, PlayerName, RoundNumber
from bot.commands.common.help_entry import HelpEntry, Topic, before_play, entered, sitting_out
from bot.commands.common.named_player import self_or_player
from bot.commands.common.people import player_and_round
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text import markup
from bot.views import buttons, games, notices
from bot.views.entries import waitlisted
from engine.crosstable import Mark
from engine.decisions import boards, roster
from engine.tournament.games import GameStatus
from engine.tournament.state import Status

_SEVERAL_ROUNDS = re.compile(r"(?i)(?:rounds? )?\d\d?(?:(?:, ?| (?:and|&|és|ve) )\d\d?){1,9}")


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
        return change_status(
            call, tournament, self_or_player(call, tournament, arguments.player), status
        )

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
    unplayed = [
        game for game in after.state.open_games(player) if game.status is not GameStatus.DISPUTED
    ]
    if not unplayed:
        return answers.done(call, after, text)
    place = games.place(words, after, unplayed[0])
    return answers.done(call, after, text, words("game-left-open", place=place, status=status))


def _takes_points_away(before: Tournament, after: Tournament) -> bool:
    """Returns whether the change removes points, as leaving a round robin early does."""
    if before.rules.takes_absences or before.rules.bracket(before.state):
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
    _require_one_round(call, arguments)
    typed, asked = player_and_round(call, tournament, arguments.player, arguments.round)
    state, player = tournament.state, self_or_player(call, tournament, typed)
    if arguments.cancel:
        call.unused("worth")
        ahead = [
            each.round for each in state.players[player].requests if each.round > state.round_number
        ]
        return _come(call, tournament, player, asked or min(ahead, default=None))
    if arguments.worth:
        call.caller.require(Role.ORGANISER)
    number = asked or state.round_number + 1
    granted = team_rulings.GRANTS[arguments.worth] if arguments.worth else None
    after = call.record(tournament, roster.ask_for_bye(state, player, number, granted))
    if after.rules.by_teams:
        call.unused("worth", because="format")
        text = call.words("team-player-away", name=after.name(player), round=number)
        return answers.done(call, after, text)
    mark = next(each.mark for each in after.state.players[player].requests if each.round == number)
    words = call.words
    # Until round 1 is paired, the last round is only the planner's advice.
    is_last = number == after.rules.planned_rounds(after.state)
    limited = after.rules.limits_byes and not granted and (is_last or mark is Mark.ZERO_BYE)
    limit = words(
        "bye-zero-last" if is_last else "bye-zero-used", count=state.settings.half_point_byes
    )
    return answers.done(
        call,
        after,
        words(
            "bye-granted",
            name=after.name(player),
            round=number,
            worth=games.bye_worth(words, after, mark),
        ),
        limit if limited else "",
    )


def _require_one_round(call: Call, arguments: ByeArguments) -> None:
    """Answers `/bye 3 and 4` with a line for each, as each bye has its own worth and its Undo."""
    typed = f"{arguments.round or ''} {arguments.player or ''}".strip()
    if _SEVERAL_ROUNDS.fullmatch(typed):
        name = "/bye cancel" if arguments.cancel else "/bye"
        lines = [markup.code(f"{name} {number}") for number in re.findall(r"\d+", typed)]
        raise answers.Question(call.words("one-round-at-a-time", commands=lines))


async def here(call: Call, arguments: HereArguments) -> Reply:
    tournament = await lookup.tournament(call, arguments.tournament)
    typed, asked = player_and_round(call, tournament, arguments.player, arguments.round)
    return _come(call, tournament, self_or_player(call, tournament, typed), asked)


def _come(call: Call, tournament: Tournament, player: int, round_number: int | None) -> Reply:
    number = round_number or tournament.state.round_number + 1
    after = call.record(tournament, roster.come(tournament.state, player, number))
    return answers.done(call, after, call.words("is-coming", name=after.name(player), round=number))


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
