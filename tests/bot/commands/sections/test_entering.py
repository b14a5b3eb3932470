"""Getting into the right section, and from one into another."""

from tests.bot.commands.sections.events import FIELD, open_event, players, sections


async def test_join_takes_the_lowest_section_and_a_tap_plays_up(club):
    await club.do('/new Cup sections="Open, U1600, U1200"')
    await club.say("Ada", "/register 2105")
    assert "not open to Ada" in (await club.press("Ada", "U1600", ok=False)).text
    joined = await club.say("Ben", "/register 1500")
    await club.say("Ben", "/bye 2")
    await club.press("Ben", "Play in Open", joined)
    asked = await club.press("Cleo", "Join")
    assert await players(club) == {"Open": ["Ada", "Ben"], "U1600": [], "U1200": ["Cleo"]}
    assert (await sections(club))["Open"].state.players[2].request(2)

    await club.press("Cleo", "1400", asked)
    await club.say("Ben", "/register 1450")
    assert await players(club) == {"Open": ["Ada", "Ben"], "U1600": ["Cleo"], "U1200": []}
    await club.say("Cleo", "/undo")
    assert (await players(club))["U1200"] == ["Cleo"]
    [post] = club.posts().messages
    assert "Open (2): Ada and Ben." in post.text


async def test_an_entry_cannot_be_brought_back_beside_one_in_another_section(club):
    await club.do('/new Cup sections="Morning, Evening"')
    asked = await club.press("Ada", "Join", ok=False)
    undone = await club.press("Ada", "Undo", await club.press("Ada", "Morning", asked))
    await club.press("Ada", "Evening")
    await club.press("Ada", "Redo", undone, ok=False)
    assert await players(club) == {"Morning": [], "Evening": ["Ada"]}


async def test_age_is_asked_by_bands_and_no_birth_year_reaches_the_group(club):
    await club.do("/new Juniors sections=U10, U12, Open")
    asked = await club.press("Ada", "Join", ok=False)
    await club.press("Ada", "U12: born 2019 or later", asked)
    await club.say("Ben", "/register born=2022")
    assert "known already" in (await club.say("Ben", "/register born=2010")).text
    added = await club.do("/add Name,Born\nCleo,2019-01-01\nDev,2019-01-02\nEce,")
    assert "No year of birth is known for Ece" in added.text
    assert await players(club) == {"U10": ["Ben"], "U12": ["Ada", "Dev"], "Open": ["Cleo", "Ece"]}
    assert "20" not in club.posts().text + added.text

    await club.press("Olga", "Move Ece to U10", await club.do("/player Ece born=2023"))
    await club.do('/settings sections="U12, Open"')
    assert await players(club) == {"U12": ["Ada", "Ben", "Dev", "Ece"], "Open": ["Cleo"]}
    await club.do("/undo")
    assert (await players(club))["U10"] == ["Ben", "Ece"]


async def test_a_typed_in_entry_is_claimed_in_its_own_section(club):
    await open_event(club)
    await club.press("Ada", "I am Ada", await club.press("Ada", "Join", ok=False))
    asked = await club.refused("Ben", "/register 1000")
    await club.press("Ben", "No, add me as new", asked)
    assert await players(club) == {"Open": ["Ada", "Ben"], "U1600": ["Ben", "Cleo", "Dev"]}


async def test_a_list_goes_by_its_own_sections_before_the_ratings(club):
    listed = b"Name,Rating,Section\nAda,2310,Open\nBen,1300,Open\nCleo,1390,U1600 Section\n"
    await club.press("Olga", "Add all (3)", await club.do("/import", file=("Cup.csv", listed)))
    more = b"Name,Rating\nUnder 1600 Section,\nDev,1700\nU1200 Section,\nEce,900\n"
    shown = await club.do("/import", file=("more.csv", more))
    added = await club.press("Olga", "Add all (2)", shown)
    assert "Outside their section's limit: Dev" in added.text
    assert "this event does not: U1200" in added.text
    await club.do("/add Feri 1000 section=open")
    await club.do("/add Gus 1000 tournament=Open")
    assert await players(club) == {
        "Open": ["Ada", "Ben", "Feri", "Gus"],
        "U1600": ["Cleo", "Dev", "Ece"],
    }


async def test_a_player_who_is_moved_after_playing_leaves_their_games_behind(club):
    await open_event(club, "rounds=3")
    await club.do("/pair")
    assert "without a result" in (await club.refused("Olga", "/player Cleo section=Open")).text
    await club.do("/result Cleo won")
    assert "stay in U1600" in (await club.do("/player Cleo section=Open")).text
    assert await players(club) == {"Open": ["Ada", "Ben", "Cleo"], "U1600": ["Dev"]}
    await club.do("/player Cleo section=U1600")
    assert (await sections(club))["U1600"].standings().rows[0].points == 1
    await club.do("/undo tournament=U1600")
    assert await players(club) == {"Open": ["Ada", "Ben", "Cleo"], "U1600": ["Dev"]}
    assert "no section “Major”" in (await club.refused("Olga", "/player Ada section=Major")).text


async def test_a_tournament_is_divided_and_joined_again_before_it_starts(club):
    await club.do("/new Cup")
    await club.do(f"/add {FIELD}")
    assert "has no sections" in (await club.refused("Olga", "/player Ada section=Open")).text
    assert "Ada fits none" in (await club.refused("Olga", "/set sections U2000, U1600")).text
    await club.do("/set sections Open, U1600")
    await club.do("/settings sections=Open, U2000, U1600")
    assert await players(club) == {"Open": ["Ada"], "U1600": ["Cleo", "Dev"], "U2000": ["Ben"]}
    await club.do("/settings sections=none")
    await club.restart()
    assert await players(club) == {"Cup": ["Ada", "Ben", "Cleo", "Dev"]}
    await club.do("/pair")
    assert "has started" in (await club.refused("Olga", "/set sections A, B")).text


async def test_nobody_gives_up_a_place_by_tapping_a_full_section(club):
    await open_event(club, "max_players=2")
    await club.do("/withdraw Dev")
    await club.say("Ece", "/register 1000")
    assert "Open is full" in (await club.press("Ece", "Open", ok=False)).text
    assert "waiting list" in (await club.do("/player Ece section=Open")).text
    assert await players(club) == {"Open": ["Ada", "Ben"], "U1600": ["Cleo"]}


async def test_a_league_has_divisions_and_its_teams_stay_whole(club):
    await club.do("/new League format=team-swiss boards=2 sections=Div 1, Div 2")
    await club.do("/team Rooks Ada, Ben tournament=Div 2")
    assert "in a team" in (await club.refused("Olga", "/player Ada section=Div 1")).text
    assert await players(club) == {"Div 1": [], "Div 2": ["Ada", "Ben"]}


async def test_the_entry_post_says_join_until_every_section_is_full(club):
    await club.do("/new Cup sections=Open, U1600 max_players=2")
    await club.do("/add Ada 2000, Ben 1900")
    assert [*club.posts().buttons][:3] == ["Join", "Open", "U1600"]
    assert "Join the waiting list" not in club.posts().buttons
    await club.do("/add Cleo 1500, Dev 1400")
    assert [*club.posts().buttons][:3] == ["Join the waiting list", "Open", "U1600"]
