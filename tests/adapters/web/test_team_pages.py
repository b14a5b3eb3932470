"""What the pages say of matches: in a league, and in a knockout."""


async def test_a_league_has_fixtures_and_a_card_has_the_teams_match(club):
    await club.do("/new League team-round-robin boards=2 cycles=2")
    await club.do("/team Herons Ada, Ben, Cleo")
    await club.do("/team Owls Dev")
    await club.do("/pair")
    await club.do("/result draw 1")
    url = await club.publish()
    fixtures = await club.read(url + "fixtures")
    assert "Herons 1½-½ Owls Round 2 Team Result Team Owls Herons" in fixtures
    assert "Ada captain 2 Ben 3 Cleo reserve" in await club.read(url + "teams")
    assert "Won without an opponent" in await club.read(url + "player-2")
    assert "No game Herons – Owls · 1½-½" in await club.read(url + "player-3")
    assert "Board 1 # Name Pts % 1 Ada Herons ½/1 50" in await club.read(url + "boards")


async def test_a_knockout_is_projected_as_a_bracket(club):
    await club.start(3, "knockout")
    url = await club.publish()
    assert "Through without a game" in await club.read(url + "player-1")
    projected = await club.read(url + "projector")
    assert "Bracket Semi-finals" in projected and "Standings" not in projected
    await club.play_round()
    assert 'class="leader"' not in (await club.get(url + "standings")).html
