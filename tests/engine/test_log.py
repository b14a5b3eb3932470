"""Undo and redo. Action 1 opens, 2 to 5 enter players, 6 pairs, and 7 and 8 are results."""

from datetime import UTC, datetime

import pytest

from engine.decisions import results, roster, rounds
from engine.log import Action, AlreadyReversed, CannotRedo, LaterActionsDepend, Log, NoSuchAction
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.games import Result
from engine.tournament.state import TournamentState

NOW = datetime(2031, 3, 10, tzinfo=UTC)


def done(log, events):
    return log.append(Action(log.head + 1, NOW, None, tuple(events)))


def reversed_(log, *numbers):
    for number in numbers:
        log = log.append(Action(log.head + 1, NOW, None, reversal=log.reversal_of(number)))
    return log


def drawn(log, board):
    [game] = log.state.rounds[0].games_at(board)
    return done(log, results.rule(log.state, game, Result.DRAW))


@pytest.fixture
def log():
    log = done(Log.replay([]), [TournamentOpened(TournamentState())])
    for rating in 2000, 1900, 1800, 1700:
        log = done(log, roster.enter(log.state, rating, by_organiser=True))
    return drawn(drawn(done(log, rounds.pair_next(log.state)), 1), 2)


def test_an_undo_leaves_other_boards_alone_and_undoing_it_restores_the_state(log):
    undone = reversed_(log, 7)
    assert [game.result for game in undone.state.games()] == [None, Result.DRAW]
    assert reversed_(undone, 9).state == log.state


def test_what_depends_on_an_action_is_named_latest_first(log):
    with pytest.raises(LaterActionsDepend) as refused:
        log.reversal_of(6)
    assert refused.value.later == (8, 7)


def test_the_games_of_an_undone_round_keep_their_numbers(log):
    undone = reversed_(log, 8, 7, 6)
    again = done(undone, rounds.pair_next(undone.state))
    assert [game.id for game in again.state.games()] == [3, 4]


def test_a_replaced_result_cannot_be_redone(log):
    with pytest.raises(CannotRedo):
        drawn(reversed_(log, 7), 1).reversal_of(9)


@pytest.mark.parametrize(
    ("number", "refusal"), [(0, NoSuchAction), (10, NoSuchAction), (7, AlreadyReversed)]
)
def test_only_an_action_in_force_can_be_undone(log, number, refusal):
    with pytest.raises(refusal):
        reversed_(log, 7).reversal_of(number)
