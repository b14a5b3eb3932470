"""The event that sets a tournament's prizes."""

from dataclasses import dataclass, replace

from engine.prizes.prize_list import PrizeList
from engine.tournament.events.base import Event, entries
from engine.tournament.state import TournamentState


@dataclass(frozen=True, slots=True)
class PrizesSet(Event):
    prizes: PrizeList

    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, prizes=self.prizes)

    def provides(self) -> set[str]:
        return {"prizes"}

    def needs(self) -> set[str]:
        return {"prizes", *entries(self.prizes.named_players)}
