"""Prizes in an event with sections."""

import pytest

from tests.bot.commands.sections.events import open_event, sections


async def amounts(club):
    found = await sections(club)
    return {
        name: [p.cents // 100 for p in each.state.prizes.prizes] for name, each in found.items()
    }


async def test_one_list_can_go_to_each_section_and_be_undone_as_one(club):
    await open_event(club)
    assert "No prizes are set" in (await club.do("/prizes")).text
    asked = await club.refused("Olga", "/prizes 1st 50, U1600 20")

    saved = await club.press("Olga", "Each section", asked)
    assert saved.text.count("1st: 50") == 1
    assert await amounts(club) == {"Open": [50, 20], "U1600": [50, 20]}
    await club.do("/undo")
    assert await amounts(club) == {"Open": [], "U1600": []}


@pytest.mark.parametrize(
    "typed",
    [
        "Open: 1st 100, 2nd 60; U1600: 1st 50",
        "open 1st 100, 2nd 60, u1600 1st 50",
        "Open section\n1st 100\n2nd 60\n\nU1600 section\n1st 50",
    ],
)
async def test_a_flyer_gives_each_section_its_own_list(club, typed):
    await open_event(club)
    await club.do(f"/prizes {typed}")
    assert await amounts(club) == {"Open": [100, 60], "U1600": [50]}


async def test_a_mistake_in_a_later_section_saves_nothing(club):
    await open_event(club)
    refusal = await club.refused("Olga", "/prizes Open: 1st 100; U1600: 1st pony")
    assert "did not understand “pony”" in refusal.text
    assert "Only an organiser" in (await club.refused("Ada", "/prizes Open: 1st 100")).text


async def test_rules_cover_all_sections_and_a_ruling_goes_by_its_player(club):
    await open_event(club)
    await club.do("/prizes Open: 1st 100; U1600: 1st 50")
    await club.do("/prizes sharing=hort")
    assert "1st: Dev · 50" in (await club.do("/prizes 1st to Dev")).text

    assert (await club.say("Ada", "/prizes")).text.count("Hort") == 2
    [table] = (await club.do("/prizes csv")).files
    assert table.content.decode("utf-8-sig").split()[1:] == ["1st,,100,Open", "1st,Dev,50,U1600"]
    assert len((await club.do("/prizes pdf")).files) == 2


async def test_players_cannot_work_out_an_age_from_the_standings(club):
    await club.do("/new Juniors")
    await club.do("/add Ada, Ben")
    await club.do("/player Ada born=2021")

    assert "Ada" in (await club.say("Eve", "/standings U12")).text
    for group in "U11", "43+":
        assert "nobody's age" in (await club.refused("Eve", f"/standings {group}")).text
    assert "Ada" in (await club.do("/standings U11")).text
    await club.do("/prizes U11 medal")
    assert "Ada" in (await club.say("Eve", "/standings U11")).text


async def test_a_list_with_the_word_to_is_no_ruling_and_is_announced_once(club):
    await open_event(club)
    await club.do("/prizes Trophies to top 3, grading prize U1400 25 each=yes")
    assert await amounts(club) == {"Open": [0, 0, 0, 25], "U1600": [0, 0, 0, 25]}
    assert club.posts().text.count("1st: trophy") == 1
