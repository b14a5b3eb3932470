"""Pairing by least cost, for the systems whose rules are an order of preferences."""

from collections.abc import Callable, Mapping

# A longer list is paired a piece at a time, as the time grows with the cube of its length.
_AT_ONCE = 64


def cheapest_pairs(
    size: int, cost: Callable[[int, int], int | None], reach: int
) -> list[tuple[int, int]]:
    """As many pairs from `range(size)` as can be made, at the least total cost, in order.

    `cost` is asked with the lower number first. None forbids a pair, and so does being more
    than `reach` apart, which keeps a large field quick.
    """
    pairs = ((low, high) for low in range(size) for high in range(low + 1, size)[:reach])
    costs = {pair: cost(*pair) for pair in pairs}
    allowed = {pair: price for pair, price in costs.items() if price is not None}
    return sorted((min(pair), max(pair)) for pair in cheapest_matching(allowed))


def cheapest_pairs_in_pieces(
    size: int, cost: Callable[[int, int], int], reach: int, fault: int
) -> list[tuple[int, int]]:
    """As `cheapest_pairs`, for an even list of any length whose best pairs lie within fours.

    A piece of a long list is widened for as long as one of its pairs costs `fault` or more.
    """

    def of_piece(start: int, end: int) -> list[tuple[int, int]]:
        if end - start == 4:
            a, b, c, d = range(start, end)
            choices = [(a, b), (c, d)], [(a, c), (b, d)], [(a, d), (b, c)]
            return min(choices, key=lambda pairs: cost(*pairs[0]) + cost(*pairs[1]))
        pairs = cheapest_pairs(
            end - start, lambda low, high: cost(start + low, start + high), reach
        )
        return [(start + low, start + high) for low, high in pairs]

    if size <= _AT_ONCE:
        return cheapest_pairs(size, cost, reach)
    pieces: list[list[tuple[int, int]]] = []
    start = 0
    while start < size:
        end = min(start + 4, size)
        pairs = of_piece(start, end)
        while end - start < _AT_ONCE and any(cost(*pair) >= fault for pair in pairs):
            if end < size:
                end = min(2 * end - start, size)
            else:
                start -= 2 * len(pieces.pop())
            pairs = of_piece(start, end)
        pieces.append(pairs)
        start = end
    return [pair for piece in pieces for pair in piece]


def cheapest_matching(costs: Mapping[tuple[int, int], int]) -> set[tuple[int, int]]:
    """As many of these pairs as can be made together, at the least total cost, in no order."""
    # Loading networkx adds 20 MB to a process, and takes longer than most commands do.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    matching: set[tuple[int, int]] = networkx.min_weight_matching(graph)
    return matching
