from collections import Counter
from random import Random

import pytest

from engine.crosstable import Colour
from engine.decisions import roster
from engine.formats.rotation import RotationMatch, RotationPartner, RotationSitOut
from engine.tournament.settings import FormatName, Partners
from engine.tournament.state import Status
from tests.engine.driver import Club


def rotating(size, **settings):
    return Club(size, format=FormatName.BUGHOUSE, partners=Partners.ROTATING, **settings)


def partnerships(games):
    return [game.side(colour) for game in games for colour in Colour]


def test_the_standings_are_taken_in_balanced_fours():
    club = rotating(9)
    assert club.pair() == [{1, 2, 3, 4}, {5, 6, 7, 8}]
    assert sorted(partnerships(club.round.games)) == [(1, 4), (2, 3), (5, 8), (6, 7)]
    assert club.why(4) == [RotationMatch(4, 1, (4, 1), (2, 3), 8), RotationPartner(4, 1, 0)]
    assert club.why(9) == [RotationSitOut(9, 9, 1, 0)]


def test_each_player_keeps_the_results_of_their_own_teams():
    club = rotating(4)
    club.play_out()
    assert club.points() == {1: 3, 2: 1, 3: 1, 4: 1}
    assert len({frozenset(team) for team in partnerships(club.state.games())}) == 6
    assert club.ranks()[4] == 2


def test_players_kept_apart_are_not_opponents():
    club = rotating(8)
    club.do(roster.keep_apart(club.state, 1, 2, apart=True))
    assert not any({1, 2} <= match for match in club.pair())


@pytest.mark.parametrize("size", [*range(4, 22), 33, 65])
def test_sit_outs_are_shared_and_partners_change(size):
    club, random = rotating(size, rounds=3 if size < 8 else 5), Random(size)
    for _ in range(club.state.settings.rounds):
        meetings = club.pair()
        resting = [bye.player for bye in club.round.byes if bye.unpaired]
        assert len(resting) == size % 4
        assert sorted([*resting, *set().union(*meetings)]) == list(range(1, size + 1))
        club.play_at_random(random)
        if size < 12:
            club.word_everything()
        for player in set(club.state.players) - set(club.state.active):
            club.set_status(player, Status.ACTIVE)

    rests = Counter(bye.player for round_ in club.state.rounds for bye in round_.byes)
    turns = [rests[player] for player in club.state.players]
    assert max(turns) - min(turns) <= 1
    teams = [frozenset(team) for team in partnerships(club.state.games())]
    assert len(teams) == len(set(teams)) or size in (5, 6, 7)


def test_people_may_join_and_leave_between_rounds():
    club = rotating(5)
    club.pair()
    club.favourites_win()
    club.withdraw(1, 2)
    newcomer = club.enter(1500)
    assert club.pair() == [{3, 4, 5, newcomer}]
