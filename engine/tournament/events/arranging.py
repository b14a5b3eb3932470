"""Events about when a game is played. No pairing or result depends on them."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from engine.tournament.arrangements import Arrangement, pairing_key
from engine.tournament.events.base import Event, entries
from engine.tournament.state import TournamentState


@dataclass(frozen=True, slots=True)
class ArrangingEvent(Event):
    """Something that `player` says to their opponent, `other`."""

    round: int
    player: int
    other: int

    @property
    def key(self) -> str:
        return pairing_key(self.round, self.player, self.other)

    def provides(self) -> set[str]:
        return {f"arrangement {self.key}"}

    def needs(self) -> set[str]:
        return self.provides() | entries([self.player, self.other])

    def _before(self, state: TournamentState) -> Arrangement:
        return state.arrangements.get(self.key, Arrangement())

    def _changed(self, state: TournamentState, **changes: Any) -> TournamentState:
        before = self._before(state)
        after = replace(before, **{"heard_from": before.heard_from | {self.player}, **changes})
        return replace(state, arrangements={**state.arrangements, self.key: after})


@dataclass(frozen=True, slots=True)
class TimesOffered(ArrangingEvent):
    times: tuple[datetime, ...]
    at: datetime

    def apply(self, state: TournamentState) -> TournamentState:
        first = {self.player: self.at, **self._before(state).first_offers}
        return self._changed(state, offers=self.times, offered_by=self.player, first_offers=first)


@dataclass(frozen=True, slots=True)
class TimeAgreed(ArrangingEvent):
    time: datetime

    def apply(self, state: TournamentState) -> TournamentState:
        return self._changed(state, offers=(), offered_by=None, agreed=self.time)


@dataclass(frozen=True, slots=True)
class PostponementAsked(ArrangingEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return self._changed(state, asked_by=self.player, asking=True)


@dataclass(frozen=True, slots=True)
class PostponementRefused(ArrangingEvent):
    """Refuses what `other` asked for. An organiser's refusal is no word from the opponent."""

    by_opponent: bool = True

    def apply(self, state: TournamentState) -> TournamentState:
        unheard = {} if self.by_opponent else {"heard_from": self._before(state).heard_from}
        return self._changed(state, asking=False, **unheard)


@dataclass(frozen=True, slots=True)
class PostponementGranted(ArrangingEvent):
    """Grants what `player` asked for. Any time that was offered or agreed is off."""

    def apply(self, state: TournamentState) -> TournamentState:
        return self._changed(state, asking=False, offers=(), offered_by=None, agreed=None)
