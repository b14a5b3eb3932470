"""Keizer pairing: from the top down, passing over recent opponents."""

from collections import Counter
from collections.abc import Sequence

from engine.formats.bye_turns import byes_had, next_to_rest
from engine.pairing.cheapest_pairs import cheapest_pairs
from engine.tournament.state import TournamentState

Pairs = list[tuple[int, int]]


class Obstacles:
    """What prevents two players from meeting in the next round."""

    def __init__(self, state: TournamentState) -> None:
        self._apart = {frozenset(pair) for pair in state.kept_apart}
        self._met = {
            frozenset(game.players): game.round
            for round_ in state.rounds
            if state.round_number - round_.number < state.settings.rematch_after
            for game in round_.games
            if not game.is_forfeit
        }

    def kept_apart(self, *players: int) -> bool:
        return frozenset(players) in self._apart

    def met_in(self, *players: int) -> int | None:
        """The round of their last game, if it is too recent for another."""
        return self._met.get(frozenset(players))

    def any(self, *players: int) -> bool:
        return self.kept_apart(*players) or self.met_in(*players) is not None


def pair_down(state: TournamentState, ranking: Sequence[int]) -> Pairs:
    """The higher-ranked player of each pair comes first. Whoever is left out has a bye."""
    obstacles, resting = Obstacles(state), next_to_rest(state, ranking, 2)
    waiting = [player for player in ranking if player not in resting]
    pairs = _nearest_first(waiting, obstacles)
    # A dead end is nearly always mended at the foot, and a search of the whole field is slow.
    reopened = 2
    while 2 * len(pairs) < len(waiting):
        kept = pairs[:-reopened]
        seated = {player for pair in kept for player in pair}
        foot = [player for player in waiting if player not in seated] if kept else ranking
        mended = _best_compromise(foot, obstacles, byes_had(state), state.round_number)
        is_clean = 2 * len(mended) == len(foot) and not any(obstacles.any(*p) for p in mended)
        if is_clean or not kept:
            return kept + mended
        reopened *= 2
    return pairs


def _nearest_first(ranking: Sequence[int], obstacles: Obstacles) -> Pairs:
    """Stops at the first player for whom nobody is left."""
    waiting, pairs = list(ranking), []
    while waiting:
        player = waiting.pop(0)
        opponent = next((other for other in waiting if not obstacles.any(player, other)), None)
        if opponent is None:
            break
        waiting.remove(opponent)
        pairs.append((player, opponent))
    return pairs


def _best_compromise(
    ranking: Sequence[int], obstacles: Obstacles, byes: Counter[int], rounds: int
) -> Pairs:
    """Each concern outweighs all later ones together.

    They are: byes in turn, few early rematches, old ones before recent ones, the bye to the
    lowest, and then the nearest opponent for each player from the top down.
    """
    size = len(ranking)
    low_bye = size**size
    recency = low_bye * size**2
    rematch = recency * size * (rounds + 1)
    bye_turn = rematch * size

    def cost(upper: int, lower: int) -> int | None:
        players = ranking[upper], ranking[lower]
        if obstacles.kept_apart(*players):
            return None
        met_in = obstacles.met_in(*players)
        nearness: int = (lower - upper) * size ** (size - 1 - upper)
        return int(
            nearness
            + (upper + lower) * low_bye
            + (rematch + met_in * recency if met_in else 0)
            - sum(byes[player] for player in players) * bye_turn
        )

    return [(ranking[upper], ranking[lower]) for upper, lower in cheapest_pairs(size, cost, size)]
