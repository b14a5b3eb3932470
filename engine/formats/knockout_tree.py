"""A knockout's bracket, worked out afresh from the seeds and the results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

from propcache.api import cached_property

from engine.crosstable import Scoring
from engine.planner.field_size import covers, minimum_rounds
from engine.tournament.games import Game, GameKind, Result
from engine.tournament.settings import Decider
from engine.tournament.state import TournamentState

# A match goes by plain game points, whatever the tournament awards for a win.
_MATCH_SCORING = Scoring()

_Line = TypeVar("_Line")


class Ending(StrEnum):
    GAMES = "games"
    REPLAY = "replay"
    ARMAGEDDON = "armageddon"
    HIGHER_SEED = "higher-seed"
    WALKOVER = "walkover"
    NO_SHOW = "no-show"
    BOTH_LOST = "both-lost"
    UNOPPOSED = "unopposed"


@dataclass(frozen=True, slots=True)
class Tie:
    """One match of the bracket. It has no `ending` until it is decided."""

    round: int
    # None where nobody comes through, or nobody has yet.
    players: tuple[int | None, int | None]
    games: tuple[Game, ...] = ()
    ending: Ending | None = None
    winner: int | None = None
    # The kind of game that it needs next and does not have.
    due: GameKind | None = None

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if player is not None)

    @property
    def loser(self) -> int | None:
        beaten = (player for player in self.seated if self.winner not in (None, player))
        return next(beaten, None)

    @property
    def is_open(self) -> bool:
        return self.ending is None or any(game.is_open for game in self.games)


@dataclass(frozen=True)
class Tree:
    rounds: tuple[tuple[Tie, ...], ...]
    third_place: Tie | None

    def of_round(self, number: int) -> tuple[Tie, ...]:
        """In board order: the third-place match follows the final."""
        ties = self.rounds[number - 1]
        is_last = number == len(self.rounds)
        return (*ties, self.third_place) if self.third_place and is_last else ties

    @cached_property
    def furthest(self) -> dict[int, Tie]:
        """Each player's last match on the way to the final."""
        return {player: tie for ties in self.rounds for tie in ties for player in tie.seated}


def seed_order(size: int) -> list[int]:
    """The seeds from the top of a bracket to its foot. Neighbours meet."""
    seeds = [1]
    while len(seeds) < size:
        total = 2 * len(seeds) + 1
        seeds = [each for seed in seeds for each in (seed, total - seed)]
    return seeds


def score(games: Sequence[Game], player: int) -> Fraction:
    marks = (game.result.mark(game.side_of(player)) for game in games if game.result)
    return sum(map(_MATCH_SCORING.points, marks), Fraction(0))


def seeds_of(state: TournamentState) -> tuple[int, ...]:
    if state.start:
        return state.start.order
    active = set(state.active)
    return tuple(player for player in state.entrants if player in active)


def build_tree(state: TournamentState) -> Tree:
    """Builds the bracket from the results.

    A disputed result advances nobody, unless the next round is already paired: a dispute never
    removes a game.
    """
    order = seeds_of(state)
    judge = _Judge(state, order)
    last = minimum_rounds(len(order))
    lines = [order[seed - 1] if seed <= len(order) else None for seed in seed_order(covers(last))]
    rounds = [tuple(judge.tie(1, pair) for pair in _neighbours(lines))]
    for number in range(2, last + 1):
        rounds.append(
            tuple(
                judge.tie(number, (upper.winner, lower.winner), (upper, lower))
                for upper, lower in _neighbours(rounds[-1])
            )
        )
    third_place = None
    if state.settings.third_place and len(order) >= 4:
        upper, lower = rounds[-2]
        third_place = judge.tie(last, (upper.loser, lower.loser), (upper, lower))
    return Tree(tuple(rounds), third_place)


def _neighbours(lines: Sequence[_Line]) -> Iterator[tuple[_Line, _Line]]:
    return zip(lines[::2], lines[1::2], strict=True)


class _Judge:
    def __init__(self, state: TournamentState, order: Sequence[int]) -> None:
        self._settings = state.settings
        self._latest_round = state.round_number
        self._seeds = {player: seed for seed, player in enumerate(order)}
        self._games: defaultdict[tuple[int, frozenset[int]], list[Game]] = defaultdict(list)
        for game in state.games():
            self._games[game.round, frozenset(game.players)].append(game)

    def tie(
        self, number: int, players: tuple[int | None, int | None], feeders: Sequence[Tie] = ()
    ) -> Tie:
        tie = Tie(number, players)
        if not all(feeder.ending for feeder in feeders):
            return tie
        if len(tie.seated) < 2:
            return replace(tie, ending=Ending.UNOPPOSED, winner=next(iter(tie.seated), None))
        games = self._games[number, frozenset(tie.seated)]
        if not games:
            return replace(tie, due=GameKind.REGULAR)
        regular = tuple(game for game in games if game.kind is GameKind.REGULAR)
        tie = self._decide(replace(tie, games=regular), regular)
        for game in games[len(regular) :]:
            if tie.due:
                tie = self._decide(replace(tie, games=(*tie.games, game), due=None), (game,))
        if tie.due and self._settings.decider is Decider.HIGHER_SEED:
            winner = min(tie.seated, key=self._seeds.__getitem__)
            tie = replace(tie, due=None, ending=Ending.HIGHER_SEED, winner=winner)
        if tie.is_open and number == self._latest_round:
            return replace(tie, ending=None, winner=None)
        return tie

    def _decide(self, tie: Tie, stage: Sequence[Game]) -> Tie:
        """Judges the regular games, or one decider."""
        results = [game.result for game in stage if game.result]
        if len(results) < len(stage):
            return tie
        last = stage[-1]
        lead = score(stage, last.white) - score(stage, last.black)
        if lead:
            ending = Ending.WALKOVER if all(r.is_forfeit for r in results) else _WON_BY[last.kind]
            return replace(tie, ending=ending, winner=last.white if lead > 0 else last.black)
        if last.result is Result.DOUBLE_FORFEIT:
            return replace(tie, ending=Ending.NO_SHOW)
        if last.result is Result.DOUBLE_LOSS:
            return replace(tie, ending=Ending.BOTH_LOST)
        if results[-1].is_forfeit:
            # Whoever left a level match is not there to play a decider.
            stayed = last.white if last.result is Result.WHITE_BY_FORFEIT else last.black
            return replace(tie, ending=Ending.WALKOVER, winner=stayed)
        if last.kind is GameKind.ARMAGEDDON:
            return replace(tie, ending=Ending.ARMAGEDDON, winner=last.black)
        armageddon = self._settings.decider is Decider.ARMAGEDDON
        return replace(tie, due=GameKind.ARMAGEDDON if armageddon else GameKind.REPLAY)


_WON_BY = {
    GameKind.REGULAR: Ending.GAMES,
    GameKind.REPLAY: Ending.REPLAY,
    GameKind.ARMAGEDDON: Ending.ARMAGEDDON,
}
