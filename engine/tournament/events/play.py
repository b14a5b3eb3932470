"""Events about rounds, boards and results."""

from dataclasses import dataclass, replace

from engine.tournament.events.base import RESULTS, ROSTER, ROUNDS, RULES, Event, entries
from engine.tournament.games import Backing, Bye, Game, Result, Round
from engine.tournament.state import TournamentState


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
        games = (*state.rounds[self.game.round - 1].games, self.game)
        ordered = tuple(sorted(games, key=lambda game: (game.board, game.leg)))
        state = state.with_round(self.game.round, games=ordered)
        return replace(state, last_game=max(state.last_game, self.game.id))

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

    def provides(self) -> set[str]:
        return {RESULTS, f"game {self.game}"}


@dataclass(frozen=True, slots=True)
class ResultRecorded(GameEvent):
    """Replaces whatever was known of the game. With no result it is open again."""

    result: Result | None
    backing: Backing | None
    by: int | None = None

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_game(
            self.game,
            result=self.result,
            backing=self.backing,
            reported_by=self.by,
            disputed_by=None,
            counterclaim=None,
        )

    def needs(self) -> set[str]:
        return {f"game {self.game}", *entries([self.by] if self.by else [])}


@dataclass(frozen=True, slots=True)
class ResultConfirmed(GameEvent):
    by: int

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_game(
            self.game, backing=Backing.AGREEMENT, disputed_by=None, counterclaim=None
        )


@dataclass(frozen=True, slots=True)
class ResultDisputed(GameEvent):
    by: int
    claimed: Result | None

    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_game(self.game, disputed_by=self.by, counterclaim=self.claimed)

    def needs(self) -> set[str]:
        return {f"game {self.game}", *entries([self.by])}


@dataclass(frozen=True, slots=True)
class GamePostponed(GameEvent):
    def apply(self, state: TournamentState) -> TournamentState:
        return state.with_game(self.game, postponed=True)
