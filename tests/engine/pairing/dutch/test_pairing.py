from contextlib import suppress
from fractions import Fraction
from itertools import islice

import pytest

from benchmarks.pairing import hard_shapes
from benchmarks.pairing_events import Event, fields, varied_event
from benchmarks.pairing_peers import gacrux, roundkeeper
from engine.crosstable import Colour
from engine.pairing import dutch
from engine.pairing.dutch.downfloaters import OutOfStepsError, Steps
from engine.pairing.dutch.search import exchanges, search
from engine.pairing.dutch.solver import solve
from engine.pairing.field import NoLegalPairing, Pairing
from tests.engine.pairing.dutch.fields import apart, field_after, with_points


def test_round_one_is_top_half_against_bottom_half():
    assert dutch.pair(field_after(7)) == Pairing(((1, 4), (5, 2), (3, 6)), 7)
    black_first = field_after(4, initial_colour=Colour.BLACK)
    assert dutch.pair(black_first) == Pairing(((3, 1), (2, 4)))


def test_someone_who_has_never_been_paired_does_not_shift_the_colours():
    assert dutch.pair(field_after(5, absent=frozenset({1}))) == Pairing(((2, 4), (5, 3)))


def test_fields_too_small_for_a_game():
    assert dutch.pair(field_after(0)) == Pairing(())
    assert dutch.pair(field_after(1)) == Pairing((), 1)
    assert dutch.pair(field_after(2, absent=frozenset({1, 2}))) == Pairing(())


def test_players_kept_apart_do_not_meet():
    assert dutch.pair(field_after(4, kept_apart=apart((1, 3)))) == Pairing(((1, 4), (3, 2)))


def test_a_forfeit_is_no_meeting():
    assert dutch.pair(field_after(2, "1+2")) == Pairing(((1, 2),))


def test_a_pending_game_counts_as_a_played_draw():
    pending, drawn = (field_after(6, f"1{sign}4 5=2 3>6") for sign in "?=")
    assert dutch.pair(pending) == dutch.pair(drawn)


def test_cells_carry_their_own_points():
    field = field_after(8, "1>5 6<2 3>7 8<4")
    assert dutch.pair(field).pairs[:2] == ((4, 1), (2, 3))
    thirds = with_points(field, lambda card, cell: cell.points + Fraction(card.number in (2, 4), 3))
    assert dutch.pair(thirds).pairs[:2] == ((2, 4), (3, 1))


@pytest.mark.parametrize(
    "field",
    [
        field_after(2, "1>2"),
        field_after(3, "1U 2F 3F"),
        field_after(6, "1>3 2>4", "1>5 2>6", absent=frozenset({3, 4, 5, 6})),
    ],
    ids=["C1", "C2", "C3"],
)
def test_no_legal_pairing(field):
    with pytest.raises(NoLegalPairing) as refusal:
        dutch.pair(field)
    assert refusal.value.round == field.round


def test_topscorers_may_meet_despite_their_colours():
    field = field_after(6, "1>3 2>4", "1>5 2>6", absent=frozenset({3, 4, 5, 6}), planned=3)
    assert dutch.pair(field) == Pairing(((2, 1),))


def test_a_large_field_split_into_two_odd_camps_is_refused():
    camps = apart(*((one, other) for one in range(1, 102) for other in range(102, 301)))
    with pytest.raises(NoLegalPairing):
        dutch.pair(field_after(300, kept_apart=camps))


@pytest.mark.parametrize("method", [dutch.pair, lambda field: dutch.pair(field, solve)])
def test_two_thousand_players(method):
    field = next(islice(fields(Event(2001, 9)), 1, None))
    pairing = method(field)
    seated = [number for board in pairing.pairs for number in board]
    assert sorted([*seated, pairing.bye]) == list(range(1, 2002))


def test_the_order_of_single_exchanges():
    order = [f"{leaving + 1}-{entering + 1}" for leaving, entering in exchanges(3, 6, 1)]
    assert " ".join(order) == "3-4 3-5 2-4 3-6 2-5 1-4 2-6 1-5 1-6"


def test_the_search_and_the_solver_agree_on_every_bracket():
    compared = []

    def both(bracket):
        solved = solve(bracket)
        with suppress(OutOfStepsError):
            compared.append(search(bracket, Steps(3000)))
            assert compared[-1] == solved
        return solved

    events = [varied_event(seed, 30) for seed in range(40)]
    for event in [*events, *hard_shapes(19).values()]:
        for field in fields(event):
            with suppress(NoLegalPairing):
                dutch.pair(field, both)
    assert len(compared) > 1500


def test_gacrux_pairs_fresh_events_the_same_way():
    for seed in range(12):
        for field in fields(varied_event(seed, 16)):
            assert roundkeeper(field).pairs == gacrux(field).pairs, (seed, field.round)
