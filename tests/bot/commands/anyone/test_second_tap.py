"""Taps that come twice, or under somebody else's message."""

import pytest


async def tap(club, who, line="result outcome=draw round=1", ok=True):
    return await (club.say if ok else club.refused)(who, line, pressed=True)


async def board_one(club):
    games = (await club.state()).rounds[0].games_at(1)
    return [game.result and game.result.value for game in games]


@pytest.mark.parametrize("decider", ["armageddon", "replay"])
async def test_a_second_tap_leaves_the_decider_unplayed(club, decider):
    await club.start(4, f"knockout decider={decider}")
    await tap(club, "Ada")
    question = await tap(club, "Ada", ok=False)
    assert "only just come up" in question.text
    assert await board_one(club) == ["1/2-1/2", None]

    # The opponent's confirming tap can be doubled too, however late it comes.
    await club.wait(minutes=10)
    await tap(club, "Dev")
    question = await tap(club, "Dev", ok=False)
    assert await board_one(club) == ["1/2-1/2", None]

    await club.press("Dev", "Yes, game 2 is over", question)
    assert (await board_one(club))[:2] == ["1/2-1/2", "1/2-1/2"]


async def test_a_tap_that_contradicts_the_draw_can_become_a_dispute(club):
    await club.start(4, "knockout decider=armageddon")
    await tap(club, "Ada")
    question = await tap(club, "Dev", "result outcome=win round=1", ok=False)
    await club.press("Dev", "I meant game 1", question)
    assert (await club.state()).rounds[0].games[0].disputed_by


async def test_a_later_tap_and_a_typed_result_are_recorded(club):
    await club.start(4, "knockout decider=armageddon")
    await tap(club, "Ada")
    await club.say("Ben", "/result draw")
    assert "press Undo" in (await club.say("Ben", "/result win")).text
    await club.wait(minutes=1)
    await tap(club, "Ada")
    assert (await club.state()).open_games() == ()


async def test_a_press_under_anothers_question_reports_ones_own_game(club):
    await club.start(4)
    question = await club.refused("Ada", "/result")
    answer = await club.press("Ben", "I won", question)
    assert "Ben" in answer.text and "beat Dev" in answer.text
    assert (await club.results())[1] is None
