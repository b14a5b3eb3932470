"""/result: a player's report, or an organiser's ruling on any number of boards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.call import Call, Question
from bot.club import Role
from bot.commands import outcomes, site_result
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
from bot.lines import Loose
from bot.replies import Reply
from bot.views import buttons, echo, games
from engine.statements import Refusal
from engine.tournament import results, rounds
from engine.tournament.consequences import WouldTakeBack, require_running
from engine.tournament.events.base import Event, fold
from engine.tournament.games import Game, Result
from engine.tournament.results import Claim, MatchScore
from engine.tournament.state import Tournament


@dataclass
class NotYourGame(Refusal):
    game: Game


@dataclass
class WhoseWin(Refusal):
    pass


@dataclass
class WhichBoard(Refusal):
    pass


@dataclass
class BoardTwice(Refusal):
    board: int


@dataclass
class OwnGameNeedsOther(Refusal):
    pass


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
    events: list[Event] = []
    touched: list[int] = []
    for entry in typed:
        for game, outcome, side in _targets(call, competition, state, entry, arguments):
            if game.id in touched:
                raise BoardTwice(game.board)
            touched.append(game.id)
            try:
                step = _decide(call, competition, state, game, outcome, side, arguments)
            except results.AlreadyRecorded:
                # In a list, a line that changes nothing should not hold up the others.
                if len(typed) == 1 and not isinstance(entry.outcome, MatchScore):
                    raise
                continue
            events += step
            state = fold(state, step)
    if not events:
        raise results.AlreadyRecorded(results.game_by_id(state, touched[0]))
    after = call.record(competition, events)
    told = echo.results(call.words, competition, after, touched)
    next_step = (
        buttons.next_step(call.words, after)
        if call.is_organiser and not call.update.pressed
        else []
    )
    return call.done(after, *told, buttons=[next_step])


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


def _targets(
    call: Call,
    competition: Competition,
    state: Tournament,
    entry: Typed,
    arguments: ResultArguments,
) -> Iterator[tuple[Game, Outcome, int | None]]:
    """Each game meant, with its outcome and the player from whose side that is told."""
    own = call.entry_in(competition)
    side = call.player(competition, arguments.player) if arguments.player else own
    board, round_number = entry.board or arguments.board, entry.round or arguments.round
    if arguments.id is not None:
        pairing: tuple[Game, ...] = (results.game_by_id(state, arguments.id),)
    elif board:
        pairing = results.games_at(rounds.round_at(state, round_number), board)
    elif side is None and call.is_organiser and not call.update.pressed:
        rounds.round_at(state, round_number)
        raise WhichBoard
    else:
        pairing = results.own_games(state, side or call.own_entry(competition), round_number)
    outcome = entry.outcome
    if isinstance(outcome, MatchScore):
        yield from ((game, each, side) for game, each in results.match_results(pairing, outcome))
    elif arguments.game:
        yield results.leg_numbered(pairing, arguments.game), outcome, side
    elif isinstance(outcome, Answer):
        yield next((game for game in reversed(pairing) if game.result), pairing[0]), outcome, side
    else:
        yield (
            results.leg_meant(pairing, outcome, own if own in pairing[0].players else None),
            outcome,
            side,
        )


def _decide(
    call: Call,
    competition: Competition,
    state: Tournament,
    game: Game,
    outcome: Outcome,
    side: int | None,
    arguments: ResultArguments,
) -> list[Event]:
    own = call.entry_in(competition)
    plays = own is not None and own in game.players
    a_players_button = (
        arguments.own
        or outcome is Answer.DISPUTE
        or (call.update.pressed and isinstance(outcome, Claim) and not arguments.player)
    )
    if not plays and (a_players_button or not call.is_organiser):
        call.require_identity()
        raise NotYourGame(game)
    wanted = _result(game, outcome, side)
    if own is None or not plays:
        return results.rule(state, game, wanted, sure=arguments.sure)
    if outcome is Answer.CLEAR:
        call.require(Role.ORGANISER)
    # An organiser's word on their own game is a report. It becomes a ruling, made in public,
    # only when a report cannot settle the matter and the club has nobody else to ask.
    may_rule = call.is_organiser and not a_players_button and not isinstance(outcome, Claim)
    alone = may_rule and all(person.id == call.person.id for person in call.club.organisers())
    if alone and (game.disputed_by or outcome is Answer.CLEAR):
        return results.rule(state, game, wanted, sure=arguments.sure)
    if outcome is Answer.CLEAR:
        raise OwnGameNeedsOther
    try:
        return results.report(state, game, own, wanted)
    except (results.NeedsRuling, WouldTakeBack):
        if alone:
            return results.rule(state, game, wanted, sure=arguments.sure)
        raise (OwnGameNeedsOther() if may_rule else results.NeedsRuling(game)) from None


def _result(game: Game, outcome: Outcome, side: int | None) -> Result | None:
    if isinstance(outcome, Result):
        return outcome
    if isinstance(outcome, Claim):
        if side is not None and side in game.players:
            return results.result_of(outcome, game, side)
        if outcome is Claim.DRAW:
            return Result.DRAW
        raise WhoseWin
    if game.result is None:
        raise results.NoResultYet(game)
    return game.result if outcome is Answer.CONFIRM else None


COMMANDS = (Command("result", ResultArguments, Role.ANYONE, result),)
