import pytest

from engine.tournament.games import Backing
from tests.helpers.online_club import owner

OVER_THE_BOARD = "time=15+10"


@pytest.fixture
def club(online_club):
    return online_club


async def test_a_link_settles_a_game_in_any_tournament(club):
    white, black = (await club.start_linked(2, OVER_THE_BOARD))[1]
    played = club.lichess.play(white, black, "mate", "white")
    line = f"/result https://lichess.org/{played}Wx_z/black#12"
    shown = await club.say(owner(white), line)
    assert f"{club.lichess.url}/{played}" in shown.text
    assert "Wx_z" not in shown.text + "".join(club.lichess.requests)
    [game] = (await club.state()).games()
    assert (game.result, game.backing) == ("1-0", Backing.SITE)
    assert played in club.round_post()
    assert "Only an organiser can change" in (await club.refused(owner(black), "/result win")).text
    assert "only once" in (await club.refused(owner(black), line)).text
    await club.say(owner(white), "/undo")
    await club.say(owner(black), line)


async def test_a_game_counts_in_one_tournament_only(club):
    white, black = (await club.start_linked(2, OVER_THE_BOARD))[1]
    await club.do("/new Second")
    for name in "Ada", "Ben":
        await club.say(name, "/register tournament=Second")
    await club.do("/pair tournament=Second")
    line = f"/result lichess.org/{club.lichess.play(white, black, 'draw')}"
    await club.say("Ada", f"{line} tournament=Test")
    assert "only once" in (await club.refused("Ada", line)).text


async def test_games_that_do_not_count(club):
    play = club.lichess.play
    early = play("AdaPlays", "CleoPlays", "mate", "white")
    boards = await club.start_linked(4, OVER_THE_BOARD)
    for played, why in {
        early: "before the pairing",
        play("AdaPlays", "Stranger", "mate", "white"): "not a pairing",
        play(*boards[2], "mate", "white"): "not a pairing",
        play(*boards[1], "started"): "still being played",
        play(*boards[1], "aborted"): "was aborted",
    }.items():
        assert why in (await club.refused("Ada", f"/result lichess.org/{played}")).text
    line = f"/result lichess.org/{play(*boards[1], 'mate', 'white')}"
    await club.say("Cleo", "/link lichess=none")
    assert "who Cleo is on Lichess" in (await club.refused("Ada", line)).text
    await club.say("Cleo", "/link lichess=CleoPlays")
    club.lichess.faults.append(500)
    assert "report it yourself" in (await club.refused("Ada", line)).text
    await club.do("/result 0-1 1")
    assert "already settled" in (await club.refused("Ada", line)).text


async def test_another_sites_link_is_never_fetched(club):
    await club.start_linked(2, OVER_THE_BOARD)
    club.lichess.requests.clear()
    refusal = await club.refused("Ada", "/result https://chess.example/abcd1234")
    assert "one Lichess game" in refusal.text
    assert club.lichess.requests == []


@pytest.mark.parametrize(
    ("swapped", "details", "why", "accepted"),
    [
        (True, {}, "colours swapped", "0-1"),
        (False, {"clock": (180, 0)}, "clock was not", "1-0"),
        (False, {"clock": None}, "clock was not", "1-0"),
        (False, {"variant": "atomic"}, "not standard chess", "1-0"),
    ],
)
async def test_doubtful_games_go_to_the_organiser(club, swapped, details, why, accepted):
    accounts = (await club.start_linked(2, OVER_THE_BOARD))[1]
    played = club.lichess.play(*accounts[:: -1 if swapped else 1], "mate", "white", **details)
    assert why in (await club.say("Ada", f"/result lichess.org/{played}")).text
    assert await club.results() == {1: None}
    assert club.posts().pings == ["Olga"]
    assert "only once" in (await club.refused("Ben", f"/result lichess.org/{played}")).text
    await club.press("Olga", f"Accept {accepted}")
    assert await club.results() == {1: accepted}
    assert played in club.round_post()


async def test_the_colours_say_which_leg_it_was(club):
    white, black = (await club.start_linked(2, f"games=2 {OVER_THE_BOARD}"))[1]
    await club.do(f"/result lichess.org/{club.lichess.play(black, white, 'mate', 'white')}")
    assert [game.result for game in (await club.state()).games()] == [None, "1-0"]
