"""Events about teams, line-ups and matches."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from engine.crosstable import Mark
from engine.tournament.events.base import RESULTS, ROSTER, ROUNDS, Event, entries
from engine.tournament.state import TournamentState
from engine.tournament.teams import LineUp, Match, Team

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class TeamEvent(Event):
    team: int

    def provides(self) -> set[str]:
        return {ROSTER, f"{type(self).__name__} {self.team}"}

    def needs(self) -> set[str]:
        return Event.needs(self) | {f"team {self.team}"}


@dataclass(frozen=True, slots=True)
class TeamEntered(TeamEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return replace(state, teams={**state.teams, self.team: Team(self.team)})

    def provides(self) -> set[str]:
        return {ROSTER, f"team {self.team}"}


@dataclass(frozen=True, slots=True)
class TeamRenamed(TeamEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return state

    def provides(self) -> set[str]:
        return {f"team name {self.team}"}


@dataclass(frozen=True, slots=True)
class TeamPlayerEvent(TeamEvent):
    player: int

    def provides(self) -> set[str]:
        return {ROSTER, f"team of {self.player}", f"players of {self.team}"}

    def needs(self) -> set[str]:
        # One player can undo their joining after others have joined.
        return {f"team {self.team}", f"team of {self.player}", *entries([self.player])}


@dataclass(frozen=True, slots=True)
class TeamJoined(TeamPlayerEvent):
    """The player goes to the end of the team's list."""

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_team(self.team, players=(*state.teams[self.team].players, self.player))


@dataclass(frozen=True, slots=True)
class TeamLeft(TeamPlayerEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        others = tuple(each for each in state.teams[self.team].players if each != self.player)
        return state.with_team(self.team, players=others)


@dataclass(frozen=True, slots=True)
class CaptainNamed(TeamPlayerEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_team(self.team, named_captain=self.player)

    def provides(self) -> set[str]:
        return {f"captain {self.team}"}

    def needs(self) -> set[str]:
        return TeamPlayerEvent.needs(self) | self.provides()


@dataclass(frozen=True, slots=True)
class TeamReordered(TeamEvent):
    players: tuple[int, ...]

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_team(self.team, players=self.players)

    def provides(self) -> set[str]:
        return {ROSTER, f"players of {self.team}"}


@dataclass(frozen=True, slots=True)
class TeamStatusChanged(TeamEvent):
    withdrawn: bool

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_team(self.team, withdrawn=self.withdrawn)


@dataclass(frozen=True, slots=True)
class TeamSeeded(TeamEvent):
    """A late team takes the last place in the starting order."""

    def apply(self, state: TournamentState) -> TournamentState:
        start = state.start and replace(state.start, teams=(*state.start.teams, self.team))
        return replace(state, start=start)

    def provides(self) -> set[str]:
        return {ROSTER, "order of teams", f"team {self.team}"}

    def needs(self) -> set[str]:
        return TeamEvent.needs(self) | {ROUNDS, f"players of {self.team}"}


@dataclass(frozen=True, slots=True)
class ComingRoundEvent(TeamEvent):
    round: int

    def provides(self) -> set[str]:
        return {f"attendance {self.round}", f"{type(self).__name__} {self.round} {self.team}"}

    def needs(self) -> set[str]:
        return TeamEvent.needs(self) - {f"attendance {self.round}"}


@dataclass(frozen=True, slots=True)
class LineUpChosen(ComingRoundEvent):
    """With None, the first available players play."""

    line_up: LineUp | None

    def apply(self, state: TournamentState) -> TournamentState:
        line_ups = _with(state.teams[self.team].line_ups, self.round, self.line_up)
        return state.with_team(self.team, line_ups=line_ups)

    def needs(self) -> set[str]:
        return ComingRoundEvent.needs(self) | entries(filter(None, self.line_up or ()))


@dataclass(frozen=True, slots=True)
class TeamByeChanged(ComingRoundEvent):
    mark: Mark | None

    def apply(self, state: TournamentState) -> TournamentState:
        byes = _with(state.teams[self.team].byes, self.round, self.mark)
        return state.with_team(self.team, byes=byes)


@dataclass(frozen=True, slots=True)
class MatchChanged(Event):
    """Replaces the match that has these boards in a published round, or adds it."""

    round: int
    match: Match

    def apply(self, state: TournamentState) -> TournamentState:
        round_ = state.rounds[self.round - 1]
        matches = {each.first_board: each for each in (*round_.matches, self.match)}
        byes = tuple(bye for bye in round_.team_byes if bye.team not in self.match.teams)
        return state.with_round(self.round, matches=tuple(matches.values()), team_byes=byes)

    def provides(self) -> set[str]:
        return {RESULTS, f"match {self.round} {self.match.first_board}"}

    def needs(self) -> set[str]:
        players = [player for line_up in self.match.line_ups for player in line_up if player]
        return Event.needs(self) | {
            f"boards {self.round}",
            *(f"team {team}" for team in self.match.teams),
            *(f"team of {player}" for player in players),
            *entries(players),
        }


def _with(by_round: Mapping[int, Value], number: int, value: Value | None) -> dict[int, Value]:
    others = {key: each for key, each in by_round.items() if key != number}
    return others if value is None else {**others, number: value}
