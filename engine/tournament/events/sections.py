"""Events that take players from one section of an event to another."""

from dataclasses import dataclass, replace

from engine.tournament.events.base import ROSTER, ROUNDS, RULES, Event, entries
from engine.tournament.events.roster import PlayerEvent
from engine.tournament.state import Player, TournamentState


@dataclass(frozen=True, slots=True)
class PlayerMovedOut(PlayerEvent):
    """Removes a player who was never paired here."""

    def apply(self, state: TournamentState) -> TournamentState:
        players = {
            number: replace(each, invited=None) if each.invited == self.player else each
            for number, each in state.players.items()
            if number != self.player
        }
        apart = frozenset(pair for pair in state.kept_apart if self.player not in pair)
        return replace(state, players=players, kept_apart=apart)

    def provides(self) -> set[str]:
        return {ROSTER, *entries([self.player])}


@dataclass(frozen=True, slots=True)
class PlayerMovedIn(PlayerEvent):
    """Gives a player who has just entered what their entry in another section held."""

    entry: Player

    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, players={**state.players, self.player: self.entry})

    def provides(self) -> set[str]:
        return {ROSTER, *entries([self.player])}


@dataclass(frozen=True, slots=True)
class SectionRemoved(Event):
    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, removed=True)

    def provides(self) -> set[str]:
        return {ROUNDS}

    def needs(self) -> set[str]:
        return {ROSTER, RULES, ROUNDS}
