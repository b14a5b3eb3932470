"""Who is left out of tables and reports, and what a file must not leave out."""

import json

import pytest

from engine import trf
from engine.trf.teams import read_teams
from tests.bot.files.events import exported, imported
from tests.club import Club


async def with_house_player(club, players):
    await club.open(players, "rounds=2")
    await club.do("/add Hal House 1975")
    await club.do("/player Hal house=yes")
    await club.do("/pair")
    await club.play_round()


async def test_a_house_player_who_was_never_needed_is_not_ranked_or_reported(club):
    await with_house_player(club, 4)
    assert "Hal" not in (await club.do("/standings")).text
    assert "Hal" in (await club.do("/player Hal")).text
    assert b"Hal" in await exported(club, "trf")
    await club.do("/pair")
    await club.play_round()
    await club.do("/finish")
    answer = await club.do("/export trf")
    assert "Hal" not in answer.text
    assert len(trf.read(answer.files[0].content).players) == 4
    assert "Hal" not in (await club.do("/export uscf")).text
    await imported(club, await exported(club, "json"))
    assert len((await club.state()).final.rows) == 4


async def test_a_house_player_who_played_is_ranked(club):
    await with_house_player(club, 3)
    assert "Hal" in (await club.do("/standings")).text


async def test_a_captain_who_does_not_play_is_not_reported_as_a_player(club):
    await club.do("/new Match team-round-robin boards=2")
    await club.do('/team Herons Ada 1900, Ben 1500 captain="Cora Coach"')
    await club.do("/team Owls Cleo 1800, Dev 1400")
    await club.do("/pair")
    assert "Cora" not in (await club.do("/status")).text
    assert "paused" not in (await club.do("/player Cora")).text
    answer = await club.do("/export trf")
    assert "Cora" not in answer.text
    assert len(read_teams(answer.files[0].content).event.players) == 4


async def test_prizes_keep_their_winners_in_a_json_file(club, tmp_path):
    await club.do("/new Junior rounds=1 school_best=1")
    await club.do("/add Ada 1900, Ben 1800, Cleo 1700, Dev 1600")
    await club.do("/player Ada club=Hillside born=2015-04-09")
    await club.do("/player Dev club=Lakeside born=2021-05-08")
    await club.do("/prizes 1st 100, U12 trophy, school trophy")
    await club.do("/pair")
    await club.do("/result Ada won")
    await club.play_round("draw")
    await club.do("/finish")
    prizes, content = await exported(club, "prizes"), await exported(club, "json")
    assert b"Hillside" in prizes
    assert b"Dev" in prizes
    assert json.loads(content)["clubs"] == {"1": "Hillside", "4": "Lakeside"}
    assert b"2021-05" not in content
    async with Club(tmp_path / "elsewhere.db") as elsewhere:
        await imported(elsewhere, content)
        assert await exported(elsewhere, "prizes") == prizes


@pytest.mark.parametrize(
    ("name", "cause"), [("\x1b[31mBen\x1b[0m", "a terminal's colour code"), ("Ben\0", "a NUL")]
)
async def test_a_stray_control_character_is_named_with_its_row(club, name, cause):
    content = f"Name,Rating\nAda King,1850\n{name},1700\n".encode()
    answer = await club.refused("Olga", "/import", file=("list.csv", content))
    assert f"Row 3 has a character that is not text: {cause}" in answer.text


async def test_erasing_points_out_a_title_with_the_name(club):
    await club.do("/new Ada King's Birthday Blitz")
    await club.do("/add Ada King, Ben King")
    told = {}
    for name in "Ada King", "Ben King":
        question = await club.attempt("Olga", f"/forget {name}")
        told[name] = (await club.press("Olga", "Yes, erase them", question)).text
    assert "titles: Ada King's Birthday Blitz" in told["Ada King"]
    assert "titles" not in told["Ben King"]
