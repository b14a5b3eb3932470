"""Events about rounds, boards and results."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from engine.immutable import changed
from engine.tournament.events.base import RESULTS, ROSTER, ROUNDS, RULES, Event, entries
from engine.tournament.games import Backing, Bye, Game, Result, Round
from engine.tournament.state import TournamentState

_UNDISPUTED: dict[str, Any] = {"disputed_by": None, "counterclaim": None}


@dataclass(frozen=True, slots=True)
class RoundPaired(Event):
    round: Round

    def apply(self, state: TournamentState) -> TournamentState:
        last_game = max(state.last_game, self.highest_numbers()[1])
        return replace(state, rounds=(*state.rounds, self.round), last_game=last_game)

    def provides(self) -> set[str]:
        games = (f"game {game.id}" for game in self.round.games)
        return {ROUNDS, f"boards {self.round.number}", *games}

    def needs(self) -> set[str]:
        return {ROSTER, RESULTS, RULES, ROUNDS, f"attendance {self.round.number}"}

    def highest_numbers(self) -> tuple[int, int]:
        return 0, max((game.id for game in self.round.games), default=0)


@dataclass(frozen=True, slots=True)
class BoardEvent(Event):
    game: Game

    def provides(self) -> set[str]:
        game = self.game
        seats = (f"seat {game.round} {player}" for player in game.players)
        return {RESULTS, f"game {game.id}", f"board {game.round} {game.board}", *seats}

    def needs(self) -> set[str]:
        return Event.needs(self) | {f"boards {self.game.round}", *entries(self.game.players)}


@dataclass(frozen=True, slots=True)
class GameAdded(BoardEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return self.apply_run(state, [self])

    @staticmethod
    def apply_run(state: TournamentState, events: Iterable["GameAdded"]) -> TournamentState:
        added = [event.game for event in events]
        for number in {game.round for game in added}:
            games = [*state.rounds[number - 1].games, *(g for g in added if g.round == number)]
            games.sort(key=lambda game: (game.board, game.leg))
            state = state.with_round(number, games=tuple(games))
        return replace(state, last_game=max(state.last_game, *(game.id for game in added)))

    def highest_numbers(self) -> tuple[int, int]:
        return 0, self.game.id


@dataclass(frozen=True, slots=True)
class GameRemoved(BoardEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        games = state.rounds[self.game.round - 1].games
        kept = tuple(game for game in games if game.id != self.game.id)
        return state.with_round(self.game.round, games=kept)


@dataclass(frozen=True, slots=True)
class ByeChanged(Event):
    """Gives the player this bye in a published round, or takes theirs away."""

    round: int
    player: int
    bye: Bye | None

    def apply(self, state: TournamentState) -> TournamentState:
        others = [bye for bye in state.rounds[self.round - 1].byes if bye.player != self.player]
        return state.with_round(self.round, byes=(*others, *([self.bye] if self.bye else [])))

    def provides(self) -> set[str]:
        return {RESULTS, f"seat {self.round} {self.player}"}

    def needs(self) -> set[str]:
        return Event.needs(self) | {f"boards {self.round}", *entries([self.player])}


@dataclass(frozen=True, slots=True)
class GameEvent(Event):
    game: int

    @abstractmethod
    def changes(self) -> dict[str, Any]:
        """The game's fields that the event sets."""

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_game(self.game, **self.changes())

    @staticmethod
    def apply_run(state: TournamentState, events: Iterable["GameEvent"]) -> TournamentState:
        changes: dict[int, dict[str, Any]] = {}
        for event in events:
            changes.setdefault(event.game, {}).update(event.changes())
        for round_ in reversed(state.rounds):
            if not changes:
                break
            left = len(changes)
            games = [
                changed(game, **changes.pop(game.id)) if game.id in changes else game
                for game in round_.games
            ]
            if len(changes) < left:
                state = state.with_round(round_.number, games=tuple(games))
        return state

    def provides(self) -> set[str]:
        return {RESULTS, f"game {self.game}"}


@dataclass(frozen=True, slots=True)
class ResultRecorded(GameEvent):
    """Replaces whatever was known of the game. With no result it is open again."""

    result: Result | None
    backing: Backing | None
    by: int | None = None

    def changes(self) -> dict[str, Any]:
        reported = {"result": self.result, "backing": self.backing, "reported_by": self.by}
        return reported | _UNDISPUTED

    def needs(self) -> set[str]:
        return {f"game {self.game}", *entries([self.by] if self.by else [])}


@dataclass(frozen=True, slots=True)
class ResultConfirmed(GameEvent):
    by: int

    def changes(self) -> dict[str, Any]:
        return {"backing": Backing.AGREEMENT} | _UNDISPUTED


@dataclass(frozen=True, slots=True)
class ResultDisputed(GameEvent):
    by: int
    claimed: Result | None

    def changes(self) -> dict[str, Any]:
        return {"disputed_by": self.by, "counterclaim": self.claimed}

    def needs(self) -> set[str]:
        return {f"game {self.game}", *entries([self.by])}


@dataclass(frozen=True, slots=True)
class GamePostponed(GameEvent):
    def changes(self) -> dict[str, Any]:
        return {"postponed": True}
