from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from engine.crosstable import Mark
from engine.decisions import roster
from engine.formats import keizer as said
from engine.formats.keizer_pairing import Obstacles
from engine.tournament.games import Result
from engine.tournament.settings import FormatName, KeizerShares
from engine.tournament.state import Status
from tests.engine.driver import Club


def keizer(size, **settings):
    return Club(size, format=FormatName.KEIZER, **settings)


def after_the_textbook_round():
    club = keizer(4, top_value=50)
    assert club.pair() == [{1, 2}, {3, 4}]
    club.win(1)
    club.draw(3)
    return club


def test_the_check_value():
    club = after_the_textbook_round()
    assert club.points() == {1: 99, 2: 49, 3: Fraction(143, 2), 4: 71}
    assert club.ranks() == {1: 1, 3: 2, 4: 3, 2: 4}
    assert [game.white for game in club.round.games] == [2, 4]


def test_earlier_rounds_are_scored_again_with_the_new_values():
    club = after_the_textbook_round()
    assert club.pair() == [{1, 3}, {4, 2}]
    club.win(3)
    club.win(4)
    # Players 1, 3, 4 and 2 are now worth 50, 49, 48 and 47.
    assert club.points() == {1: 50 + 47, 3: 49 + 24 + 50, 4: 48 + Fraction(49, 2) + 47, 2: 47}
    assert club.points(after_round=1)[1] == 99
    assert club.why_place(3) == [
        said.KeizerOwnValue(3, 49),
        said.KeizerGameScored(1, Mark.DRAW, 4, 48, 24),
        said.KeizerGameScored(2, Mark.WIN, 1, 50, 50),
        said.KeizerTotal(123),
    ]


def test_a_round_without_a_game_brings_a_share_of_ones_own_value():
    shares = KeizerShares(*(Fraction(1, n) for n in (2, 3, 4, 5)))
    club = keizer(6, top_value=60, shares=shares)
    club.away(1, Mark.FULL_BYE)
    club.away(2)
    club.away(3, Mark.ZERO_BYE)
    assert club.pair() == [{4, 5}]
    club.rule(club.game_of(4), Result.BLACK_BY_FORFEIT)
    assert club.points() == {
        1: 60 + Fraction(60, 3),
        2: 59 + Fraction(59, 4),
        3: 58 + Fraction(58, 5),
        4: 57 + 56,
        5: 56 + Fraction(56, 5),
        6: 55 + Fraction(55, 2),
    }


def test_the_top_value_suits_the_field_and_no_value_falls_below_one():
    assert keizer(20).points()[1] == 30
    assert keizer(4, top_value=2).points() == {1: 2, 2: 1, 3: 1, 4: 1}


def test_a_recent_opponent_is_passed_over_until_the_interval_is_up():
    club = keizer(4, rematch_after=1)
    club.pair()
    club.draw(1)
    club.draw(3)
    assert club.pair() == [{1, 3}, {2, 4}]
    assert said.KeizerMetRecently(1, 2, 1) in club.why(1)
    club.draw(1)
    club.draw(2)
    assert {1, 3} not in club.pair()


def test_two_players_play_every_week_with_colours_in_turn():
    club = keizer(2)
    for _ in range(4):
        club.pair()
        club.win(1)
    assert [game.white for game in club.state.games()] == [2, 1, 2, 1]
    assert said.KeizerEarlyRematch(3) in club.why(1)


def test_the_top_gives_way_when_the_foot_could_not_be_paired():
    club = keizer(4)
    club.do(roster.keep_apart(club.state, 3, 4, apart=True))
    assert club.pair() == [{1, 3}, {2, 4}]
    assert said.KeizerOthersNeeded((2,)) in club.why(1)


def test_players_kept_apart_sit_out_rather_than_meet():
    club = keizer(2)
    club.do(roster.keep_apart(club.state, 1, 2, apart=True))
    assert club.pair() == []
    assert club.why(1) == [said.KeizerNoOpponent(1)]


def test_byes_go_round_from_the_foot():
    club = keizer(5, rounds=10)
    club.play_out()
    resting = [round_.byes[0].player for round_ in club.state.rounds]
    assert resting[0] == 5
    assert sorted(resting[:5]) == sorted(resting[5:]) == [1, 2, 3, 4, 5]


def test_a_newcomer_is_paired_and_a_leaver_stays_listed():
    club = after_the_textbook_round()
    club.withdraw(2)
    newcomer = club.enter(1000)
    assert club.pair() == [{1, 3}, {4, newcomer}]
    assert len(club.ranks()) == 5
    assert club.state.settings.rounds == said.SEASON_ROUNDS


def all_pairings(players):
    """From the top down, nearest opponents first."""
    if not players:
        yield []
    for index, opponent in enumerate(players[1:], 1):
        for rest in all_pairings(players[1:index] + players[index + 1 :]):
            yield [{players[0], opponent}, *rest]


@pytest.mark.parametrize("seed", range(8))
def test_a_season_of_comings_and_goings(seed):
    random = Random(seed)
    club = keizer(random.randint(4, 9), rematch_after=random.randint(0, 5))
    for _ in range(12):
        if random.random() < 0.2:
            club.enter(random.choice((None, 2380)))
        for player in list(club.state.players)[2:]:
            if player not in club.state.active:
                club.set_status(player, Status.ACTIVE)
            elif random.random() < 0.1:
                club.withdraw(player)
            elif random.random() < 0.2:
                club.away(player)
        before, ranking = club.state, list(club.ranks())
        present = {
            n for n in before.active if not before.players[n].request(len(before.rounds) + 1)
        }

        meetings = club.pair()

        resting = [bye.player for bye in club.round.byes if bye.unpaired]
        assert Counter([*resting, *(p for pair in meetings for p in pair)]) == Counter(present)
        assert len(resting) == len(present) % 2
        obstacles = Obstacles(before)
        playing = [player for player in ranking if player in present - set(resting)]
        clean = (p for p in all_pairings(playing) if not any(obstacles.any(*pair) for pair in p))
        assert meetings == next(clean, meetings)

        club.play_at_random(random)
        club.word_everything()
        for player, points in club.points().items():
            own, *lines, total = club.why_place(player)
            assert own.value + sum(line.points for line in lines) == total.points == points


def test_all_meet_all_before_anyone_meets_again():
    club = keizer(4, rounds=3)
    club.play_out()
    met = sorted(tuple(sorted(game.players)) for game in club.state.games())
    assert met == list(combinations(range(1, 5), 2))
