"""Who may settle or take back what, and who hears of it."""

from tests.club import ORGANISER


async def organiser_plays_ben(club):
    await club.do("/new Test rounds=2")
    await club.do("/register")
    await club.say("Ben", "/register")
    await club.do("/pair")


async def test_two_organisers_who_dispute_their_own_game_are_not_stuck(club):
    club.platform.admins.add("Ben")
    await organiser_plays_ben(club)
    await club.do("/result win")
    await club.say("Ben", "/result win")

    await club.do("/result ½ 1")

    assert await club.results() == {1: "1/2-1/2"}
    assert "ruled on their own game" in club.posts().text


async def test_draw_with_a_board_is_as_good_as_a_score(club):
    await organiser_plays_ben(club)
    await club.do("/result loss")
    await club.say("Ben", "/result win")

    await club.do("/result draw 1")

    assert await club.results() == {1: "1/2-1/2"}


async def test_clearing_ones_own_game_is_done_in_public(club):
    await organiser_plays_ben(club)
    await club.say("Ben", "/result win")

    await club.do("/result clear 1")

    assert "ruled on their own game" in club.posts().text


async def test_the_opponent_hears_when_an_organiser_undoes_their_report(club):
    await organiser_plays_ben(club)
    await club.say("Ben", "/result win")

    await club.do(f"/undo {(await club.tournament()).log.head}")

    assert club.posts().pings == ["Ben"]


async def test_a_dismissed_organiser_cannot_undo_what_they_did_as_one(club):
    await club.open(4)
    await club.do("/club organiser=Ada")
    await club.say("Ada", "/pair")
    await club.do("/club dismiss=Ada")

    assert "Only an organiser" in (await club.refused("Ada", "/undo")).text


async def test_two_different_boards_for_one_result_are_refused(club):
    await club.start(4)
    assert "“board” is given twice" in (await club.refused(ORGANISER, "/result 1-0 1 board=2")).text


async def test_a_postponed_game_outlasts_a_withdrawal_until_the_finish(club):
    white, _ = (await club.start(6))[1]
    await club.do("/postpone 1")
    await club.do("/result 1-0 2, 1-0 3")
    await club.say(white, "/withdraw")

    await club.do("/pair")
    assert (await club.results(1))[1] is None

    await club.play_round()
    await club.do("/finish")
    assert (await club.results(1))[1] == "-+"


async def test_a_correction_of_two_games_must_say_which(club):
    await club.start(2, "games=2")
    await club.do("/result 2-0 1")

    assert "Say which" in (await club.refused(ORGANISER, "/result ½ 1")).text
    await club.do("/result ½ 1 game=1")

    assert [game.result.value for game in (await club.state()).games()] == ["1/2-1/2", "0-1"]


async def test_pairing_says_what_it_forfeited(club):
    white, black = (await club.start(6))[1]
    await club.do("/result 1-0 2, 1-0 3")
    await club.say(white, "/withdraw")

    assert f"{black} won by forfeit" in (await club.do("/pair")).text


async def test_pairing_says_whom_it_left_out(club):
    await club.open(5, "bughouse")

    assert "Paused: Ece" in (await club.do("/pair")).text


async def test_correcting_a_second_forfeit_ends_the_pause(club):
    await club.open(6, "rounds=4")
    for _ in range(2):
        await club.do("/pair")
        [(board, pair)] = [each for each in (await club.boards()).items() if "Ada" in each[1]]
        await club.do(f"/result {'-+' if pair[0] == 'Ada' else '+-'} {board}")
        await club.play_round()
    assert 1 not in (await club.state()).active

    assert "Ada came back" in (await club.do(f"/result ½ {board}")).text
    assert 1 in (await club.state()).active


async def test_an_admin_who_has_left_does_not_block_a_ruling_on_the_organisers_own_game(club):
    club.platform.admins.add("Otto")
    await club.say("Otto", "/new Test")
    await club.do("/register")
    await club.say("Ben", "/register")
    await club.do("/pair")
    await club.do("/result win")
    await club.say("Ben", "/result win")
    assert "your own game" in (await club.refused(ORGANISER, "/result 1/2-1/2 1")).text

    club.platform.admins.remove("Otto")
    await club.do("/result 1/2-1/2 1")

    assert await club.results() == {1: "1/2-1/2"}


async def test_whoever_never_got_a_game_gets_no_medal(club):
    await club.start(5, "bughouse rounds=1")
    await club.play_round("=")
    await club.do("/finish")

    assert "🥉" not in club.posts().text
