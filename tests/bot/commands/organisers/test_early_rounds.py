"""A tournament whose first rounds have a time control of their own."""

from icalendar import Calendar

EARLY = "rounds=3 time=90+30 early_time=45+15 early_rounds=1"


async def test_posts_timetable_and_files_follow_the_control_of_each_round(club):
    await club.open(4, EARLY)
    assert "Round 1 is played at G/45 +15." in club.posts().text
    schedule = (await club.do("/schedule start=2031-03-15 10:00 every=day")).text
    assert "10:00 · G/45 +15\n" in schedule
    assert schedule.count("G/90 +30") == 2
    [file] = (await club.do("/export ics")).files
    rounds = Calendar.from_ical(file.content).walk("VEVENT")
    assert [each.duration.seconds // 3600 for each in rounds] == [2, 4, 4]

    for control, seconds in ("G/45 +15", "2700+15"), ("G/90 +30", "5400+30"):
        await club.do("/pair")
        assert control in (await club.do("/pairings")).text
        [file] = (await club.do("/export pgn")).files
        assert f'[TimeControl "{seconds}"]' in file.content.decode()
        await club.play_round()


async def test_the_reminder_waits_for_the_longest_game_of_this_round(club):
    await club.start(4, EARLY)
    await club.do("/schedule remind=yes")
    posted = len(club.posts().messages)
    await club.wait(minutes=115)
    assert len(club.posts().messages) == posted
    await club.wait(minutes=15)
    assert len(club.posts().messages) == posted + 1


async def test_lichess_links_have_the_clock_of_their_round(online_club):
    club = online_club
    boards = await club.start_linked(2, "online=yes time=15+10 early_time=3+2 early_rounds=1")
    club.finish(boards[1][0])
    await club.follow()
    assert await club.results() == {1: "1-0"}
    assert [form["clock.limit"] for form in club.lichess.challenges.values()] == ["180"]
    assert "G/3 +2" in club.round_post()
    assert "G/5 d3" in (await club.refused("Olga", "/set early_time G/5 d3")).text
