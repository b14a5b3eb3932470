"""Figures and standings are kept between changes, but never past one that moves them."""

import re

from tests.club import NAMES


def figures_of(name, shown):
    return re.search(rf"{name} \((.*?)\)", shown.text)[1]


async def test_the_pairings_follow_a_corrected_result_a_rating_and_a_name(club):
    await club.start(4, "rounds=3")
    await club.do("/result Ada won")
    await club.do("/result Ben won")
    await club.do("/pair")
    assert figures_of("Ada", await club.do("/pairings")) == "2000, 1"
    await club.do("/result 1/2-1/2 1 round=1")
    assert figures_of("Ada", await club.do("/pairings")) == "2000, ½"
    await club.do("/player Ada rating=2100")
    assert figures_of("Ada", await club.do("/pairings")) == "2100, ½"
    await club.do("/player Ada name=Zoe")
    assert figures_of("Zoe", await club.do("/pairings")) == "2100, ½"


async def test_agreeing_to_a_disputed_result_moves_the_standings(club):
    await club.start(2, "rounds=1")
    winner, loser = NAMES[:2]
    await club.say(winner, "/result win")
    await club.say(loser, "/result win")
    assert [row.points for row in (await club.tournament()).standings().rows] == [0, 0]
    await club.say(loser, "/result loss")
    assert [row.points for row in (await club.tournament()).standings().rows] == [1, 0]


async def test_what_is_kept_for_a_round_outlasts_only_its_own_results(club):
    await club.start(4, "rounds=3")
    await club.play_round()
    await club.do("/pair")
    for line, is_kept in (
        ("/result 1-0 1", True),
        ("/postpone 2", True),
        ("/result draw 1 round=1", False),
        ("/undo", False),
        ("/set time=3+2", False),
    ):
        before = (await club.tournament()).round_memo
        await club.do(line)
        assert ((await club.tournament()).round_memo is before) == is_kept, line
