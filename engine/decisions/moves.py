"""Moving a player from one section of an event to another."""

from dataclasses import dataclass, replace

from engine.decisions import roster
from engine.decisions.consequences import require_running
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.roster import TeamDissolved
from engine.tournament.events.sections import PlayerMovedIn, PlayerMovedOut
from engine.tournament.state import Player, Status, TournamentState


@dataclass
class MovesDuringGame(Refusal):
    player: int


@dataclass
class MovesOutOfTeam(Refusal):
    player: int


def has_taken_part(state: TournamentState, player: int) -> bool:
    return state.start is not None and player in state.start.order


def leave(state: TournamentState, player: int) -> list[Event]:
    """Takes a player out. One who has been seeded stays in the table, as withdrawn."""
    require_running(state)
    if state.open_games(player):
        raise MovesDuringGame(player)
    if state.team_of(player):
        raise MovesOutOfTeam(player)
    entry = state.players[player]
    if not has_taken_part(state, player):
        parted = [TeamDissolved(player, entry.partner)] if entry.partner else []
        return [*parted, PlayerMovedOut(player)]
    if entry.status is Status.WITHDRAWN:
        return []
    return roster.change_status(state, player, Status.WITHDRAWN)


def arrive(
    state: TournamentState, entry: Player, former: int | None, *, by_organiser: bool
) -> tuple[int, list[Event]]:
    """Enters a player with their rating, byes and check-in, and returns their new number.

    `former` is their number here, if they played in this section before.
    """
    player = former or state.last_player + 1
    events: list[Event] = []
    if not former:
        events = roster.enter(state, entry.entered_rating, by_organiser=by_organiser)
    elif state.players[former].status is Status.WITHDRAWN:
        events = roster.change_status(state, former, Status.ACTIVE)
    fresh = apply_events(state, events).players[player]
    stays_away = entry.status in (Status.PAUSED, Status.WITHDRAWN) and state.start is None
    carried = replace(
        entry,
        number=player,
        rating=fresh.rating,
        replaced_rating=fresh.replaced_rating,
        status=entry.status if stays_away else fresh.status,
        requests=tuple(each for each in entry.requests if each.round > state.round_number),
        credited=fresh.credited,
        queued=fresh.queued,
        partner=None,
        invited=None,
    )
    return player, [*events, PlayerMovedIn(player, fresh if former else carried)]
