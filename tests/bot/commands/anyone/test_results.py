import pytest

from bot.chat.platform import Sender
from bot.commands.anyone import outcomes
from bot.commands.anyone.outcomes import Typed
from engine.decisions.results import Claim, MatchScore
from engine.tournament.games import Result
from tests.club import ORGANISER, bare, private_chat


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("WIN", [Typed(Claim.WIN)]),
        ("I lost", [Typed(Claim.LOSS)]),
        *(
            (draw, [Typed(Result.DRAW)])
            for draw in ["½", "=", "1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5"]
        ),
        ("1 – 0", [Typed(Result.WHITE_WINS)]),
        ("1:0 3", [Typed(Result.WHITE_WINS, 3)]),
        ("— 2", [Typed(Result.DOUBLE_FORFEIT, 2)]),
        ("0-1 board 3 round 2", [Typed(Result.BLACK_WINS, 3, 2)]),
        ("1½-½ 4", [Typed(MatchScore.ONE_AND_A_HALF, 4)]),
        *(
            (text, [Typed(Result.WHITE_WINS, 1), Typed(Result.BLACK_BY_FORFEIT, 2)])
            for text in ["1-0 1, -+ 2", "1-0 1 -+ 2", "1: 1-0\n2: -+", "1 1-0; 2 -+", "1:1-0 2:-+"]
        ),
    ],
)
def test_results_are_read_as_people_type_them(text, expected):
    assert outcomes.read(text) == expected


@pytest.mark.parametrize("text", ["banana", "3", "1-0 1 2 3", "1-0 0", "3-0", "1 2 1-0", "1-0 -1"])
def test_anything_else_is_refused(text):
    with pytest.raises(outcomes.UnreadableOutcome):
        outcomes.read(text)


async def test_one_tap_counts_at_once_and_edits_the_round_post(club):
    white, black = (await club.start(4))[1]
    posts = len(club.posts().messages)

    echo = await club.press(black, "I won")

    outcome, ratings = echo.reply.toast.split(" Club rating: ")
    assert outcome == f"{black} (Black) beat {white}."
    assert white in ratings and black in ratings
    assert echo.reply.private
    assert await club.results() == {1: "0-1", 2: None}
    assert f"1. {white} – {black} · 0-1" in bare(club.posts().text)
    assert len(club.posts().messages) == posts


async def test_a_result_twice_is_refused_but_a_slip_can_be_put_right(club):
    white, _ = (await club.start(4))[1]
    await club.say(white, "/result loss")

    assert "already recorded" in (await club.refused(white, "/result 0-1")).text
    await club.say(white, "/result win")

    assert (await club.results())[1] == "1-0"


async def test_opponents_of_claims_are_mentioned_once_and_winners_of_concessions_never(club):
    boards = await club.start(8)
    await club.say(boards[1][0], "/result win")
    await club.say(boards[2][0], "/result draw")
    await club.say(boards[3][0], "/result loss")
    await club.say(boards[4][0], "/result win")
    await club.say(boards[4][1], "/result loss")
    since = len(club.posts().messages)

    await club.wait(minutes=6)
    await club.wait(minutes=6)

    digest = club.posts(since=since)
    assert len(digest.messages) == 1
    assert digest.pings == [boards[1][1], boards[2][1]]
    assert "Confirmed" in (await club.press(boards[1][1], "Confirm", digest)).text


async def test_whoever_asked_for_private_messages_gets_the_claim_there(club):
    white, black = (await club.start(2))[1]
    await club.say(black, "/me messages=yes")

    await club.say(white, "/result win")
    await club.press(black, "Dispute", club.posts(black), chat=private_chat(black))

    assert await club.results() == {1: None}
    assert f"{black} disagrees" in club.posts().text


async def test_conflicting_reports_stop_the_round_until_one_tap_settles_them(club):
    boards = await club.start(4)
    white, black = boards[1]
    await club.do("/result = 2")
    await club.say(white, "/result win")
    await club.say(black, "/result win")

    assert ORGANISER in club.posts().pings
    assert f"board 1: {white} – {black} (disputed)" in (await club.refused(ORGANISER, "/pair")).text
    assert "Only an organiser can change" in (await club.refused(white, "/result draw")).text
    assert "only your own game" in (await club.press(boards[2][0], "1-0", ok=False)).text
    await club.press(ORGANISER, "0-1")

    assert (await club.results())[1] == "0-1"
    assert "The dispute is over" in club.posts().text
    assert "Only an organiser" in (await club.refused(white, "/result win")).text
    await club.do("/pair")


async def test_giving_in_ends_a_dispute(club):
    white, black = (await club.start(2))[1]
    await club.say(white, "/result win")
    await club.say(black, "/result draw")

    await club.say(white, "/result draw")

    assert await club.results() == {1: "1/2-1/2"}


async def test_a_player_reports_only_their_own_game(club):
    boards = await club.start(5)
    [resting] = {"Ada", "Ben", "Cleo", "Dev", "Ece"} - {*boards[1], *boards[2]}

    assert "only your own game" in (await club.refused(boards[1][0], "/result 1-0 2")).text
    assert "has no game in round 1" in (await club.refused(resting, "/result win")).text
    assert "You are not in" in (await club.refused("Stranger", "/result win")).text
    assert "no board 9" in (await club.refused(ORGANISER, "/result 1-0 9")).text
    assert "You are not in" in (await club.press(ORGANISER, "I won", ok=False)).text


async def test_an_organisers_own_game_goes_to_another_organiser_or_is_ruled_in_public(club):
    await club.do("/new Test")
    await club.do("/register")
    await club.say("Ben", "/register")
    await club.do("/pair")
    await club.do("/result 1-0 1")
    await club.say("Ben", "/result 0-1")
    assert await club.results() == {1: None}

    await club.do("/result 1-0 1")
    assert "ruled on their own game" in club.posts().text

    await club.do("/undo")
    club.platform.admins.add("Otto")
    await club.say("Otto", "/status")
    assert "already waiting" in (await club.refused(ORGANISER, "/result 1-0 1")).text
    await club.say("Otto", "/result = 1")
    assert await club.results() == {1: "1/2-1/2"}


async def test_several_results_are_one_action_and_all_or_nothing(club):
    await club.start(6)

    assert "no board 7" in (await club.refused(ORGANISER, "/result 1-0 1, 0-1 7")).text
    refusal = await club.refused(ORGANISER, "/result 1-0 1, 0-1 1")
    assert "Board 1 is in that list twice" in refusal.text
    await club.do("/result 1-0 1, 0-1 2, +- 3")
    assert await club.results() == {1: "1-0", 2: "0-1", 3: "+-"}

    await club.do("/undo")
    assert await club.results() == {1: None, 2: None, 3: None}


async def test_correcting_an_old_result_moves_the_standings_and_keeps_the_pairings(club):
    white, black = (await club.start(6))[1]
    await club.play_round()
    await club.do("/pair")
    second, since = await club.boards(), len(club.posts().messages)

    assert "Only an organiser can change" in (await club.refused(black, "/result win round=1")).text
    reply = await club.do("/result 0-1 1 1")

    assert f"{black} 4→1" in reply.text
    assert f"{white} 1→4" in reply.text
    assert sorted(club.posts(since=since).pings) == sorted([white, black])
    assert await club.boards() == second


async def test_a_postponed_game_stays_open_and_blocks_only_the_finish(club):
    white, _ = (await club.start(6, "rounds=2"))[1]
    await club.do("/postpone 1")
    await club.do("/result 1-0 2, 1-0 3")
    await club.do("/pair")

    question = await club.refused(white, "/result win")
    assert len(question.buttons) == 2
    await club.play_round()
    assert "(postponed)" in (await club.refused(ORGANISER, "/finish")).text
    await club.press(white, next(iter(question.buttons)), question)

    assert (await club.results(1))[1] == "1-0"
    await club.do("/finish")


async def test_two_games_take_a_match_score_or_a_report_each(club):
    boards = await club.start(4, "games=2")
    await club.do("/result 1.5-0.5 1")
    await club.press(boards[2][1], "Game 1: I won")
    await club.say(boards[2][0], "/result loss")
    await club.say(boards[2][0], "/result win")

    points = await club.points()

    assert [points[name] for name in (*boards[1], *boards[2])] == [1.5, 0.5, 1, 1]


async def test_an_anonymous_admin_rules_but_never_plays(club):
    await club.start(2)
    hidden = Sender("stand-in", "Group", admin=True, anonymous=True)

    assert "anonymously" in (await club.refused(hidden, "/register")).text
    await club.say(hidden, "/result 1-0 1")

    assert "an anonymous admin" in (await club.do("/history")).text


async def test_plain_words_are_understood_in_every_language(club):
    await club.start(4, "strict=evet")
    await club.do("/result Világos tábla 1, SİYAH masa 2")

    assert (await club.state()).settings.strict
    assert await club.results() == {1: "1-0", 2: "0-1"}


async def test_a_bughouse_score_is_read_from_the_board_that_it_names(club):
    await club.start(4, "bughouse")
    tournament = await club.tournament()
    second = tournament.state.rounds[0].games[0].seatings[1]
    white, black = tournament.name(second.white), tournament.name(second.black)

    for who, line in (white, "1-0"), (ORGANISER, "1-0 2"), (ORGANISER, "0-1 1, 1-0 2"):
        await club.say(who, f"/result {line}")
        assert await club.results() == {1: "0-1"}
        assert f"2. {white} – {black} · 1-0" in bare(club.posts().text)
        await club.say(who, "/undo")
    refusal = await club.refused(ORGANISER, "/result 1-0 1, 1-0 2")
    assert "Board 1 is in that list twice" in refusal.text


async def test_ruling_buttons_tell_the_same_board_of_two_rounds_apart(club):
    await club.start(3, "round-robin")
    await club.do("/postpone 1")
    await club.do("/pair")

    await club.press(ORGANISER, "R1·1: 0-1", await club.refused(ORGANISER, "/finish"))

    assert (await club.results(1), await club.results(2)) == ({1: "0-1"}, {1: None})
