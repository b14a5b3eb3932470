"""Keeps a small Swiss from reaching a round that cannot be paired without a rematch.

Those who may still meet form a graph, with the bye as one more player. The rounds to come are
possible if it has a perfect matching for each, no two of which share an edge.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations
from random import Random

from engine.pairing.contenders import BYE, meetings
from engine.pairing.costs import Costs, Pair, pairs_of
from engine.pairing.field import Field, Pairing
from engine.pairing.greedy_rounds import greedily_pairable
from engine.pairing.masks import mask_of, members

# Work is counted, not timed, so that every computer finds the same pairing.
STEP_BUDGET = 100_000
# What checking a graph for plain faults costs, beside seating one board.
_STEPS_PER_CHECK = 10
# A search that is about to succeed seldom needs more steps than this for each player and round.
_STEPS_PER_TRY = 3
_TRIES = 12

# Sets of players are bit masks. A graph holds each player's possible opponents.
Graph = dict[int, int]


class OutOfSteps(Exception):
    """The search was given up before it had an answer."""


def look_ahead(
    field: Field, pairing: Pairing, later: Sequence[frozenset[int]], steps: int = STEP_BUDGET
) -> Pairing:
    """Returns `pairing`, or the cheapest one found that leaves more rounds without a rematch.

    `later` holds the players expected in each round after this one.
    """
    planned = field.round + len(later)
    if all(2 * planned <= len(players) for players in later):
        return pairing
    graph = _unmet(field)
    now = _seats(card.number for card in field.table.cards if card.number not in field.absent)
    rounds = [*map(cache(_seats), later)]
    left, in_doubt = _without(graph, pairs_of(pairing)), False
    # If no pairing saves all of the rounds, or none is found, save as many as can be.
    while rounds:
        search = _Search(steps // 2, len(field.table.cards))
        try:
            if (steps and greedily_pairable(left, rounds)) or search.possible(left, rounds):
                break
            if search.possible(graph, [now, *rounds]):
                costs = Costs(field)
                return costs.pairing(search.cheapest(costs, graph, rounds))
        except OutOfSteps:
            in_doubt = True
        steps -= steps // 2 - max(search.steps, 0)
        rounds.pop()
    if in_doubt:
        raise OutOfSteps
    return pairing


class _TryOver(Exception):
    """One short search has used up its share of the steps."""


class _Search:
    def __init__(self, steps: int, players: int) -> None:
        self.steps = steps
        self._give_up_at = -1
        self._lots = Random(0)
        # By player, the place among opponents who are otherwise as good a choice.
        self._preference = list(range(players + 1))

    def possible(self, graph: Graph, rounds: Sequence[int]) -> bool:
        """Whether each of the rounds can be paired without using an edge twice.

        A search that goes wrong early stays lost, so short ones in shuffled orders come first.
        """
        if any(next(self._matchings(graph, seats), None) is None for seats in set(rounds)):
            return False
        order = list(rounds)
        share = _STEPS_PER_TRY * len(graph) * (len(rounds) + 1)
        for _ in range(_TRIES):
            self._give_up_at = self.steps - share
            try:
                with suppress(_TryOver):
                    return self._possible(graph, order)
            finally:
                self._give_up_at = -1
            self._lots.shuffle(order)
            self._lots.shuffle(self._preference)
        return self._possible(graph, rounds)

    def _possible(self, graph: Graph, rounds: Sequence[int]) -> bool:
        self._step(_STEPS_PER_CHECK)
        if not rounds or _surely_pairable(graph, rounds):
            return True
        usable = _usable(graph, rounds)
        if usable is None:
            return False
        graph, seats, rest = usable, rounds[0], rounds[1:]
        first = _most_constrained(graph, seats)
        for opponent in members(graph[first] & seats):
            board = first, opponent
            for others in self._matchings(graph, seats & ~mask_of(board)):
                if self._possible(_without(graph, [board, *others]), rest):
                    return True
            # Rounds with the same players can be played in any order, so a board that fits
            # in no first round fits in none.
            if all(each == seats for each in rest):
                graph = _without(graph, [board])
                self._step(_STEPS_PER_CHECK)
                if _usable(graph, rounds) is None:
                    break
        return False

    def cheapest(self, costs: Costs, graph: Graph, rounds: Sequence[int]) -> list[Pair]:
        """The cheapest round that leaves `rounds` possible, by branch and bound."""
        now = _seats(costs.ranking)
        edges = (pair for pair in combinations(members(now), 2) if graph[pair[0]] >> pair[1] & 1)
        weights = costs.weights(edges)
        weights |= {(other, one): weight for (one, other), weight in weights.items()}
        best: list[Pair] = []
        bound = sum(weights.values()) + 1

        def extend(seats: int, boards: list[Pair], spent: int) -> None:
            nonlocal best, bound
            self._step()
            if spent >= bound:
                return
            if not seats:
                if self.possible(_without(graph, boards), rounds):
                    best, bound = boards, spent
                return
            first = _most_constrained(graph, seats)
            options = ((first, opponent) for opponent in members(graph[first] & seats))
            for board in sorted(options, key=weights.__getitem__):
                extend(seats & ~mask_of(board), [*boards, board], spent + weights[board])

        try:
            extend(now, [], 0)
        except OutOfSteps:
            # A safe round is worth having even if a cheaper one has not been ruled out.
            if not best:
                raise
        return best

    def _matchings(self, graph: Graph, seats: int) -> Iterator[list[Pair]]:
        self._step()
        if not seats:
            yield []
            return
        first = _most_constrained(graph, seats)
        # Those with the fewest opponents left come first, as the others can better spare a game.
        preference = self._preference
        order = [(graph[n].bit_count(), preference[n], n) for n in members(graph[first] & seats)]
        for _, _, opponent in sorted(order):
            for others in self._matchings(graph, seats & ~mask_of((first, opponent))):
                yield [(first, opponent), *others]

    def _step(self, count: int = 1) -> None:
        self.steps -= count
        if self.steps < 0:
            raise OutOfSteps
        if self.steps < self._give_up_at:
            raise _TryOver


def _surely_pairable(graph: Graph, rounds: Sequence[int]) -> bool:
    """Dirac's theorem: a round exists while everyone may still meet half of the field."""
    return all(
        2 * ((graph[player] & seats).bit_count() - earlier) >= seats.bit_count()
        for seats, earlier in {seats: index for index, seats in enumerate(rounds)}.items()
        for player in members(seats)
    )


def _usable(graph: Graph, rounds: Sequence[int]) -> Graph | None:
    """Without the games that plainly cannot be played, or None if the rounds plainly cannot."""
    # By player, the number of their rounds and everybody who is in one of those.
    own: dict[int, int] = {}
    company: dict[int, int] = {}
    for seats, count in Counter(rounds).items():
        for player in members(seats):
            own[player] = own.get(player, 0) + count
            company[player] = company.get(player, 0) | seats
    while True:
        options = {player: graph[player] & company[player] for player in own}
        if any(options[player].bit_count() < own[player] for player in own):
            return None
        # Those with no opponent to spare must meet them all, which may use up the others' rounds.
        tight = mask_of(player for player in own if options[player].bit_count() == own[player])
        spare = {player: own[player] - (options[player] & tight).bit_count() for player in own}
        if any(count < 0 for count in spare.values()):
            return None
        booked = (player for player in own if not spare[player] and not tight >> player & 1)
        unusable = [(one, other) for one in booked for other in members(options[one] & ~tight)]
        if not unusable:
            return None if any(_has_odd_island(graph, seats) for seats in set(rounds)) else graph
        graph = _without(graph, unusable)


def _has_odd_island(graph: Graph, seats: int) -> bool:
    while seats:
        island, reached = 0, seats & -seats
        while fresh := reached & ~island:
            island = reached
            for player in members(fresh):
                reached |= graph[player] & seats
        if island.bit_count() % 2:
            return True
        seats &= ~island
    return False


def _most_constrained(graph: Graph, seats: int) -> int:
    players = members(seats)
    options = [(graph[player] & seats).bit_count() for player in players]
    return players[options.index(min(options))]


def _unmet(field: Field) -> Graph:
    everyone = [BYE, *(card.number for card in field.table.cards)]
    seats = mask_of(everyone)
    graph = {player: seats & ~(1 << player) for player in everyone}
    met = [(card.number, other) for card in field.table.cards for other in meetings(card)]
    apart = [(min(pair), max(pair)) for pair in field.kept_apart]
    return _without(graph, met + apart)


def _without(graph: Graph, pairs: Iterable[Pair]) -> Graph:
    graph = dict(graph)
    for one, other in pairs:
        graph[one] &= ~(1 << other)
        graph[other] &= ~(1 << one)
    return graph


def _seats(players: Iterable[int]) -> int:
    seats = mask_of(players)
    return seats | seats.bit_count() % 2 << BYE
