"""Adds the events that follow from a change, and asks first if they would undo play."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.decisions import waiting_list
from engine.formats import format_of
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.play import GameEvent, GameRemoved
from engine.tournament.games import Game
from engine.tournament.state import TournamentState


@dataclass
class AlreadyFinished(Refusal):
    pass


class NeedsConfirming(Refusal):
    """The same request goes through once an organiser has confirmed it."""


@dataclass
class WouldTakeBack(NeedsConfirming):
    games: tuple[Game, ...]


def require_running(state: TournamentState) -> None:
    if state.final is not None:
        raise AlreadyFinished


def with_consequences(state: TournamentState, events: Sequence[Event]) -> list[Event]:
    """Returns the events, followed by those that the format adds because of them."""
    everything = list(events)
    # Most results have none, and applying them only to find that out is slow.
    only_games = all(isinstance(event, GameEvent) for event in events)
    if only_games and not (state.settings.max_players or format_of(state).follows_up):
        return everything
    state = apply_events(state, events)
    while state.final is None and (
        more := waiting_list.move_up(state) or format_of(state).follow_up(state)
    ):
        everything += more
        state = apply_events(state, more)
    return everything


def with_confirmed_consequences(
    state: TournamentState, game: Game, events: Sequence[Event], sure: bool
) -> list[Event]:
    """Adds the consequences, but asks first if they remove a result or a later pairing."""
    everything = with_consequences(state, events)
    lost = tuple(
        event.game
        for event in everything
        if isinstance(event, GameRemoved) and (event.game.result or event.game.round > game.round)
    )
    if lost and not sure:
        raise WouldTakeBack(lost)
    return everything
