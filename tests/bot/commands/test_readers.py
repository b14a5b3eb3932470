"""The route of text that is no command."""

import pytest

from adapters.console import ConsoleAdapter
from tests.club import private_chat


async def test_private_text_that_nobody_understands_gets_a_way_forward(club):
    await club.start(4)
    shown = await club.refused("Ada", "hello there", chat=private_chat("Ada"))
    assert "did not understand" in shown.text
    assert "board 1" in (await club.press("Ada", "My game", shown, chat=private_chat("Ada"))).text
    stranger = await club.refused("Zed", "hello there", chat=private_chat("Zed"))
    assert list(stranger.buttons) == ["Help"]


async def test_a_command_needs_no_slash_except_in_a_reply_in_a_group(club):
    await club.start(4)
    await club.say("Ada", "Standings", chat=private_chat("Ada"))
    typo = await club.refused("Ada", "standigns", chat=private_chat("Ada"))
    assert "/standings" in typo.text
    for chatter in ("standings", "withdraw", "good luck all", ""):
        assert await club.app.handle(club.update("Ada", chatter, reply_to="1")) is None


async def test_the_console_tells_a_speaker_from_a_colon_in_a_command(club):
    console = ConsoleAdapter(club.app, club.app.flush, "en")
    for line in ("new Spring: the sequel", "Ada: register 1500", "Ben: /register", "pair"):
        assert (await console.enter(line))[0], line
    assert (await console.enter("result 1: 1-0"))[0]
    for line in ("Ada: hello at 19:00", "hello to all at 9:30"):
        assert "did not understand" in (await console.enter(line))[1]


@pytest.mark.parametrize(
    "question",
    [
        "how many rounds fit on Saturday 10:00-17:00 with 30 players at 15+10?",
        "can we get a clear winner from 40 players on Sunday at 25+5?",
    ],
)
async def test_a_planning_question_is_not_about_the_askers_open_game(club, question):
    await club.start(4, "time=90+30")
    await club.do('/schedule start="Monday 13:00" every=week')
    assert "a Swiss of" in (await club.say("Ada", question, chat=private_chat("Ada"))).text


async def test_a_captain_reports_a_team_mate_in_private(club):
    await club.open(4, "team-round-robin boards=2")
    await club.do("/team Herons Ada, Cleo")
    await club.do("/team Lions Ben, Dev")
    await club.do("/pair")
    await club.say("Ada", "Cleo won", chat=private_chat("Ada"))
    won = "1-0" if (await club.boards())[2][0] == "Cleo" else "0-1"
    assert await club.results() == {1: None, 2: won}


async def test_the_rounds_that_are_left_are_not_planned_anew(club):
    await club.start(4)
    shown = await club.say("Ada", "how many rounds are left?", chat=private_chat("Ada"))
    assert "0 of 2 results" in shown.text
