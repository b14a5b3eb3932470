"""Teams, line-ups and match results, as organisers and captains type them."""

import json

import pytest

from engine.decisions.consistency import check
from tests.club import ORGANISER, bare, private_chat

HERONS = ("Ada King", "Ben Ito", "Cleo Park", "Dev Rao", "Ece Kaya")
LIONS = "Feri Nagy 2000, Gus Hall 1800, Hana Lee 1500, Ivo Petrov"
CAPTAIN = HERONS[0]


@pytest.fixture
async def match(club):
    """The Herons have accounts and a reserve, and White on boards 1 and 3."""
    await club.do("/new Derby team-round-robin boards=4")
    for name in HERONS:
        await club.say(name, "/register")
    await club.do(f"/team Herons {', '.join(HERONS)}")
    await club.do(f"/team Red Lions {LIONS}")
    return club


async def lists(club):
    """By team, the first names in its list, with a star on the captain."""
    tournament = await club.tournament()
    check(tournament.state)
    return {
        tournament.team_name(number): " ".join(
            tournament.name(each).split()[0] + "*" * (each == team.captain) for each in team.players
        )
        for number, team in tournament.state.teams.items()
        if not team.withdrawn
    }


async def test_teams_are_changed_in_plain_words(match):
    for line, team, after in [
        ("Herons captain is Ben", "Herons", "Ada Ben* Cleo Dev Ece"),
        ("herons Cleo captain", "Herons", "Ada Ben Cleo* Dev Ece"),
        ("make Ada captain of herons", "Herons", "Ada* Ben Cleo Dev Ece"),
        ("add Jo 1200 to lions", "Red Lions", "Feri* Gus Hana Ivo Jo"),
        ("lions Kai", "Red Lions", "Feri* Gus Hana Ivo Jo Kai"),
        ("remove Jo from Red Lions", "Red Lions", "Feri* Gus Hana Ivo Kai"),
        ("move Kai to Herons", "Herons", "Ada* Ben Cleo Dev Ece Kai"),
        ("heron add Jo", "Herons", "Ada* Ben Cleo Dev Ece Kai Jo"),
        ("rename lions to Owls", "Owls", "Feri* Gus Hana Ivo"),
        ("Wrens: Lale 1500, Mia (c) 1400 and Noor", "Wrens", "Lale Mia* Noor"),
        ("Rooks Rosa and Sami 1500", "Rooks", "Rosa* Sami"),
        ("Old Mill 1. Omar 1500 2. Pia 3. Quin (captain)", "Old Mill", "Omar Pia Quin*"),
    ]:
        await match.do(f"/team {line}")
        assert (await lists(match))[team] == after, line
    await match.do("/team delete wrens")
    assert [*await lists(match)] == ["Herons", "Owls", "Rooks", "Old Mill"]


async def test_a_tap_on_join_claims_an_entry_and_says_where_it_plays(match):
    await match.do("/add Jo Marsh")
    for name, team in ("Gus Hall", "Red Lions"), ("Jo Marsh", "Herons"):
        asked = await match.attempt(name, match.posts().buttons["Join Herons"], pressed=True)
        shown = await match.press(name, f"I am {name}", asked)
        assert f"You play for {team}" in shown.text and "no effect" not in shown.text


async def test_a_line_up_is_typed_as_a_list_or_as_a_change(match):
    for line, playing in [
        ("ece for dev", "Ada Ben Cleo Ece"),
        ("without ben", "Ada Cleo Dev Ece"),
        ("Ben in, Cleo out", "Ada Ben Dev Ece"),
        ("Ada helyett Cleo", "Ben Cleo Dev Ece"),
        ("Ada plays", "Ada Ben Cleo Dev"),
        ("no Ben and Dev", "Ada Cleo Ece"),
        ("1. Ada 2. Ben 3. Dev 4. Ece", "Ada Ben Dev Ece"),
        ("ada king cleo park rao ece kaya", "Ada Cleo Dev Ece"),
        ("Ada 1900, Ben (1500), Cloe and Dev", "Ada Ben Cleo Dev"),
    ]:
        panel = await match.say(CAPTAIN, f"/lineup {line}")
        ticked = [label.split()[1] for label in panel.buttons if label.startswith("✓")]
        assert " ".join(ticked) == playing, line
    assert "Against Red Lions, with White" in panel.text
    assert "who “Eva” is" in (await match.refused(CAPTAIN, "/lineup Eva for Ben")).text
    assert "not in Herons" in (await match.refused(CAPTAIN, "/lineup Gus Hall for Ben")).text
    assert "4. empty" in (await match.do("/lineup lions Feri, Gus, Ivo")).text

    await match.do("/pair")
    await match.do("/lineup Herons Ece for Dev round=1")
    assert "4. Ece Kaya has no opponent" in match.posts().text


async def test_a_captain_reports_by_name_or_from_the_teams_side(match):
    await match.do("/pair")
    await match.say(CAPTAIN, "/result we won on board 2")
    await match.say(CAPTAIN, "/result Cleo lost, Dev beat Ivo")
    assert await match.results() == {1: None, 2: "0-1", 3: "0-1", 4: "0-1"}
    assert "cannot read" in (await match.refused("Ben Ito", "/result 1 1 1 1")).text
    asked = await match.refused(CAPTAIN, "/result we won 2.5-1.5")
    await match.press(CAPTAIN, "1: ½-½", asked)
    assert "Herons – Red Lions · 2½-1½" in match.posts().text


@pytest.mark.parametrize(
    ("who", "line"),
    [
        (CAPTAIN, "1 0 ½ 1"),
        (CAPTAIN, "win, loss, draw, win"),
        (ORGANISER, "Red Lions 0 1 0,5 0"),
        (ORGANISER, "1 1, 2 1, 3 =, 4 0"),
    ],
)
async def test_a_match_card_is_one_message(match, who, line):
    await match.do("/pair")
    await match.say(who, f"/result {line}")
    assert await match.results() == {1: "1-0", 2: "1-0", 3: "1/2-1/2", 4: "0-1"}


@pytest.mark.parametrize(
    ("side", "score"), [("The team's side", "2½-½"), ("White's side", "1½-1½")]
)
async def test_scores_without_boards_are_asked_about(match, side, score):
    await match.say(CAPTAIN, "/lineup Ada, Ben, Cleo")
    await match.do("/team Red Lions remove Ivo")
    await match.do("/pair")
    asked = await match.refused(CAPTAIN, "/result 1-0 1-0 1/2-1/2")
    assert f"Herons – Red Lions · {score}" in (await match.press(CAPTAIN, side, asked)).text


async def test_a_captain_need_not_play(club):
    await club.do("/new League team-round-robin boards=3 cycles=2")
    await club.do("/team Herons Ada, Ben")
    await club.do("/team Owls Cleo, Dev, Ece")
    shown = (await club.do("/team Herons captain Zed")).text
    assert "Captain, not playing: Zed" in shown and "needs 1 more" in shown
    # Clea is nearly the name of a player, but of the other team.
    await club.do("/team Herons captain Clea")
    assert "Did you mean" in (await club.refused(ORGANISER, "/team Herons captain Benn")).text
    await club.do("/team Herons Feri")
    assert (await lists(club))["Herons"] == "Ada Ben Feri Clea*"

    await club.say("Coach", "/register")
    await club.do("/team Owls captain Coach")
    await club.do("/pause Coach")
    assert "Captain, not playing: Coach" in (await club.do("/team Owls")).text
    await club.say("Coach", "/lineup without Dev", chat=private_chat("Coach"))
    await club.do("/pair")
    assert await club.boards() == {1: ("Ada", "Cleo"), 2: ("Ece", "Ben")}
    assert "do not play" in (await club.say("Coach", "/me")).text
    await club.say("Coach", "/result won 1")
    await club.say("Coach", "/result Owls 1 1")
    assert "Herons – Owls · 1-2" in club.posts().text

    await club.do("/finish")
    await club.do("/new Next from=League")
    assert "Captain, not playing: Clea" in (await club.do("/team Herons")).text


async def test_team_commands_pass_over_the_clubs_other_tournaments(match):
    await match.do("/new Weekly")
    for name in HERONS[:2]:
        await match.say(name, "/register tournament=Weekly")
    await match.do("/pair tournament=Weekly")
    assert "Herons · line-up" in (await match.say(CAPTAIN, "/lineup")).text
    assert "5. Jo" in (await match.do("/team Red Lions add Jo")).text


async def test_a_league_shows_its_coming_matches(match):
    await match.do("/team Owls Jo, Kai")
    await match.do("/set first_round rating")
    await match.do("/pair")
    fixtures = (await match.say("Ben Ito", "/pairings 2")).text
    await match.play_round()
    await match.do("/pair")
    [line] = [each for each in fixtures.partition("Round 3")[0].splitlines() if " – " in each]
    assert line in bare((await match.do("/pairings")).text)
    assert "no round 4" in (await match.refused("Ben Ito", "/pairings 4")).text


async def test_a_file_does_not_give_a_coming_line_up_away(match):
    await match.say(CAPTAIN, "/lineup without Ben")
    for is_secret in True, False:
        shown = await match.do("/export json")
        herons = json.loads(shown.files[0].content)["tournament"]["teams"]["1"]
        assert ("line_ups" not in herons) is is_secret is ("are secret" in shown.text)
        await match.attempt(ORGANISER, "/pair")
