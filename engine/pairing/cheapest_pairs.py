"""Pairing by least cost, for the systems whose rules are an order of preferences."""

from collections.abc import Callable, Mapping
from itertools import combinations


def cheapest_pairs(
    size: int, cost: Callable[[int, int], int | None], reach: int
) -> list[tuple[int, int]]:
    """As many pairs from `range(size)` as can be made, at the least total cost, in order.

    `cost` is asked with the lower number first. None forbids a pair, and so does being more
    than `reach` apart, which keeps a large field quick.
    """
    pairs = combinations(range(size), 2)
    costs = {(low, high): cost(low, high) for low, high in pairs if high - low <= reach}
    allowed = {pair: price for pair, price in costs.items() if price is not None}
    return sorted((min(pair), max(pair)) for pair in cheapest_matching(allowed))


def cheapest_matching(costs: Mapping[tuple[int, int], int]) -> set[tuple[int, int]]:
    """As many of these pairs as can be made together, at the least total cost, in no order."""
    # Loading networkx adds 20 MB to a process, and takes longer than most commands do.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    matching: set[tuple[int, int]] = networkx.min_weight_matching(graph)
    return matching
