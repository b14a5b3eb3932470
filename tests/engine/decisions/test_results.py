"""What a player's report does, given what has been reported before."""

import pytest

from engine.decisions import results
from engine.tournament.games import Backing, Result
from tests.engine.driver import Club

WIN, DRAW, LOSS = Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS


def after(reports):
    """The only game of a round, after each colour has reported in turn."""
    club = Club(2)
    club.pair()
    for colour, result in reports:
        [game] = club.round.games
        club.do(results.report(club.state, game, getattr(game, colour), result))
    return club.round.games[0]


@pytest.mark.parametrize(
    ("reports", "counted", "backing"),
    [
        ([("white", WIN)], WIN, Backing.REPORT),
        ([("black", WIN)], WIN, Backing.CONCESSION),
        ([("white", WIN), ("black", WIN)], WIN, Backing.AGREEMENT),
        ([("white", WIN), ("white", DRAW)], DRAW, Backing.REPORT),
        ([("white", WIN), ("black", DRAW), ("white", DRAW)], DRAW, Backing.AGREEMENT),
    ],
)
def test_a_report_counts(reports, counted, backing):
    game = after(reports)
    assert (game.counted, game.backing) == (counted, backing)


def test_a_disputed_game_does_not_count():
    game = after([("white", WIN), ("black", LOSS)])
    assert (game.counted, game.counterclaim, game.is_open) == (None, LOSS, True)


@pytest.mark.parametrize(
    ("reports", "refusal"),
    [
        ([("white", None)], results.NoResultYet),
        ([("white", WIN), ("white", WIN)], results.AlreadyRecorded),
        ([("white", WIN), ("black", DRAW), ("black", DRAW)], results.AlreadyDisputed),
        ([("white", WIN), ("black", WIN), ("black", DRAW)], results.NeedsRuling),
    ],
)
def test_the_last_report_is_refused(reports, refusal):
    after(reports[:-1])
    with pytest.raises(refusal):
        after(reports)
