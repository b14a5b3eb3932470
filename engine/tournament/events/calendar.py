"""Events about the dates of rounds and the autopilot."""

from dataclasses import dataclass, replace

from engine.tournament.events.base import Event
from engine.tournament.schedule import Autopilot, Dates
from engine.tournament.state import TournamentState


@dataclass(frozen=True, slots=True)
class DatesSet(Event):
    """`dates` is the whole calendar afterwards, and `round` the first that it changes."""

    dates: Dates
    round: int

    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, dates=self.dates)

    def provides(self) -> set[str]:
        return {"dates"}


@dataclass(frozen=True, slots=True)
class RoundMoved(DatesSet):
    pass


@dataclass(frozen=True, slots=True)
class DateSkipped(DatesSet):
    pass


@dataclass(frozen=True, slots=True)
class DatesCleared(DatesSet):
    pass


@dataclass(frozen=True, slots=True)
class AutopilotSet(Event):
    autopilot: Autopilot

    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, autopilot=self.autopilot)

    def provides(self) -> set[str]:
        return {"autopilot"}
