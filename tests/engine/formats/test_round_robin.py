from collections import Counter
from itertools import combinations

import pytest

from engine.crosstable import Colour, Mark
from engine.decisions import results, roster, rounds
from engine.formats import round_robin
from engine.tournament.games import Backing, Bye, GameStatus, Result
from engine.tournament.settings import FirstRound, FormatName
from engine.tournament.state import Status
from tests.engine.formats.evening import Evening, worded


def by_rating(size, format=FormatName.ROUND_ROBIN, **settings):
    return Evening(size, format=format, first_round=FirstRound.RATING, **settings)


def meetings(evening):
    return Counter(tuple(sorted(game.players)) for game in evening.state.games())


def table(evening):
    return [(row.rank, *row.players, row.points) for row in rounds.standings(evening.state).rows]


@pytest.mark.parametrize("size", range(2, 9))
@pytest.mark.parametrize("cycles", [1, 2])
def test_all_play_all_and_resting_scores_nothing(size, cycles):
    name = FormatName.ROUND_ROBIN if cycles == 1 else FormatName.DOUBLE_ROUND_ROBIN
    evening = Evening(size, format=name)
    evening.play(evening.rules.planned_rounds(evening.state))
    assert meetings(evening) == dict.fromkeys(combinations(range(1, size + 1), 2), cycles)
    assert sum(points for *_, points in table(evening)) == meetings(evening).total()
    with pytest.raises(rounds.AllRoundsPaired):
        evening.pair()


def test_numbers_are_drawn_unless_they_go_by_rating():
    drawn, seeded = Evening(8, format=FormatName.ROUND_ROBIN), by_rating(5)
    drawn.pair()
    seeded.pair()
    assert drawn.state.start.by_lot
    assert drawn.state.start.order != tuple(range(1, 9))
    assert seeded.boards == [(2, 5), (3, 4)]
    assert seeded.round.byes == (Bye(1, Mark.ZERO_BYE, unpaired=True),)


def test_someone_paused_before_the_start_has_no_slot_until_they_return():
    evening = by_rating(4)
    evening.decide(roster.change_status, 2, Status.PAUSED)
    evening.pair()
    assert evening.boards == [(3, 4)]
    evening.decide(roster.change_status, 2, Status.ACTIVE)
    assert evening.boards == [(3, 4), (1, 2)]


@pytest.mark.parametrize("games", [1, 2])
def test_a_latecomer_takes_the_empty_slot_and_owes_the_missed_games(games):
    evening = by_rating(5, games=games)
    evening.play(2)
    evening.pair()
    evening.enter(2800)
    owed = evening.state.open_games(6)
    assert [(game.round, game.board, game.white, game.status) for game in owed[::games]] == [
        (1, 3, 1, GameStatus.POSTPONED),
        (2, 3, 6, GameStatus.POSTPONED),
        (3, 3, 2, GameStatus.PENDING),
    ]
    evening.score()
    evening.play(2)
    assert meetings(evening) == dict.fromkeys(combinations(range(1, 7), 2), games)
    assert len({game.id for game in evening.state.games()}) == 15 * games
    assert not any(round_.byes for round_ in evening.state.rounds)


def test_a_latecomer_wins_by_forfeit_against_someone_who_has_left():
    evening = by_rating(5)
    evening.play(2)
    evening.decide(roster.change_status, 1, Status.WITHDRAWN)
    evening.enter()
    assert evening.state.rounds[0].games_of(6)[0].result is Result.BLACK_BY_FORFEIT


def test_an_even_field_has_no_room():
    evening = by_rating(4)
    evening.pair()
    with pytest.raises(round_robin.NoEmptySlot) as refusal:
        evening.enter()
    assert worded([refusal.value])[0].size == 4


def test_the_absent_forfeit_new_games_only_and_a_correction_stands():
    evening = by_rating(4)
    evening.pair()
    evening.decide(roster.change_status, 4, Status.PAUSED)
    assert evening.rules.follow_up(evening.state) == []
    assert evening.round.games[0].is_open
    evening.score()
    game, other = evening.pair().games
    assert (game.white, game.result, game.backing) == (4, Result.BLACK_BY_FORFEIT, Backing.RULING)
    assert other.is_open
    assert evening.round.byes == ()
    evening.decide(results.rule, game, None)
    assert evening.round.games[0].is_open


def test_two_absentees_both_forfeit():
    evening = by_rating(4)
    evening.play()
    for player in (3, 4):
        evening.decide(roster.change_status, player, Status.WITHDRAWN)
    assert evening.pair().games[0].result is Result.DOUBLE_FORFEIT


def test_leaving_before_half_way_strikes_the_games_out():
    evening = by_rating(4)
    evening.play()
    evening.decide(roster.change_status, 1, Status.WITHDRAWN)
    evening.play(2)
    assert table(evening) == [(1, 2, 2), (2, 4, 1), (3, 3, 0), (4, 1, 0)]
    state, rules = evening.state, evening.rules
    assert worded(rules.explain_place(state, 1)) == [round_robin.StruckOut(1, 1, 3)]
    assert worded(rules.explain_place(state, 4)) == [round_robin.OpponentStruckOut(4, 1)]
    assert rules.scoresheet(state).table.cards[0].points == 0
    assert rules.full_scoresheet(state).table.cards[0].points == 1


def test_leaving_at_exactly_half_way_keeps_them():
    evening = by_rating(5)
    evening.play(2)
    evening.decide(roster.change_status, 2, Status.WITHDRAWN)
    evening.play(3)
    assert rounds.standings(evening.state).of(2).points == 1
    assert sum(points for *_, points in table(evening)) == 10
    assert evening.rules.explain_place(evening.state, 2) == []


def test_why_points_to_the_table():
    evening = by_rating(5)
    evening.pair()
    assert evening.why(5) == [
        round_robin.BergerNumber(5, 5, by_lot=False),
        round_robin.BergerGame(5, 2, 2, 1, Colour.BLACK),
    ]
    assert evening.why(1)[1] == round_robin.BergerRest(1, 1)
