"""The order of exchanges (C.04.3 art. 4.3) as a cost that a matching can minimise."""

from collections import Counter
from collections.abc import Callable, Hashable


class Tolls:
    """What each player pays for changing sides between S1 and S2. No two pay the same.

    A matching is quick only with few kinds of player, so at first all those of one kind and side
    are charged the lowest of their tolls. A cheapest matching in which nobody was undercharged is
    also the cheapest at the true tolls.
    """

    def __init__(self, s1: list[int], s2: list[int], kind: Callable[[int], Hashable]) -> None:
        self._s1 = set(s1)
        size = len(s1) + len(s2)
        per_place = 1 << size + 1
        per_player = per_place * size * size
        self._true: dict[int, int] = {}
        self._queues: dict[Hashable, list[int]] = {}
        self._queue_of: dict[int, Hashable] = {}
        for side, precedence in (s1[::-1], size), (s2, len(s2)):
            for distance, rank in enumerate(side):
                # In order: fewer players, a smaller difference of sums, the highest BSN leaving
                # S1, the lowest BSN entering it.
                nearness = 1 << precedence - distance
                self._true[rank] = per_player + per_place * distance - nearness
                queue = self._queue_of[rank] = kind(rank), rank in self._s1
                self._queues.setdefault(queue, []).append(rank)
        self.ceiling = sum(self._true.values()) + 1
        self._exact: Counter[Hashable] = Counter()
        self.charged = self._charges()

    def for_pair(self, higher: int, lower: int) -> int:
        payer = self._payer(higher, lower)
        return 0 if payer is None else self.charged[payer]

    def correct(self, mates: list[int]) -> bool:
        """Charges true tolls further down each queue in which someone paid too little, if any."""
        payers = [self._payer(r, mates[r]) for r in self._true if r < mates[r]]
        short = Counter(
            self._queue_of[rank]
            for rank in payers
            if rank is not None and self.charged[rank] < self._true[rank]
        )
        for queue, count in short.items():
            self._exact[queue] = 2 * self._exact[queue] + count + 2
        self.charged = self._charges()
        return bool(short)

    def _charges(self) -> dict[int, int]:
        return {
            rank: self._true[ranks[min(place, self._exact[queue])]]
            for queue, ranks in self._queues.items()
            for place, rank in enumerate(ranks)
        }

    def _payer(self, higher: int, lower: int) -> int | None:
        """Who changes sides: a downfloater from S1, or of two from one side, the nearer."""
        if higher not in self.charged:
            return None
        if lower not in self.charged:
            return higher if higher in self._s1 else None
        if (higher in self._s1) != (lower in self._s1):
            return None
        return min(higher, lower, key=self.charged.__getitem__)
