"""The chance that one player finishes alone on top, from seeded simulated tournaments.

The model pairs like the Dutch system, but greedily: by score group, top half against bottom half,
with no rematch and with colours that suit. `benchmarks/sole_winner.py` holds it against the engine.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, groupby
from random import Random
from statistics import NormalDist

from engine.planner.field_size import hard_maximum

USUAL_DRAW_PERCENT = 20
RATING_SPREAD = 200
LARGEST_FIELD = 10_000
MOST_ROUNDS = 30

_SEED = 1
_MOST_TOURNAMENTS = 4000
_MOST_GAMES = 150_000
# The early rounds cost the most and decide the least, so each opening is played out several times.
_ENDING_ROUNDS = 4
_FEWEST_ENDINGS = 4
# Players further behind the leader than this, in half points, leave the simulation...
_REACH = 3
# ...but for enough of them to give the leaders fresh opponents.
_FEWEST_KEPT = 24


def field_ratings(players: int) -> list[float]:
    """A bell-shaped field around 0, strongest first."""
    spread = NormalDist(0, RATING_SPREAD)
    return [spread.inv_cdf(1 - (seed + 0.5) / players) for seed in range(players)]


def swiss_chances(players: int, rounds: int, draw_percent: int) -> dict[int, float]:
    """Returns the chance for `rounds` and nearby counts, or nothing if the event is too large."""
    if players > LARGEST_FIELD or rounds > MOST_ROUNDS:
        return {}
    counts = range(max(1, rounds - 1), min(rounds + 1, hard_maximum(players)) + 1)
    opening_rounds = max(0, counts[-1] - _ENDING_ROUNDS)
    endings = max(_FEWEST_ENDINGS, players // 50)
    games = _Games(players, draw_percent)
    sole = dict.fromkeys(counts, 0)
    tournaments = 0
    while tournaments < _MOST_TOURNAMENTS and games.played < _MOST_GAMES:
        opening = _Standings.at_start(players)
        for _ in range(opening_rounds):
            opening.play_round(games)
        for _ in range(endings):
            ending = opening.copy()
            for number in range(opening_rounds + 1, counts[-1] + 1):
                ending.play_round(games)
                if number in sole:
                    sole[number] += ending.has_sole_leader
            tournaments += 1
            if games.played >= _MOST_GAMES:
                break
    return {number: wins / tournaments for number, wins in sole.items()}


def round_robin_chance(players: int, cycles: int, draw_percent: int) -> float | None:
    """Returns the chance in a round robin, or None if the event is too large to simulate."""
    if hard_maximum(players) > MOST_ROUNDS:
        return None
    pairs = list(combinations(range(players), 2)) * cycles
    tournaments = min(_MOST_TOURNAMENTS, 3 * _MOST_GAMES // len(pairs))
    games = _Games(players, draw_percent)
    sole = 0
    for _ in range(tournaments):
        scores = [0] * players
        games.play(pairs, scores)
        sole += scores.count(max(scores)) == 1
    return sole / tournaments


class _Games:
    """A game is drawn at the given rate, and otherwise won at the odds of the Elo formula."""

    def __init__(self, players: int, draw_percent: int) -> None:
        self.played = 0
        self._strengths = [10 ** (rating / 400) for rating in field_ratings(players)]
        self._decisive = 1 - draw_percent / 100
        self._random = Random(_SEED).random

    def play(self, pairs: list[tuple[int, int]], half_points: list[int]) -> None:
        strengths, decisive, random = self._strengths, self._decisive, self._random
        self.played += len(pairs)
        for one, other in pairs:
            luck = random()
            if luck >= decisive:
                half_points[one] += 1
                half_points[other] += 1
            elif luck * (strengths[one] + strengths[other]) < decisive * strengths[one]:
                half_points[one] += 2
            else:
                half_points[other] += 2


@dataclass(slots=True)
class _Standings:
    """Players are their seeds, from 0. `contenders` is in order of score, then seed."""

    contenders: list[int]
    half_points: list[int]
    opponents: list[tuple[int, ...]]
    # Games with White less games with Black.
    balances: list[int]
    # The balance, with the last colour to break ties: the higher, the more Black is due.
    whiteness: list[int]

    @classmethod
    def at_start(cls, players: int) -> "_Standings":
        zeros = [0] * players
        return cls(list(range(players)), zeros[:], [()] * players, zeros[:], zeros[:])

    def copy(self) -> "_Standings":
        return _Standings(
            self.contenders[:],
            self.half_points[:],
            self.opponents[:],
            self.balances[:],
            self.whiteness[:],
        )

    @property
    def has_sole_leader(self) -> bool:
        first, second = self.contenders[:2]
        return self.half_points[first] > self.half_points[second]

    def play_round(self, games: _Games) -> None:
        scores, contenders = self.half_points, self.contenders
        pairs: list[tuple[int, int]] = []
        floaters: list[int] = []
        for _, members in groupby(contenders, scores.__getitem__):
            group = list(members)
            floaters = list(self._match(floaters, group, pairs))
            half = len(group) // 2
            lower = group[half:]
            floaters += self._match(group[:half], lower, pairs)
            floaters += lower
        # What is left is the tail of the field, where a rematch hardly touches first place.
        if len(floaters) % 2:
            scores[floaters.pop()] += 2
        games.play(pairs + list(zip(floaters[::2], floaters[1::2], strict=True)), scores)
        contenders.sort()
        contenders.sort(key=scores.__getitem__, reverse=True)
        in_reach = scores[contenders[0]] - _REACH
        while len(contenders) > _FEWEST_KEPT and scores[contenders[-1]] < in_reach:
            contenders.pop()

    def _match(
        self, seekers: Iterable[int], pool: list[int], pairs: list[tuple[int, int]]
    ) -> Iterator[int]:
        """Moves an opponent for each seeker from `pool` to `pairs`, and yields those with none."""
        for seeker in seekers:
            opponent = self._opponent(seeker, pool)
            if opponent is None:
                yield seeker
            else:
                pool.remove(opponent)
                pairs.append((seeker, opponent))
                self._record(seeker, opponent, board=len(pairs))

    def _opponent(self, seeker: int, pool: list[int]) -> int | None:
        """The first new opponent who is due the other colour, else the first new opponent."""
        met, whiteness = self.opponents[seeker], self.whiteness
        fallback = None
        for candidate in pool:
            if candidate not in met:
                if whiteness[seeker] * whiteness[candidate] <= 0:
                    return candidate
                if fallback is None:
                    fallback = candidate
        return fallback

    def _record(self, higher: int, lower: int, board: int) -> None:
        self.opponents[higher] += (lower,)
        self.opponents[lower] += (higher,)
        whiteness, balances = self.whiteness, self.balances
        lean = whiteness[higher] - whiteness[lower] or whiteness[higher]
        colour = 1 if (lean < 0 if lean else board % 2) else -1
        balances[higher] += colour
        balances[lower] -= colour
        whiteness[higher] = 3 * balances[higher] + colour
        whiteness[lower] = 3 * balances[lower] - colour
