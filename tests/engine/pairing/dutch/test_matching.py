from itertools import combinations
from random import Random

import networkx as nx
import pytest

from engine.pairing.dutch.matching import Matching
from engine.pairing.masks import mask_of


def random_problem(seed):
    chance = Random(seed)
    size, count = 2 * chance.randint(1, 8), chance.randint(1, 8)
    kind = [chance.randrange(count) for _ in range(size)]
    costs = [[0] * count for _ in range(count)]
    highest, density = chance.choice([1, 3, 50]), chance.choice([0.25, 0.5, 0.9])
    for a in range(count):
        for b in range(a + 1):
            costs[a][b] = costs[b][a] = chance.randint(0, highest)
    graph = nx.empty_graph(size)
    for one, other in combinations(range(size), 2):
        if chance.random() < density:
            graph.add_edge(one, other, weight=costs[kind[one]][kind[other]])
    kinds = [mask_of(v for v in graph if kind[v] == each) for each in range(count)]
    return graph, Matching([mask_of(graph[v]) for v in graph], kinds, costs)


def best(graph):
    edges = nx.min_weight_matching(graph)
    return len(edges), sum(graph.edges[edge]["weight"] for edge in edges)


def first_mate_in_a_cheapest_matching(graph, vertex):
    size, cost = best(graph)
    return next(
        mate
        for mate in sorted(graph[vertex])
        if best(graph.subgraph(set(graph) - {vertex, mate}).copy())
        == (size - 1, cost - graph[vertex][mate]["weight"])
    )


@pytest.mark.parametrize("batch", range(4))
def test_agrees_with_networkx(batch):
    for seed in range(40 * batch, 40 * batch + 40):
        graph, matching = random_problem(seed)
        size, cost = best(graph)
        perfect = matching.complete()
        edges = [(v, mate) for v, mate in enumerate(matching.mates) if v < mate]
        assert (perfect, len(edges)) == (2 * size == len(graph), size), seed
        if perfect:
            assert sum(graph.edges[edge]["weight"] for edge in edges) == cost, seed
        while perfect and graph:
            vertex = min(graph)
            mate = first_mate_in_a_cheapest_matching(graph, vertex)
            assert matching.take_first(vertex) == mate, seed
            graph.remove_nodes_from([vertex, mate])
