"""/result: a player's report, or an organiser's ruling on any number of boards."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.call import Call, Question
from bot.club import Role
from bot.commands import outcomes, site_result
from bot.commands.authority import OwnGameNeedsOther, Verdict, Voice, decide, drop_departed_admins
from bot.commands.declaration import (
    BoardNumber,
    Command,
    Hint,
    InTournament,
    PlayerName,
    RoundNumber,
    Sure,
)
from bot.commands.outcomes import Answer, Outcome, Typed
from bot.competition import Competition
from bot.lines import Loose, RepeatedOption
from bot.replies import Reply
from bot.views import buttons, echo, games
from engine.statements import Refusal
from engine.tournament import results, rounds
from engine.tournament.consequences import require_running
from engine.tournament.events.base import Event, fold
from engine.tournament.games import Game, GameKind, Result
from engine.tournament.results import Claim, MatchScore
from engine.tournament.state import Tournament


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
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return {"outcome": loose.text}


async def result(call: Call, arguments: ResultArguments) -> Reply:
    competition = await call.competition(arguments.tournament)
    state = competition.state
    if arguments.replay:
        return site_result.replay(call, competition, arguments.id or 0)
    if arguments.outcome and site_result.holds_address(arguments.outcome):
        meant = partial(_is_meant, arguments)
        return await site_result.by_link(call, competition, arguments.outcome, meant)
    typed = outcomes.read(arguments.outcome) if arguments.outcome else []
    require_running(state)
    if not typed:
        raise _ask(call, competition, arguments)
    try:
        events, touched = _decided(call, competition, typed, arguments)
    except OwnGameNeedsOther:
        await drop_departed_admins(call)
        events, touched = _decided(call, competition, typed, arguments)
    after = call.record(competition, events)
    # After a correction it works out the standings twice.
    echoed = echo.results(call.words, competition, after, touched)
    told = await call.offload(lambda: list(echoed), long=False)
    next_step = (
        buttons.next_step(call.words, after)
        if call.is_organiser and not call.update.pressed
        else []
    )
    return call.done(after, *told, buttons=[next_step])


def _decided(
    call: Call, competition: Competition, typed: list[Typed], arguments: ResultArguments
) -> tuple[list[Event], list[int]]:
    """The events of every entry, and the games that were named."""
    state = competition.state
    events: list[Event] = []
    touched: dict[int, Outcome] = {}
    for entry in typed:
        for verdict in _verdicts(call, competition, state, entry, arguments):
            # The two boards of a bughouse match may both be listed, if they agree.
            if touched.setdefault(verdict.game.id, verdict.outcome) != verdict.outcome:
                raise BoardTwice(verdict.game.board)
            # In a list, a line that changes nothing should not hold up the others.
            with suppress(results.AlreadyRecorded):
                step = decide(call, competition, state, verdict, sure=arguments.sure)
                events += step
                state = fold(state, step)
    if not events:
        raise results.AlreadyRecorded(results.game_by_id(state, next(iter(touched))))
    return events, list(touched)


def _is_meant(arguments: ResultArguments, game: Game) -> bool:
    return (
        arguments.round in (None, game.round)
        and arguments.board in (None, game.board)
        and arguments.game in (None, game.leg)
    )


def _ask(call: Call, competition: Competition, arguments: ResultArguments) -> Refusal:
    """With no outcome: the buttons to give one."""
    state, words = competition.state, call.words
    if call.is_organiser and call.entry_in(competition) is None:
        return rounds.ResultsMissing(state.open_games()) if state.open_games() else WhichBoard()
    player = call.own_entry(competition)
    game = results.leg_meant(results.own_games(state, player, arguments.round), None, None)
    question = words("how-did-it-end", game=games.own_game(words, competition, game, player))
    return Question(question, [buttons.claims_for(words, competition, game)])


def _verdicts(
    call: Call,
    competition: Competition,
    state: Tournament,
    entry: Typed,
    arguments: ResultArguments,
) -> list[Verdict]:
    own = call.entry_in(competition)
    side = call.player(competition, arguments.player) if arguments.player else own
    board, round_number = entry.board or arguments.board, entry.round or arguments.round
    if arguments.board not in (None, board):
        raise RepeatedOption("board")
    if arguments.id is not None:
        pairing: tuple[Game, ...] = (results.game_by_id(state, arguments.id),)
    elif board:
        pairing = results.games_at(rounds.round_at(state, round_number), board)
    elif side is None and call.is_organiser and not call.update.pressed:
        rounds.round_at(state, round_number)
        raise WhichBoard
    else:
        pairing = results.own_games(state, side or call.own_entry(competition), round_number)
    voice = _voice(call, entry, arguments)
    told = entry.outcome
    if (
        arguments.id is None
        and isinstance(told, Result)
        and _on_second_board(pairing[0], board, side)
    ):
        told = told.reversed
    legs = _legs(pairing, told, arguments.game, own)
    return [Verdict(game, outcome, side, voice) for game, outcome in legs]


def _on_second_board(game: Game, board: int | None, player: int | None) -> bool:
    """`1-0` speaks of the board that is named or played at; a match's result, of its first."""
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


COMMANDS = (Command("result", ResultArguments, Role.ANYONE, result),)
