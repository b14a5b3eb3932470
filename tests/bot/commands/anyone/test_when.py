"""Arranging a game. The clock starts on Monday 10 March 2031, at 12:00 UTC."""

import pytest

from bot.chat.platform import Obstacle, Unreachable
from tests.club import ORGANISER, Shown, bare, private_chat

WEEKLY = "/schedule start=now every=week autopilot=yes"


async def weekly(club, players=4, more=""):
    await club.open(players, "rounds=3")
    await club.do(f"{WEEKLY} {more}")
    await club.wait(minutes=1)
    return dict(sorted((await club.boards()).items()))


async def tap(club, who, shown, *labels):
    for label in labels:
        shown = await club.press(who, label, shown, chat=private_chat(who))
    return shown


def last(club, who):
    return club.posts(who, -1)


async def test_a_time_is_agreed_by_taps_in_two_zones_and_both_are_reminded_and_chased(club):
    boards = await weekly(club)
    white, black = boards[1]
    posts = len(club.posts().messages)
    days = await club.press(white, "Suggest a time")
    assert "Tue 18 Mar" not in days.buttons
    await tap(
        club, white, days, "Fri 14 Mar", "19:00", "Add another time", "Sat 15 Mar", "10:00", "Send"
    )
    assert f"{white} offers to play" in last(club, black).text
    card = await tap(
        club,
        black,
        last(club, black),
        "My time zone",
        "Europe",
        "Istanbul 15:01",
        "Back to my game",
    )
    await club.restart()
    await tap(club, black, card, "Agree: Fri 14 Mar 22:00")
    assert "Agreed time: Fri 14 Mar 19:00" in last(club, white).text
    assert f"{white} – {black} · Fri 14 Mar 19:00" in bare(club.posts().text)
    assert "Agreed time: Fri 14 Mar 22:00" in (await club.say(black, "/me")).text
    own_file = (await tap(club, white, last(club, white), "Add to my calendar")).files[0]
    for calendar in own_file, (await club.do("/export ics")).files[0]:
        assert b"DTSTART:20310314T190000Z" in calendar.content
    await club.wait(days=2)
    assert len(club.posts().messages) == posts
    assert "still to come" in (await club.press(white, "Opponent didn't show", ok=False)).text

    await club.wait(days=1, hours=13)
    nudge = club.posts(since=posts)
    assert sorted(nudge.pings) == sorted(boards[2])
    assert "no agreed time" in nudge.text
    await club.wait(hours=17)
    assert "starts soon: Fri 14 Mar 22:00" in last(club, black).text
    assert "starts soon: Fri 14 Mar 19:00" in last(club, white).text
    await club.wait(hours=4, minutes=10)
    assert "How did it end?" in last(club, white).text
    await tap(club, white, last(club, white), "I won")
    assert (await club.results())[1] == "1-0"
    assert len(club.posts(since=posts).messages) == 1


async def test_times_in_plain_words_are_offered_countered_agreed_and_undone(club):
    white, black = (await weekly(club))[1]

    async def write(who, text):
        return await club.attempt(who, text, chat=private_chat(who))

    assert "Budapest" in (await write(black, "I'm in Budapest")).text
    await club.say(white, "/when tue 19:00 or wed 20:00")
    assert "Agree: Wed 12 Mar 21:00" in last(club, black).buttons
    stale = last(club, black)
    assert "Suggest other times" in (await write(black, "I can't do tuesday")).buttons
    assert "after the deadline" in (await write(black, "25 March 19:00")).text
    assert "19:00" in (await write(black, "thursday")).buttons
    await write(black, "how about thursday at 7?")
    await club.press(black, "Agree: Wed 12 Mar 21:00", stale, ok=False)
    assert "Agreed" in (await write(white, "ok")).text
    assert "Thu 13 Mar 18:00" in club.posts().text
    await club.say(white, "/undo")
    assert "taken back" in last(club, black).text
    assert "Thu 13 Mar" not in club.posts().text
    await club.wait(days=3, hours=5, minutes=30)
    assert "starts soon" not in club.posts(black).text


async def test_the_opponent_or_an_organiser_grants_a_request_to_postpone(club):
    (a, b), (c, d) = (await weekly(club)).values()
    await club.say(a, "can we postpone?", chat=private_chat(a))
    await club.press(a, "Agree to postpone", last(club, b), ok=False)
    await club.press(c, "Agree to postpone", last(club, b), ok=False)
    await tap(club, b, last(club, b), "Agree to postpone")
    assert f"postponed, as {a} asked" in last(club, a).text
    await club.say(c, "/postpone")
    await club.say(d, "no", chat=private_chat(d))
    assert "refused" in last(club, c).text
    assert [game.postponed for game in (await club.state()).games()] == [True, False]
    await club.say(c, "/postpone")
    await tap(club, ORGANISER, last(club, ORGANISER), "Agree to postpone")
    assert all(game.postponed for game in (await club.state()).games())
    assert f"{c} asked {d} to postpone" in (await club.do("/history")).text


async def test_at_the_deadline_only_the_one_who_never_answered_forfeits(club):
    (a, b), (c, d), (e, _), _ = (await weekly(club, 8, "overdue=at-fault")).values()
    await club.say(b, "/when fri 19:00")
    await club.say(c, "/when fri 19:00")
    await club.say(d, "/when sat 19:00")
    await club.wait(days=6, hours=20)
    await club.say(e, "/when 10:00")
    await club.wait(hours=3)
    assert await club.results(1) == {1: "-+", 2: None, 3: None, 4: None}
    assert f"{b} offered times; {a} never answered" in club.posts().text
    assert "neither offered a time" in (await club.do("/when")).text


async def test_the_forfeit_rule_spares_the_one_who_offered_times(club):
    (a, _), _ = (await weekly(club, 4, "overdue=forfeit")).values()
    await club.say(a, "/when fri 19:00")
    await club.wait(days=6, hours=23)
    assert await club.results(1) == {1: "+-", 2: "--"}


async def test_pairings_can_be_published_days_before_the_round(club):
    await club.open(4, "rounds=2")
    shown = await club.do('/schedule start="fri 19:00" every=week autopilot=yes publish="2 days"')
    assert "Publishes the pairings 2 days before" in shown.text
    for wait, rounds in (({"days": 2, "hours": 6}, 0), ({"hours": 1}, 1), ({"days": 7}, 2)):
        await club.wait(**wait)
        assert (await club.state()).round_number == rounds


async def test_a_one_day_event_has_nothing_to_arrange(club):
    await club.open(4, "rounds=3")
    await club.do("/schedule start=now every=1h autopilot=yes")
    await club.wait(minutes=1)
    assert list(club.posts(since=-1).buttons) == ["I won", "Draw", "I lost", "Standings"]
    assert "played together" in (await club.refused("Ada", "/when 19:00")).text


async def test_an_agreement_survives_export_and_import(club):
    white, black = (await club.start(4))[1]
    assert "New York" in (await club.say(white, "/me timezone=new york")).text
    await club.say(white, "/when tue 15:00")
    await club.say(black, "/when tue 19:00")
    before = (await club.state()).arrangements
    [file] = (await club.do("/export json")).files
    await club.do("/import", file=(file.name, file.content))
    assert (await club.tournament(2)).state.arrangements == before
    assert [str(each.agreed) for each in before.values()] == ["2031-03-11 19:00:00+00:00"]


async def test_the_agreed_time_is_not_offered_again(club):
    white, black = (await weekly(club))[1]
    await club.say(white, "/when thu 20:00")
    await club.say(black, "/when thu 20:00")
    assert "already" in (await club.refused(black, "/when thu 20:00")).text


async def test_a_weekly_result_is_told_privately_unless_that_is_declined_or_fails(club):
    boards = await weekly(club, players=6)
    (_, reached), (_, declining), (_, closed) = boards.values()
    await club.say(declining, "/me messages=no")
    await club.restart()
    club.platform.faults[closed] = Unreachable(Obstacle.REMOVED)
    posts = len(club.posts().messages)

    await club.press(boards[1][0], "I won")
    await club.wait(minutes=10)
    assert "has reported your game" in last(club, reached).text
    assert len(club.posts().messages) == posts

    for board in 2, 3:
        await club.press(boards[board][0], "I won")
    await club.wait(minutes=10)
    [digest] = (each for each in club.posts(since=posts).messages if "count already" in each.text)
    assert sorted(Shown([digest]).pings) == sorted([declining, closed])
    assert not club.posts(declining).messages


async def test_an_offer_goes_to_the_group_for_one_who_wants_no_private_messages(club):
    white, black = (await weekly(club))[1]
    await club.say(black, "/me messages=no")
    await club.say(white, "/when thu 20:00")
    assert not club.posts(black).messages
    assert club.posts(since=-1).pings == [black]


@pytest.mark.parametrize(
    ("settings", "typed_in", "round_lasts", "invited"),
    [
        ("", 0, {"days": 7}, [True, True]),
        ("", 0, {"minutes": 50}, [True, False]),
        ("time=5+3", 0, {"minutes": 20}, [False, False]),
        ("", 12, {"hours": 1}, [False, False]),
    ],
)
async def test_rounds_without_dates_invite_times_unless_they_are_played_in_one_sitting(
    club, settings, typed_in, round_lasts, invited
):
    await club.open(4, f"rounds=3 {settings}")
    if typed_in:
        await club.do("/add " + ", ".join(f"Child {chr(65 + n)}" for n in range(typed_in)))
    seen = []
    for _ in range(2):
        await club.do("/pair")
        seen.append("Suggest a time" in club.posts(since=-1).buttons)
        await club.wait(**round_lasts)
        await club.play_round()
    assert seen == invited


@pytest.mark.parametrize("answer", ["the second one", "az utóbbi jó", "ikincisi olur"])
async def test_an_offer_is_chosen_by_its_place(club, answer):
    white, black = (await weekly(club))[1]
    await club.say(white, "/when wed 19:00 or thu 20:00")
    assert "Agreed:" not in (await club.say(black, "the third", chat=private_chat(black))).text
    agreed = await club.say(black, answer, chat=private_chat(black))
    assert f"Agreed: you play {white} on Thu 13 Mar 20:00" in agreed.text
