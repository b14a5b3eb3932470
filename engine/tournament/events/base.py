"""What every event can do, and the topics through which one event depends on another."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from engine.tournament.state import TournamentState

# Broad topics. A pairing needs them all; events that only provide one leave each other alone.
ROSTER = "roster"
RESULTS = "results"
RULES = "rules"
ROUNDS = "rounds"
BROAD = frozenset({ROSTER, RESULTS, RULES, ROUNDS})


class Event(ABC):
    """A fact in a tournament's log, stored under its class name.

    An event can be undone unless a later one `needs` a topic that it `provides`.
    """

    __slots__ = ()

    @abstractmethod
    def apply(self, state: TournamentState) -> TournamentState:
        """Returns the next state. It never refuses: the event was checked when it was written."""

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
    for event in events:
        state = event.apply(state)
    return state
