"""Team matches, leagues and Swisses, played through the commands."""

import csv
import io
import re

from engine.decisions.consistency import check
from tests.both_platforms import BothPlatforms
from tests.club import NAMES, ORGANISER, bare, private_chat
from tests.helpers.online_club import ONLINE

TEAMS = ("Herons", "Owls", "Swifts", "Wrens", "Rooks")


async def open_teams(club, settings, teams=2, size=3):
    """Herons are the first of NAMES, Owls the next, and so on down the ratings."""
    await club.open(teams * size, settings)
    for index, team in enumerate(TEAMS[:teams]):
        await club.do(f"/team {team} {', '.join(NAMES[index * size : (index + 1) * size])}")


async def exported(club, what):
    content = (await club.do(f"/export {what}")).files[0].content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


async def table(club):
    """By team, in order, its primary score and its first tie-break."""
    rows = await exported(club, "standings")
    return [(row["name"], *map(float, list(row.values())[3:5])) for row in rows]


async def test_a_match_against_a_club_without_accounts(club):
    await club.do('/new "Club match" team-round-robin')
    assert "two teams" in (await club.refused(ORGANISER, "/pair")).text
    await club.do("/team Herons Ada 1900, Ben 1700, Cleo 1600, Dev 1500, Ece 1200")
    await club.do("/team Red Lions: Feri 2000, Gus 1800, Hana 1500")
    await club.do("/pair")
    assert await club.boards() == {1: ("Ada", "Feri"), 2: ("Gus", "Ben"), 3: ("Cleo", "Hana")}
    assert "Herons – Red Lions · 1-1…" in (await club.do("/result 0-1 1")).text
    assert "left it empty" in (await club.refused(ORGANISER, "/result 1-0 4")).text
    await club.do("/result 0-1 2, ½ 3")
    assert "1. Won without an opponent" in (await club.do("/player Dev")).text

    post = bare(club.posts().messages[-1].text)
    assert "Herons – Red Lions · 2½-1½" in post
    assert "2. Gus – Ben · 0-1 (Herons)" in post
    assert "4. Dev has no opponent · won by Herons" in post
    assert await table(club) == [("Herons", 2, 2.5), ("Red Lions", 0, 1.5)]
    await club.do("/result 1-0 2")
    assert await table(club) == [("Red Lions", 2, 2.5), ("Herons", 0, 1.5)]
    await club.do("/undo")
    assert "Herons" in (await club.do("/finish")).text
    await club.restart()
    check(await club.state())
    assert "Ben" in (await club.do("/ratings")).text
    assert "Club match" in (await club.do("/profile Ben")).text
    assert "🏆 Herons" in (await club.do("/tournaments")).text
    page = (await club.do("/export html")).files[0].content.decode()
    assert "Board prizes" in page and "2½-1½" in page

    await club.do("/new Return from=Club match")
    assert "5. Ece (1200)" in (await club.do("/team Herons")).text


async def test_a_line_up_is_the_captains_and_stays_secret(club):
    await open_teams(club, "team-round-robin boards=2 cycles=2", size=4)
    panel = await club.press("Ada", "Line-up, round 1")
    panel = await club.press("Ada", "Cleo", panel)
    assert panel.reply.private and "2. Cleo" in panel.text
    assert "Only the captain, Ada" in (await club.refused("Ben", "/lineup Ada, Ben")).text
    assert "order is fixed" in (await club.refused("Ada", "/lineup Cleo, Ada sure=yes")).text
    assert "not in Herons" in (await club.refused("Ada", "/lineup Ada, Feri")).text
    assert "listed twice" in (await club.refused("Ada", "/lineup Ada, Ada")).text
    assert "2 boards" in (await club.refused("Ada", "/lineup 1 2 3")).text
    assert "hidden" in (await club.refused("Ece", "/lineup Herons")).text
    for label in panel.buttons:
        assert "hidden" in (await club.press("Ece", label, panel, ok=False)).text
    assert "Herons set a line-up for round 1. " in (await club.say("Ece", "/history")).text

    await club.press("Cleo", "Away in round 1")
    assert "Cleo is away for round 1" in club.posts("Ada").text
    await club.press("Ece", "Away in round 1")
    await club.do("/pair")
    assert await club.boards() == {1: ("Ada", "Feri"), 2: ("Gus", "Ben")}
    assert "only an organiser" in (await club.refused("Ada", "/lineup Ada, Dev round=1")).text
    await club.say("Ada", "/result win")
    assert "already" in (await club.refused(ORGANISER, "/lineup Herons Ben, Dev round 1")).text
    await club.do("/lineup Herons Ada, Dev round 1")
    assert (await club.boards())[2] == ("Gus", "Dev")
    assert "An organiser changed the line-up" in (await club.do("/why Dev")).text

    # A captain reports any board, and the other side can dispute it.
    assert "only your own game" in (await club.refused("Ben", "/result 0-1 2")).text
    await club.press("Ada", "2: 0-1", await club.refused("Ada", "/result"))
    await club.say("Ece", "/result 1-0 2")
    assert await club.results() == {1: "1-0", 2: None}
    await club.do("/result 1-0 2")

    await club.say("Ada", "/lineup -, Ben", chat=private_chat("Ada"))
    await club.do("/pair")
    assert await club.boards() == {2: ("Ben", "Feri")}
    assert "1. Ece has no opponent" in club.posts().text
    check(await club.state())


async def test_a_team_swiss_with_byes_forfeits_and_late_and_withdrawn_teams(club):
    await open_teams(club, "team-swiss boards=2 rounds=3 points=3-1-0", teams=5, size=2)
    await club.do("/pair")
    assert "Bye: Rooks (scores 1)" in club.posts().text
    assert "Rooks" in (await club.do("/why Rooks")).text
    assert "Herons" in (await club.say("Ece", "/why")).text
    assert "by forfeit" in (await club.do("/team Swifts forfeit")).text
    await club.do("/team Owls postpone")
    await club.do("/team", options={"name": "Late Kai 1400, Lale 1300"})
    await club.do("/withdraw Swifts")
    await club.do("/bye Herons")
    await club.do("/pair")
    assert {name for pair in (await club.boards()).values() for name in pair} == {
        *("Cleo", "Dev", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lale")
    }
    await club.play_round("½")
    await club.say("Cleo", "/result win")
    await club.say("Dev", "/result win")
    assert await table(club) == [
        *(("Herons", 4, 3), ("Owls", 4, 3), ("Rooks", 2, 2)),
        *(("Late", 1, 1), ("Wrens", 1, 1), ("Swifts", 0, 0)),
    ]
    await club.do("/settings rounds=4 tiebreaks=board count, SSSC, BH:GP")
    assert "BC,SSSC,BH:GP" in (await club.do("/settings")).text
    assert "shared with Herons" in (await club.do("/why Owls")).text
    assert "has played for Owls" in (await club.refused(ORGANISER, "/team Owls remove Dev")).text
    matches = await exported(club, "crosstable csv")
    assert ["1", "Swifts", "Herons", "forfeit-loss", "0", "0"] in [[*m.values()] for m in matches]
    best = [row["name"] for row in await exported(club, "boards") if row["rank"] == "1"]
    assert best == ["Cleo", "Dev"]
    assert "1. Cleo (Owls) · 1½/2" in (await club.do("/standings boards")).text
    assert "R1 2-0 Swifts" in (await club.do("/standings crosstable")).text
    for what in ("pairings png", "crosstable pdf", "boards png"):
        assert (await club.do(f"/export {what}")).files

    # Everything can be taken back, the latest first.
    log = (await club.tournament()).log
    for action in reversed(log.live()[1:]):
        await club.do(f"/undo {action.number}")
        check(await club.state())
    assert not (await club.state()).teams


async def test_a_league_takes_a_late_team_in_its_empty_slot(club):
    await open_teams(club, "team-round-robin boards=2 first_round=rating", teams=3, size=2)
    await club.do("/pair")
    assert "No game: Herons" in club.posts().text
    assert "no byes" in (await club.refused(ORGANISER, "/team Owls bye")).text
    await club.play_round("½")
    await club.do("/pair")
    await club.do("/team Wrens Gus, Hana")
    assert (await club.boards(1))[3] == ("Ada", "Gus")
    assert "no room" in (await club.refused(ORGANISER, "/team Rooks Ivo, Jo")).text
    await club.play_round("½")
    await club.do("/withdraw Owls")
    await club.do("/pair")
    assert "Owls – Wrens · 0-2 by forfeit" in club.posts().text
    check(await club.state())


async def test_teams_come_from_taps_a_list_or_a_deal(club):
    await club.open(8, "team-swiss boards=4")
    dealt = (await club.press(ORGANISER, "Deal into teams", await club.do("/team"))).text
    assert "Team 1 (1825)" in dealt and "Team 2 (1825)" in dealt
    await club.do("/team Team 1 rename Herons")
    assert "number 5" in (await club.press("Ivo", "Join Herons")).text
    assert "Team 2" in (await club.press("Ivo", "Join Team 2")).text
    assert "Ben already plays" in (await club.refused(ORGANISER, "/team Owls Ben")).text
    assert "Dev (1850) · captain" in (await club.do("/team Herons captain Dev")).text
    assert "1. Ece (1800)\n2. Ada" in (await club.do("/team Herons Ece, Ada")).text

    listed = b"Name,Rating,Team\nJo,1500,Owls\nKai,1700,Wrens\nLale,1600,Owls\n"
    assert "Owls: Jo and Lale" in (await club.do("/import sure=yes", file=("l.csv", listed))).text
    await club.do("/team Ivo: Mia")
    question = await club.attempt("Ivo", "/forget")
    await club.press("Ivo", next(iter(question.buttons)), question)
    assert "Ivo" not in (await club.do("/team")).text


async def test_a_club_without_team_events_sees_none_of_this(club):
    await club.start(4)
    shown = [await club.do(line) for line in ("/help", "/settings", "/export", "/standings")]
    shown += [await club.press(ORGANISER, label, shown[0]) for label in shown[0].buttons]
    for each in (*shown, club.posts(), await club.do("/help new"), await club.do("/help settings")):
        text = (each.text + " ".join(each.buttons)).lower()
        text = text.replace("team-swiss", "").replace("team-round-robin", "")
        assert not re.findall(".*(?:team\\b|line-?up|board prizes).*", text)
    assert "not a team event" in (await club.refused("Ada", "/lineup")).text


async def test_the_autopilot_asks_and_pairs_with_the_line_ups(club):
    await open_teams(club, "team-round-robin boards=2 cycles=2")
    await club.do("/schedule start=now every=week autopilot=yes")
    await club.wait(minutes=1)
    assert "offer" in (await club.say("Ben", "/when thu 19:00")).text.lower()
    await club.play_round()
    await club.wait(days=6, hours=1)
    await club.press("Ada", "Away")
    await club.say("Dev", "/lineup Dev, Feri")
    await club.wait(days=1)
    assert await club.boards() == {1: ("Dev", "Ben"), 2: ("Cleo", "Feri")}


async def test_a_board_is_played_on_lichess(online_club):
    await online_club.link(4)
    await open_teams(online_club, f"team-round-robin boards=2 {ONLINE}", size=2)
    await online_club.do("/pair")
    await online_club.follow()
    online_club.finish("AdaPlays")
    await online_club.follow(minutes=5)
    assert "Herons – Owls · 1-0…" in online_club.round_post()


async def test_a_match_between_a_discord_team_and_a_telegram_team(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        await club.olga.say("/new Derby format=team-round-robin")
        await club.olga.say("/set name=boards value=1")
        await club.olga.say('/team name="Red Lions"')
        await club.olga.say("/team name=Owls")
        ada, ben, cleo = club.on_discord("Ada"), club.on_telegram("Ben"), club.on_telegram("Cleo")
        await ada.press("Join Red Lions")
        await ben.press("Join Owls")
        await cleo.press("Join Owls")
        assert "1. Ada" in (await ada.press("Line-up, round 1")).text

        await ben.say("/me", private=True)
        await ben.press("Line-up, round 1")
        await ben.press("Cleo", ben.inbox()[-1])
        assert "1. Cleo" in ben.inbox()[-1].text
        assert not any("1. Ben" in post.text for post in club.telegram_posts())
        await club.olga.say("/pair")
        await cleo.press("I won")
        await club.wait(minutes=1)
        assert any("Red Lions – Owls · 0-1" in post.text for post in club.discord_posts())
