import pickle
from dataclasses import replace

from bot.chat.replies import Table
from engine.immutable import changed
from engine.tournament.games import Game, Method, Result, Round

GAME = Game(1, 1, 1, white=1, black=2)


def test_a_changed_copy_leaves_the_original_and_what_it_has_cached():
    round_ = Round(1, Method.DUTCH, (GAME,))
    assert round_.open_games == (GAME,)

    played = changed(GAME, result=Result.DRAW)

    assert played == replace(GAME, result=Result.DRAW)
    assert changed(round_, games=(played,)).open_games == ()
    assert round_.open_games == (GAME,) and GAME.result is None


def test_it_comes_back_equal_from_another_process_even_with_one_field():
    for original in GAME, Table(("a", "b")):
        copy = pickle.loads(pickle.dumps(original))
        assert copy == original and hash(copy) == hash(original)
