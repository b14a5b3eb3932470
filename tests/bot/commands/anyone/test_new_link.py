"""Lichess links that die, and games that vanish."""

from tests.helpers.online_club import ONLINE, owner


async def test_a_player_replaces_a_dead_link_and_both_get_the_same_one(online_club):
    club, lichess = online_club, online_club.lichess
    white, black = (await club.start_linked(4))[1]
    dead = lichess.offer_for(white)
    assert "only when you are both ready" in club.round_post()
    lichess.join_and_leave(dead)
    await club.follow(hours=4)

    lichess.down = True
    assert "no new link yet" in (await club.press(owner(white), "New link", ok=False)).text
    lichess.down = False
    told = len(club.posts().messages)
    first = await club.press(owner(white), "New link")
    second = await club.press(owner(black), "New link", await club.say(owner(black), "/me"))
    await club.follow()

    new = lichess.offer_for(white)
    assert len(lichess.challenges) == 3
    for text in first.text, second.text, club.round_post(), club.posts(since=told).text:
        assert new in text and dead not in text
    assert club.posts(since=told).pings == [owner(black)]
    assert "You are not in" in (await club.press("Lale", "New link", ok=False)).text
    club.finish(white)
    await club.follow()
    assert (await club.results())[1] == "1-0"
    assert "no Lichess game left" in (await club.press(owner(white), "New link", ok=False)).text


async def test_a_replaced_link_that_was_alive_still_counts(online_club):
    white, _ = (await online_club.start_linked(4))[1]
    old = online_club.lichess.offer_for(white)
    await online_club.follow(hours=1)
    await online_club.press(owner(white), "New link")

    online_club.lichess.accept(old, "mate", "black")
    await online_club.follow()

    assert (await online_club.results())[1] == "0-1"


async def test_a_vanished_game_gets_a_new_link_and_is_not_forfeited(online_club):
    club, lichess = online_club, online_club.lichess
    await club.link(4)
    await club.open(4, f"{ONLINE} rounds=3")
    await club.do(
        '/schedule start="2031-03-10 13:00" every=week autopilot=yes deadline=27h overdue=forfeit'
    )
    await club.wait(hours=1)
    await club.follow()
    white, black = (await club.boards())[1]
    gone = lichess.offer_for(f"{white}Plays")
    lichess.start_with_one_absent(gone)
    await club.follow()
    told = len(club.posts().messages)

    await club.follow(hours=25)

    assert "Lichess has deleted the game" in club.posts(since=told).text
    assert club.posts(since=told).pings == [white, black]
    assert gone not in club.round_post()
    assert lichess.offer_for(f"{white}Plays") in club.round_post()
    await club.wait(hours=2)
    assert await club.results(1) == {1: None, 2: None}
    # The other link may have died unseen, so that game is the organisers' to rule on too.
    assert {"1: +-", "2: +-"} <= club.posts(since=told).buttons.keys()
    assert "Olga" in club.posts(since=told).pings


async def test_results_still_come_in_after_the_clock_is_set_back(online_club):
    white, _ = (await online_club.start_linked(4))[1]
    online_club.finish(white)

    online_club.clock.time = online_club.clock.time.replace(hour=11)
    await online_club.follow()

    assert (await online_club.results())[1] == "1-0"
