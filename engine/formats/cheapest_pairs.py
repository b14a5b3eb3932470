"""Pairing by least cost, for the formats whose rules are an order of preferences."""

from collections.abc import Callable
from itertools import combinations


def cheapest_pairs(
    size: int, cost: Callable[[int, int], int | None], reach: int
) -> list[tuple[int, int]]:
    """As many pairs from `range(size)` as can be made, at the least total cost, in order.

    `cost` is asked with the lower number first. None forbids a pair, and so does being more
    than `reach` apart, which keeps a large field quick.
    """
    # Loaded only when needed, as it adds 20 MB to every process.
    import networkx

    pairs = combinations(range(size), 2)
    costs = {(low, high): cost(low, high) for low, high in pairs if high - low <= reach}
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(
        (*pair, -price) for pair, price in costs.items() if price is not None
    )
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matching)
