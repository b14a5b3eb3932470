from collections import Counter
from random import Random

import pytest

from bot.text.wording import words_for
from engine.crosstable import Colour
from engine.decisions import roster, rounds
from engine.formats.bughouse import BughouseIncomplete, BughouseWaiting, TooFewTeams
from engine.formats.round_robin import NoEmptySlot
from engine.tournament.settings import FormatName, System
from engine.tournament.state import Status
from tests.engine.driver import Club


def bughouse(size, *teams, **settings):
    club = Club(size, format=FormatName.BUGHOUSE, **settings)
    for team in teams:
        club.do(roster.choose_partner(club.state, *team, agreed=True))
    return club


def teams(club):
    return club.rules.sides(club.state)


def test_solo_players_are_matched_strongest_with_weakest_and_pairs_seeded_by_mean():
    club = bughouse(8, (8, 7), (2, 1))
    club.pair()
    assert teams(club) == ((1, 2), (3, 6), (4, 5), (7, 8))
    assert club.meetings() == [{1, 2, 4, 5}, {3, 6, 7, 8}]


def test_partners_have_opposite_colours_and_share_one_result():
    club = bughouse(4)
    club.pair()
    (match,) = club.round.games
    assert [seating.board for seating in match.seatings] == [1, 2]
    assert len({seating.white for seating in match.seatings} & {1, 4}) == 1
    club.win(4)
    assert club.points() == {1: 1, 4: 1, 2: 0, 3: 0}


def test_three_players_are_told_the_minimum():
    with pytest.raises(rounds.TooFewPlayers) as refusal:
        bughouse(3).pair()
    assert refusal.value.minimum == 4


def test_the_odd_one_out_waits_for_the_next_solo_player():
    club = bughouse(5, rounds=3)
    club.pair()
    assert club.state.players[5].status is Status.PAUSED
    assert club.why(5) == [BughouseWaiting(5)]
    assert club.ranks()[5] == 3

    club.enter(2900)
    assert teams(club) == ((5, 6), (1, 4), (2, 3))
    assert len(club.state.active) == 6


def test_someone_who_never_turned_up_is_not_made_a_partner():
    club = bughouse(5, rounds=3)
    club.set_status(5, Status.PAUSED)
    club.pair()
    late = club.enter(1500)
    assert club.state.players[late].partner is None
    club.set_status(5, Status.ACTIVE)
    assert club.state.players[late].partner == 5


def test_a_pair_joins_when_the_second_partner_arrives():
    club = bughouse(6, (1, 2), system=System.ROUND_ROBIN)
    club.enter(1500)
    club.enter(1400)
    club.set_status(2, Status.PAUSED)
    club.pair()
    assert club.why(1) == [BughouseIncomplete((1, 2))]
    club.set_status(2, Status.ACTIVE)
    club.play_out()
    assert len(list(club.state.games())) == 6


def test_a_player_whose_partner_never_came_is_free_for_another():
    club = bughouse(7, (1, 2), rounds=3)
    club.set_status(2, Status.PAUSED)
    club.pair()
    club.withdraw(2)
    assert club.state.players[1].partner == 7


def test_a_pair_with_one_away_is_not_paired():
    club = bughouse(6, rounds=3)
    club.away(6)
    assert club.pair() == [{2, 3, 4, 5}]
    assert club.why(1) == [BughouseIncomplete((1, 6))]
    club.favourites_win()
    club.withdraw(1, 2)
    with pytest.raises(TooFewTeams) as refusal:
        club.pair()
    assert "only one" in words_for("en").statement(refusal.value)


@pytest.mark.parametrize("size", range(4, 14))
def test_every_pair_meets_every_other_in_a_round_robin(size):
    club = bughouse(size, system=System.ROUND_ROBIN)
    planned = club.rules.planned_rounds(club.state)
    club.play_out()
    count = size // 2
    met = [frozenset(game.players) for game in club.state.games()]
    assert len(met) == len(set(met)) == count * (count - 1) // 2
    assert club.state.round_number == planned


def test_a_late_pair_takes_a_round_robins_empty_slot_and_then_it_is_full():
    club = bughouse(7, system=System.ROUND_ROBIN)
    club.pair()
    club.enter(1500)
    assert teams(club)[-1] == (7, 8)
    with pytest.raises(NoEmptySlot):
        club.enter(1500)
    club.play_out()
    assert len({frozenset(game.players) for game in club.state.games()}) == 6


@pytest.mark.parametrize("size", [*range(4, 14), 31, 65])
def test_a_swiss_of_pairs_has_no_rematch(size):
    club = bughouse(size)
    planned = club.rules.planned_rounds(club.state)
    club.play_out()
    met = [frozenset(game.players) for game in club.state.games()]
    assert len(met) == len(set(met)) == planned * (size // 4)
    assert len(club.ranks()) == size


@pytest.mark.parametrize("seed", range(12))
def test_comings_and_goings_never_split_a_pair_or_seat_anyone_twice(seed):
    random = Random(seed)
    system = list(System)[seed % 3]
    club = bughouse(random.randint(10, 15), (1, 2), system=system, rated=seed % 5 > 0)
    while rounds.rounds_left(club.state):
        for player in random.sample(range(1, 11), 2):
            gone = random.choice((Status.WITHDRAWN, Status.PAUSED))
            try:
                club.set_status(player, gone if player in club.state.active else Status.ACTIVE)
                club.enter(random.randint(1000, 2600))
            except NoEmptySlot:
                assert system is System.ROUND_ROBIN
        club.play_at_random(random)
        try:
            club.pair()
        except TooFewTeams:
            continue
        club.play_at_random(random)
        club.word_everything()

    order = club.state.start.order
    assert len(order) == len(set(order))
    assert club.ranks().keys() == set(club.state.entrants)
    for round_ in club.state.rounds:
        assert {*Counter(p for game in round_.games for p in game.players).values()} <= {1}
        assert {game.side(c) for game in round_.games for c in Colour} <= set(teams(club))
    if system is System.ROUND_ROBIN:
        met = [frozenset(game.players) for game in club.state.games()]
        assert len(met) == len(set(met))
