"""Events that open, set up, start and end a tournament."""

from dataclasses import dataclass, replace

from engine.tournament.events.base import RESULTS, ROSTER, ROUNDS, RULES, Event
from engine.tournament.settings import SETTINGS, Settings
from engine.tournament.state import Standings, Start, TournamentState


@dataclass(frozen=True, slots=True)
class TournamentOpened(Event):
    """`state` is empty but for its settings, unless it is a play-off or comes from a file."""

    state: TournamentState

    def apply(self, state: TournamentState) -> TournamentState:
        return self.state

    def provides(self) -> set[str]:
        return {"opening"}

    def highest_numbers(self) -> tuple[int, int]:
        return self.state.last_player, self.state.last_game


@dataclass(frozen=True, slots=True)
class TournamentRenamed(Event):
    def apply(self, state: TournamentState) -> TournamentState:
        return state

    def provides(self) -> set[str]:
        return {"name"}


@dataclass(frozen=True, slots=True)
class SettingsChanged(Event):
    """Only the `changed` fields of `settings` count, so that undoing one change keeps others.

    A name in `changed` that is not a field stands for a free-text setting.
    """

    settings: Settings
    changed: tuple[str, ...]

    def apply(self, state: TournamentState) -> TournamentState:
        values = {
            name: getattr(self.settings, name)
            for name in self.changed
            if hasattr(self.settings, name)
        }
        return replace(state, settings=replace(state.settings, **values))

    def provides(self) -> set[str]:
        topics = {f"setting {name}" for name in self.changed}
        if set(self.changed) <= {
            each.key for each in SETTINGS.values() if not each.affects_pairing
        }:
            return topics
        return topics | {RULES}

    def needs(self) -> set[str]:
        # Settings are checked against each other.
        return {RULES, *(f"setting {name}" for name in self.changed)}


@dataclass(frozen=True, slots=True)
class PlayStarted(Event):
    start: Start
    rounds: int

    def apply(self, state: TournamentState) -> TournamentState:
        settings = replace(state.settings, rounds=self.rounds)
        return replace(state, start=self.start, settings=settings)

    def provides(self) -> set[str]:
        return {ROUNDS}

    def needs(self) -> set[str]:
        return {ROSTER, RULES}


@dataclass(frozen=True, slots=True)
class TournamentFinished(Event):
    """The final standings are stored, so that a later release cannot change a winner."""

    standings: Standings

    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, final=self.standings)

    def provides(self) -> set[str]:
        return {ROUNDS}

    def needs(self) -> set[str]:
        return {ROSTER, RESULTS, RULES, ROUNDS, "setting tiebreaks", "setting team_tiebreaks"}
