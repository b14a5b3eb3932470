"""The simple Swiss for a large field, where weighing every possible board would take minutes.

The faults that matter most depend only on two players' scores and claims to a colour. So players
who are alike in those are one kind, and the best round is found among kinds. Who of a kind takes
which place is then settled by rank: the lowest float down, the highest float up, and in a score
group the top half meets the bottom half.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cache
from itertools import groupby
from operator import add

from engine.pairing.contenders import BYE
from engine.pairing.costs import Costs, Pair
from engine.pairing.dutch.matching import Matching

# How many boards down an exchange of opponents is looked for, and how many are tried in all.
_EXCHANGE_REACH = 8
_EXCHANGES = 12_000


def best_boards(costs: Costs) -> list[Pair]:
    """As many boards as can be made with no rematch, second bye or pair that is kept apart."""
    boards = _Round(costs, repeat_forfeits=True).boards()
    if any(costs.of(*pair).forfeited_before for pair in boards):
        other = _Round(costs, repeat_forfeits=False).boards()
        boards = min(boards, other, key=lambda each: (-len(each), costs.total(each)))
    _exchange(costs, boards)
    return boards


def _exchange(costs: Costs, boards: list[Pair]) -> None:
    """Exchanges opponents between nearby boards wherever that makes the round cheaper."""
    cost, tries = cache(costs.of), _EXCHANGES

    def total(one: Pair, other: Pair) -> list[int]:
        return list(map(add, cost(*one), cost(*other)))

    unsettled = list(range(len(boards)))[::-1]
    while unsettled and tries > 0:
        at = unsettled.pop()
        for near in range(max(at - _EXCHANGE_REACH, 0), min(at + _EXCHANGE_REACH + 1, len(boards))):
            if near == at:
                continue
            tries -= 1
            (a, b), (c, d) = boards[at], boards[near]
            choices = ((a, b), (c, d)), ((a, d), (c, b)), ((a, c), (b, d))
            best = min(choices, key=lambda choice: total(*choice))
            if best is not choices[0]:
                boards[at], boards[near] = best
                unsettled += at, near
                break


class _Round:
    def __init__(self, costs: Costs, *, repeat_forfeits: bool) -> None:
        self._costs = costs
        self._seats = [*costs.ranking, *[BYE] * (len(costs.ranking) % 2)]
        self._place = {player: place for place, player in enumerate(self._seats)}
        self._kind = {player: costs.kind(player) for player in self._seats}
        self._barred: dict[int, set[int]] = {player: {player} for player in self._seats}
        for one, other in costs.barred_boards(forfeits=not repeat_forfeits):
            if one in self._barred and other in self._barred:
                self._barred[one].add(other)
                self._barred[other].add(one)
        self._mates: dict[int, int] = {}

    def boards(self) -> list[Pair]:
        # From the foot up, so that the bye's first choice is the lowest player.
        seats = self._seats[::-1]
        matching = self._matching(seats)
        if matching.complete() and seats[0] == BYE:
            matching.prefer_first(0)
        self._mates = {seats[at]: seats[to] for at, to in enumerate(matching.mates) if to >= 0}
        if len(self._mates) == len(seats):
            for _, group in groupby(self._costs.ranking, self._costs.score):
                self._arrange(list(group))
        boards = ((player, self._mates.get(player, player)) for player in self._seats)
        return [(one, other) for one, other in boards if self._place[one] < self._place[other]]

    def _matching(self, seats: Sequence[int]) -> Matching:
        bits = {player: 1 << at for at, player in enumerate(seats)}
        everyone = (1 << len(seats)) - 1
        neighbours = [everyone - _mask(bits, self._barred[player]) for player in seats]
        kinds = _by_kind(seats, self._kind)
        weights = self._costs.weights_of_kinds([players[0] for players in kinds])
        return Matching(neighbours, [_mask(bits, players) for players in kinds], weights)

    def _arrange(self, group: Sequence[int]) -> None:
        """Rearranges one score group, at no cost but that of displacement."""
        top, foot = self._place[group[0]], self._place[group[-1]]
        for alike in _by_kind(group, self._kind):
            mates = sorted((self._mates[player] for player in alike), key=self._place.__getitem__)
            free = list(alike)
            for mate in mates:
                if self._place[mate] < top:
                    free.remove(self._seat_first(mate, free))
            free.reverse()
            for mate in reversed(mates):
                if self._place[mate] > foot:
                    free.remove(self._seat_first(mate, free))
        staying = [player for player in group if top <= self._place[self._mates[player]] <= foot]
        half = len(staying) // 2
        seats = [*staying[half:], *staying[:half]]
        matching, seated = self._matching(seats), set()
        matching.complete()
        for at in (*range(half, len(seats)), *range(half)):
            if at not in seated:
                other = matching.take_first(at)
                seated |= {at, other}
                self._join(seats[at], seats[other])

    def _seat_first(self, mate: int, candidates: Iterable[int]) -> int:
        """Gives `mate` the first of the candidates who can change places with its opponent."""
        present = self._mates[mate]
        for player in candidates:
            if player == present:
                break
            left = self._mates[player]
            if player not in self._barred[mate] and present not in self._barred[left]:
                self._join(mate, player)
                self._join(left, present)
                return player
        return present

    def _join(self, one: int, other: int) -> None:
        self._mates[one], self._mates[other] = other, one


def _by_kind(players: Iterable[int], kind: dict[int, Hashable]) -> list[list[int]]:
    grouped: dict[Hashable, list[int]] = {}
    for player in players:
        grouped.setdefault(kind[player], []).append(player)
    return list(grouped.values())


def _mask(bits: dict[int, int], players: Collection[int]) -> int:
    return sum(bits.get(player, 0) for player in players)
