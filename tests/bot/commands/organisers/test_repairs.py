"""Repairs to rounds that are over, round robins of many cycles, and who is told."""

from collections import Counter

from engine.decisions.consistency import check


async def test_an_earlier_board_is_turned_round_with_the_same_winner(club):
    await club.start(4, "rounds=3")
    await club.play_round()
    await club.do("/pair")
    (white, black), points = (await club.boards(1))[1], await club.points()
    second = await club.boards(2)
    await club.do("/board colours 1 round=1")
    assert (await club.boards(1))[1] == (black, white)
    assert (await club.results(1))[1] == "0-1"
    assert (await club.points(), await club.boards(2)) == (points, second)
    check(await club.state())
    await club.do("/undo")
    assert (await club.boards(1))[1] == (white, black)


async def test_a_game_is_added_to_an_earlier_round(club):
    await club.start(5, "rounds=3")
    await club.play_round()
    await club.do("/pair")
    await club.do("/add Zed 1000")
    await club.do("/withdraw Ece")
    added = await club.do("/board pair Zed Ece round 1")
    await club.press("Olga", "3: 1-0", added)
    points = await club.points()
    assert (points["Zed"], points["Ece"]) == (1, 0)
    assert (await club.state()).rounds[0].byes == ()
    check(await club.state())
    assert "round 9" in (await club.refused("Olga", "/board colours 1 round=9")).text


async def test_a_round_robin_of_three_cycles(club):
    await club.open(4, "round-robin rounds=9")
    for _ in range(9):
        assert "will be played" not in (await club.do("/pair")).text
        await club.play_round()
    assert "Round 9 was the last" in (await club.refused("Olga", "/pair")).text
    state = await club.state()
    check(state)
    assert set(Counter(frozenset(game.players) for game in state.games()).values()) == {3}
    assert set(Counter(game.players for game in state.games()).values()) == {1, 2}


async def test_rounds_that_are_no_whole_number_of_cycles_are_named(club):
    await club.open(5, "round-robin rounds=12")
    assert "5 rounds will be played, not 12" in (await club.do("/pair")).text


async def test_buchholz_in_a_round_robin_gets_a_warning(club):
    assert "means nothing" not in (await club.do("/new Pond round-robin")).text
    assert "means nothing" in (await club.do("/settings tiebreaks=buchholz")).text
    assert "means nothing" not in (await club.do("/settings format=swiss")).text


async def test_players_hear_of_what_an_organiser_did_to_their_entry(club):
    await club.start(4, "rounds=3")
    await club.say("Ada", "/me messages=yes")
    for line, news in (("/pause Ada", "paused"), ("/withdraw Ada", "withdrawn")):
        await club.do(line)
        assert f"Olga has {news} you" in club.posts("Ada").text
    await club.say("Ada", "/return")
    assert "brought you back" not in club.posts("Ada").text


async def test_mentions_of_pairings_work_without_the_rest_of_the_autopilot(club):
    await club.open(2)
    await club.do("/schedule pairings=all")
    await club.do("/pair")
    assert {"Ada", "Ben"} <= set(club.posts().pings)


async def test_giving_the_bye_to_the_player_who_has_it_changes_nothing(club):
    await club.start(3)
    before = await club.tournament()

    shown = await club.do("/board bye Cleo")

    assert shown.text == "Cleo has no game: 1 point."
    assert (await club.tournament()).log == before.log
