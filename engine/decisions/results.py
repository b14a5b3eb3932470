"""Reports by players, rulings by organisers, and postponements."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.crosstable import WINS, Colour, Mark
from engine.decisions.consequences import require_running, with_confirmed_consequences
from engine.decisions.rounds import round_at, rounds_left
from engine.formats import format_of
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.play import (
    GamePostponed,
    ResultConfirmed,
    ResultDisputed,
    ResultRecorded,
)
from engine.tournament.events.roster import Cause, StatusChanged
from engine.tournament.games import Backing, Game, GameKind, Result, Round
from engine.tournament.state import Status, TournamentState


class Claim(StrEnum):
    """A result from the reporter's side."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class MatchScore(StrEnum):
    """Both games of a pairing, from the side of whoever has White in the first."""

    TWO_NIL = "2-0"
    ONE_AND_A_HALF = "1.5-0.5"
    LEVEL = "1-1"
    A_HALF = "0.5-1.5"
    NIL_TWO = "0-2"


_WAYS_TO = {
    MatchScore.TWO_NIL: [(Claim.WIN, Claim.WIN)],
    MatchScore.ONE_AND_A_HALF: [(Claim.WIN, Claim.DRAW), (Claim.DRAW, Claim.WIN)],
    MatchScore.LEVEL: [(Claim.WIN, Claim.LOSS), (Claim.LOSS, Claim.WIN), (Claim.DRAW, Claim.DRAW)],
    MatchScore.A_HALF: [(Claim.DRAW, Claim.LOSS), (Claim.LOSS, Claim.DRAW)],
    MatchScore.NIL_TWO: [(Claim.LOSS, Claim.LOSS)],
}


@dataclass
class NotTwoGames(Refusal):
    pass


@dataclass
class NoSuchLeg(Refusal):
    leg: int
    legs: int


@dataclass
class NotPaired(Refusal):
    player: int
    round: int


@dataclass
class NoSuchBoard(Refusal):
    board: int
    round: int
    boards: int


@dataclass
class BoardWithoutGame(Refusal):
    board: int
    round: int


@dataclass
class GameGone(Refusal):
    pass


@dataclass
class WhichGame(Refusal):
    games: tuple[Game, ...]


@dataclass
class GameRefusal(Refusal):
    game: Game


class AlreadyRecorded(GameRefusal):
    pass


class AlreadyDisputed(GameRefusal):
    pass


class AlreadyPostponed(GameRefusal):
    pass


class NoResultYet(GameRefusal):
    pass


class HasResult(GameRefusal):
    pass


class NeedsRuling(GameRefusal):
    """A player's report cannot change this result; only an organiser can."""


def result_of(outcome: Result | Claim, game: Game, player: int) -> Result:
    if isinstance(outcome, Result):
        return outcome
    for_white = {
        Claim.WIN: Result.WHITE_WINS,
        Claim.DRAW: Result.DRAW,
        Claim.LOSS: Result.BLACK_WINS,
    }[outcome]
    return for_white if game.side_of(player) is Colour.WHITE else for_white.reversed


def game_by_id(state: TournamentState, game_id: int) -> Game:
    game = state.game(game_id)
    if game is None:
        raise GameGone
    return game


def games_at(round_: Round, board: int) -> tuple[Game, ...]:
    games = round_.games_at(board)
    if not games and any(board in match.boards for match in round_.matches):
        raise BoardWithoutGame(board, round_.number)
    if not games:
        last = round_.games[-1].seatings[-1].board if round_.games else 0
        raise NoSuchBoard(board, round_.number, last)
    return games


def require_not_played(games: Iterable[Game]) -> None:
    """A forfeit is no obstacle, since nobody played that game."""
    for game in games:
        if game.result and not game.is_forfeit:
            raise HasResult(game)


def own_games(state: TournamentState, player: int, round_number: int | None) -> tuple[Game, ...]:
    """The games of the pairing that a player means, asking if it could be one of two."""
    if round_number is None:
        current = round_at(state, None).games_of(player)
        waiting = {game.round: game for game in reversed(state.open_games(player))}
        for game in current:
            if _awaits_answer(game, player):
                waiting.setdefault(game.round, game)
        if len(waiting) > 1:
            raise WhichGame(tuple(waiting[number] for number in sorted(waiting)))
        round_number = next(iter(waiting), None)
    round_ = round_at(state, round_number)
    games = round_.games_of(player)
    if not games:
        raise NotPaired(player, round_.number)
    return games


def leg_meant(games: Sequence[Game], outcome: Result | Claim | None, player: int | None) -> Game:
    """Picks which game of a pairing a report is for.

    It is the first without a result, unless the player is confirming what the opponent has just
    reported.
    """
    reported = [game for game in games if game.result]
    if player is not None and outcome and reported:
        last = reported[-1]
        if _awaits_answer(last, player) and result_of(outcome, last, player) is last.result:
            return last
    unplayed = (game for game in games if game.result is None)
    return next(unplayed, None) or next((game for game in games if game.is_open), games[-1])


def leg_numbered(games: Sequence[Game], leg: int) -> Game:
    if leg > len(games):
        raise NoSuchLeg(leg, len(games))
    return games[leg - 1]


def match_results(games: Sequence[Game], score: MatchScore) -> list[tuple[Game, Result]]:
    """Splits a match score into two results, keeping any result that is already known."""
    legs = [game for game in games if game.kind is GameKind.REGULAR]
    if len(legs) != 2:
        raise NotTwoGames
    ways = (
        [
            (game, result_of(claim, game, legs[0].white))
            for game, claim in zip(legs, way, strict=True)
        ]
        for way in _WAYS_TO[score]
    )
    return max(ways, key=lambda way: sum(game.result is result for game, result in way))


def _awaits_answer(game: Game, player: int) -> bool:
    return game.backing is Backing.REPORT and not _reported_by_side_of(game, player)


def _reported_by_side_of(game: Game, player: int) -> bool:
    return game.reported_by in game.side(game.side_of(player))


def report(state: TournamentState, game: Game, player: int, result: Result | None) -> list[Event]:
    """Records a player's report of their own game. None disputes the result that is there."""
    require_running(state)
    own = _reported_by_side_of(game, player)
    if game.result is None:
        if result is None:
            raise NoResultYet(game)
        return _recorded(state, game, _report_event(game, player, result), sure=False)
    final = game.backing not in (Backing.REPORT, Backing.CONCESSION)
    if result is game.result and (own or final):
        raise AlreadyDisputed(game) if game.is_open else AlreadyRecorded(game)
    if result is game.result:
        return with_confirmed_consequences(
            state, game, [ResultConfirmed(game.id, player)], sure=False
        )
    stale = game.round < state.round_number and not game.postponed and not game.is_open
    if final or stale:
        raise NeedsRuling(game)
    if own:
        return _recorded(state, game, _changed_report(game, player, result), sure=False)
    if game.is_open and result in (None, game.counterclaim):
        raise AlreadyDisputed(game)
    return with_confirmed_consequences(
        state, game, [ResultDisputed(game.id, player, result)], sure=False
    )


def _report_event(game: Game, player: int, result: Result) -> ResultRecorded:
    lost = result.mark(game.side_of(player).other) in WINS
    return ResultRecorded(game.id, result, Backing.CONCESSION if lost else Backing.REPORT, player)


def _changed_report(game: Game, player: int, result: Result | None) -> ResultRecorded:
    if result is None:
        raise AlreadyRecorded(game)
    if game.is_open and result is game.counterclaim:
        return ResultRecorded(game.id, result, Backing.AGREEMENT, player)
    word = _report_event(game, player, result)
    # Otherwise a player could make a dispute go away by reporting twice.
    if game.is_open and word.backing is not Backing.CONCESSION:
        raise NeedsRuling(game)
    return word


def rule(
    state: TournamentState,
    game: Game,
    result: Result | None,
    *,
    sure: bool = False,
    backing: Backing = Backing.RULING,
) -> list[Event]:
    """Records an organiser's ruling on a game of any round. None opens the game again."""
    require_running(state)
    if result is None and game.result is None:
        raise NoResultYet(game)
    if result is not None and result is game.counted and game.backing in (backing, Backing.RULING):
        raise AlreadyRecorded(game)
    return _recorded(
        state, game, ResultRecorded(game.id, result, backing if result else None), sure
    )


def postpone(state: TournamentState, games: Sequence[Game]) -> list[Event]:
    """Postpones what is still to be played of one pairing."""
    require_running(state)
    unplayed = [game for game in games if game.result is None]
    if not unplayed:
        raise HasResult(games[-1])
    if all(game.postponed for game in unplayed):
        raise AlreadyPostponed(unplayed[0])
    return [GamePostponed(game.id) for game in unplayed]


def _recorded(state: TournamentState, game: Game, event: ResultRecorded, sure: bool) -> list[Event]:
    events: list[Event] = [event]
    if event.result and event.result.is_forfeit and game.round == state.round_number:
        after = apply_events(state, events)
        events += [
            StatusChanged(player, Status.PAUSED, Cause.FORFEITS)
            for player in game.players
            if _should_pause(after, player)
        ]
    if game.is_forfeit:
        after = apply_events(state, events)
        # Correcting the forfeit that paused a player also lifts the pause.
        events += [
            StatusChanged(player, Status.ACTIVE)
            for player in game.players
            if state.players[player].status is Status.PAUSED
            if _forfeited_twice(state, player) and not _forfeited_twice(after, player)
        ]
    return with_confirmed_consequences(state, game, events, sure)


def _should_pause(state: TournamentState, player: int) -> bool:
    if state.players[player].status is not Status.ACTIVE:
        return False
    if rounds_left(state) <= 0 or format_of(state).bracket(state):
        return False
    return _forfeited_twice(state, player)


def _forfeited_twice(state: TournamentState, player: int) -> bool:
    return state.round_number >= 2 and all(
        _forfeited(round_.games_of(player), player) for round_ in state.rounds[-2:]
    )


def _forfeited(games: Sequence[Game], player: int) -> bool:
    return bool(games) and all(
        game.counted and game.counted.mark(game.side_of(player)) is Mark.FORFEIT_LOSS
        for game in games
    )
