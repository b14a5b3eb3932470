import asyncio

import pytest

from engine.tournament.games import Backing
from tests.club import NAMES
from tests.helpers.online_club import ONLINE, owner


@pytest.fixture
def club(online_club):
    return online_club


async def test_a_round_reports_itself_through_every_kind_of_trouble(club):
    lichess = club.lichess
    await club.link(8)
    await club.open(8, ONLINE)
    await club.say("Ada", "/me messages=yes")
    lichess.close_account("HanaPlays")
    await club.do("/pair")
    lichess.faults += [None, None, 429]
    await club.follow()
    assert len(lichess.challenges) == 1
    assert "not answering" in club.round_post()

    sent = len(lichess.requests)
    await club.follow(seconds=59)
    assert len(lichess.requests) == sent
    await club.follow(seconds=1)
    boards = await club.boards()
    forms = list(lichess.challenges.values())
    assert [form["users"] for form in forms] == [
        f"{white}plays,{black}plays".lower() for white, black in map(boards.get, (1, 2, 3))
    ]
    assert {(form["clock.limit"], form["clock.increment"]) for form in forms} == {("900", "10")}
    assert all(f"Play ({lichess.url}/{each})" in club.round_post() for each in lichess.challenges)
    assert "closed or misspelt" in club.round_post()
    assert "Boards: 4." in club.round_post()
    own = f"{lichess.url}/{lichess.offer_for('AdaPlays')}"
    assert own in (await club.say("Ada", "/me")).text
    assert [own in message.text for message in club.posts("Ada").messages] == [True]

    club.finish("AdaPlays", "mate", "black")
    club.finish("BenPlays", "started", None)
    await club.restart()
    await club.impatient()
    for fault in "hang", "malformed", 404:
        lichess.faults.append(fault)
        await club.follow()
        assert (await club.results())[1] is None
        assert "not coming in by themselves" in (await club.do("/status")).text
    await club.follow()
    assert await club.results() == {1: "0-1", 2: None, 3: None, 4: None}
    assert f"0-1 · Game ({own})" in club.round_post()
    assert "Watch (" in club.round_post()
    assert "not answering" not in (await club.do("/status")).text

    club.finish("BenPlays", "outoftime", None)
    club.finish("CleoPlays", "resign", "white")
    await club.follow()
    assert (
        "no game at that link" in (await club.refused("Dev", "/result lichess.org/zzzzzzzz")).text
    )
    await club.say("Hana", "/result draw")
    assert await club.results() == {1: "0-1", 2: "1/2-1/2", 3: "1-0", 4: "1/2-1/2"}
    assert [game.backing for game in (await club.state()).games()][:3] == [Backing.SITE] * 3
    sent = len(lichess.requests)
    await club.follow(hours=2)
    assert len(lichess.requests) == sent


async def test_nothing_is_sent_until_a_club_uses_it(club):
    await club.start(4, "time=15+10")
    await club.play_round()
    await club.follow(hours=1)
    assert club.lichess.requests == []


async def test_the_running_follower_wakes_for_a_pairing(club):
    await club.link(2)
    await club.open(2, ONLINE)
    following = asyncio.create_task(club.app.run_periodic_tasks())
    stored = asyncio.Event()
    await club.do("/pair")
    club.app.dispatcher.listeners.append(lambda changes: stored.set())
    if not (await club.tournament()).links:
        await asyncio.wait_for(stored.wait(), 5)
    following.cancel()
    await asyncio.wait([following])
    assert len(club.lichess.challenges) == 1


async def test_a_ruling_stands_even_if_made_while_lichess_is_asked(club):
    await club.start_linked(2)
    club.finish("AdaPlays")
    club.lichess.faults.append("hang")
    following = asyncio.create_task(club.follow())
    await club.lichess.hanging.wait()
    await club.do("/result 0-1 1")
    club.lichess.release.set()
    await following
    await club.follow()
    assert await club.results() == {1: "0-1"}


@pytest.mark.parametrize("command", ["/undo {}", "/result clear 1"])
async def test_what_an_organiser_took_back_stays_out(club, command):
    await club.start_linked(2)
    played = club.finish("AdaPlays")
    await club.follow()
    await club.do(command.format((await club.tournament()).log.head))
    await club.restart()
    await club.follow()
    assert await club.results() == {1: None}
    assert "only once" in (await club.refused("Ada", f"/result lichess.org/{played}")).text
    assert club.finish("AdaPlays", winner="black") != played
    await club.follow()
    assert await club.results() == {1: "0-1"}


async def test_the_game_outweighs_a_claim_but_not_an_agreement(club):
    boards = await club.start_linked(4)
    for player in boards[1][1], *boards[2]:
        await club.say(owner(player), "/result 0-1")
    club.finish(boards[1][0])
    club.finish(boards[2][0])
    await club.follow()
    assert await club.results() == {1: "1-0", 2: "0-1"}
    assert "contradicts the result" in club.posts().text


async def test_an_aborted_or_expired_link_is_renewed(club):
    await club.start_linked(2)
    aborted = club.finish("AdaPlays", "aborted", None)
    await club.follow()
    assert await club.results() == {1: None}
    assert "was aborted" in club.posts().text
    second = club.lichess.offer_for("AdaPlays")
    await club.follow(days=6)
    assert club.lichess.offer_for("AdaPlays") == second != aborted
    await club.follow(days=1)
    third = club.lichess.offer_for("AdaPlays")
    assert third != second
    assert third in club.round_post()


async def test_a_link_follows_accounts_clock_and_boards(club):
    await club.link(3)
    await club.start(4, ONLINE)
    await club.follow()
    assert "until both players have sent" in club.round_post()
    assert "No Lichess account yet: Dev." in (await club.do("/status")).text
    await club.say("Dev", "/link lichess=DevPlays")
    await club.follow()
    assert club.round_post().count("Play (") == 2
    await club.do("/settings time=5+3")
    await club.follow()
    assert club.lichess.challenges[club.lichess.offer_for("DevPlays")]["clock.limit"] == "300"
    await club.do("/board swap Dev, Cleo")
    await club.follow()
    assert club.lichess.offer_for("AdaPlays") == club.lichess.offer_for("DevPlays")
    assert club.lichess.offer_for("AdaPlays") in club.round_post()


async def test_a_knockout_replay_gets_its_own_link(club):
    white, black = (await club.start_linked(2, f"format=knockout {ONLINE}"))[1]
    club.finish(white, "draw", None)
    await club.follow()
    replay = club.lichess.offer_for(white)
    assert club.lichess.challenges[replay]["users"] == f"{black},{white}".lower()
    assert replay in club.round_post()


async def test_both_games_of_a_pairing_have_links(club):
    await club.start_linked(2, f"games=2 {ONLINE}")
    text = (await club.say("Ada", "/me")).text
    assert [each in text for each in club.lichess.challenges] == [True, True]
    assert "Play game 2" in club.round_post()


async def test_a_cheat_flag_waits_for_the_organiser(club):
    boards = await club.start_linked(4)
    club.finish(boards[1][0], "cheat", "black")
    await club.follow()
    assert await club.results() == {1: None, 2: None}
    assert "cheat flag" in club.posts().text
    assert "needs an organiser's decision" in (await club.do("/status")).text
    assert "Only an organiser can do" in (await club.press("Ada", "Play again", ok=False)).text
    await club.press("Olga", "Accept 0-1")
    assert "No Lichess game is waiting" in (await club.press("Olga", "Play again", ok=False)).text

    unplayed = club.finish(boards[2][0], "noStart", "white")
    await club.follow()
    assert club.lichess.offer_for(boards[2][0]) == unplayed
    await club.press("Olga", "Play again")
    await club.follow()
    club.finish(boards[2][0], "stalemate", None)
    await club.follow()
    assert await club.results() == {1: "0-1", 2: "1/2-1/2"}


async def test_changing_accounts_does_not_escape_a_result(club):
    await club.start_linked(2)
    club.finish("AdaPlays")
    await club.say("Ben", "/link lichess=none")
    await club.follow()
    assert "other accounts" in club.posts().text


async def test_pairing_and_reporting_go_on_while_lichess_is_down(club):
    await club.link(2)
    await club.open(2, f"ratings=lichess {ONLINE}")
    await club.say("Ada", "/me messages=yes")
    await club.follow(hours=1)
    club.lichess.down = True
    await club.do("/pair")
    for _ in range(3):
        await club.follow(minutes=1)
    assert "No ratings came from Lichess" in club.round_post()
    assert ["no link yet" in message.text for message in club.posts("Ada").messages] == [True]
    await club.say("Ada", "/result draw")
    assert await club.results() == {1: "1/2-1/2"}
    assert "not answering" not in club.round_post()


async def test_a_refused_challenge_is_explained(club):
    await club.link(2)
    await club.start(2, ONLINE)
    club.lichess.faults += [None, 400]
    await club.follow()
    assert "would not make a link" in club.round_post()


@pytest.mark.parametrize("time", ["G/30 d5", "40/90 SD/30", "G/181", "G/30 +61"])
async def test_an_unplayable_control_is_refused_whichever_is_set_last(club, time):
    assert "cannot play" in (await club.refused("Olga", f'/new A online=yes time="{time}"')).text
    await club.do(f'/new A time="{time}"')
    assert "cannot play" in (await club.refused("Olga", "/settings online=yes")).text
    await club.do("/settings online=yes time=180+60")
    assert "cannot play" in (await club.refused("Olga", f'/settings time="{time}"')).text


async def test_seeding_ratings_come_in_bulk_and_are_frozen(club):
    lichess = club.lichess
    await club.link(5)
    await club.open(6, "ratings=lichess time=3+2")
    await club.follow(hours=1)
    lichess.sign_up("AdaPlays", blitz=1400, rapid=2500)
    lichess.sign_up("BenPlays", blitz=2300)
    lichess.sign_up("CleoPlays", blitz=2900, provisional=True)
    lichess.close_account("DevPlays")
    lichess.requests.clear()
    draft = await club.do("/pair preview")
    await club.press("Olga", "Publish", draft)
    assert lichess.requests == ["/api/users"]
    assert "no usable rating for Cleo, Dev, Ece and Feri" in club.round_post()
    lichess.sign_up("AdaPlays", blitz=2800)
    await club.play_round()
    await club.follow(hours=1)
    await club.do("/pair")
    state = await club.state()
    assert [p.rating for p in state.players.values()] == [1400, 2300, 1900, 1850, 1800, 1750]
    assert [NAMES[n - 1] for n in state.start.order][::5] == ["Ben", "Ada"]


async def test_the_autopilot_seeds_from_lichess_and_spares_a_game_in_play(club):
    await club.link(4)
    await club.open(4, f"rounds=2 ratings=lichess {ONLINE}")
    club.lichess.sign_up("DevPlays", rapid=2400)
    await club.do('/schedule start="2031-03-11 12:00" every=week autopilot=yes overdue=forfeit')
    await club.wait(days=1)
    await club.follow()
    assert (await club.state()).start.order[0] == 4
    club.finish("DevPlays", "started", None)
    await club.follow()
    await club.wait(days=6, hours=23)
    assert await club.results(1) == {1: None, 2: None}
    assert "Olga" in club.posts().pings
    club.finish("DevPlays")
    await club.follow()
    assert await club.results(1) == {1: "1-0", 2: None}
