"""Running an event's sections together, or one at a time."""

import io
import zipfile

from bot.model.club import Phase
from tests.bot.commands.sections.events import open_event, players, rounds, sections


async def test_commands_cover_all_sections_or_the_one_named(club):
    await open_event(club)
    await club.do("/add Ece 1800\nFeri 1700\nGus 1300\nHana 1200")
    await club.do("/settings time=15+10")
    await club.do("/settings U1600 time=10+5")
    assert [each.state.settings.time for each in (await sections(club)).values()] == [
        "G/15 +10",
        "G/10 +5",
    ]
    await club.press("Olga", "Publish", await club.do("/pair preview"))
    assert len(club.posts().messages) == 2
    await club.do("/undo U1600")
    assert await rounds(club) == [1, 0]
    assert "waits for these games" in (await club.do("/pair")).text
    assert await rounds(club) == [1, 1]

    assert list((await club.refused("Olga", "/result 1-0 1")).buttons) == ["Open", "U1600"]
    await club.do("/result Open 1-0 1 1-0 2")
    await club.do("/result Cleo won")
    await club.do("/result 1-0 player=Dev")
    assert "Ada" not in (await club.do("/standings U1600")).text
    assert {"Ada", "Cleo"} <= set((await club.do("/standings")).text.split())
    await club.press("Olga", "Undo", await club.do("/pair"))
    assert await rounds(club) == [1, 1]
    await club.do("/settings name=Summer Cup")
    posts = len(club.posts().messages)
    await club.do("/finish")
    [podium] = club.posts(since=posts).messages
    assert podium.text.count("🏆") == 2
    roll = (await club.do("/tournaments")).text
    assert "Roll of honour (2)" in roll
    assert "Summer Cup · U1600" in roll


async def test_a_section_that_is_too_small_holds_nothing_up(club):
    await club.do('/new Cup sections="Open, U1600, U1200" rounds=1')
    await club.do("/add Ada 2105\nBen 1900\nCleo 1500")
    asked = await club.refused("Olga", "/pair")
    assert "only Cleo" in asked.text
    assert "Move Cleo to Open" in asked.buttons
    assert "nobody has joined: U1200" in (await club.press("Olga", "Pair the others", asked)).text
    await club.do("/result Ada won")
    assert "for lack of players: U1600 and U1200" in (await club.do("/finish")).text
    assert await sections(club) == {}
    await club.do("/undo")
    assert await players(club) == {"Open": ["Ada", "Ben"], "U1600": ["Cleo"], "U1200": []}


async def test_quads_are_drawn_by_rating_at_the_first_pairing(club):
    await club.open(9, "sections=quads")
    assert "Quad 2 (5)" in (await club.do("/pair preview")).text
    await club.do("/pair")
    await club.do("/undo")
    assert list(await players(club)) == ["Test Open"]
    await club.do("/pair")
    first, last = (await sections(club)).values()
    assert (await players(club))["Quad 1"] == ["Ada", "Ben", "Cleo", "Dev"]
    assert (first.state.settings.format, last.state.settings.format) == ("round-robin", "swiss")
    assert "Ece" in (await club.do("/pairings tournament=Quad 2")).text
    assert "Ada" in (await club.press("Ada", "I won")).text
    await club.do('/new Again from="Test Open"')
    assert len((await players(club))["Again"]) == 9


async def test_one_autopilot_runs_every_section_with_one_set_of_posts(club):
    await open_event(club, "rounds=2")
    await club.do("/add Ece 1800\nFeri 1700\nGus 1300\nHana 1200")
    await club.do("/schedule Thursday 19:00 every week autopilot=yes")
    for _ in range(2):
        await club.wait(days=2)
        await club.wait(days=1, hours=7)
        await club.restart()
        await club.do("/result Open 1-0 1 1-0 2")
        await club.do("/result U1600 1-0 1 1-0 2")
        await club.wait(days=3, hours=17)
    assert len(await sections(club, Phase.FINISHED)) == 2
    entry, _, first, table, _, second, podium = posts = club.posts().messages
    assert {message.title for message in posts} == {"Spring Cup"}
    assert "U1600 (4)" in entry.text
    counted = (
        (first, "Round 1 of"),
        (table, "After round 1"),
        (second, "Round 2 of"),
        (podium, "🏆"),
    )
    assert [post.text.count(words) for post, words in counted] == [2] * 4


async def test_an_event_is_copied_exported_and_deleted_whole(club):
    await open_event(club)
    await club.do("/pair")
    await club.do("/result Ada won")
    [table] = (await club.do("/export standings")).files
    assert table.content.decode().splitlines()[-1].endswith(",U1600")
    [report] = (await club.do("/export uscf")).files
    inside = zipfile.ZipFile(io.BytesIO(report.content))
    assert all(name in inside.read("TSEXPORT.DBF") for name in (b"Open", b"U1600"))
    [saved] = (await club.do("/export json")).files
    before = {name: each.state for name, each in (await sections(club)).items()}

    await club.press("Olga", "Yes, delete it", await club.refused("Olga", "/delete U1600"))
    assert "Cleo" not in club.posts().text
    await club.press("Olga", "Yes, delete it", await club.refused("Olga", "/delete"))
    assert await club.sql("SELECT * FROM tournaments") == []
    await club.do("/import", file=(saved.name, saved.content))
    assert {name: each.state for name, each in (await sections(club)).items()} == before

    await club.do("/player Cleo rating=1700")
    await club.do('/new Next from="Spring Cup" time=5+3')
    assert await players(club) == {"Open": ["Ada", "Ben", "Cleo"], "U1600": ["Dev"]}
    assert (await sections(club))["U1600"].state.settings.time == "G/5 +3"
    assert list((await club.refused("Olga", "/pair")).buttons) == ["Spring Cup", "Next"]


async def test_forgetting_reaches_the_shared_posts_and_the_section_that_was_left(club):
    await open_event(club)
    await club.press("Zita", "Play in Open", await club.say("Zita", "/register 1000"))
    await club.do("/pair")
    asked = await club.attempt("Zita", "/forget")
    await club.press("Zita", next(iter(asked.buttons)), asked)
    assert "Zita" not in club.posts().text
    assert await club.sql("SELECT * FROM labels WHERE text = 'Zita'") == []


async def test_redoing_a_quad_split_tells_of_the_round(club):
    await club.do("/new Quads sections=quads")
    await club.do("/add " + ", ".join(f"Player {letter}" for letter in "ABCDEFGH"))
    await club.do("/pair")
    redone = await club.press("Olga", "Redo", await club.do("/undo"))
    assert "Round 1 was paired" in redone.text


async def test_a_group_that_one_section_lacks_is_still_shown_in_the_other(club):
    await open_event(club)
    await club.do("/player Cleo sex=f")
    shown = (await club.do("/standings girls")).text
    assert "I know of no player" in shown.partition("▸ U1600")[0]
    assert "Cleo" in shown.partition("▸ U1600")[2]


async def test_nobody_is_asked_a_question_that_leads_nowhere(club):
    await club.do("/new Cup sections=Open, U12 rounds=1")
    await club.do("/add Ada, Ben section=Open")
    await club.do("/add Cleo, Dev section=U12")
    assert "Join" in (await club.refused("Olga", "/me")).buttons
    for line in "/pair", "/result Ada won", "/result Cleo won", "/finish":
        await club.do(line)
    assert "finished" in (await club.refused("Eve", "/register")).text


async def test_many_quads_are_named_briefly_and_their_old_buttons_say_why_they_do_nothing(club):
    await club.do("/new Quads sections=quads")
    await club.do("/add " + ", ".join(f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"))
    assert "▸ Quad 1 … Quad 6\nRound 1 is paired." in (await club.do("/pair")).text
    desk = await club.do("/desk")
    await club.do("/undo")
    assert "was taken back" in (await club.press("Olga", "1: 1-0", desk, ok=False)).text
