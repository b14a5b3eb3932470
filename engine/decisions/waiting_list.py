"""The limit on entries, and the waiting list that moves up when a place is free."""

from engine.formats import format_of
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.roster import Cause, StatusChanged
from engine.tournament.state import Status, TournamentState


def places_taken(state: TournamentState) -> int:
    """A paused player keeps their place, and a house player needs none."""
    return sum(
        player.status in (Status.ACTIVE, Status.PAUSED) and not player.house
        for player in state.players.values()
    )


def is_full(state: TournamentState) -> bool:
    """Whether somebody who enters now has to wait."""
    # In a team event a place on the waiting list would keep a reserve out of their team.
    limit = None if format_of(state).by_teams else state.settings.max_players
    ahead = len(state.waiting) if limit and _moves(state) else 0
    return limit is not None and places_taken(state) + ahead >= limit


def move_up(state: TournamentState, *, everybody: bool = False) -> list[Event]:
    """Gives the free places to those who have waited longest."""
    limit = state.settings.max_players
    if not (limit or everybody) or not _moves(state):
        return []
    free = max(0, limit - places_taken(state)) if limit else None
    events: list[Event] = []
    for player in state.waiting[:free]:
        step: list[Event] = [StatusChanged(player, Status.ACTIVE, Cause.PLACE_FREE)]
        if state.start and player not in state.start.order:
            step += format_of(state).admit(apply_events(state, step), player)
        state = apply_events(state, step)
        events += step
    return events


def _moves(state: TournamentState) -> bool:
    """Once play has begun, the list moves only while a latecomer could still join."""
    if state.start is None:
        return True
    rules = format_of(state)
    rounds_left = state.round_number < rules.planned_rounds(state)
    return rules.free_pairing and rounds_left and not (state.final or state.entries_closed)
