"""Club ratings, profiles and the roll of honour, as a club meets them."""

import re

from tests.club import ORGANISER

PNG = b"\x89PNG"


async def duel(club, title, winner, loser, settings="", entries=None):
    """A finished tournament of one game. It returns the result's echo."""
    await club.do(f'/new "{title}" rounds=1 {settings}')
    await club.do(f"/add {entries or f'{winner}, {loser}'}")
    await club.do("/pair")
    echo = await club.do(f"/result win player={winner}")
    await club.do("/finish")
    return echo.text


async def listed(club, line="/ratings csv"):
    [file] = (await club.say("Zed", line)).files
    return file.content.decode("utf-8-sig").splitlines()[1:]


async def seeds(club):
    tournament = await club.tournament()
    state = tournament.state
    return [(tournament.name(each), state.players[each].rating) for each in state.start.order]


async def test_lists_by_speed_and_a_deletion_that_carries_through(club):
    assert "Nobody has a club rating yet" in (await club.say("Zed", "/ratings")).text
    first = await duel(club, "One", "Ada", "Ben")
    assert "Ada 1220 (+20)" in first and "Ben 1180 (−20)" in first
    assert "Ada 1238 (+18)" in await duel(club, "Two", "Ada", "Ben")
    await duel(club, "Three", "Ben", "Ada", "time=3+2", "Ada 1600, Ben 1600")
    assert "Club rating" not in await duel(club, "Fun", "Ben", "Ada", "rated=no")
    blitz = ["1,Ben,1620,1,blitz", "2,Ada,1580,1,blitz"]
    assert await listed(club) == ["1,Ada,1238,2,standard", "2,Ben,1162,2,standard", *blitz]
    shown = await club.say("Zed", "/ratings")
    assert "Blitz" in shown.text and "1 Ben  1620 +20" in shown.text
    assert "1238 +38" in (await club.press("Zed", "Standard", shown)).text

    # Ada was seeded on 1220 in the second, and that must not outlive the first.
    await club.press(ORGANISER, "Yes, delete it", await club.refused(ORGANISER, "/delete One"))
    assert await listed(club, "/ratings klasik csv") == [
        "1,Ada,1220,1,standard",
        "2,Ben,1180,1,standard",
    ]
    await club.do("/settings rated=no tournament=Two")
    assert await listed(club) == blitz
    await club.wait(days=31)
    assert "+20" not in (await club.say("Zed", "/ratings")).text


async def test_a_correction_shows_no_rating_that_later_rounds_have_overtaken(club):
    await club.start(4, "rounds=3")
    await club.play_round()
    assert re.search(r"Ada \d{4} \(−6\)", (await club.do("/result draw 1")).text)
    await club.do("/pair")
    await club.play_round()
    assert "Ada +14" in (await club.do("/result win player=Ada round=1")).text


async def test_seeding_by_club_ratings(club):
    await duel(club, "One", "Ben", "Ada", entries="Ada 1500, Ben 1500")
    await duel(club, "Two", "Eve", "Fay", entries="Eve 1450, Fay 1450")
    await club.do("/new Usual")
    await club.do("/add Ada 1900, Cleo 1600, Dev 1000")
    await club.do("/add Ben")
    await club.do("/pair")
    assert await seeds(club) == [("Ada", 1900), ("Cleo", 1600), ("Ben", 1520), ("Dev", 1000)]
    [report] = (await club.do("/export trf")).files
    assert b"1900" in report.content and b"1520" not in report.content
    await club.do("/undo")
    assert "seeded by their club ratings" in (await club.do("/set ratings club")).text
    await club.do("/pair")
    assert await seeds(club) == [("Cleo", 1600), ("Ben", 1520), ("Ada", 1480), ("Dev", 1000)]
    await club.do("/add Eve 2400")
    await club.play_round()
    await club.do("/pair")
    assert (await seeds(club))[2:] == [("Ada", 1480), ("Eve", 1470), ("Dev", 1000)]


async def test_an_organiser_sets_a_rating_and_takes_it_back(club):
    await duel(club, "One", "Ada", "Ben")
    assert "organiser" in (await club.refused("Ben", "/ratings Ben 2000")).text
    assert "member" in (await club.refused(ORGANISER, "/ratings 2000")).text
    done = await club.do("/ratings set ben to 1700")
    assert "Ben 1703 (+3)" in await duel(club, "Two", "Ben", "Ada")
    await club.press(ORGANISER, "Undo", done)
    assert (await listed(club))[0] == "1,Ben,1202,2,standard"
    assert "already" in (await club.press(ORGANISER, "Undo", done, ok=False)).text
    assert "club rating of 1333" in (await club.do("/members Ada rating=1333")).text
    assert (await listed(club))[0] == "1,Ada,1333,2,standard"


async def test_join_asks_a_newcomer_once_and_enters_them_first(club):
    await club.do("/new One rounds=1")
    asked = {name: await club.press(name, "Join") for name in ("Ada", "Ben")}
    assert "I have none" in asked["Ada"].buttons and len((await club.state()).active) == 2
    assert "I have none" not in (await club.say("Cleo", "/register 1700")).buttons
    await club.do("/withdraw Cleo")
    await club.press("Ben", "I have none", asked["Ben"])
    await club.do("/pair")
    await club.press("Ada", "1600", asked["Ada"])
    assert "Ada 1603 (+3)" in (await club.say("Ada", "/result win")).text
    assert "Ben 1197 (−3)" in (await club.say("Ben", "/result loss")).text
    late = await club.press("Ben", "2200", asked["Ben"], ok=False)
    assert "only an organiser" in late.text
    await club.do("/finish")
    await club.do("/new Two")
    assert "I have none" not in (await club.press("Ben", "Join")).buttons


async def test_profiles_head_to_head_and_the_roll_of_honour(club):
    await duel(club, "Spring", "Ada", "Ben", entries="Ada King 1500, Ben 1700")
    await duel(club, "Summer", "Ben", "Ada", entries="Ada King, Ben")
    await duel(club, "Autumn", "Ada", "Cleo", entries="Ada King, Cleo 1400")
    await club.do("/new Winter")

    profile = await club.say("Zed", "/profile ada")
    for part in (
        "Standard: 1532 after 3 games",
        "Titles (2): Autumn and Spring",
        "Ben (1700), Spring",
    ):
        assert part in profile.text
    assert "Summer: place 2 of 2" in profile.text and "performance 1715" in profile.text
    assert (
        profile.files[0].content.startswith(PNG) and "1500 to 1532" in profile.files[0].description
    )
    for typed in ("Ada King vs. Ben", "ada ben", "ada king - ben", "member=Ada King vs=Ben"):
        assert (
            "Ada King has scored 1/2 (+1 =0 −1)"
            in (await club.say("Zed", f"/profile {typed}")).text
        )
    assert "not played each other" in (await club.say("Zed", "/profile Ben vs Cleo")).text
    assert "no profile" in (await club.refused("Zed", "/profile")).text
    assert "Both names" in (await club.refused("Zed", "/profile Ben vs ben")).text

    shown = await club.say("Zed", "/tournaments")
    assert "Winter · taking entries" in shown.text
    assert "Summer · 10 Mar 2031\n🏆 Ben\nSpring" in shown.text
    assert "Final standings" in (await club.press("Zed", "Summer", shown)).text


async def test_a_winner_who_only_had_the_bye_is_on_the_roll_of_honour(club):
    await club.start(3, "rounds=1")
    await club.play_round("draw")
    await club.do("/finish")
    assert "🏆 Cleo" in (await club.say("Zed", "/tournaments")).text


async def test_a_private_pairing_tells_how_the_two_have_done(club):
    for title in "One", "Two":
        await club.do(f"/new {title} rounds=1")
        for name in "Ada", "Ben":
            await club.say(name, "/register")
        await club.say("Ben", "/me messages=yes")
        assert "so far" not in club.posts("Ben").text
        await club.do("/pair")
        await club.say("Ada", "/result win")
        await club.do("/finish")
    assert "Your score against Ada so far: 0/1 (+0 =0 −1)." in club.posts("Ben").text


async def test_splits_merges_and_erasure_carry_through(club):
    await duel(club, "One", "Ada", "Ben")
    await duel(club, "Two", "Ada", "Ben")
    both = ["1,Ada,1238,2,standard", "2,Ben,1162,2,standard"]
    split = await club.do("/members Ada split=Two")
    assert [row.split(",")[2:4] for row in await listed(club)] == [
        ["1220", "1"],
        ["1219", "1"],
        ["1161", "2"],
    ]
    await club.press(ORGANISER, "Undo", split)
    assert await listed(club) == both

    await club.say("Newcomer", "/me language=en")
    await club.do("/members Ada account=Newcomer")
    assert "1238 after 2 games" in (await club.say("Newcomer", "/profile")).text

    question = await club.refused("Newcomer", "/forget")
    await club.say("Newcomer", *question.buttons.values(), pressed=True)
    assert await listed(club) == ["1,Ben,1162,2,standard"]
    for line in "/profile Ben", "/tournaments":
        text = (await club.say("Ben", line)).text
        assert "Former player" in text and "Ada" not in text


async def test_ranking_by_percentage(club):
    await club.open(4, "rounds=3 ranking=percentage min_games=2")
    assert "fewer than 2 games come last" in club.posts().text
    for absent in ("Ada", "Dev"), ("Dev",), ():
        number = (await club.state()).round_number + 1
        for name in absent:
            await club.do(f"/bye {name} round={number} worth=zero")
        await club.do("/pair")
        for game in (await club.state()).open_games():
            await club.do(f"/result {'1-0' if game.white < game.black else '0-1'} {game.board}")
    tournament = await club.tournament()
    rows = tournament.standings().rows
    assert (tournament.name(rows[0].players[0]), rows[0].values[0]) == ("Ada", 100)
    assert (tournament.name(rows[-1].players[0]), rows[-1].values[0]) == ("Dev", None)
    assert "PCT/G2" in (await club.do("/standings")).text
    assert "theirs is 100%" in (await club.say("Ada", "/why")).text


async def test_the_podium_shows_the_percentage_that_decided_it(club):
    await club.start(2, "rounds=1 ranking=percentage")
    await club.do("/result win player=Ben")
    await club.do("/finish")
    assert "🥇 Ben · 100%\n🥈 Ada · 0%" in club.posts().text


async def test_a_confirmation_shows_the_ratings_as_they_are_by_then(club):
    await club.start(2, "rounds=1")
    assert "Ada 2017 (+17)" in (await club.say("Ada", "/result win")).text
    assert "Ada 2017 (+17)" in (await club.say("Ben", "/result loss")).text

    await club.do("/undo action=6")
    await club.do("/undo action=5")
    assert "Ada 2017 (+17)" in (await club.say("Ada", "/result win")).text
    await club.do('/new "Side Event" rounds=1')
    await club.do('/add Ada, Cleo tournament="Side Event"')
    await club.do('/pair tournament="Side Event"')
    await club.do('/result win player=Cleo tournament="Side Event"')

    confirmed = (await club.say("Ben", "/result loss")).text
    assert "+17" in confirmed and "2017" not in confirmed
