from itertools import combinations
from random import Random

from engine.pairing.greedy_rounds import greedily_pairable
from engine.pairing.masks import mask_of
from tests.engine.pairing.fields import every_round
from tests.engine.pairing.test_lookahead import depth


def graph_of(players, edges):
    return {n: mask_of(sum(edge) - n for edge in edges if n in edge) for n in players}


def test_it_never_promises_rounds_that_cannot_be_paired():
    random, players, promised = Random(1), [*range(1, 9)], []
    rounds = [set(each) for each in every_round(players)]
    for _ in range(300):
        edges = set(random.sample([*combinations(players, 2)], random.randint(8, 22)))
        count = random.randint(1, 4)
        promised.append(greedily_pairable(graph_of(players, edges), [mask_of(players)] * count))
        if promised[-1]:
            assert depth([each for each in rounds if each <= edges], count) == count
    assert 50 < sum(promised) < 250


def test_it_settles_a_long_season():
    players = range(1, 31)
    graph = graph_of(players, [*combinations(players, 2)])
    assert greedily_pairable(graph, [mask_of(players)] * 25)
    assert not greedily_pairable(graph, [mask_of(players)] * 30)
