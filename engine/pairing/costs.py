"""The cost of each possible board. The best round has the smallest total."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import lcm
from typing import NamedTuple

from engine.pairing.contenders import BYE, Claim, clash, contenders, seat
from engine.pairing.field import Field, Pairing

Pair = tuple[int, int]


class Cost(NamedTuple):
    """Faults from the worst down. No number of lesser faults outweighs a worse one."""

    kept_apart: int = 0
    earlier_byes: int = 0
    earlier_games: int = 0
    last_met: int = 0
    bye_after_forfeit_win: int = 0
    colour_limit: int = 0
    bye_score: int = 0
    # Squared, so that two small gaps are better than one large.
    score_gap: int = 0
    forfeited_before: int = 0
    colour_balance: int = 0
    colour_alternation: int = 0
    displacement: int = 0

    @property
    def forbidden(self) -> bool:
        return bool(self.kept_apart or self.earlier_byes or self.earlier_games)

    @property
    def relaxed(self) -> bool:
        return bool(self.bye_after_forfeit_win or self.colour_limit)


class Costs:
    """Prices the boards of one round."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.players = contenders(field)
        # Those to be paired, from the leader down.
        self.ranking = [number for number in self.players if number not in field.absent]
        self._place = {number: place for place, number in enumerate(self.ranking)}
        scores = {number: self.players[number].score for number in self.ranking}
        unit = lcm(*(score.denominator for score in scores.values()))
        lowest = min(scores.values(), default=0)
        self._score = {number: int((score - lowest) * unit) for number, score in scores.items()}
        self._group_size = Counter(self._score.values())

    def stride(self, player: int) -> int:
        """How far apart opponents stand when a score group's top half meets its bottom half."""
        return self._group_size[self._score[player]] // 2

    def score(self, player: int) -> int:
        """The lead over the lowest score, in the smallest unit that occurs."""
        return self._score[player]

    def barred_boards(self, *, forfeits: bool) -> Iterator[Pair]:
        """The `forbidden` boards and, if asked, those that were forfeited before."""
        for number in self.ranking:
            player = self.players[number]
            yield from ((number, other) for other in player.met)
            yield from ((number, other) for other in player.missed if forfeits)
        yield from ((min(pair), max(pair)) for pair in self.field.kept_apart)

    def kind(self, number: int) -> Hashable:
        """Is equal for players who differ only in their rank and in whom they have met."""
        if number == BYE:
            return None
        player, has_bye = self.players[number], len(self.ranking) % 2
        return self._score[number], player.due, player.claim, has_bye and player.won_by_forfeit

    def weights_of_kinds(self, samples: Sequence[int]) -> list[list[int]]:
        """A table like `weights`, of the faults that follow from the kinds of these players."""
        base = len(self.ranking) * (max(self._score.values()) + 1) ** 2
        clashes = {Claim.NONE: 0, Claim.ALTERNATION: 1, Claim.BALANCE: base, Claim.LIMIT: base**4}

        def weight(one: int, other: int) -> int:
            if BYE not in (one, other):
                gap = self._score[one] - self._score[other]
                return clashes[clash(self.players[one], self.players[other])] + gap**2 * base**2
            if one == other:
                return 0
            bye = self._of_bye(one or other)
            return bye.bye_after_forfeit_win * base**5 + bye.bye_score * base**3

        return [[weight(one, other) for other in samples] for one in samples]

    def of(self, one: int, other: int) -> Cost:
        if BYE in (one, other):
            return self._of_bye(one or other)
        player = self.players[one]
        rounds = player.met.get(other, ())
        gap = self._score[one] - self._score[other]
        refused = clash(player, self.players[other])
        distance = abs(self._place[one] - self._place[other])
        return Cost(
            kept_apart=frozenset((one, other)) in self.field.kept_apart,
            earlier_games=len(rounds),
            last_met=max(rounds, default=0),
            colour_limit=refused is Claim.LIMIT,
            score_gap=gap**2,
            forfeited_before=other in player.missed,
            colour_balance=refused is Claim.BALANCE,
            colour_alternation=refused is Claim.ALTERNATION,
            displacement=(distance if gap else distance - self.stride(one)) ** 2,
        )

    def _of_bye(self, number: int) -> Cost:
        player = self.players[number]
        return Cost(
            earlier_byes=len(player.met.get(BYE, ())),
            bye_after_forfeit_win=player.won_by_forfeit,
            bye_score=self._score[number],
            displacement=(len(self.ranking) - self._place[number]) ** 2,
        )

    def total(self, pairs: Iterable[Pair]) -> Cost:
        return Cost(*map(sum, zip(*(self.of(*pair) for pair in pairs), strict=True)))

    def weights(self, pairs: Iterable[Pair]) -> dict[Pair, int]:
        """Each cost as one number, such that the totals of rounds compare as their costs do."""
        costs = {pair: self.of(*pair) for pair in pairs}
        weights = dict.fromkeys(costs, 0)
        for column in zip(*costs.values(), strict=True):
            base = max(column) * len(self.ranking) + 1
            for pair, value in zip(costs, column, strict=True):
                weights[pair] = weights[pair] * base + value
        return weights

    def pairing(self, pairs: Iterable[Pair]) -> Pairing:
        """Puts the boards in order and gives out the colours."""
        matched = list(pairs)
        bye = next((max(pair) for pair in matched if BYE in pair), None)
        boards = sorted(sorted(self._place[n] for n in pair) for pair in matched if BYE not in pair)
        ranked = [self.players[number] for number in self.ranking]
        first = self.field.initial_colour
        seated = (
            seat(ranked[higher], ranked[lower], first.other if index % 2 else first)
            for index, (higher, lower) in enumerate(boards)
        )
        return Pairing(tuple(seated), bye)


def pairs_of(pairing: Pairing) -> list[Pair]:
    """The boards, and the bye as one more."""
    return [*pairing.pairs, *([(BYE, pairing.bye)] if pairing.bye else [])]
