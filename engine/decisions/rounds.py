"""Pairing the next round, and ending the tournament."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from engine.crosstable import Mark
from engine.decisions import house_players, wishes
from engine.decisions.consequences import require_running, with_consequences
from engine.formats import format_of
from engine.formats.base import Draft
from engine.formats.legs import games_of_pairing
from engine.limits import MAX_ROUNDS
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.lifecycle import TournamentFinished
from engine.tournament.events.play import ResultRecorded, RoundPaired
from engine.tournament.events.roster import Cause, StatusChanged
from engine.tournament.games import Backing, Bye, Game, GameStatus, Round
from engine.tournament.state import Standings, Status, TournamentState
from engine.tournament.wishes import Group


@dataclass
class ResultsMissing(Refusal):
    games: tuple[Game, ...]


@dataclass
class GamesStillOpen(Refusal):
    games: tuple[Game, ...]


@dataclass
class TooFewPlayers(Refusal):
    present: int
    minimum: int


@dataclass
class TooFewCheckedIn(Refusal):
    present: int
    minimum: int


@dataclass
class AllRoundsPaired(Refusal):
    rounds: int
    extensible: bool


@dataclass
class NeedsTooManyRounds(Refusal):
    players: int
    rounds: int
    most: int


@dataclass
class NotStarted(Refusal):
    pass


@dataclass
class NoSuchRound(Refusal):
    round: int
    rounds: int


def round_at(state: TournamentState, number: int | None) -> Round:
    """Returns the given round, or the latest if none is given."""
    if not state.rounds:
        raise NotStarted
    if number is not None and not 1 <= number <= state.round_number:
        raise NoSuchRound(number, state.round_number)
    return state.rounds[(number or state.round_number) - 1]


def standings(state: TournamentState, after_round: int | None = None) -> Standings:
    if after_round is not None:
        round_at(state, after_round)
    if state.final and after_round in (None, state.round_number):
        return state.final
    return house_players.out_of_standings(state, format_of(state).standings(state, after_round))


def blocking_games(state: TournamentState) -> tuple[Game, ...]:
    """The games that the next round waits for."""
    postpones = format_of(state).postpones
    return tuple(
        game
        for game in state.open_games()
        if not (postpones and game.status is GameStatus.POSTPONED)
    )


def rounds_left(state: TournamentState) -> int:
    return format_of(state).planned_rounds(state) - state.round_number


def pair_next(
    state: TournamentState,
    by_name: Sequence[int] = (),
    *,
    rematches: bool = False,
    groups: Sequence[Group] = (),
) -> list[Event]:
    """Pairs the next round. `by_name` is the alphabetical order, used for equal ratings.

    `groups` are the clubs or families, should the settings keep them apart.
    """
    require_running(state)
    events = _walkovers(state, blocking_games(state))
    if blocking := blocking_games(apply_events(state, events)):
        raise ResultsMissing(blocking)
    if state.start is None:
        events += starting_events(state, by_name)
    ready = apply_events(state, events)
    rules = format_of(ready)
    if state.start is None and (needed := rules.planned_rounds(ready)) > MAX_ROUNDS:
        raise NeedsTooManyRounds(len(ready.active), needed, MAX_ROUNDS)
    if rounds_left(ready) <= 0:
        raise AllRoundsPaired(ready.round_number, rules.sets_rounds)
    away = tuple(requested_byes(ready, ready.round_number + 1)) if rules.free_pairing else ()
    present = frozenset(ready.active) - {bye.player for bye in away}
    playing = len(present - wishes.resting_house_players(ready, present))
    if rules.free_pairing and playing < rules.minimum_players:
        raise TooFewPlayers(playing, rules.minimum_players)
    draft, applied = wishes.pair(ready, present, groups, rematches=rematches)
    seen = {bye.player for bye in draft.byes}
    byes = (*draft.byes, *(bye for bye in away if bye.player not in seen))
    games = _games(ready, draft)
    paired = Round(
        ready.round_number + 1, draft.method, games, byes, draft.matches, draft.team_byes
    )
    return with_consequences(state, [*events, *applied, RoundPaired(paired)])


def finish(state: TournamentState) -> list[Event]:
    require_running(state)
    round_at(state, None)
    events = _walkovers(state, state.open_games())
    state = apply_events(state, events)
    if still_open := state.open_games():
        raise GamesStillOpen(still_open)
    return [*events, TournamentFinished(standings(state))]


def not_checked_in(state: TournamentState) -> tuple[int, ...]:
    players = (state.players[number] for number in state.active)
    return tuple(player.number for player in players if not player.coming and not player.request(1))


def _walkovers(state: TournamentState, awaited: Sequence[Game]) -> list[Event]:
    """Forfeits the open games of withdrawn players.

    They may still finish a game, so this is done only when it would hold up the tournament.
    """
    gone = {n for n, player in state.players.items() if player.status is Status.WITHDRAWN}
    events = [
        ResultRecorded(game.id, forfeit, Backing.RULING)
        for game in awaited
        if game.result is None and (forfeit := game.forfeited_by(gone))
    ]
    return with_consequences(state, events)


def starting_events(state: TournamentState, by_name: Sequence[int]) -> list[Event]:
    rules = format_of(state)
    if len(state.active) < rules.minimum_players:
        raise TooFewPlayers(len(state.active), rules.minimum_players)
    missing = not_checked_in(state) if state.settings.check_in else ()
    events: list[Event] = [
        StatusChanged(player, Status.PAUSED, Cause.NO_CHECK_IN) for player in missing
    ]
    state = apply_events(state, events)
    if len(state.active) < rules.minimum_players:
        raise TooFewCheckedIn(len(state.active), rules.minimum_players)
    given = {player: place for place, player in enumerate(state.given_order)}
    alphabet = {player: place for place, player in enumerate(by_name)}
    order = sorted(
        state.active,
        key=lambda player: (
            given.get(player, len(given)),
            -(state.players[player].rating or 0),
            alphabet.get(player, player),
        ),
    )
    return events + rules.start(state, order)


def requested_byes(state: TournamentState, round_number: int) -> Iterator[Bye]:
    rules = format_of(state)
    is_last = round_number == rules.planned_rounds(state)
    for number in state.active:
        request = state.players[number].request(round_number)
        if request is None:
            continue
        # The round may have become the last one since the bye was asked for.
        too_late = is_last and rules.limits_byes and not request.granted
        yield Bye(number, Mark.ZERO_BYE if too_late else request.mark)


def _games(state: TournamentState, draft: Draft) -> tuple[Game, ...]:
    ids = count(state.last_game + 1)
    boards = sorted(zip(draft.boards or _board_numbers(state, draft), draft.pairs, strict=True))
    return tuple(
        game
        for board, (white, black) in boards
        for game in games_of_pairing(state, state.round_number + 1, board, white, black, ids)
    )


def _board_numbers(state: TournamentState, draft: Draft) -> list[int]:
    width = len(draft.pairs[0][0]) if draft.pairs else 1
    fixed: dict[int, int] = {}
    if width == 1 and format_of(state).bracket(state) is None:
        for index, (white, black) in enumerate(draft.pairs):
            wish = state.players[white[0]].fixed_board or state.players[black[0]].fixed_board
            if wish and wish not in fixed.values():
                fixed[index] = wish
    free = (board for board in count(1, width) if board not in fixed.values())
    return [fixed.get(index) or next(free) for index in range(len(draft.pairs))]
