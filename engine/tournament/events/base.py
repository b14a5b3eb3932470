"""What every event can do, and the topics through which one event depends on another."""

from abc import abstractmethod
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from engine.tournament.state import TournamentState

# Broad topics. A pairing needs them all; events that only provide one leave each other alone.
ROSTER = "roster"
RESULTS = "results"
RULES = "rules"
ROUNDS = "rounds"
BROAD = frozenset({ROSTER, RESULTS, RULES, ROUNDS})


# It is no `ABC`, which would make every `isinstance` slow. mypy checks the abstract methods.
class Event:
    """A fact in a tournament's log, stored under its class name.

    An event can be undone unless a later one `needs` a topic that it `provides`.
    """

    __slots__ = ()

    @abstractmethod
    def apply(self, state: TournamentState) -> TournamentState:
        """Returns the next state. It never refuses: the event was checked when it was written."""

    @staticmethod
    def apply_run(state: TournamentState, events: Iterable[Any]) -> TournamentState:
        """Applies events in a row that share this method. Each `apply` copies a round or the
        list of players, so kinds that come by the thousand override it to copy only once."""
        for event in events:
            state = event.apply(state)
        return state

    @abstractmethod
    def provides(self) -> set[str]: ...

    def needs(self) -> set[str]:
        return self.provides() - BROAD

    def highest_numbers(self) -> tuple[int, int]:
        """The highest player number and game id that this event gives out."""
        return 0, 0


def entries(players: Iterable[int]) -> set[str]:
    return {f"entry {player}" for player in players}


def apply_events(state: TournamentState, events: Iterable[Event]) -> TournamentState:
    for apply_run, run in groupby(events, lambda event: event.apply_run):
        state = apply_run(state, run)
    return state
