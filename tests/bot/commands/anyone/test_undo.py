from tests.club import ORGANISER


async def test_undo_leaves_other_boards_alone_and_names_what_it_took_back(club):
    boards = await club.start(4)
    await club.say(boards[1][0], "/result 1-0")
    await club.say(boards[2][0], "/result 0-1")

    reply = await club.say(boards[1][0], "/undo")

    assert f"{boards[1][0]} (White) beat {boards[1][1]}" in reply.text
    assert await club.results() == {1: None, 2: "0-1"}


async def test_a_second_undo_goes_further_back_and_naming_an_undo_redoes(club):
    await club.start(4)
    await club.do("/result 1-0 1")
    await club.do("/result 0-1 2")
    first = await club.do("/undo")
    await club.do("/undo")
    assert await club.results() == {1: None, 2: None}

    await club.press(ORGANISER, "Redo", first)

    assert await club.results() == {1: None, 2: "0-1"}
    assert "already back in force" in (await club.press(ORGANISER, "Redo", first, ok=False)).text


async def test_what_later_actions_depend_on_is_refused_with_the_way_forward(club):
    white, _ = (await club.start(4))[1]
    await club.say(white, "/result win")

    refusal = await club.refused(ORGANISER, "/undo")
    assert "Round 1 was paired" in refusal.text
    await club.press(ORGANISER, "Undo action 7", refusal)
    await club.do("/undo")

    assert (await club.state()).rounds == ()
    assert "round 1 were taken back" in club.posts().text


async def test_a_player_undoes_only_their_own_and_cannot_overrule_an_organisers_undo(club):
    white, black = (await club.start(2))[1]
    report = await club.say(white, "/result win")

    assert "not yours to undo" in (await club.press(black, "Undo", report, ok=False)).text
    undone = await club.press(white, "Undo", report)
    await club.press(white, "Redo", undone)
    await club.press(ORGANISER, "Undo", report)

    assert "not yours to undo" in (await club.press(white, "Redo", undone, ok=False)).text


async def test_a_stale_button_cannot_hit_a_game_of_the_round_paired_afresh(club):
    white, _ = (await club.start(2))[1]
    old = await club.refused(white, "/result")
    await club.do("/undo")
    await club.do("/pair")
    await club.restart()

    assert "no longer part" in (await club.press(white, "I won", old, ok=False)).text


async def test_a_redo_is_refused_once_the_tournament_has_moved_on(club):
    await club.start(2)
    await club.do("/result 1-0 1")
    undone = await club.do("/undo")
    await club.do("/result 0-1 1")

    assert "cannot be redone" in (await club.press(ORGANISER, "Redo", undone, ok=False)).text


async def test_a_redo_never_enters_one_person_twice(club):
    await club.open(1)
    undone = await club.say("Ada", "/undo")
    await club.say("Ada", "/register")

    assert "cannot be redone" in (await club.press("Ada", "Redo", undone, ok=False)).text


async def test_names_come_back_with_undo_and_stay_out_of_the_log(club):
    await club.open(2)
    assert (
        "Ada is now called Ada Lovelace." in (await club.do('/player Ada name="Ada Lovelace"')).text
    )
    assert (await club.tournament()).name(1) == "Ada Lovelace"

    await club.do("/undo")

    assert (await club.tournament()).name(1) == "Ada"
    assert await club.sql("SELECT * FROM actions WHERE events LIKE '%Ada%'") == []


async def test_opening_and_finishing_can_be_undone(club):
    await club.do("/new Mistake")
    undone = await club.do("/undo")
    assert "no tournament" in (await club.refused("Ada", "/register")).text
    await club.press(ORGANISER, "Redo", undone)
    await club.do("/add Ada, Ben")
    await club.do("/pair")
    await club.play_round()
    await club.do("/finish")

    refusal = await club.refused(ORGANISER, "/result 0-1 1")
    await club.press(ORGANISER, "Reopen", refusal)

    await club.do("/result 0-1 1")


async def test_history_says_who_did_what(club):
    white, black = (await club.start(2))[1]
    await club.say(white, "/result draw")
    await club.do("/undo 5")

    history = (await club.say("Stranger", "/history")).text

    assert "4. Round 1 was paired. – Olga, 10 Mar 12:00" in history
    assert f"5. (undone) Round 1, board 1: {white} (White) drew with {black}. – {white}" in history
