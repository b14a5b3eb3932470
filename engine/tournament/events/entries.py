"""Events about the waiting list, and about players whom the pairing treats specially."""

from dataclasses import dataclass, replace

from engine.tournament.events.base import ROUNDS, Event
from engine.tournament.events.roster import PlayerEvent
from engine.tournament.state import Status, TournamentState
from engine.tournament.wishes import Wishes


@dataclass(frozen=True, slots=True)
class PlayerWaitlisted(PlayerEvent):
    """The player goes to the end of the waiting list."""

    def apply(self, state: TournamentState) -> TournamentState:
        last = max(player.queued for player in state.players.values())
        return state.with_player(self.player, status=Status.WAITING, queued=last + 1)

    def provides(self) -> set[str]:
        return {f"StatusChanged {self.player}"}


@dataclass(frozen=True, slots=True)
class HousePlayerSet(PlayerEvent):
    house: bool

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_player(self.player, house=self.house)


@dataclass(frozen=True, slots=True)
class SparedTheBye(PlayerEvent):
    spared: bool

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_player(self.player, spared=self.spared)


@dataclass(frozen=True, slots=True)
class WishesApplied(Event):
    """It comes just before the round that it describes."""

    round: int
    wishes: Wishes

    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, wishes={**state.wishes, self.round: self.wishes})

    def provides(self) -> set[str]:
        return {ROUNDS}
