"""Which tournament, and which person, a command means."""

import pytest


async def two_sections(club):
    for title, players in (("Open", ("Ada", "Ben")), ("Minor", ("Cleo", "Dev"))):
        await club.do(f"/new {title} rounds=1")
        for name in players:
            await club.say(name, f"/register 1500 tournament={title}")
        await club.do(f"/pair tournament={title}")


async def test_nobody_in_one_running_tournament_is_asked_which(club):
    await two_sections(club)
    await club.say("Ada", "/result win")
    assert "disput" in (await club.say("Ben", "/result win")).text
    await club.say("Cleo", "/result win")
    for line in ("/standings", "/pairings", "/status", "/why", "/me"):
        shown = await club.say("Dev", line)
        assert ("Minor" if line == "/status" else "Dev") in shown.text, line
        assert "Ada" not in shown.text
    assert "Which" in (await club.refused("Ece", "/standings")).text


async def test_an_organiser_who_plays_is_still_asked_before_changing_a_tournament(club):
    await two_sections(club)
    await club.do("/club organiser=Cleo")
    await club.say("Cleo", "/result win")
    assert "Minor" in (await club.say("Cleo", "/standings")).text
    for line in ("/finish", "/result 1-0 1", "/withdraw Ben"):
        assert "Which" in (await club.refused("Cleo", line)).text


async def test_me_finds_the_callers_section_once_it_has_finished(club):
    await two_sections(club)
    for title in ("Open", "Minor"):
        await club.do(f"/result 1-0 1 tournament={title}")
        await club.do(f"/finish tournament={title}")
        assert "Open" in (await club.say("Ada", "/me")).text
        assert "Minor" in (await club.say("Dev", "/me")).text
    assert "Ben" in (await club.say("Ada", "/standings")).text


async def test_rights_need_the_whole_name_or_a_tap(club):
    await club.do("/new Pond")
    await club.say("Daniela Roe", "/register")
    question = await club.refused("Olga", "/club organiser=Dan")
    assert "Daniela Roe" in (await club.press("Olga", "Yes, make organiser", question)).text
    assert "Daniela" not in (await club.do("/club dismiss=Dan")).text
    assert "Daniela Roe" in (await club.do("/club organiser=daniela roe")).text


@pytest.mark.parametrize(
    "line",
    [
        "/result win player=Mia Arden",
        "/result player=Mia Arden win",
        "/result player=Mia win",
        "/result tournament=Pond Cup win player=Mia Arden round 1",
    ],
)
async def test_a_name_in_an_option_may_have_spaces(club, line):
    await club.do('/new "Pond Cup"')
    await club.do("/add Mia Arden 1500, Tom Brill 700")
    await club.do("/pair")
    await club.do(line)
    assert await club.points() == {"Mia Arden": 1, "Tom Brill": 0}
    await club.do("/standings tournament=Pond Cup")
    await club.do("/why player=Tom Brill")
    await club.do("/withdraw tournament=Pond Tom")
