"""Commands as they are typed on a phone: no option names, and words that say nothing."""

from datetime import timedelta

import pytest

from adapters.console import ConsoleAdapter
from engine.tournament.state import Status
from tests.club import ORGANISER, private_chat


async def entries(club):
    tournament = await club.tournament()
    return {tournament.name(n): each.rating for n, each in tournament.state.players.items()}


async def test_what_follows_register_is_not_always_a_name(club):
    await club.open(0)
    for who, line in [
        ("Ada", "me please"),
        ("Ben", "elo 1500"),
        ("Cleo", "my name is Cleo Park"),
        ("Dev", "Dev Rao (1400 fide)"),
        ("Ece", "unrated"),
        ("Feri", "Arpad Elo 2200"),
        ("Gus", '"Me"'),
    ]:
        await club.say(who, f"/register {line}")
    assert await entries(club) == {
        **dict.fromkeys(("Ada", "Cleo Park", "Ece", "Me")),
        **{"Ben": 1500, "Dev Rao": 1400, "Arpad Elo": 2200},
    }


@pytest.mark.parametrize("text", ["join 2105", "Sign me up, my rating is 2105"])
async def test_a_member_joins_in_private_with_a_rating(club, text):
    await club.start(2)
    await club.play_round()
    await club.do("/finish")
    await club.do("/new Blitz")
    await club.say("Ada", text, chat=private_chat("Ada"))
    assert await entries(club) == {"Ada": 2105}


async def test_several_names_need_no_commas(club):
    await club.open(0)
    await club.do("/add Ada King and Ben")
    await club.do("/add Ece, Feri and Gus")
    await club.do("/player Gus 1200")
    await club.do("/add Cleo 1500 Dev Rao 1400")
    assert await entries(club) == {
        **dict.fromkeys(("Ada King", "Ben", "Ece", "Feri")),
        **{"Gus": 1200, "Cleo": 1500, "Dev Rao": 1400},
    }


@pytest.mark.parametrize(
    ("line", "title", "rounds", "time"),
    [
        ("Spring, 5 rds, 15+10", "Spring", 5, "G/15 +10"),
        ("tournament Spring swiss 15 min", "Spring", None, "G/15"),
        ("Escape from Alcatraz", "Escape from Alcatraz", None, None),
        ("Week 5", "Week 5", None, None),
        ('"Blitz 5 min"', "Blitz 5 min", None, None),
    ],
)
async def test_the_rules_are_taken_off_a_title(club, line, title, rounds, time):
    await club.do(f"/new {line}")
    opened = await club.tournament()
    assert (opened.title, opened.state.settings.rounds, opened.state.settings.time) == (
        (title, rounds, time)
    )


@pytest.mark.parametrize("source", ["from last", "like test open"])
async def test_a_new_tournament_follows_an_earlier_one(club, source):
    await club.open(2)
    await club.do(f"/new Spring {source}")
    assert (await club.tournament()).title == "Spring"
    assert [*await entries(club)] == ["Ada", "Ben"]


async def test_the_console_takes_names_as_they_stand(club):
    console = ConsoleAdapter(club.app, club.app.flush, "en")
    await console.enter("new Winter")
    _, text = await console.enter("new Spring from last")
    assert "/new name=Spring from=#1" in text
    assert (await club.tournament()).title == "Spring from last"
    await console.enter("add Tom and Jerry tournament=#2")
    await console.enter("Ada: /register me tournament=#2")
    assert [*await entries(club)] == ["Tom and Jerry", "me"]


async def test_me_is_the_caller_and_not_the_start_of_a_name(club):
    await club.open(2)
    await club.do("/add Mehmet")
    await club.say(ORGANISER, "/register")
    await club.do("/withdraw me")
    await club.say("Ada", "/pause sorry im ill")
    await club.do("/pause Ben please")
    statuses = [each.status for each in (await club.state()).players.values()]
    assert statuses == [Status.PAUSED, Status.PAUSED, Status.ACTIVE, Status.WITHDRAWN]
    assert "your name" in (await club.refused("Ada", "/forget my data")).text


async def test_a_condition_that_is_not_understood_changes_nothing_until_a_tap(club):
    await club.open(2)
    asked = await club.refused("Ada", "/pause 2 weeks")
    await club.press("Ada", "/pause for me", asked)
    assert (await club.state()).players[1].status is Status.PAUSED


async def test_a_round_is_named_in_many_ways(club):
    await club.start(8, "rounds=5")
    await club.do("/schedule every friday 19:00")
    for who, line, number in [
        ("Ada", "next round", 2),
        ("Ben", "r3", 3),
        ("Feri", "next week", 3),
        ("Cleo", "4th round please", 4),
        ("Dev", "for the last round", 5),
        (ORGANISER, "Ece next round", 2),
    ]:
        assert f"bye in round {number}" in (await club.say(who, f"/bye {line}")).text, line
    await club.play_round()
    await club.do("/pair next round")
    for line in "pairings r1", "pairings 1st round", "why r1 Ben", "why am i black round 1":
        assert "Round 1" in (await club.say("Ada", f"/{line}")).text, line
    assert "After round 1" in (await club.do("/standings after rd 1")).text
    assert "Round 2 was paired" in (await club.do("/undo last")).text


@pytest.mark.parametrize(
    ("line", "first", "days"),
    [
        ("every tuesday 19:00", "03-11 19:00", 7),
        ("Tuesdays at 7pm", "03-11 19:00", 7),
        ("every other thu 7pm", "03-13 19:00", 14),
        ("weekly from 18 march 19:00", "03-18 19:00", 7),
        ("every tuesday 19:00 starting 18 march", "03-18 19:00", 7),
        ("every 2 weeks tue 19:00 autopilot on", "03-11 19:00", 14),
        ("tue 10:00 every 23 hours 60 min", "03-11 10:00", 1),
        ("minden kedd 19:00", "03-11 19:00", 7),
        ("her salı 19:00", "03-11 19:00", 7),
        ("the 9th at 7pm every day", "04-09 19:00", 1),
    ],
)
async def test_dates_that_repeat(club, line, first, days):
    await club.open(0, "rounds=3")
    await club.do(f"/schedule {line}")
    dates = (await club.state()).dates
    assert (f"{dates.of(1):%m-%d %H:%M}", dates.every) == (first, timedelta(days=days))


async def test_the_calendar_is_changed_in_words(club):
    await club.open(0, "rounds=3 time=15+10")
    assert "Sat 15 Mar 2031, 10:00" in (await club.do("/schedule sat 10-6")).text
    assert "Round 3: Sun 16 Mar" in (await club.do("/schedule move round 3 to sunday 9am")).text
    await club.do("/schedule clear")
    assert not (await club.state()).dates


async def test_a_game_is_offered_for_a_day_of_the_month(club):
    await club.start(2)
    for line in "the 14th at 7pm", "fri 14th at 7", "14-én 19:00":
        await club.say("Ada", "/when tomorrow 7pm")
        assert "Fri 14 Mar 19:00" in (await club.say("Ada", f"/when {line}")).text, line


async def test_an_option_needs_no_equals_sign(club):
    await club.open(2)
    for line, phrase in [
        ("settings time 10+5 rounds 7", "7 rounds · G/10 +5"),
        ("settings 5 rounds 3+2", "5 rounds · G/3 +2"),
        ("set 6 rounds", "6 rounds"),
        ("player Ada club Leeds West born 2015", "Leeds West"),
        ("player Ben rename Ben Ito", "now called Ben Ito"),
        ("members Ada rating 1900", "1900"),
        ("club make Ada organiser", "Ada and Olga"),
        ("club Europe/London", "Europe/London"),
        ("me timezone New York", "New York"),
        ("me notifications off", "no private messages"),
        ("help how do I report results", "Report a result"),
        ("me Hungarian", "magyarul"),
    ]:
        assert phrase in (await club.do(f"/{line}")).text, line
    assert "cannot make sense" in (await club.refused("Ben", "/me Ada")).text


async def test_a_file_is_asked_for_in_words(club):
    await club.start(2)
    await club.play_round()
    [file] = (await club.do("/export standings round 1 as excel")).files
    assert file.name.endswith(".csv")


async def test_a_lichess_name_is_no_code(online_club):
    await online_club.open(2)
    assert "BenPlays" in (await online_club.say("Ben", "/link https://lichess.org/@/BenPlays")).text
    assert "Ada is AdaPlays" in (await online_club.say("Ada", "/link lichess AdaPlays")).text


async def test_a_fortnightly_plan_is_opened_with_fortnightly_dates(club):
    await club.do("/rounds fortnightly, 12 players, 60+30 name=League date=2031-03-18")
    assert (await club.state()).dates.every == timedelta(weeks=2)


async def test_a_word_of_the_command_is_no_name_of_a_team(club):
    await club.open(2, "team-round-robin boards=2")
    await club.do("/team list")
    await club.do("/team new Owls: Ada, Ben")
    tournament = await club.tournament()
    assert [tournament.team_name(each) for each in tournament.state.teams] == ["Owls"]
    assert "Ben" in (await club.say("Ada", "/lineup show")).text


@pytest.mark.parametrize(
    ("words", "while_playing", "afterwards"),
    [
        ("last round", 2, 3),
        ("Last round", 2, 3),
        ("for the last round please", 2, 3),
        ("last week", 2, 3),
        ("previous", 2, 2),
        ("előző forduló", 2, 2),
        ("önceki tur", 2, 2),
    ],
)
async def test_a_round_is_named_without_its_number(club, words, while_playing, afterwards):
    await club.start(8, "rounds=5")
    for _ in range(2):
        await club.play_round()
        await club.do("/pair")
    for number in while_playing, afterwards:
        for command in "/pairings", "/standings", "/standings U2000":
            by_number = await club.say("Ada", f"{command} {number}")
            assert (await club.say("Ada", f"{command} {words}")).text == by_number.text
        if (await club.state()).open_games():
            await club.play_round()


async def test_a_players_last_round_is_one_that_was_played(club):
    await club.start(8, "rounds=5")
    await club.play_round()
    await club.do("/pair")
    first = await club.do("/pairings Ada 1")
    assert (await club.do("/pairings Ada last round")).text == first.text
    third = await club.refused(ORGANISER, "/pairings 3")
    assert (await club.refused(ORGANISER, "/pairings next round")).text == third.text


async def test_a_player_called_son_is_no_round(club):
    await club.open(3)
    await club.do("/add Son")
    await club.do("/pair")
    assert (await club.do("/pairings Son")).text == (await club.do('/pairings "son"')).text
    assert (await club.do("/pairings Son")).text != (await club.do("/pairings")).text


@pytest.mark.parametrize(
    ("words", "date"),
    [("2 to friday", "friday"), ("board 2 until 18 March", "18 March"), ("2 Friday", "Friday")],
)
async def test_a_game_is_postponed_and_the_date_named_as_not_saved(club, words, date):
    await club.start(6)
    assert f"“{date}” is not saved" in (await club.do(f"/postpone {words}")).text
    assert [game.board for game in (await club.state()).games() if game.postponed] == [2]


async def test_the_history_of_a_player_leads_to_the_profile(club):
    await club.start(4)
    await club.play_round()
    for label, line in ("Games of Ada", "/profile Ada"), ("The whole history", "/history"):
        asked = await club.refused("Ben", "/history of ada")
        assert (await club.press("Ben", label, asked)).text == (await club.say("Ben", line)).text


async def test_an_unknown_setting_leads_to_the_panel(club):
    await club.open(4)
    asked = await club.refused(ORGANISER, "/set zzz 3")
    assert len(asked.text) < 100
    panel = await club.press(ORGANISER, "Settings", asked)
    assert panel.text == (await club.do("/settings")).text


@pytest.mark.parametrize("words", ["tuesdays and thursdays", "every mon and wed 19:00"])
async def test_two_days_a_week_are_refused_with_a_way_that_works(club, words):
    await club.open(4, "rounds=3")
    assert "one day a week" in (await club.refused(ORGANISER, f"/schedule {words}")).text
    await club.do("/schedule tuesdays 19:00")
    thursday = (await club.state()).dates.of(1) + timedelta(days=2)
    await club.do(f"/schedule round 2 {thursday:%d %B}")
    dates = (await club.state()).dates
    assert dates.of(2) - dates.of(1) == timedelta(days=2)
