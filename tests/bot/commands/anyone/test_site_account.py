import asyncio

import pytest

from tests.helpers.online_club import ONLINE


@pytest.fixture
def club(online_club):
    return online_club


async def test_one_person_to_a_name(club):
    await club.open(2)
    assert "Ada is AdaPlays on Lichess" in (await club.say("Ada", "/link lichess=@adaplays")).text
    assert "already linked to Ada" in (await club.refused("Ben", "/link lichess=ADAPLAYS")).text
    assert "Lichess: AdaPlays" in (await club.do("/player Ada")).text
    assert "no longer linked to Ada" in (await club.do("/player Ben lichess=AdaPlays")).text
    assert "Lichess: AdaPlays" in (await club.say("Ben", "/me")).text
    assert "AdaPlays" not in (await club.say("Ada", "/me")).text
    refusal = await club.refused("Olga", "/player Ben lichess=BenPlays rating=1500")
    assert "a command of its own" in refusal.text


@pytest.mark.parametrize(
    ("name", "why"),
    [("Nobody", "no account called"), ("BenPlays", "is closed"), ("a,b", "not a Lichess username")],
)
async def test_a_wrong_name_is_refused(club, name, why):
    club.lichess.close_account("BenPlays")
    assert why in (await club.refused("Ada", f"/link lichess={name}")).text


async def test_linking_works_while_lichess_is_down(club):
    club.lichess.down = True
    assert "could not check" in (await club.say("Ada", "/link lichess=AdaPlays")).text
    await club.open(1)
    assert "Lichess: AdaPlays" in (await club.say("Ada", "/me")).text


async def test_entries_that_were_typed_in_can_play(club):
    await club.do(f"/new Open {ONLINE}")
    await club.do("/add Ada, Ben")
    await club.do("/player Ada lichess=AdaPlays")
    refusal = await club.refused("Olga", "/player Ben lichess=adaplays")
    assert "already linked to Ada" in refusal.text
    assert "already linked to Ada" in (await club.refused("Cleo", "/link lichess=adaplays")).text
    await club.do("/player Ben lichess=CleoPlays")
    await club.do("/undo")
    assert "No Lichess account is linked" in (await club.do("/player Ben")).text
    await club.do("/player Ben lichess=BenPlays")
    await club.do("/pair")
    await club.follow()
    club.finish("BenPlays")
    await club.follow()
    assert await club.results() == {1: "1-0"}


async def test_a_slow_lichess_holds_up_nobody_else(club):
    await club.open(2)
    club.lichess.faults.append("hang")
    slow = asyncio.create_task(club.attempt("Ada", "/link lichess=AdaPlays"))
    await club.lichess.hanging.wait()
    await club.do("/pair")
    rival = asyncio.create_task(club.attempt("Ben", "/link lichess=AdaPlays"))
    await club.say("Ben", "/result draw")
    club.lichess.release.set()
    assert sorted(shown.ok for shown in await asyncio.gather(slow, rival)) == [False, True]


async def test_forgetting_a_player_erases_their_account_and_games(club):
    await club.do(f"/new Open {ONLINE}")
    await club.do("/add Ada, Ben")
    for name in "Ada", "Ben":
        await club.do(f"/player {name} lichess={name}Plays")
    await club.do("/pair")
    await club.follow()
    played = club.finish("AdaPlays")
    await club.follow()
    question = await club.refused("Olga", "/forget Ada")
    await club.press("Olga", *question.buttons, question)
    assert await club.results() == {1: "1-0"}
    assert played not in club.round_post()
    assert await club.sql("SELECT id FROM site_games") == []
    assert await club.sql("SELECT text FROM labels WHERE text LIKE '%Plays'") == [("BenPlays",)]
