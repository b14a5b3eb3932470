from random import Random

import pytest

from engine.crosstable import Colour
from engine.pairing import simple
from engine.pairing.contenders import BYE
from engine.pairing.costs import Costs, pairs_of
from engine.pairing.field import NoLegalPairing, Pairing
from tests.engine.pairing.fields import every_round, field_after, meetings, with_results


def test_round_one_is_top_half_against_bottom_half_with_colours_alternating():
    assert simple.pair(field_after(7)) == Pairing(((1, 4), (5, 2), (3, 6)), bye=7)
    assert simple.pair(field_after(4, initial_colour=Colour.BLACK)).pairs == ((3, 1), (2, 4))


def test_winners_meet_and_colours_alternate():
    assert simple.pair(field_after(4, "1>3 4<2")).pairs == ((2, 1), (3, 4))


def test_the_leaders_are_parted_when_the_rest_could_not_be_paired_otherwise():
    field = field_after(4, "1>3 4<2", apart=[(3, 4)])
    assert meetings(simple.pair(field)) == {(1, 4), (2, 3)}


def test_the_absent_are_left_out():
    assert simple.pair(field_after(4, absent=frozenset({2}))) == Pairing(((1, 3),), bye=4)


def test_the_bye_passes_over_those_who_have_had_a_free_point():
    assert simple.pair(field_after(3, "1>2 3", "3<1 2")).bye == 1
    field = field_after(5, "1>2 4+3 5", absent=frozenset({2, 3}))
    assert simple.pair(field).bye == 1


def test_a_forfeited_game_may_be_paired_again_but_not_by_choice():
    assert meetings(simple.pair(field_after(2, "1+2"))) == {(1, 2)}
    assert (1, 3) not in meetings(simple.pair(field_after(4, "1+3", "3+1", "2=4", "4=2")))


def test_rematches_need_leave_and_then_the_oldest_are_taken():
    field = field_after(4, "1>2 3>4", "4>1 2>3", "1>3 2>4")
    with pytest.raises(NoLegalPairing):
        simple.pair(field)
    assert meetings(simple.pair(field, rematches=True)) == {(1, 2), (3, 4)}


def test_with_rematches_even_two_who_are_kept_apart_get_a_game():
    assert simple.pair(field_after(2, apart=[(1, 2)]), rematches=True).pairs == ((1, 2),)


@pytest.mark.parametrize("size", [5, 6, 7, 8])
def test_no_round_is_cheaper_than_the_one_chosen(size):
    random, rounds = Random(size), []
    for _ in range(size + 2):
        field = field_after(size, *rounds, apart=[(1, 2)])
        costs, pairing = Costs(field), simple.pair(field, rematches=True)
        seats = costs.ranking + [BYE] * (size % 2)
        assert costs.total(pairs_of(pairing)) == min(map(costs.total, every_round(seats)))
        rounds.append(with_results(pairing, random))


def test_a_large_field_keeps_every_rule():
    random, rounds, met, byes = Random(1), [], set(), set()
    for _ in range(6):
        pairing = simple.pair(field_after(81, *rounds))
        assert sorted(n for pair in pairs_of(pairing) for n in pair) == list(range(82))
        assert met.isdisjoint(meetings(pairing))
        assert pairing.bye not in byes
        met |= meetings(pairing)
        byes.add(pairing.bye)
        rounds.append(with_results(pairing, random))
    for card in field_after(81, *rounds).table.cards:
        colours = "".join(cell.colour[0] for cell in card.cells if cell.colour)
        assert abs(colours.count("w") - colours.count("b")) <= 2
        assert "www" not in colours
        assert "bbb" not in colours


def test_a_large_field_looks_further_when_the_neighbours_will_not_do():
    field = field_after(66, apart=[(1, other) for other in range(2, 66)])
    assert (1, 66) in meetings(simple.pair(field))


@pytest.mark.parametrize(("size", "signs"), [(21, ">>=<<+"), (24, ">"), (13, "=>")])
def test_pairing_by_kinds_has_no_worse_faults_than_weighing_every_board(size, signs, monkeypatch):
    random, rounds = Random(size), []
    for _ in range(7):
        field = field_after(size, *rounds, apart=[(1, 2)])
        with monkeypatch.context() as large:
            large.setattr(simple, "SMALL_FIELD", 0)
            by_kinds = simple.pair(field)
        best, found = (Costs(field).total(pairs_of(p)) for p in (simple.pair(field), by_kinds))
        assert found._replace(displacement=0) == best._replace(displacement=0)
        boards = (f"{white}{random.choice(signs)}{black}" for white, black in by_kinds.pairs)
        rounds.append(" ".join([*boards, str(by_kinds.bye or "")]))


def test_a_large_first_round_is_top_half_against_bottom_half():
    pairing = simple.pair(field_after(201))
    assert (meetings(pairing), pairing.bye) == ({(n, n + 100) for n in range(1, 101)}, 201)


def test_a_large_field_at_a_dead_end_repeats_only_with_leave():
    field = field_after(70, apart=[(1, other) for other in range(2, 71)])
    with pytest.raises(NoLegalPairing):
        simple.pair(field)
    boards = pairs_of(simple.pair(field, rematches=True))
    assert (len(boards), Costs(field).total(boards).kept_apart) == (35, 1)
