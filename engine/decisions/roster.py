"""Entering, leaving, coming back, byes, and corrections to the list of players."""

from dataclasses import dataclass

from engine.crosstable import Mark
from engine.decisions import waiting_list
from engine.decisions.consequences import require_running
from engine.formats import format_of
from engine.limits import MAX_PLAYERS, MAX_ROUNDS
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.entries import PlayerWaitlisted
from engine.tournament.events.roster import (
    AttendanceChanged,
    BoardFixed,
    KeptApart,
    PartnerInvited,
    PlayerEntered,
    PlayersMerged,
    RatingChanged,
    StatusChanged,
    TeamDissolved,
    TeamFormed,
)
from engine.tournament.settings import CatchUp
from engine.tournament.state import ByeRequest, Status, TournamentState


@dataclass
class EntriesClosed(Refusal):
    pass


@dataclass
class TournamentFull(Refusal):
    limit: int


@dataclass
class AlreadyHasStatus(Refusal):
    player: int
    status: Status


@dataclass
class NotPlaying(Refusal):
    player: int
    status: Status


@dataclass
class StillWaiting(Refusal):
    player: int
    place: int


@dataclass
class NotInThisFormat(Refusal):
    wish: str


@dataclass
class RoundAlreadyPaired(Refusal):
    round: int


@dataclass
class BeyondLastRound(Refusal):
    round: int
    rounds: int


@dataclass
class AlreadyAway(Refusal):
    player: int
    round: int


@dataclass
class AlreadyComing(Refusal):
    player: int
    round: int


@dataclass
class SamePlayer(Refusal):
    player: int


@dataclass
class AlreadyPartnered(Refusal):
    player: int


@dataclass
class BothPlayed(Refusal):
    player: int
    other: int
    round: int


def enter(
    state: TournamentState, rating: int | None, *, by_organiser: bool, waiting: bool = False
) -> list[Event]:
    """Enters a new player, whose number is `state.last_player + 1`, or has them wait."""
    require_running(state)
    if state.entries_closed and not by_organiser:
        raise EntriesClosed
    if len(state.players) >= MAX_PLAYERS:
        raise TournamentFull(MAX_PLAYERS)
    catches_up = state.settings.catch_up is CatchUp.HALF and format_of(state).free_pairing
    credited = tuple(range(1, state.round_number + 1)) if catches_up else ()
    entered = PlayerEntered(state.last_player + 1, rating, credited)
    if (waiting and not format_of(state).by_teams) or waiting_list.is_full(state):
        return [entered, PlayerWaitlisted(entered.player)]
    return _with_place(state, entered.player, entered)


def change_status(
    state: TournamentState, player: int, status: Status, *, by_organiser: bool = False
) -> list[Event]:
    """An organiser can let somebody in although there is no free place."""
    require_running(state)
    entry = state.players[player]
    if status is not Status.WITHDRAWN and not by_organiser:
        _require_place(state, player)
        if entry.status is Status.WITHDRAWN and not entry.house and waiting_list.is_full(state):
            return [PlayerWaitlisted(player)]
    if entry.status is status:
        raise AlreadyHasStatus(player, status)
    changed = StatusChanged(player, status)
    if status is Status.ACTIVE:
        return _with_place(state, player, changed)
    if status is Status.WITHDRAWN and entry.partner and state.start is None:
        return [changed, TeamDissolved(player, entry.partner)]
    return [changed]


def _with_place(state: TournamentState, player: int, event: Event) -> list[Event]:
    if state.start is None or player in state.start.order:
        return [event]
    return [event, *format_of(state).admit(apply_events(state, [event]), player)]


def ask_for_bye(
    state: TournamentState, player: int, round_number: int, granted: Mark | None = None
) -> list[Event]:
    """Records a bye: half a point within the allowance, else none, or what is `granted`."""
    _require_active_for(state, player, round_number)
    if not format_of(state).takes_absences:
        raise NotInThisFormat("bye")
    existing = state.players[player].request(round_number)
    if existing and granted in (None, existing.mark):
        raise AlreadyAway(player, round_number)
    mark = granted or _bye_earned(state, player, round_number)
    request = ByeRequest(round_number, mark, granted is not None)
    return [AttendanceChanged(player, round_number, request)]


def half_point_byes_left(state: TournamentState, player: int) -> int:
    used = sum(
        request.mark is Mark.HALF_BYE
        and not request.granted
        and (request.round > state.round_number or _took_bye(state, player, request.round))
        for request in state.players[player].requests
    )
    return max(0, state.settings.half_point_byes - used)


def _took_bye(state: TournamentState, player: int, round_number: int) -> bool:
    bye = state.rounds[round_number - 1].bye_of(player)
    return bye is not None and bye.mark is Mark.HALF_BYE


def _bye_earned(state: TournamentState, player: int, round_number: int) -> Mark:
    if not format_of(state).limits_byes:
        return Mark.HALF_BYE
    if round_number == state.settings.rounds or not half_point_byes_left(state, player):
        return Mark.ZERO_BYE
    return Mark.HALF_BYE


def come(state: TournamentState, player: int, round_number: int) -> list[Event]:
    """Checks in, answers yes, or cancels a bye."""
    _require_active_for(state, player, round_number)
    entry = state.players[player]
    unasked = entry.coming == round_number or round_number > state.round_number + 1
    if entry.request(round_number) is None and unasked:
        raise AlreadyComing(player, round_number)
    return [AttendanceChanged(player, round_number, None)]


def _require_active_for(state: TournamentState, player: int, round_number: int) -> None:
    require_running(state)
    require_active(state, player)
    require_round_to_come(state, round_number)


def require_round_to_come(state: TournamentState, round_number: int) -> None:
    require_running(state)
    if round_number <= state.round_number:
        raise RoundAlreadyPaired(round_number)
    if round_number > (last := state.settings.rounds or MAX_ROUNDS):
        raise BeyondLastRound(round_number, last)


def _require_place(state: TournamentState, player: int) -> None:
    if state.players[player].status is Status.WAITING:
        raise StillWaiting(player, state.waiting.index(player) + 1)


def require_active(state: TournamentState, player: int) -> None:
    _require_place(state, player)
    if (status := state.players[player].status) is not Status.ACTIVE:
        raise NotPlaying(player, status)


def change_rating(state: TournamentState, player: int, rating: int | None) -> list[Event]:
    """Changes a rating. Once play has started the seeds stay, so rounds can still be checked."""
    require_running(state)
    return [RatingChanged(player, rating)]


def fix_board(state: TournamentState, player: int, board: int | None) -> list[Event]:
    require_running(state)
    rules = format_of(state)
    if rules.side_size > 1 or rules.by_teams or rules.bracket(state):
        raise NotInThisFormat("board")
    return [BoardFixed(player, board)]


def keep_apart(state: TournamentState, player: int, other: int, *, apart: bool) -> list[Event]:
    _require_two(state, player, other)
    if not format_of(state).free_pairing:
        raise NotInThisFormat("apart")
    return [KeptApart(player, other, apart)]


def choose_partner(state: TournamentState, player: int, other: int, *, agreed: bool) -> list[Event]:
    """Invites a partner. The team forms if the invitation is mutual or already `agreed`."""
    _require_two(state, player, other)
    if not format_of(state).has_teams:
        raise NotInThisFormat("partner")
    for each in (player, other):
        require_active(state, each)
        if state.players[each].partner:
            raise AlreadyPartnered(each)
    if agreed or state.players[other].invited == player:
        return [TeamFormed(player, other)]
    return [PartnerInvited(player, other)]


def merge(state: TournamentState, player: int, other: int) -> list[Event]:
    """Merges `other`, which is a second entry of the same person, into `player`."""
    _require_two(state, player, other)
    for round_ in state.rounds:
        if round_.games_of(player) and round_.games_of(other):
            raise BothPlayed(player, other, round_.number)
    if state.players[other].partner:
        raise AlreadyPartnered(other)
    seeded = state.start.order if state.start else ()
    fixed_draw = not format_of(state).takes_absences and player in seeded and other in seeded
    teams = {team.number for each in (player, other) if (team := state.team_of(each))}
    if fixed_draw or len(teams) > 1:
        raise NotInThisFormat("merge")
    events: list[Event] = [PlayersMerged(player, other)]
    if other in state.active and player not in state.active:
        events += change_status(
            apply_events(state, events), player, Status.ACTIVE, by_organiser=True
        )
    return events


def _require_two(state: TournamentState, player: int, other: int) -> None:
    require_running(state)
    if player == other:
        raise SamePlayer(player)
