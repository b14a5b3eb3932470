"""/result: a player's report, or an organiser's ruling on any number of boards."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.chat.command_line import Loose, RepeatedOption
from bot.chat.replies import Button, Reply
from bot.commands.anyone import (
    match_report,
    named_results,
    outcomes,
    said_result,
    second_tap,
    site_result,
)
from bot.commands.anyone.authority import (
    OwnGameNeedsOther,
    Verdict,
    Voice,
    decide,
    drop_departed_admins,
    led_player,
)
from bot.commands.anyone.outcomes import Answer, Outcome, Typed
from bot.commands.common import answers, lookup, mentions
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.declaration import (
    BoardNumber,
    Command,
    Hint,
    InTournament,
    PlayerName,
    RoundNumber,
    Sure,
)
from bot.commands.common.help_entry import HelpEntry, Topic, playing
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.text.phrases import results as phrases
from bot.views import buttons, desk, echo, games
from bot.views.ratings import echo_line
from bot.work import ratings
from engine.decisions import results, rounds
from engine.decisions.consequences import require_running
from engine.decisions.results import Claim, MatchScore
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.games import Backing, Game, GameKind, Result
from engine.tournament.state import TournamentState


@dataclass
class WhichBoard(Refusal):
    pass


@dataclass
class WhichLeg(Refusal):
    board: int


@dataclass
class BoardTwice(Refusal):
    board: int


class ResultArguments(InTournament, frozen=True):
    positional = ("outcome", "board", "round")
    outcome: str | None = None
    board: BoardNumber = None
    round: RoundNumber = None
    game: Annotated[int | None, Field(ge=1, le=99)] = None
    player: PlayerName = None
    id: Annotated[int | None, Hint.HIDDEN] = None
    # Set on a player's buttons, which never make a ruling, whoever presses them.
    own: Annotated[bool, Hint.HIDDEN] = False
    sure: Sure = False
    replay: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def stands_alone(cls, key: str, word: str) -> bool:
        return outcomes.is_part(word) or site_result.holds_address(word)

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return {"outcome": loose.raw if "\n" in loose.raw else loose.text}


async def result(call: Call, arguments: ResultArguments) -> Reply:
    # An organiser who names a board may well mean another tournament than their own.
    own_game = not arguments.board and len((arguments.outcome or "").split()) < 2
    tournament = await lookup.tournament(call, arguments.tournament, personal=own_game)
    state = tournament.state
    if arguments.replay:
        return site_result.replay(call, tournament, arguments.id or 0)
    if arguments.outcome and site_result.holds_address(arguments.outcome):
        call.unused("player")
        meant = partial(_is_meant, arguments)
        return await site_result.by_link(call, tournament, arguments.outcome, meant)
    typed = _read(call, tournament, arguments)
    require_running(state)
    if not typed:
        raise _ask(call, tournament, arguments)
    try:
        events, touched = _result_events(call, tournament, typed, arguments)
    except OwnGameNeedsOther:
        await drop_departed_admins(call)
        events, touched = _result_events(call, tournament, typed, arguments)
    after = call.record(tournament, events)
    if not call.update.pressed and any(each.outcome is Result.DOUBLE_LOSS for each in typed):
        call.notes.append(call.words("played-double-loss"))
    told = list(echo.results(call.words, tournament, after, touched))
    changes = await ratings.changes_by(call, after, touched)
    told.append(echo_line(call.words, changes))
    return answers.done(call, after, *told, buttons=[_onward(call, after, touched[0])])


def _onward(call: Call, tournament: Tournament, game_id: int) -> list[Button]:
    """Leads an organiser to the next round or, after a ruling, to the games that are left."""
    game = tournament.state.game(game_id)
    ruled = game is not None and game.backing is Backing.RULING
    # In a group that cannot whisper, buttons would turn a press's toast into a post.
    if not call.caller.is_organiser or (
        call.update.pressed and not (ruled and call.update.chat.whispers)
    ):
        return []
    step = buttons.next_step(call.words, tournament)
    return step or ([desk.opener(call.words, tournament)] if ruled else [])


def _read(call: Call, tournament: Tournament, arguments: ResultArguments) -> list[Typed]:
    """Reads scores, or else a sentence. A doubtful one gives nothing, which leads to buttons."""
    if not (text := arguments.outcome):
        return []
    if mentioned := _beside_mention(call, tournament, text, arguments):
        return mentioned
    if not (arguments.board or arguments.player or call.update.pressed):
        if whole := match_report.read(call, tournament, text, arguments.round):
            return whole
        text = match_report.without_we(tournament, text)
    try:
        typed = outcomes.read(text)
    except outcomes.UnreadableOutcome:
        if arguments.player:
            raise
        if said := (
            _points(call, tournament, text)
            or said_result.read(call, tournament, text, arguments.round)
            or named_results.read(call, tournament, text, arguments.round)
        ):
            return said
        # A mistyped list of scores is better served by naming the part that cannot be read.
        is_list = not re.search(r"[^\W\d]{2}", text) or re.search(r"\d.*[-=].*[-=]", text[:200])
        if is_list or not phrases.mentions_result(text) or not lookup.entry_in(call, tournament):
            raise
        return []
    # In "won 1-0" the score is no second result.
    if len(typed) == 2 and not any(each.board for each in typed) and not arguments.player:
        return said_result.read(call, tournament, text, arguments.round) or typed
    return typed


def _points(call: Call, tournament: Tournament, text: str) -> list[Typed]:
    """Reads an organiser's `6 1, 7 0`. From one who is playing, `1 0` may be their own score."""
    found = outcomes.read_points(text) if call.caller.is_organiser else []
    own = lookup.entry_in(call, tournament)
    may_be_own = own and len(found) == 1 and found[0].board == 1
    return [] if own and may_be_own and tournament.state.open_games(own) else found


def _beside_mention(
    call: Call, tournament: Tournament, text: str, arguments: ResultArguments
) -> list[Typed]:
    """Reads `@Ada 1-0` as the result of Ada's game, from White's side like any bare score."""
    words = text.split()
    named = [word for word in words[:1] + words[-1:] if mentions.mentioned(call, word)]
    if len(words) != 2 or len(named) != 1 or arguments.board:
        return []
    score = words[1 - words.index(named[0])]
    if not re.search(r"[-=/½:]", score):
        return []
    player = lookup.player(call, tournament, arguments.player or named[0])
    game = results.own_games(tournament.state, player, arguments.round)[0]
    board = game.seating_of(player).board
    return [replace(each, board=board, round=game.round) for each in outcomes.read(score)]


def _result_events(
    call: Call, tournament: Tournament, typed: list[Typed], arguments: ResultArguments
) -> tuple[list[Event], list[int]]:
    """Returns the events for every typed result, and the games that were named."""
    state = tournament.state
    events: list[Event] = []
    touched: dict[int, Outcome] = {}
    for entry in typed:
        verdicts = _verdicts(call, tournament, state, entry, arguments)
        for verdict in verdicts:
            # The two boards of a bughouse match may both be listed, if they agree.
            if touched.setdefault(verdict.game.id, verdict.outcome) != verdict.outcome:
                raise BoardTwice(verdict.game.board)
            # In a list, a line that changes nothing should not hold up the others.
            with suppress(results.AlreadyRecorded):
                said_result.check_own_forfeit(call, tournament, verdict.game, verdict.outcome)
                step = decide(call, tournament, state, verdict, sure=arguments.sure)
                events += step
                _check_second_tap(call, tournament, verdict, entry, arguments)
                # Only a later verdict needs the state.
                if entry is not typed[-1] or verdict is not verdicts[-1]:
                    state = apply_events(state, step)
    if not events:
        raise results.AlreadyRecorded(results.game_by_id(state, next(iter(touched))))
    return events, list(touched)


def _check_second_tap(
    call: Call, tournament: Tournament, verdict: Verdict, entry: Typed, arguments: ResultArguments
) -> None:
    by_id = arguments.id == verdict.game.id
    if not (by_id and arguments.sure) and not isinstance(entry.outcome, MatchScore):
        second_tap.check(call, tournament, verdict, named=by_id or bool(arguments.game))


def _is_meant(arguments: ResultArguments, game: Game) -> bool:
    return (
        arguments.round in (None, game.round)
        and arguments.board in (None, game.board)
        and arguments.game in (None, game.leg)
    )


def _ask(call: Call, tournament: Tournament, arguments: ResultArguments) -> Refusal:
    """Returns the refusal, with result buttons, for a command that gave no outcome."""
    state, words = tournament.state, call.words
    if call.caller.is_organiser and lookup.entry_in(call, tournament) is None:
        return rounds.ResultsMissing(state.open_games()) if state.open_games() else WhichBoard()
    player = lookup.own_entry(call, tournament)
    led = [game for game in state.open_games() if led_player(state, player, game)]
    if led and not state.open_games(player):
        return Question(games.listing(words, tournament, led), buttons.rulings(tournament, led))
    game = results.leg_meant(results.own_games(state, player, arguments.round), None, None)
    question = words("how-did-it-end", game=games.own_game(words, tournament, game, player))
    return Question(question, [buttons.claims_for(words, tournament, game)])


def _verdicts(
    call: Call,
    tournament: Tournament,
    state: TournamentState,
    entry: Typed,
    arguments: ResultArguments,
) -> list[Verdict]:
    own = lookup.entry_in(call, tournament)
    side = lookup.player(call, tournament, arguments.player) if arguments.player else own
    board, round_number = entry.board or arguments.board, entry.round or arguments.round
    if arguments.board not in (None, board):
        raise RepeatedOption("board")
    voice = _voice(call, entry, arguments)
    if arguments.id is not None:
        pairing: tuple[Game, ...] = (results.game_by_id(state, arguments.id),)
        if own and voice is Voice.PLAYERS_BUTTON and isinstance(entry.outcome, Claim):
            pairing = _pressers_games(state, pairing[0], own)
    elif board:
        pairing = results.games_at(rounds.round_at(state, round_number), board)
    elif side is None and call.caller.is_organiser and not call.update.pressed:
        rounds.round_at(state, round_number)
        raise WhichBoard
    else:
        pairing = results.own_games(state, side or lookup.own_entry(call, tournament), round_number)
    told = entry.outcome
    if (
        arguments.id is None
        and isinstance(told, Result)
        and _on_second_board(pairing[0], board, side)
    ):
        told = told.reversed
    legs = _legs(pairing, told, arguments.game, own)
    return [Verdict(game, outcome, side, voice) for game, outcome in legs]


def _pressers_games(state: TournamentState, game: Game, presser: int) -> tuple[Game, ...]:
    """In a group, "I won" is about whoever presses it, even under an answer to somebody else."""
    if presser in game.players:
        return (game,)
    return results.own_games(state, presser, game.round)


def _on_second_board(game: Game, board: int | None, player: int | None) -> bool:
    """Returns whether the outcome is told from a bughouse match's second board.

    `1-0` refers to the board that is named or played at, but a match's result is stored from its
    first board.
    """
    if board is None and player is not None:
        return game.seating_of(player).reversed
    return board != game.board


def _legs(
    pairing: Sequence[Game], outcome: Outcome, leg: int | None, own: int | None
) -> Sequence[tuple[Game, Outcome]]:
    """The games of one pairing that an outcome is about, each with its share of it."""
    if isinstance(outcome, MatchScore):
        return results.match_results(pairing, outcome)
    if leg:
        game = results.leg_numbered(pairing, leg)
    elif isinstance(outcome, Answer):
        game = next((each for each in reversed(pairing) if each.result), pairing[0])
    elif own in pairing[0].players:
        game = results.leg_meant(pairing, outcome, own)
    else:
        game = results.leg_meant(pairing, outcome, None)
        if game.kind is GameKind.REGULAR and len(pairing) > 1 and not game.is_open:
            raise WhichLeg(game.board)
    return [(game, outcome)]


def _voice(call: Call, entry: Typed, arguments: ResultArguments) -> Voice:
    if arguments.own or entry.outcome is Answer.DISPUTE:
        return Voice.PLAYERS_BUTTON
    if not isinstance(entry.outcome, Claim):
        return Voice.NEUTRAL
    if call.update.pressed and not arguments.player:
        return Voice.PLAYERS_BUTTON
    names_board = entry.board or arguments.board
    return Voice.NEUTRAL if entry.outcome is Claim.DRAW and names_board else Voice.OWN_SIDE


COMMANDS = (
    Command(
        "result",
        ResultArguments,
        Role.ANYONE,
        result,
        help=HelpEntry(Topic.PLAY, playing, in_players_menu=True, in_organisers_menu=True),
    ),
)
