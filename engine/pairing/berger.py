"""Berger tables (FIDE C.05, annex 1): who meets whom in each round of a round robin."""

from functools import cache

# (White, Black) in board order.
Fixtures = tuple[tuple[int, int], ...]


@cache
def berger_table(players: int, cycles: int = 1) -> tuple[Fixtures, ...]:
    """Every round's games. In an odd field, whoever meets number `players + 1` rests."""
    size = players + players % 2
    first = [_round(size, number) for number in range(1, size)]
    second = [tuple((black, white) for white, black in games) for games in first]
    table: list[Fixtures] = []
    for cycle in range(cycles):
        # Without FIDE's swap, two players would have one colour three times running at the turn.
        table[-2:] = reversed(table[-2:]) if size > 2 else table[-2:]
        table += second if cycle % 2 else first
    return tuple(table)


def _round(size: int, number: int) -> Fixtures:
    circle = size - 1
    pivot = (number - 1) * size // 2 % circle
    top = (pivot + 1, size) if number % 2 else (size, pivot + 1)
    others = (((pivot + k) % circle + 1, (pivot - k) % circle + 1) for k in range(1, size // 2))
    return (top, *others)
