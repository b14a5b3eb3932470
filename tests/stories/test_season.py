"""Seven weeks and 23 players, with everything that happens to a real club."""

from tests.stories.hall import NAMES, Hall, board_of, latest, opponent, week


async def test_a_season_never_gets_stuck(club):
    hall = Hall(club)
    await entries(hall, club.olga, club.omar)
    await week_of_latecomers(hall, club.olga)
    await week_of_changed_boards(hall, club.omar)
    await club.restart()
    await week_of_returns(hall, club.olga)
    postponed = await week_of_a_postponement(hall, club.omar)
    await week_of_corrections(hall, club.olga, postponed)
    await week_of_questions(hall, club.olga)
    await last_week(hall, club.olga, club.omar)


async def pair(hall, number):
    await hall.club.wait(days=7)
    await hall.club.omar.press(f"Pair round {number}")
    hall.score_byes(week(number))
    boards = hall.boards(week(number))
    seated = [name for names in boards.values() for name in names]
    assert len(set(seated)) == len(seated)
    assert "Rosa" not in seated or "Rosa" in boards[1]
    assert {"Ada", "Ben"} not in map(set, boards.values())
    return boards


async def forfeit(hall, boards, name):
    board = board_of(boards, name)
    hall.score(opponent(boards, name))
    hall.score(name, points=0)
    return await hall.club.olga.say(f"/result {'-+' if boards[board][0] == name else '+-'} {board}")


def pinged(hall, text):
    """Whom the newest message with this text mentions, in either chat."""
    return {
        name
        for name, member in hall.members.items()
        if member.id in latest(member.sees(), text).pings
    }


async def entries(hall, olga, omar):
    await olga.say("/new Season swiss 6 catch_up=half")
    await hall.register(NAMES[:18])
    added = await olga.say("/add Sami 1500, İlkay Işık 1480, Tes 1460, Ada 1200")
    assert "More than one player is called Ada" in added.text

    question = await omar.say("/player ada merge=#22")
    assert question.buttons == ["Ada #1 (2200)", "Ada #22 (1200)"]
    merged = await omar.press("Ada #1 (2200)")
    assert (merged.new, merged.toast) == ([], "The entry Ada was merged into Ada.")

    await olga.say("/player tes name=Tess")
    assert "İlkay Işık is now rated 1490" in (await olga.say("/player ILKAY ISIK rating=1490")).text
    await olga.say("/player Ada apart=Ben")
    await olga.say("/player Rosa board=1")
    await hall.arrive("Sami").press("Join")
    assert "You are Sami" in (await hall["Sami"].press("I am Sami")).text


async def week_of_latecomers(hall, olga):
    await olga.say("/pair preview")
    assert not any(week(1) in note.text for note in hall.club.discord_posts())
    await olga.press("Publish")
    assert "Bye: Tess (1 point)" in hall.post(week(1))

    assert "Tess has the bye" in (await hall.arrive("Uma").press("Join")).text
    await hall["Uma"].press("Play this round")
    boards = hall.boards(week(1))
    assert set(boards[11]) == {"Tess", "Uma"} and "Bye" not in hall.post(week(1))

    assert "missed rounds: ½" in (await hall.arrive("Vera").say("/register 1700")).text
    hall.score("Vera", points=0.5)
    byes = [(await hall["Cleo"].say(f"/bye {number}")).text for number in (2, 3, 4)]
    assert ["½ point" in text for text in byes] == [True, True, False]
    assert "Cleo plays in round 4" in (await hall["Cleo"].say("/bye cancel 4")).text
    hall.score("Cleo")
    assert "no half-point byes in the last round" in (await hall["Dev"].say("/bye 6")).text
    await hall["Dev"].say("/bye cancel")

    await forfeit(hall, boards, "Quin")
    await hall.play(week(1), but=["Quin"])


async def week_of_changed_boards(hall, omar):
    first = hall.boards(week(1))
    drawn = await pair(hall, 2)
    assert "Away: Cleo (½ point)" in hall.post(week(2))
    (a, b), (c, d), (e, f), (g, h) = (drawn[board] for board in (3, 4, 5, 6))

    await omar.say(f"/board swap {a}, {c}")
    assert pinged(hall, "Your game has changed") == {a, b, c, d}
    assert "set by hand" in (await hall[a].say("/why")).text
    await omar.say("/board colours 5")
    await omar.say("/board remove 6")
    await omar.say(f"/board pair {h}, {g}")
    changed = drawn | {3: (c, b), 4: (a, d), 5: (f, e), 12: (h, g)}
    del changed[6]
    assert hall.boards(week(2)) == changed

    again = await omar.say(f"/board swap {opponent(changed, 'Ada')}, {opponent(first, 'Ada')}")
    assert again.buttons == ["Yes, change it"] and hall.boards(week(2)) == changed
    await omar.press("Yes, change it")
    assert opponent(hall.boards(week(2)), "Ada") == opponent(first, "Ada")
    await omar.press("Undo")
    assert hall.boards(week(2)) == changed and hall.boards(week(1)) == first

    await forfeit(hall, changed, "Quin")
    assert pinged_in_own_chat(hall["Quin"], "paused after two forfeits")
    assert "can still be played" in (await hall["Pia"].say("/withdraw")).text
    await hall["Otto"].say("/pause")
    await hall.play(week(2), but=["Quin"])


def pinged_in_own_chat(member, text):
    return any(text in note.text for note in member.pings())


async def week_of_returns(hall, olga):
    boards = await pair(hall, 3)
    assert not {"Quin", "Pia", "Otto", "Cleo"} & {n for names in boards.values() for n in names}
    resting = hall.post(week(3)).partition("Bye: ")[2].partition(" (")[0]
    assert "bye" in (await olga.say(f"/why {resting}")).text

    await olga.say(f"/withdraw {resting}")
    await olga.say(f"/return {resting}")
    assert "Quin is back in" in (await hall["Quin"].press("Play on")).text
    await hall["Otto"].say("/return")
    await hall.play(week(3))
    assert await hall.standings() == hall.points


async def week_of_a_postponement(hall, omar):
    boards = await pair(hall, 4)
    await omar.say(f"/postpone {board_of(boards, 'Dev')}")
    await hall.play(week(4), but=["Dev"])
    assert "postponed" in hall.post(week(4))
    refusal = await omar.say("/finish")
    assert "cannot finish" in refusal.text and "Dev" in refusal.text
    return boards[board_of(boards, "Dev")]


async def week_of_corrections(hall, olga, postponed):
    await pair(hall, 5)
    question = await hall["Dev"].say("/result win")
    assert [label[:7] for label in question.buttons] == ["Round 4", "Round 5"]
    await hall["Dev"].press("Round 4: {} – {}".format(*postponed))
    hall.score("Dev")
    assert "postponed" not in hall.post(week(4))
    await hall.play(week(5))

    later = [hall.boards(week(number)) for number in range(2, 6)]
    first = hall.boards(week(1))
    loser = opponent(first, "Ben")
    corrected = await olga.say(f"/result 1/2 {board_of(first, 'Ben')} 1")
    assert "Places changed: " in corrected.text
    assert all(pinged_in_own_chat(hall[name], "result has changed") for name in ("Ben", loser))
    await olga.say("/undo")
    assert "Ben (" in latest(hall["Ben"].pings(), "result has changed").text
    assert await hall.standings() == hall.points
    await olga.press("Redo")
    hall.score("Ben", points=-0.5)
    hall.score(loser, points=0.5)
    assert await hall.standings() == hall.points
    assert [hall.boards(week(number)) for number in range(2, 6)] == later


async def week_of_questions(hall, olga):
    await hall["Nia"].say("/withdraw")
    await olga.say("/settings rounds=8")
    await olga.say("/settings rounds=7")
    boards = await pair(hall, 6)
    why = (await hall["Ben"].say("/why", private=True)).text
    colour = "White" if boards[board_of(boards, "Ben")][0] == "Ben" else "Black"
    assert opponent(boards, "Ben") in why and colour in why and "Ben is in place 2 of 23" in why

    await olga.say("/result " + ", ".join(f"{board}: 1/2" for board in boards))
    hall.score(*(name for names in boards.values() for name in names), points=0.5)
    history = (await olga.say("/history")).text
    assert "Round 6 was paired. – Omar" in history and "Settings changed: rounds. – Olga" in history


async def last_week(hall, olga, omar):
    await pair(hall, 7)
    await hall.play(week(7))
    await omar.press("Finish")

    standings = await hall.standings()
    assert standings == hall.points and len(standings) == 23
    assert standings["Ada"] == 6.5 and max(hall.met.values()) == 1
    assert "The winner is Ada!" in hall.post("Season is over")
    tournament = await hall.club.tournament()
    byes = [b.player for r in tournament.state.rounds for b in r.byes if b.mark == "pairing-bye"]
    assert len(byes) == len(set(byes)) == 3
    level = next(name for name in standings if list(standings.values()).count(standings[name]) > 1)
    why = (await olga.say(f"/why {level}")).text
    assert "Level on points with" in why and "That makes" in why


async def small_swiss(club, settings, rounds):
    """Six players who draw every game, which leads the Dutch system into a dead end."""
    hall = Hall(club)
    await club.olga.say(f"/new Small swiss 5 {settings}")
    await hall.register(NAMES[:6])
    for _ in range(rounds):
        await club.omar.say("/pair")
        await club.olga.say("/result 1/2 1, 1/2 2, 1/2 3")
    return hall


async def test_six_players_get_five_swiss_rounds_and_are_told_how(club):
    hall = await small_swiss(club, "", rounds=5)
    pairs = {frozenset(names) for n in range(1, 6) for names in hall.boards(week(n)).values()}
    assert len(pairs) == 15
    assert "would have forced a rematch" in hall.post(week(3))


async def test_a_strict_swiss_offers_ways_out_of_its_dead_end(club):
    hall = await small_swiss(club, "strict=yes", rounds=3)
    assert (await club.omar.say("/pair")).buttons == ["Allow rematches", "Finish"]
    await club.omar.press("Allow rematches")
    assert len(hall.boards(week(4))) == 3


async def test_a_round_robin_fills_its_empty_slot_and_drops_an_early_leaver(club):
    hall = Hall(club)
    await club.olga.say("/new League round-robin")
    await hall.register(NAMES[:5])
    await club.olga.say("/pair")
    await hall.arrive("Feri").say("/register")
    assert len(hall.boards(week(1))) == 3
    await hall.play(week(1))
    beaten_by_ada = opponent(hall.boards(week(1)), "Ada")
    await hall[beaten_by_ada].say("/withdraw")

    assert "no longer count in the standings" in club.discord_posts()[-1].text
    assert (await hall.standings())["Ada"] == 0
