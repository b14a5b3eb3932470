"""/setup and the settings panel. The clock starts on Monday 10 March 2031, at 12:00 UTC."""

from datetime import UTC, datetime

import pytest

from bot.chat.platform import Sender
from tests.both_platforms import BothPlatforms
from tests.club import NAMES, ORGANISER


async def tap(club, shown, *labels, who=ORGANISER):
    for label in labels:
        shown = await club.press(who, label, shown)
    return shown


async def test_a_telegram_group_sets_up_a_day_by_replies_across_a_restart(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        omar, ben = club.omar, club.on_telegram("Ben")
        await omar.account.add_bot(club.group)
        assert "Only an organiser" in (await ben.press("Set up")).toast
        await omar.press("Set up")
        await omar.press("One-day event")
        asked = club.group.posts[-1]
        assert asked.opens_reply_box(omar.account) and not asked.opens_reply_box(ben.account)
        assert (await ben.say("Ben's Cup", reply_to=asked)).text == ""
        await club.restart()
        await omar.type('The "<b>" Cup = 1', "Europe/Istanbul", "cumartesi 10:00")
        for label in "25 min + 5 s a move", "5 rounds, until 16:15", "Open it":
            await omar.press(label)
        cup = await club.tournament()
        assert cup.title == 'The "<b>" Cup = 1'
        assert [f"{cup.state.dates.of(n):%d %H:%M}" for n in (1, 5)] == ["15 07:00", "15 12:00"]

        for organiser, value in (omar, 4), (club.olga, 8):
            await organiser.say("/settings")
            await organiser.press("Rounds")
            if organiser is club.olga:
                await organiser.press("Type another")
            await organiser.type(str(value))
            assert f"Rounds: {value}" in (await organiser.press("Settings")).text


async def test_an_anonymous_administrator_is_asked_without_being_named(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        group, zoe = club.telegram.group("Another club"), club.telegram.user("Zoe")
        group.hidden_admins, group.bot_is_admin = [zoe], True
        await zoe.add_bot(group)
        for label in "Set up", "Club night":
            await zoe.press(group, label)
        await zoe.say(group, "Blitz", reply_to=group.posts[-1], speaking_as="group")
        assert "Which city" in group.posts[-1].text
        assert not any("Zoe" in post.text or str(zoe.id) in str(post.links) for post in group.posts)


async def test_a_club_night_in_hungarian_runs_by_itself(club):
    olga = Sender(ORGANISER, ORGANISER, "hu", admin=True)
    shown = await tap(club, await club.say(olga, "/setup"), "Klubest", who=olga)
    shown = await club.type(olga, shown, "Villám", "Europe/Budapest", "ma 19:30")
    await tap(club, shown, "5 perc + 3 mp", "3 forduló, vége: 20:45", "Megnyitom", who=olga)
    for name in NAMES[:4]:
        await club.press(name, "Nevezek")
    await club.wait(hours=6, minutes=30)
    for number in 1, 2, 3:
        assert (await club.state()).round_number == number
        for board in 1, 2:
            await club.do(f"/result 1-0 {board}")
    await club.wait(minutes=20)
    assert (await club.state()).final


async def test_only_a_bad_answer_is_asked_again_and_nothing_is_stored_before_the_end(club):
    shown = await tap(club, await club.do("/setup"), "Weekly championship")
    shown = await club.type(ORGANISER, shown, "x" * 200, "Manchester", "1 March 2031 19:00")
    assert not shown.ok and [f.option for f in shown.messages[0].prompt.fields] == ["name"]
    shown = await club.type(ORGANISER, shown, "League")
    shown = await club.press(ORGANISER, "Manchester, NH, United States", shown, ok=False)
    assert "already passed" in shown.text
    shown = await club.type(ORGANISER, shown, "Tuesdays 7pm")
    refusal = await club.type(ORGANISER, shown, "slowish")
    assert not refusal.ok and "“slowish” as a time control" in refusal.text
    shown = await tap(club, await club.type(ORGANISER, shown, "20+10"), "7 rounds")
    assert "America/New_York" in shown.text
    shown = await club.type(ORGANISER, await tap(club, shown, "City"), "Manchester")
    shown = await tap(club, shown, "Manchester, United Kingdom")
    assert await club.sql("SELECT timezone FROM clubs") == [("UTC",)]

    await tap(club, shown, "Open it")
    assert "already" in (await club.press(ORGANISER, "Open it", shown, ok=False)).text
    dates = (await club.state()).dates
    assert dates.of(1) == datetime(2031, 3, 11, 19, tzinfo=UTC)
    assert dates.of(4) == datetime(2031, 4, 1, 18, tzinfo=UTC)
    again = await tap(club, await club.do("/setup"), "Club night")
    assert [each.option for each in again.messages[0].prompt.fields] == ["name", "start"]


async def test_the_panel_offers_only_what_applies_and_can_still_change(club):
    await club.start(4, "rounds=3")
    first = await club.do("/settings")
    assert "Fixed now that play has begun: Format" in first.text and "Format" not in first.buttons
    second = await tap(club, first, "More settings")
    assert not {"Partners", "Third-place game"} & {*first.buttons, *second.buttons}
    assert "Late entry: closed" in (await tap(club, first, "Late entry", "closed", "Settings")).text
    await club.type(ORGANISER, await tap(club, first, "Name"), "Spring Open")
    assert (await club.tournament()).title == "Spring Open"
    await club.press("Ada", "Rounds", first, ok=False)
    await tap(club, first, "Turn autopilot on")
    assert "Turn autopilot off" in (await club.do("/settings")).buttons


async def test_a_player_types_their_city_and_an_organiser_the_clubs(club):
    await club.start(2)
    shown = await tap(club, await club.say("Ada", "/timezone"), "Type my city", who="Ada")
    shown = await club.type("Ada", shown, "Manchester")
    shown = await tap(club, shown, "Manchester, United Kingdom", who="Ada")
    assert "now London" in shown.text
    asked = await club.refused(ORGANISER, "/club timezone=Manchester")
    assert "America/New_York" in (await tap(club, asked, "Manchester, NH, United States")).text


async def test_finishing_with_rounds_left_asks_first(club):
    await club.start(4, "rounds=3")
    await club.play_round()
    asked = await club.refused(ORGANISER, "/finish")
    assert "still has 2 rounds to play" in asked.text
    await tap(club, asked, "Yes, finish now")
    assert (await club.state()).final


@pytest.mark.parametrize(
    "start",
    [
        "Tuesday evenings at 7",
        "tomorrow 7",
        "kedden este 7",
        "keddenként 19:00",
        "her salı akşam 7",
    ],
)
async def test_the_start_may_be_said_as_to_a_friend(club, start):
    shown = await tap(club, await club.do("/setup"), "Weekly championship")
    shown = await club.type(ORGANISER, shown, "League", "Europe/Budapest", start)
    shown = await tap(club, shown, "60 min + 30 s a move", "7 rounds")
    assert "Tue 11 Mar 2031, 19:00" in shown.text
