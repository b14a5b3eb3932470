"""A bracket, and the quality criteria C6 to C21 as one cost: the lower, the better."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from engine.pairing.dutch.colours import colour_of
from engine.pairing.dutch.players import ABSOLUTE, DOWN, MILD, UP, WHITE, Player
from engine.pairing.dutch.pool import Pool
from engine.pairing.masks import first, members

# Bits for one count. None can carry into the next, with fewer than 65,536 players.
_DIGIT = 16

Pairs = list[tuple[int, int]]


class Weights(NamedTuple):
    """Each outweighs any number of those after it."""

    c6: int
    c7: int
    c8_count: int
    c8_scores: int
    c9: int
    c10: int
    c11: int
    c12: int
    c13: int
    c14: int
    c15: int
    c16: int
    c17: int
    c18: int
    c19: int
    c20: int
    c21: int


@cache
def _weights(scores: int) -> Weights:
    # A criterion that compares lists of scores has a digit for each score.
    lists = {"c7", "c8_scores", "c18", "c19", "c20", "c21"}
    weights, weight = {}, 1
    for name in reversed(Weights._fields):
        weights[name] = weight
        weight <<= _DIGIT * (scores if name in lists else 1)
    return Weights(**weights)


class Bracket:
    """A scoregroup with its moved-down players (MDPs), above the scoregroups still to pair."""

    def __init__(self, pool: Pool, mdps: int, group: int) -> None:
        self.pool = pool
        self.mdps = mdps
        self.residents = pool.scoregroups[group]
        self.players = mdps | self.residents
        self.below = (pool.everyone | pool.bye) & -(1 << self.residents.bit_length())
        self.next_group = sum(pool.scoregroups[group + 1 : group + 2])
        self.score = pool.players[first(self.residents)].score
        scores = sorted({self.score, *(pool.players[rank].score for rank in members(mdps))})
        # The lowest digit is left for the next scoregroup.
        self._shift = {score: _DIGIT * place for place, score in enumerate(scores, 1)}
        self.weights = _weights(len(scores) + 1)

    def left_by(self, pairs: Pairs) -> int:
        """The downfloaters."""
        return self.players ^ sum([1 << higher | 1 << lower for higher, lower in pairs])

    def kind(self, rank: int) -> Hashable:
        """Players of one kind cost the same in any pair, and the same as downfloaters."""
        player = self.pool.players[rank]
        if player.strength is ABSOLUTE:
            history = player.colour_difference, player.topscorer, *player.colours[-2:]
            return player.score, player.floats, history
        return player.score, player.floats, player.preference, player.strength

    def c6_c7_downfloater(self, rank: int) -> int:
        """C6: fewest downfloaters. C7: their scores as low as possible, highest first."""
        return self.weights.c6 + (self.weights.c7 << self._shift[self.pool.players[rank].score])

    def c8_next_downfloater(self, rank: int) -> int:
        """C8: the same two for the next bracket."""
        shift = self._shift.get(self.pool.players[rank].score, 0)
        return self.weights.c8_count + (self.weights.c8_scores << shift)

    def c9_applies(self, downfloaters: int) -> bool:
        """Only where a single downfloater is sure to end up with the bye."""
        bye_score = self.pool.bye_score
        return downfloaters == 1 and bye_score is not None and self.score <= bye_score

    def c9_bye(self, rank: int) -> int:
        """C9: the bye goes to whoever has missed the fewest games."""
        return self.weights.c9 * self.pool.players[rank].unplayed

    def pair_cost(self, higher_rank: int, lower_rank: int) -> int:
        higher, lower = self.pool.players[higher_rank], self.pool.players[lower_rank]
        weights = self.weights
        cost = 0
        if higher.preference is lower.preference is not None:
            # C12: a colour preference is not met. C13: a strong one.
            cost = weights.c12
            if higher.strength > MILD and lower.strength > MILD:
                cost += weights.c13
            if higher.strength is lower.strength is ABSOLUTE:
                colour, _ = colour_of(higher, lower, WHITE)
                cost += self._c10_c11_overruled(lower if colour is higher.preference else higher)
        if higher.score != self.score:
            # C15, C17: an MDP's opponent floated up in the last round, or in the one before.
            # C19, C21: the score differences of those pairs.
            last, before = lower.floats
            if last == UP:
                cost += weights.c15 + (weights.c19 << self._shift[higher.score])
            if before == UP:
                cost += weights.c17 + (weights.c21 << self._shift[higher.score])
        return cost

    def _c10_c11_overruled(self, player: Player) -> int:
        """Beside a topscorer. C10: a colour difference past 2. C11: a colour thrice running."""
        step = -1 if player.preference is WHITE else 1
        too_wide = abs(player.colour_difference + step) > 2
        third_time = player.preference not in player.colours[-2:]
        return too_wide * self.weights.c10 + third_time * self.weights.c11

    def float_cost(self, rank: int) -> int:
        player = self.pool.players[rank]
        weights = self.weights
        last, before = player.floats
        if player.score == self.score:
            # C14, C16: a resident floats down who did in the last round, or in the one before.
            return (last == DOWN) * weights.c14 + (before == DOWN) * weights.c16
        # C18, C20: an MDP who did so moves on, which widens their score difference.
        cost = (last == DOWN) * weights.c18 + (before == DOWN) * weights.c20
        return cost << self._shift[player.score]
