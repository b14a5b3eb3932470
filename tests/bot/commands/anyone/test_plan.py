"""/rounds, from the question to the tournament."""

import pytest

from tests.both_platforms import BothPlatforms
from tests.club import private_chat


async def test_a_bare_command_is_three_taps(club):
    shown = await club.say("Ada", "/rounds")
    for question, label in ("How many", "20"), ("How long", "A day"), ("How fast", "15+10"):
        assert question in shown.text
        shown = await club.press("Ada", label, shown)
    assert shown.text.startswith("20 players · G/15 +10 · 10:00–18:00 (assumed)\nIt fits")
    [picture] = (await club.press("Ada", "Timeline", shown)).files
    assert picture.content.startswith(b"\x89PNG")
    assert not [label for label in shown.buttons if label.startswith("Open")]


async def test_two_readings_of_a_number_are_offered_as_buttons(club):
    shown = await club.do("/rounds 24 30 weekend 25+10")
    assert "Which is the number of players?" in shown.text
    assert "30 players" in (await club.press("Olga", "30", shown)).text


async def test_plain_words_in_a_private_chat_reach_the_planner(club):
    asked = "how many rounds fit a weekend with 30 players at 60+30?"
    assert "30 players · G/60 +30" in (await club.say("Ada", asked, chat=private_chat("Ada"))).text


async def test_a_weekend_that_does_not_fit_opens_as_a_real_tournament_twice(club):
    await club.do("/club timezone=Europe/Budapest")
    shown = await club.do("/rounds 40 90+30 weekend")
    assert next(iter(shown.buttons)) == "Open: 5 rounds from Friday"
    shown = await club.press("Olga", "5 rounds, faster start", shown)
    await club.press("Ada", "Open a 5-round tournament", shown, ok=False)
    for name in "Weekend Open, March 2031", "Weekend Open, March 2031 (2)":
        dates = await club.press("Olga", "Open a 5-round tournament", shown)
        await club.press("Olga", name, await club.press("Olga", "Sat 22 Mar", dates))
        assert (await club.tournament()).title == name
    state = await club.state()
    assert [state.settings.time_of(n) for n in (2, 3)] == ["G/45 d5", "G/90 +30"]
    assert [f"{state.dates.of(n):%d %H:%M}" for n in (1, 4)] == ["22 09:00", "23 09:00"]


@pytest.mark.parametrize(
    ("question", "way", "days"),
    [
        ("30 players 3 weeks 6 rounds 15+10", None, "01 01 08 08 15 15"),
        (
            "30 ppl 3 weeks 6 rounds 40+10 7-9:45pm",
            "6 rounds, ending later",
            "01 01 08 08 15 15",
        ),
        ("30 players fortnightly tuesdays 6 weeks 6 rounds 15+10", None, "01 01 15 15 29 29"),
        ("20 players twice a week for 3 weeks 6 rounds 60+30", None, "01 03 08 10 15 17"),
        ("20 players tue and thu fortnightly 6 weeks 5 rounds 60+30", None, "01 03 15 17 29"),
    ],
)
async def test_the_evenings_of_a_plan_over_weeks_are_weeks_apart(club, question, way, days):
    shown = await club.do(f"/rounds {question}")
    if way:
        shown = await club.press("Olga", way, shown)
    shown = await club.press("Olga", next(iter(shown.buttons)), shown)
    await club.type("Olga", await club.type("Olga", shown, "1 April"), "Spring Cup")
    state = await club.state()
    dates = (state.dates.of(n) for n in range(1, state.settings.rounds + 1))
    assert " ".join(f"{each:%d}" for each in dates) == days


async def test_a_plan_over_weeks_numbers_them_on_both_platforms(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        for organiser in club.olga, club.omar:
            shown = await organiser.say("/rounds 15 pairs twice a week for 4 weeks 7-10pm 60+30")
            assert "15 teams" in shown.text
            assert "4 weeks, Tue + Thu 19:00–22:00 (assumed)" in shown.text
            assert "Week 2, Thursday" in shown.text


async def test_a_name_and_a_date_can_be_typed(club):
    shown = await club.do("/rounds 8 players round robin 15+10 sat 10-6")
    shown = await club.press("Olga", "Open a 7-round tournament", shown)
    assert "/club timezone" in shown.text
    shown = await club.type("Olga", shown, "6 April")
    assert "starts on a Saturday" in shown.text
    await club.type("Olga", await club.type("Olga", shown, "5 April"), "Spring Cup")
    tournament = await club.tournament()
    assert (tournament.title, tournament.state.settings.format) == ("Spring Cup", "round-robin")
    assert f"{tournament.state.dates.of(1):%m-%d %H:%M}" == "04-05 10:00"


async def test_a_plan_is_opened_on_both_platforms(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        for organiser, control in (club.olga, "25+10"), (club.omar, "15+10"):
            shown = await organiser.say(f"/rounds forty kids, {control}, sat 10-6 and sun 10-4")
            assert "It fits: a Swiss of 7 rounds" in shown.text
            await organiser.press("Open a 7-round tournament")
            shown = await organiser.press("Sat 22 Mar")
            assert "What is it called?" in shown.text
            name = "Junior Open, March 2031" if organiser is club.olga else "Rapid, March 2031"
            assert f"{name} is open" in (await organiser.press(name)).text


async def test_open_keeps_the_sections_and_online_play(club):
    shown = await club.do('/rounds 2 sections of 20, online, 8 rounds of 5+3 name="Cup"')
    assert "Its sections are A, B." in shown.text
    for number, title in (2, "Cup · A"), (3, "Cup · B"):
        section = await club.tournament(number)
        settings = section.state.settings
        assert (section.title, settings.online, settings.rounds) == (title, True, 8)
    await club.do('/set sections="Open, U1600"')
    assert "U1600" in (await club.do("/add Ada 1500")).text


async def test_another_event_can_be_planned_while_one_is_running(club):
    await club.start(4, "time=90+30")
    shown = await club.press("Olga", "Plan another event", await club.do("/rounds"))
    for label in "20", "A day", "15+10":
        shown = await club.press("Olga", label, shown)
    assert shown.text.startswith("20 players · G/15 +10")
    assert "Open an 8-round tournament" in (await club.do("/rounds 20 players 8 rounds")).buttons


async def test_a_plan_for_teams_opens_a_team_event(club):
    shown = await club.do("/rounds 20 teams of 6, 15+10, sat 10-6")
    for label in "Open a 5-round tournament", "Sat 22 Mar":
        shown = await club.press("Olga", label, shown)
    await club.type("Olga", shown, "Team Cup")
    state = await club.state()
    assert (state.settings.format, state.settings.boards) == ("team-swiss", 6)
    assert f"{state.dates.of(1):%d %H:%M}" == "22 10:00"
