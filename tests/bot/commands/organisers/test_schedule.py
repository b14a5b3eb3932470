"""Dating rounds. The clock starts on Monday 10 March 2031 at noon, UTC."""

import pytest

from engine.decisions.calendar import round_dates

WEEKLY = '/schedule start="2031-03-18 19:00" every=week'
WEEKEND = "sat 10:00-18:00, sun 9:30-16:00"


async def dates(club):
    return [f"{date:%m-%d %H:%M}" for date in round_dates(await club.state()).values()]


@pytest.fixture
async def weekly(club):
    await club.do("/club timezone=Europe/Budapest")
    await club.open(8, "rounds=4")
    await club.do(WEEKLY)
    return club


async def test_the_local_hour_holds_across_a_clock_change_and_a_restart(weekly):
    await weekly.restart()
    assert await dates(weekly) == ["03-18 18:00", "03-25 18:00", "04-01 17:00", "04-08 17:00"]
    assert "Round 3: Tue 1 Apr 2031, 19:00" in (await weekly.say("Ada", "/schedule")).text


async def test_dates_follow_a_round_count_that_is_settled_or_changed_later(club):
    await club.do("/new Open")
    await club.do(WEEKLY)
    await club.do("/add " + ", ".join(f"Sample {letter}" for letter in "ABCDEFGHIJKL"))
    await club.do("/pair")
    assert len(await dates(club)) == (await club.state()).settings.rounds > 3
    await club.do("/settings rounds=7")
    assert (await dates(club))[6] == "04-29 19:00"


async def test_dates_show_in_the_entry_post_the_round_post_and_status(weekly):
    assert "Round 1: Tue 18 Mar 2031, 19:00" in weekly.posts().messages[0].text
    await weekly.do("/pair")
    assert "Round 1: Tue 18 Mar 2031, 19:00" in weekly.posts().messages[-1].text
    assert "Round 2 starts Tue 25 Mar 2031, 19:00" in (await weekly.say("Ada", "/status")).text


async def test_a_moved_round_keeps_its_hour_and_moves_no_other(weekly):
    await weekly.do("/schedule round=2 date=2031-03-27")
    assert await dates(weekly) == ["03-18 18:00", "03-27 18:00", "04-01 17:00", "04-08 17:00"]
    assert "Round 2: Thu 27 Mar 2031, 19:00" in weekly.posts().messages[-1].text


@pytest.mark.parametrize("skip", ["skip=2", "skip 2", "skip=25 March"])
async def test_a_skipped_date_moves_later_rounds_back_and_can_be_undone(weekly, skip):
    await weekly.do("/schedule round=3 date=2031-04-02")
    before = await dates(weekly)
    await weekly.do(f"/schedule {skip}")
    assert await dates(weekly) == ["03-18 18:00", "04-02 17:00", "04-08 17:00", "04-15 17:00"]
    assert "Skipped the date of round 2" in (await weekly.do("/history")).text
    await weekly.do("/undo")
    assert await dates(weekly) == before


async def test_a_new_interval_leaves_played_rounds_alone(weekly):
    await weekly.do("/pair")
    await weekly.do('/schedule every="2 weeks"')
    assert await dates(weekly) == ["03-18 18:00", "03-25 18:00", "04-08 17:00", "04-22 17:00"]


@pytest.mark.parametrize(
    "line", ["start=2031-03-18 19:00 every=week", "18 March 7pm every week", "18.03. 19:00 weekly"]
)
async def test_natural_forms(club, line):
    await club.open(4, "rounds=2")
    await club.do(f"/schedule {line}")
    assert await dates(club) == ["03-18 19:00", "03-25 19:00"]


async def test_an_ambiguous_date_is_asked_back(weekly):
    question = await weekly.refused("Olga", "/schedule start=05/04 19:00 every=week")
    assert list(question.buttons) == ["Sat 5 Apr 2031, 19:00", "Sun 4 May 2031, 19:00"]
    await weekly.press("Olga", "Sat 5 Apr 2031, 19:00", question)
    assert (await dates(weekly))[:2] == ["04-05 17:00", "04-12 17:00"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ('start="2030-03-18 19:00"', "has already passed"),
        ("round=2 date=2031-04-05", "Round 2 must start before round 3"),
        ("round=2 date=2031-03-17", "Round 1 must start before round 2"),
        ("round=9 date=2031-09-09", "4"),
        ("round=2", "Say when round 2"),
        ("skip=2031-03-19", "No coming round"),
        ("skip=2 clear=yes", "one way at a time"),
        ("remind=soon", "I cannot read"),
        ("remind=3d deadline=2d", "must come before"),
        (f'hours="{WEEKEND}"', "need the time control"),
    ],
)
async def test_refusals(weekly, line, answer):
    assert answer in (await weekly.refused("Olga", f"/schedule {line}")).text


async def test_only_organisers_change_it(weekly):
    refusal = await weekly.refused("Ada", "/schedule autopilot=yes")
    assert "Only an organiser can do" in refusal.text
    assert "Only an organiser can do" in (await weekly.refused("Ada", "/schedule ask=now")).text
    assert "Autopilot is off" in (await weekly.say("Ada", "/schedule")).text


async def test_real_hours_date_the_rounds(club):
    await club.open(8, 'rounds=4 time="G/30 d5"')
    refusal = await club.refused("Olga", f'/schedule start=2031-03-28 hours="{WEEKEND}"')
    assert "another day of the week" in refusal.text
    await club.do("/club timezone=Europe/Budapest")
    await club.do(f'/schedule start=2031-03-29 hours="{WEEKEND}"')
    assert await dates(club) == ["03-29 09:00", "03-29 10:30", "03-30 07:30", "03-30 09:00"]


async def test_the_open_button_carries_the_timetable_and_a_new_start_keeps_it(club):
    plan = await club.do(f"/rounds 24 G/30 d5 {WEEKEND}")
    for label in "Open a 5-round tournament", "Sat 15 Mar", "Weekend Open, March 2031":
        plan = await club.press("Olga", label, plan)
    hours = ["10:00", "11:30", "13:00", "09:30", "11:00"]
    for saturday in 15, 22:
        days = [saturday] * 3 + [saturday + 1] * 2
        assert await dates(club) == [f"03-{d} {h}" for d, h in zip(days, hours, strict=True)]
        await club.do("/schedule start=2031-03-22")


async def test_status_forecasts_the_finish_when_a_round_overruns(club):
    await club.open(8, 'rounds=3 time="G/30 d5"')
    await club.do('/schedule hours="mon 13:00-18:00"')
    await club.wait(hours=1)
    await club.do("/pair")
    assert "Round 2 starts Mon 10 Mar 2031, 14:30" in (await club.do("/status")).text
    await club.wait(minutes=100)
    late = (await club.do("/status")).text
    assert "14:55" in late
    assert "17:30" in late
    assert late.count("•") == 3


async def test_an_open_button_of_the_first_release_still_opens_its_plan(club):
    line = 'new name="Tournament 2031-03" format=swiss rounds=5 time="G/30 d5" hours="sat 10-18"'
    await club.do(line, pressed=True)
    assert (await dates(club))[:2] == ["03-15 10:00", "03-15 11:30"]
