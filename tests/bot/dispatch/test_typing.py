"""Commands as people type them who have not read the reference."""

import pytest

from bot.commands.anyone import outcomes
from bot.commands.anyone.outcomes import Typed
from engine.decisions.results import Claim
from engine.tournament.games import Result


@pytest.mark.parametrize(
    ("typed", "title", "format_", "rounds", "time"),
    [
        ("Week 5", "Week 5", "swiss", None, None),
        ("Week 5 knockout", "Week 5", "knockout", None, None),
        ("Winter Knockout", "Winter Knockout", "knockout", None, None),
        ("Double Round Robin", "Double Round Robin", "double-round-robin", None, None),
        ("Winter Knockout format=swiss", "Winter Knockout", "swiss", None, None),
        ("Open roundrobin", "Open", "round-robin", None, None),
        ("Open format=Round Robin", "Open", "round-robin", None, None),
        ("Spring Open swiss 5 G/30 d5", "Spring Open", "swiss", 5, "G/30 d5"),
        ("Open Swiss 5", "Open", "swiss", 5, None),
        ("Open swiss 5 rounds", "Open", "swiss", 5, None),
        ("Open 5 rounds 10+5", "Open", "swiss", 5, "G/10 +5"),
        ("Blitz 5+3 swiss 4", "Blitz", "swiss", 4, "G/5 +3"),
        ('"Open" 5 keizer', "Open", "keizer", 5, None),
        ("Open time=G/30 d5 rounds=3", "Open", "swiss", 3, "G/30 d5"),
        ("time=5+3 Blitz night", "Blitz night", "swiss", None, "G/5 +3"),
        ("name=Spring Open 2031 rounds=3", "Spring Open 2031", "swiss", 3, None),
    ],
)
async def test_new_tells_the_name_from_the_settings(club, typed, title, format_, rounds, time):
    await club.do(f"/new {typed}")
    opened = await club.tournament()
    settings = opened.state.settings
    assert (opened.title, settings.format, settings.rounds) == (title, format_, rounds)
    assert settings.time == time


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("win round 2", [Typed(Claim.WIN, None, 2)]),
        ("round 2 win", [Typed(Claim.WIN, None, 2)]),
        ("1-0 round 1 board 2", [Typed(Result.WHITE_WINS, 2, 1)]),
        ("board 2 round 1 1-0", [Typed(Result.WHITE_WINS, 2, 1)]),
        ("black wins 2", [Typed(Result.BLACK_WINS, 2)]),
        ("round 3: 1 1-0, 2 ½", [Typed(Result.WHITE_WINS, 1, 3), Typed(Result.DRAW, 2, 3)]),
    ],
)
def test_a_round_is_not_taken_for_a_board(text, expected):
    assert outcomes.read(text) == expected


@pytest.mark.parametrize("text", ["1-0 board 1 board 2", "win round 1 round 2", "round 2"])
def test_a_board_is_not_taken_for_a_round(text):
    with pytest.raises(outcomes.UnreadableOutcome):
        outcomes.read(text)


@pytest.mark.parametrize(
    "typed",
    ["1850 Ada King", "Ada King rating 1850", "Ada King, 1850", "name=Ada King 1850"],
)
async def test_register_finds_the_rating(club, typed):
    await club.open(0)
    assert "Ada King (1850) is in" in (await club.say("Ada", f"/register {typed}")).text


async def test_registering_another_name_leaves_the_callers_rating_alone(club):
    await club.open(2)
    await club.do("/register 1500")
    assert "Ben is already in" in (await club.refused("Olga", "/register Ben 1200")).text
    assert "Ada is already in" in (await club.refused("Ada", "/register Zoe 1200")).text
    await club.say("Ben", "/register Ben Ali 1900")
    assert [each.rating for each in (await club.state()).players.values()] == [2000, 1900, 1500]


async def test_a_number_after_a_name_is_a_round_unless_it_is_part_of_the_name(club):
    await club.open(2, "rounds=5")
    await club.do("/add Player 1, Player 2")
    for typed, told in [
        ("Player 2", "Player 2 has a bye in round 1"),
        ("Player 1 3", "Player 1 has a bye in round 3"),
        ("Ada 2", "Ada has a bye in round 2"),
        ("Ada round 4", "Ada has a bye in round 4"),
    ]:
        assert told in (await club.do(f"/bye {typed}")).text
    asked = await club.refused("Olga", "/bye Player 4")
    assert "Player 2 has a bye in round 4" in (await club.press("Olga", "Player 2", asked)).text


async def test_options_need_no_equals_sign_and_names_no_quotes(club):
    await club.start(4)
    await club.do("/settings rounds 3")
    await club.do("/settings name=Spring Open time=G/30 d5")
    await club.do("/player Ada rating 1900")
    await club.do("/player Ada name=Ada King")
    await club.do("/postpone board 2")
    assert "Round 1" in (await club.do("/why Ada King 1")).text
    tournament = await club.tournament()
    state = tournament.state
    assert (tournament.title, tournament.name(1)) == ("Spring Open", "Ada King")
    assert (state.settings.rounds, state.settings.time) == (3, "G/30 d5")
    assert state.players[1].rating == 1900
    assert [game.postponed for game in state.games()] == [False, True]


async def test_quoted_names_at_a_board_stay_whole(club):
    await club.open(3)
    await club.do('/add "Smith, John"')
    await club.do("/pair")
    await club.do('/board pair "Smith, John" Ada')
    assert ("Smith, John", "Ada") in (await club.boards()).values()


async def test_a_name_that_ends_like_a_reference_is_a_name(club):
    await club.do('/new "Blitz #2"')
    await club.do('/new "Blitz #1"')
    await club.do('/add "Bot #2" tournament="Blitz #2"')
    await club.do('/add "Bot #1" tournament="Blitz #2"')
    assert "Bot #1 has" in (await club.do('/withdraw Bot #1 tournament="Blitz #2"')).text
    assert (await club.tournament(1)).state.active == (1,)


async def test_only_the_next_round_is_paired_by_its_number(club):
    await club.open(4)
    assert "Round 1 comes before" in (await club.refused("Olga", "/pair 2")).text
    await club.do("/pair round 1")


async def test_a_new_name_is_taken_beside_a_setting_that_stays(club):
    await club.open(0, "rounds=4")
    await club.do("/settings rounds=4 name=Spring")
    assert (await club.tournament()).title == "Spring"
