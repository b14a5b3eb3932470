import pytest

from bot.text import names
from engine.crosstable import Mark
from engine.tournament.state import Status
from tests.club import ORGANISER


async def entries(club):
    tournament = await club.tournament()
    return [(name, tournament.state.players[n].rating) for n, name in tournament.names.items()]


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("/register", ("Ada", None)),
        ("/register 1850", ("Ada", 1850)),
        ("/REGISTER Ada Lovelace 1850", ("Ada Lovelace", 1850)),
        ("/register Rating=1850 NAME=“Ada  Lovelace”", ("Ada Lovelace", 1850)),
        ("/register Seán O'Brien (1850)", ("Seán O'Brien", 1850)),
        ('/register "Agent 007"', ("Agent 007", None)),
        ("/register Player 7", ("Player 7", None)),
        ("/register =1+1", ("=1+1", None)),
        ("/register '); DROP TABLE labels;--", ("'); DROP TABLE labels;--", None)),
    ],
)
async def test_natural_forms_of_register(club, line, entry):
    await club.do("/new Test")
    await club.say("Ada", line)
    assert await entries(club) == [entry]


async def test_add_takes_one_name_or_a_list(club):
    await club.do("/new Test")
    await club.do('/add "Lovelace, Ada" 1850')
    await club.do("/add Ben Ali 1700, Cleo")
    await club.do("/add 1. Dev (1500)\n2. Ece (1400)")
    await club.do("/add Feri rating=1300")
    assert await entries(club) == [
        *[("Lovelace, Ada", 1850), ("Ben Ali", 1700), ("Cleo", None)],
        *[("Dev", 1500), ("Ece", 1400), ("Feri", 1300)],
    ]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("IŞIK", "Işık"), ("ipek", "İpek"), ("GYORGY", "György"), ("lukasz", "Łukasz Nowak")],
)
def test_names_match_whatever_the_case_or_accents(typed, name):
    assert names.matches(typed, {1: "Ada", 2: name}) == [2]


def test_a_number_in_a_name_is_not_a_prefix():
    assert names.matches("Player 1", {1: "Player 12"}) == []


async def test_a_shared_name_is_asked_back_with_buttons(club):
    await club.do("/new Test")
    await club.do("/add Sam 1500, Sam 1800")

    question = await club.refused(ORGANISER, "/withdraw sam")
    await club.press(ORGANISER, "Sam #2 (1800)", question)

    assert (await club.state()).active == (1,)


async def test_a_newcomer_claims_the_entry_that_was_typed_in_but_never_by_name_alone(club):
    await club.do("/new Test")
    await club.do("/add Ada Lovelace 1850, Ben")
    await club.do("/pair")
    assert "You are not in" in (await club.refused("Ada", "/result win")).text

    question = await club.press("Ada", "Join", ok=False)
    await club.press("Ada", "I am Ada Lovelace", question)
    await club.say("Ada", "/result win")

    assert await club.points() == {"Ada Lovelace": 1, "Ben": 0}
    refusal = await club.press("Impostor", "I am Ada Lovelace", question, ok=False)
    assert "belongs to another account" in refusal.text


async def test_half_point_byes_stop_at_the_allowance_and_before_the_last_round(club):
    await club.open(8, "rounds=5")
    for number in (1, 2, 3):
        await club.say("Ada", f"/bye {number}")
    assert "last round" in (await club.say("Ben", "/bye 5")).text
    await club.say("Ada", "/bye 2 cancel")
    await club.say("Ada", "/bye 4")
    await club.do("/pair")

    marks = {request.round: request.mark for request in (await club.state()).players[1].requests}
    assert marks == {1: Mark.HALF_BYE, 3: Mark.ZERO_BYE, 4: Mark.HALF_BYE}
    assert (await club.points())["Ada"] == 0.5
    assert "already paired" in (await club.refused("Ada", "/bye 1 cancel")).text
    assert "no round 6" in (await club.refused("Ada", "/bye 6")).text
    assert "Only an organiser can do" in (await club.refused("Ada", "/bye 2 Ben")).text
    assert "Only an organiser can do" in (await club.refused("Ada", "/bye 2 worth=full")).text


async def test_a_latecomer_gets_catch_up_points_and_is_offered_the_bye_player(club):
    await club.start(7, "rounds=3 catch_up=half")
    await club.play_round()
    await club.do("/pair")
    before = await club.state()

    welcome = await club.say("Lale", "/register")
    assert (await club.points())["Lale"] == 1
    await club.press("Lale", "Play this round", welcome)

    after = await club.state()
    assert after.rounds[0] == before.rounds[0]
    assert after.rounds[1].games[:3] == before.rounds[1].games
    assert before.rounds[1].byes[0].player in after.rounds[1].games[3].players
    assert after.rounds[1].byes == ()
    assert (await club.points())["Lale"] == 0.5


async def test_late_entry_can_be_closed_to_all_but_the_organiser(club):
    await club.start(4, "late_entry=closed")
    assert "Entries are closed" in (await club.refused("Lale", "/register")).text
    await club.do("/add Lale")


async def test_leaving_and_rejoining_earns_no_second_full_point(club):
    await club.start(5, "rounds=4")
    await club.play_round()
    await club.say("Ece", "/withdraw")
    await club.say("Ece", "/register Somebody Else")
    for _ in range(3):
        await club.do("/pair")
        await club.play_round()

    byes = [bye.player for round_ in (await club.state()).rounds for bye in round_.byes]
    assert byes[0] == 5
    assert len(set(byes)) == 4


async def test_a_withdrawal_in_mid_round_never_jams_the_next(club):
    white, black = (await club.start(6))[1]
    await club.say(white, "/withdraw")
    await club.do("/result 1-0 2, 1-0 3")

    await club.do("/pair")

    assert (await club.results(1))[1] == "-+"
    assert white not in {name for pair in (await club.boards()).values() for name in pair}
    assert (await club.points())[black] >= 1


async def test_two_forfeits_running_pause_a_player_who_returns_with_one_tap(club):
    await club.open(8, "rounds=4")
    for _ in range(2):
        await club.do("/pair")
        board, pair = next(item for item in (await club.boards()).items() if "Hana" in item[1])
        await club.do(f"/result {'-+' if pair[0] == 'Hana' else '+-'} {board}")
        await club.play_round()

    assert (await club.state()).players[8].status is Status.PAUSED
    assert club.posts().pings == ["Hana"]
    await club.press("Hana", "Play on")
    assert (await club.state()).players[8].status is Status.ACTIVE


async def test_players_are_kept_apart_and_given_fixed_boards(club):
    await club.open(6)
    await club.do("/player Ada apart=Dev board=3")

    await club.do("/pair")

    board = (await club.boards())[3]
    assert "Ada" in board
    assert "Dev" not in board


async def test_a_duplicate_is_merged_with_its_games_and_its_account(club):
    await club.do("/new Test rounds=3")
    await club.do("/add A. Lovelace 1850, Ben, Cleo, Dev")
    await club.do("/pair")
    await club.say("Ada", "/register Ada L")
    refusal = await club.refused(ORGANISER, "/player Ben merge=Cleo")
    assert "each had a game in round 1" in refusal.text

    await club.do('/player Lovelace merge="Ada L"')
    await club.say("Ada", "/result win")

    assert len(await entries(club)) == 4
    assert (await club.points())["A. Lovelace"] == 1


async def test_check_in_leaves_out_those_who_did_not(club):
    await club.open(3, "check_in=yes")
    await club.press("Ada", "Check in")
    assert "1 checked in" in (await club.refused(ORGANISER, "/pair")).text
    await club.do("/here Ben")
    assert "Not checked in: Cleo" in club.posts().text

    await club.do("/pair")

    assert (await club.state()).active == (1, 2)
    assert club.posts().pings == ["Cleo"]


async def test_a_bye_for_what_may_become_the_last_round_comes_with_a_warning(club):
    await club.open(8)
    assert "last round" not in (await club.say("Ada", "/bye 2")).text
    assert "last round" in (await club.say("Ada", "/bye 3")).text
