from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from bot.text.wording import words_for
from engine.crosstable import Mark
from engine.decisions import boards, results, rounds
from engine.decisions.consequences import WouldTakeBack
from engine.formats import knockout_reasons as reasons
from engine.formats.knockout import BracketClosed
from engine.formats.knockout_tree import Ending, seed_order
from engine.tournament.games import GameKind, Result
from engine.tournament.settings import Decider, FormatName
from engine.tournament.state import Status
from tests.engine.driver import Club


def knockout(size, **settings):
    return Club(size, format=FormatName.KNOCKOUT, **settings)


def test_the_usual_brackets():
    assert seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]
    assert seed_order(16) == [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]
    assert knockout(8).pair() == [{1, 8}, {4, 5}, {2, 7}, {3, 6}]


@pytest.mark.parametrize("size", range(2, 66))
def test_every_field_has_one_winner_and_the_top_seeds_meet_last(size):
    club, random = knockout(size, seed=size), Random(size)
    while rounds.rounds_left(club.state):
        club.pair()
        club.decide_round(
            lambda players: min(players) if min(players) <= 2 else random.choice(players)
        )

    first, *later = club.state.rounds
    byes = 2**club.state.round_number - size
    assert len(list(club.state.games())) == size - 1
    assert sorted(bye.player for bye in first.byes) == list(range(1, byes + 1))
    assert not any(round_.byes for round_ in later)
    assert club.meetings() == [{1, 2}]
    assert [player for player, rank in club.ranks().items() if rank == 1] == [1]
    assert len(club.ranks()) == size
    assert sum(club.points().values()) == size - 1


def test_seeds_go_by_lot_without_ratings_and_by_places_in_a_play_off():
    draws = {str(knockout(8, rated=False, seed=seed).pair()) for seed in range(5)}
    assert len(draws) > 1

    club = knockout(4)
    club.state = replace(club.state, given_order=(3, 1, 4, 2))
    assert club.pair() == [{3, 2}, {1, 4}]
    assert club.why(3)[0] == reasons.KnockoutSeeded(3, 1, 4, "places")


def test_a_bye_scores_nothing_in_the_crosstable():
    club = knockout(3)
    club.pair()
    assert club.round.bye_of(1).mark is Mark.PAIRING_BYE
    assert club.rules.scoresheet(club.state).table.cards[0].points == 0
    assert club.why(1)[-1] == reasons.KnockoutBye(1, 1)


def test_white_goes_to_whoever_has_had_it_less():
    club = knockout(4)
    club.pair()
    upper, lower = club.round.games
    assert (upper.white == 1) != (lower.white == 2)
    club.win(upper.white)
    club.win(lower.black)
    club.pair()
    assert club.round.games[0].players == (lower.black, upper.white)


def test_draws_are_replayed_with_colours_reversed_until_someone_wins():
    club = knockout(2)
    club.pair()
    club.draw(1)
    club.draw(1)
    club.win(2)

    first, second, third = club.round.games
    assert first.players == second.players[::-1] == third.players
    assert (third.kind, third.board, third.leg) == (GameKind.REPLAY, 1, 3)
    assert club.ranks() == {2: 1, 1: 2}
    assert club.why_place(1)[0] == reasons.KnockoutLost(1, 2, 1, Ending.REPLAY)
    assert club.rules.bracket(club.state).rounds[0][0].scores == (1, 2)


def test_black_advances_from_a_drawn_armageddon():
    club = knockout(2, decider=Decider.ARMAGEDDON)
    club.pair()
    club.draw(1)
    decider = club.game_of(1)
    club.draw(1)
    assert decider.kind is GameKind.ARMAGEDDON
    assert club.ranks() == {decider.black: 1, decider.white: 2}


def test_the_higher_seed_advances_from_a_draw():
    club = knockout(2, decider=Decider.HIGHER_SEED)
    club.pair()
    club.draw(2)
    assert not club.state.open_games()
    assert club.ranks() == {1: 1, 2: 2}


def test_two_games_are_added_up():
    club = knockout(4, games=2)
    club.pair()
    club.win(4)
    club.draw(4)
    club.win(2)
    club.win(3)

    assert [(game.kind, game.leg) for game in club.state.open_games()] == [(GameKind.REPLAY, 3)]
    match = club.rules.bracket(club.state).rounds[0][0]
    assert (match.scores, match.winner) == ((Fraction(1, 2), Fraction(3, 2)), 4)


def test_leaving_after_winning_the_first_game_loses_the_match():
    club = knockout(2, games=2, decider=Decider.HIGHER_SEED)
    club.pair()
    club.win(1)
    club.withdraw(1)
    assert club.ranks() == {2: 1, 1: 2}


def test_places_are_shared_but_for_the_third():
    club = knockout(8, third_place=True)
    club.play_out()
    assert club.meetings() == [{1, 2}, {3, 4}]
    assert club.ranks() == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 5, 7: 5, 8: 5}
    assert club.ranks(after_round=1) == {1: 1, 2: 1, 3: 1, 4: 1, 5: 5, 6: 5, 7: 5, 8: 5}

    club = knockout(4)
    club.play_out()
    assert club.ranks() == {1: 1, 2: 2, 3: 3, 4: 3}


def test_three_players_need_no_third_place_game():
    club = knockout(3, third_place=True)
    club.play_out()
    assert club.meetings() == [{1, 2}]
    assert club.ranks() == {1: 1, 2: 2, 3: 3}


def test_a_winner_who_withdraws_gives_a_walkover_that_coming_back_does_not_undo():
    club = knockout(4)
    club.pair()
    club.favourites_win()
    club.withdraw(1)
    club.pair()
    club.set_status(1, Status.ACTIVE)
    assert club.ranks() == {2: 1, 1: 2, 3: 3, 4: 3}


def test_a_round_may_have_no_game():
    club = knockout(4)
    club.pair()
    club.rule(club.game_of(1), Result.DOUBLE_FORFEIT)
    club.win(3)
    assert club.pair() == []
    assert club.why(3)[-1] == reasons.KnockoutUnopposed(3)
    club.do(rounds.finish(club.state))
    assert [row.players for row in club.state.final.leaders] == [(3,)]


def test_correcting_a_no_show_turns_the_walkover_into_a_game():
    club = knockout(4)
    club.pair()
    game = club.game_of(1)
    club.rule(game, Result.DOUBLE_FORFEIT)
    club.win(3)
    club.pair()
    club.win(4, game)
    assert (club.meetings(), club.round.byes) == ([{3, 4}], ())


def test_a_correction_takes_back_only_what_followed_from_it():
    club = knockout(8)
    club.play_out()
    wrong = club.state.rounds[0].games_of(8)[0]
    other_semi_final = club.state.rounds[1].games[1]
    with pytest.raises(WouldTakeBack) as asked:
        results.rule(club.state, wrong, wrong.result.reversed)
    assert [set(game.players) for game in asked.value.games] == [{1, 4}, {1, 2}]

    club.win(8, wrong)
    assert (club.meetings(2), club.meetings(3)) == ([{8, 4}, {2, 3}], [])
    assert club.state.rounds[1].games[1] == other_semi_final
    club.win(8)
    assert club.meetings(3) == [{8, 2}]


def test_correcting_a_draw_takes_back_the_replay_and_keeps_the_same_winners_next_game():
    club = knockout(4)
    club.pair()
    club.draw(1)
    club.play_out()
    final = club.round
    club.win(1, club.state.rounds[0].games[0])
    assert len(club.state.rounds[0].games) == 2
    assert club.round == final


def test_a_dispute_removes_nothing_and_decides_nothing():
    club = knockout(4)
    club.pair()
    game = club.game_of(1)
    club.do(results.report(club.state, game, game.white, Result.WHITE_WINS))
    club.do(results.report(club.state, club.state.game(game.id), game.black, Result.BLACK_WINS))
    assert club.round.games[0].id == game.id
    assert set(club.ranks().values()) == {1}
    assert club.rules.bracket(club.state).rounds[1][0].players == (None, None)


def test_colours_swapped_by_hand_stay_swapped():
    club = knockout(4, games=2)
    club.pair()
    white = club.round.games[0].white
    club.do(boards.swap_colours(club.state, 1))
    assert club.round.games[0].black == white


def test_nobody_joins_a_drawn_bracket():
    club = knockout(3)
    club.pair()
    with pytest.raises(BracketClosed) as refusal:
        club.enter(1500)
    assert "bracket" in words_for("en").statement(refusal.value)


def test_someone_paused_at_the_draw_is_listed_last():
    club = knockout(3)
    club.set_status(1, Status.PAUSED)
    club.play_out()
    assert club.ranks() == {2: 1, 3: 2, 1: 3}
    assert club.why(1) == [reasons.KnockoutNotDrawn(1)]


@pytest.mark.parametrize("seed", range(30))
def test_no_run_of_mishaps_leaves_the_bracket_stuck_or_wrong(seed):
    random = Random(seed)
    club = knockout(
        random.randint(2, 13),
        games=random.choice((1, 2)),
        decider=random.choice(list(Decider)),
        third_place=random.random() < 0.5,
    )
    while rounds.rounds_left(club.state):
        club.pair()
        for _ in range(3):
            player = random.choice(list(club.state.players))
            if random.random() < 0.3:
                is_active = player in club.state.active
                club.set_status(player, Status.WITHDRAWN if is_active else Status.ACTIVE)
            club.word_everything()
            club.play_at_random(random)
            game = random.choice(list(club.state.games()))
            club.rule(game, random.choice([r for r in (*Result, None) if r is not game.result]))
        club.play_at_random(random)

    club.do(rounds.finish(club.state))
    bracket = club.rules.bracket(club.state)
    for number, matches in enumerate(bracket.rounds, 1):
        if number == len(bracket.rounds) and bracket.third_place:
            matches = (*matches, bracket.third_place)
        due = [sorted(match.players) for match in matches if None not in match.players]
        assert sorted(map(sorted, club.meetings(number))) == sorted(due)
    games = list(club.state.games())
    assert len({(game.round, game.board, game.leg) for game in games}) == len(games)
    if winner := bracket.rounds[-1][0].winner:
        assert [row.players for row in club.state.final.leaders] == [(winner,)]
    assert club.ranks().keys() == club.state.players.keys()
