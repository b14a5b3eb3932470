from contextlib import suppress
from random import Random
from unittest.mock import patch

import pytest

from engine.pairing import simple
from engine.pairing.contenders import BYE
from engine.pairing.costs import Costs, pairs_of
from engine.pairing.field import Pairing
from engine.pairing.lookahead import OutOfSteps, _usable, look_ahead
from tests.engine.pairing.fields import every_round, field_after, meetings, with_results

SIX = frozenset(range(1, 7))
TWO_ROUNDS = field_after(6, "1=4 2=5 3=6", "5=1 6=2 4=3")
# After this, 1, 2 and 3 have only each other left, and so have 4, 5 and 6.
TRAP = Pairing(((1, 6), (2, 4), (3, 5)))


def test_a_pairing_that_strands_two_triangles_is_replaced():
    assert meetings(look_ahead(TWO_ROUNDS, TRAP, [SIX, SIX])) != meetings(TRAP)


def test_it_stays_when_no_round_follows_or_the_stranded_will_be_away():
    assert look_ahead(TWO_ROUNDS, TRAP, []) is TRAP
    assert look_ahead(TWO_ROUNDS, TRAP, [SIX - {3, 6}]) is TRAP


def test_with_too_many_rounds_planned_it_saves_those_that_it_can():
    assert look_ahead(TWO_ROUNDS, TRAP, [SIX] * 4) == look_ahead(TWO_ROUNDS, TRAP, [SIX] * 2)


def test_it_gives_up_past_its_budget():
    with pytest.raises(OutOfSteps):
        look_ahead(TWO_ROUNDS, TRAP, [SIX, SIX], steps=3)


def test_it_takes_no_step_when_the_rounds_are_half_the_field():
    field = field_after(10)
    pairing = simple.pair(field)
    assert look_ahead(field, pairing, [frozenset(range(1, 11))] * 4, steps=0) is pairing


def depth(options, limit):
    """How many of the rounds in `options` can be played one after another, up to `limit`."""
    best = 0
    for index, first in enumerate(options):
        if best < limit:
            rest = [each for each in options[index + 1 :] if first.isdisjoint(each)]
            best = max(best, 1 + depth(rest, limit - 1))
    return best


@pytest.mark.parametrize(("size", "apart"), [(5, []), (6, []), (7, []), (8, []), (8, [(1, 2)])])
def test_it_agrees_with_trying_everything(size, apart):
    everyone = frozenset(range(1, size + 1))
    seats = [BYE] * (size % 2) + sorted(everyone)
    planned, changed = len(seats) - 1 - len(apart), 0
    for seed in range(15):
        random, rounds = Random(seed), []
        for left in reversed(range(planned)):
            field = field_after(size, *rounds, apart=apart)
            costs = Costs(field)
            legal = [set(each) for each in every_round(seats) if not costs.total(each).forbidden]
            safe = [
                each
                for each in legal
                if depth([other for other in legal if each.isdisjoint(other)], left) == left
            ]
            usual = costs.pairing(random.choice(legal))
            pairing = look_ahead(field, usual, [everyone] * left)
            if {tuple(sorted(pair)) for pair in pairs_of(usual)} in safe:
                assert pairing is usual
            else:
                changed += 1
                assert {tuple(sorted(pair)) for pair in pairs_of(pairing)} in safe
                assert costs.total(pairs_of(pairing)) == min(map(costs.total, safe))
            rounds.append(with_results(pairing, random))
    assert changed or apart


def test_a_season_that_cannot_be_decided_costs_no_more_than_the_budget():
    everyone = frozenset(range(1, 21))
    away = {5: {5, 11}, 9: {14}, 10: {15}, 12: {7}, 14: {9}, 15: {4}, 16: {13}, 17: {19}}
    later = [everyone - away.get(number, set()) for number in range(2, 21)]
    field = field_after(20)
    with patch("engine.pairing.lookahead._usable", wraps=_usable) as checks, suppress(OutOfSteps):
        look_ahead(field, simple.pair(field), later, steps=20_000)
    # The costly check is paid for in steps too.
    assert 0 < checks.call_count <= 20_000 // 10
