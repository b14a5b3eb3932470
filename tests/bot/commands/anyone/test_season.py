"""/season, and the exports of seasons and ratings at the command line."""

import asyncio

from bot.cli import main
from tests.bot.commands.anyone.test_ratings import duel, listed
from tests.club import ORGANISER


async def test_a_season_from_start_to_close(club):
    assert "no season yet" in (await club.refused("Ada", "/season")).text
    await duel(club, "Before", "Cleo", "Ada")
    assert "organiser" in (await club.refused("Ada", "/season start=Mine")).text
    assert "10,8,6,4" in (await club.refused(ORGANISER, "/season start=A scoring=1,2")).text
    await club.do("/season start=Autumn 2031 scoring=10, 6 best=2")
    assert "already open" in (await club.refused(ORGANISER, "/season start autumn 2031")).text
    for title, winner, loser in ("A", "Ada", "Ben"), ("B", "Ben", "Ada"), ("C", "Ada", "Cleo"):
        await duel(club, title, winner, loser)
    await club.do("/new Drawn rounds=1")
    await club.do("/add Ben, Cleo")
    await club.do("/pair")
    await club.play_round("draw")
    assert await listed(club, "/season csv") == ["1,Ada,20", "2,Ben,16", "3,Cleo,6"]
    await club.do("/finish")
    assert await listed(club, "/season csv") == ["1,Ada,20", "2,Ben,18", "3,Cleo,14"]
    await club.do("/season scoring=games best=0")
    by_games = ["1,Ada,2", "2,Ben,1.5", "3,Cleo,0.5"]
    exported = await club.do("/export season autumn")
    assert exported.files[0].name == "autumn-2031-season.csv"
    assert "Game points" in (await club.press(ORGANISER, "As text", exported)).text
    shown = await club.say("Zed", "/season")
    assert "Most improved: Ada (+22)" in shown.text and "Most games: Ada and Ben (3)" in shown.text
    for label, magic in ("PDF", b"%PDF"), ("Picture", b"\x89PNG"):
        assert (await club.press("Zed", label, shown)).files[0].content.startswith(magic)

    await club.press(ORGANISER, "Undo", await club.do("/season close"))
    started = await club.do("/season start Spring scoring games best 3")
    assert "Autumn 2031 is closed" in started.text and "Spring has begun" in started.text
    assert "best 3" in (await club.say("Zed", "/season table")).text
    await duel(club, "D", "Cleo", "Ada")
    for title in "A", "Drawn":
        question = await club.refused(ORGANISER, f'/delete "{title}"')
        await club.do(*question.buttons.values(), pressed=True)
    await club.restart()
    assert await listed(club, "/season autumn csv") == by_games
    assert await listed(club, "/season csv") == ["1,Cleo,1", "2,Ada,0"]
    assert "Spring came after" in (await club.refused(ORGANISER, "/season reopen autumn")).text

    question = await club.refused(ORGANISER, "/forget Ben")
    await club.do(*question.buttons.values(), pressed=True)
    await club.press(
        ORGANISER, "Delete the season", await club.refused(ORGANISER, "/season delete")
    )
    assert await listed(club, "/season csv") == ["1,Ada,2", "2,Former member,1.5", "3,Cleo,0.5"]


async def test_the_command_line_exports_ratings_and_seasons(club, capsys):
    async def export(*arguments):
        status = await asyncio.to_thread(main, ["export", *arguments, "--db", str(club.path)])
        out, errors = capsys.readouterr()
        return out.splitlines() if status == 0 else errors

    assert await export("ratings") == ["rank,name,rating,games,speed"]
    assert "no season yet" in await export("season")
    await club.do("/season start=Autumn")
    await duel(club, "One", "Ada", "Ben", "time=15+5", 'Ada\n"=Ben"')
    assert (await export("ratings", "rapid"))[1:] == ["1,Ada,1220,1,rapid", "2,'=Ben,1180,1,rapid"]
    assert await export("ratings", "test club") == await export("ratings", "one")
    assert "is not a speed" in await export("ratings", "nonsense")
    assert await export("season", "autumn") == ["rank,name,points", "1,Ada,1", "2,'=Ben,0"]


async def test_new_rules_are_said_to_be_saved_and_lead_to_the_table(club):
    await club.do("/season start=Autumn")
    changed = await club.do("/season best=3")
    assert "now has these rules" in changed.text
    assert "No games have been played" in (await club.press("Ada", "Show the table", changed)).text
