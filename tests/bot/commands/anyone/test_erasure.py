import re
import sqlite3
from contextlib import closing

import pytest

from bot.chat.platform import Chat, RetryLater, Sender
from bot.model.game_links import GameLink, Stage
from bot.storage import game_links
from engine.tournament.state import Status
from tests.club import ORGANISER, private_chat
from tests.process.rig import ROOT

ZED = Sender("770077007700", "Zedekiah Quillfeather")
HIS_CHAT = private_chat(ZED.id)
OTHER_CLUB = Chat("test", "other", title="Other club", whispers=True)


def on_disk(club, *traces):
    """Those that any byte of the database or its log still spells."""
    raw = b"".join(file.read_bytes() for file in club.path.parent.glob("club.db*")).lower()
    return [trace for trace in traces if trace.lower().encode() in raw]


async def confirmed(club, who, line, **more):
    question = await club.refused(who, line, **more)
    [label] = question.buttons
    return await club.press(who, label, question, **more)


async def test_nothing_of_a_forgotten_player_is_left_in_the_file(club):
    await club.open(3)
    await club.say(ZED, "/register Xavier Misspelt 1234")
    await club.do('/player Xavier name="Yorick Corrected"')
    await club.say(ZED, "/me messages=yes")
    await club.say(ZED, "/link")
    await club.sql("UPDATE members SET site_account = 'quillonline' WHERE name LIKE 'Xavier%'")
    club.platform.faults[ZED.id] = RetryLater("down")
    await club.do("/pair")
    await club.say(ZED, "/result win")
    club.platform.faults["group"] = RetryLater("down")
    await club.play_round()
    await club.do("/finish")
    traces = ["Xavier", "Misspelt", "Yorick", "Corrected", "quillonline", ZED.id]
    assert on_disk(club, *traces) == traces

    await confirmed(club, ZED, "/forget")

    assert on_disk(club, *traces, "Zedekiah") == []
    assert (await club.points())["Former player 4"] == 1
    assert await club.sql("SELECT * FROM codes") == []
    club.platform.faults.clear()
    await club.wait(minutes=10)
    assert "Former player 4" in club.posts().text
    assert "Yorick" not in club.posts().text + club.posts(ZED.id).text


async def test_copies_left_by_page_splits_go_too(club):
    await club.open(2)
    await club.say(ZED, "/register")
    # Written without secure_delete, this leaves in unused space what a split now and then does.
    with closing(sqlite3.connect(club.path, isolation_level=None)) as other:
        other.execute("PRAGMA secure_delete=OFF")
        other.execute("CREATE TABLE scratch AS SELECT name FROM members")
        other.execute("DROP TABLE scratch")

    await confirmed(club, ZED, "/forget")

    assert on_disk(club, "Quillfeather") == []


async def test_a_large_file_is_rebuilt_later(club, monkeypatch):
    monkeypatch.setattr("bot.storage.writer._REBUILT_AT_ONCE_BYTES", 0)
    await club.open(2)
    await confirmed(club, "Ada", "/forget")
    await club.restart()
    assert await club.sql("SELECT * FROM scrub_due")

    await club.app.services.store.database.scrub()

    assert not await club.sql("SELECT * FROM scrub_due")


async def test_a_private_chat_reaches_every_club_and_old_posts_are_corrected(club):
    for chat in {}, {"chat": OTHER_CLUB}:
        await club.do("/new Spring", **chat)
        await club.do("/add Ada, Ben, Cleo", **chat)
        await club.say(ZED, "/register", **chat)
        await club.do("/pair", **chat)
        for board in 1, 2:
            await club.do(f"/result 1-0 {board}", **chat)
        await club.do("/pair", **chat)
    posted = len(club.posts().messages)

    question = await club.refused(ZED, "/forget", chat=HIS_CHAT)
    assert "all 2 clubs" in question.text
    await club.press(ZED, "Yes, erase me", question, chat=HIS_CHAT)

    assert on_disk(club, "Zedekiah", ZED.id) == []
    assert "Zedekiah" not in club.posts().text + club.posts("other").text
    assert len(club.posts().messages) == posted
    assert (await club.state()).players[4].status is Status.WITHDRAWN
    assert "nothing stored" in (await club.refused(ZED, "/forget", chat=HIS_CHAT)).text


async def test_undo_brings_no_name_back(club):
    await club.open(2)
    await club.say(ZED, "/register")
    await club.say(ZED, "/undo")
    await confirmed(club, ZED, "/forget")

    await club.do(f"/undo {(await club.tournament()).log.head}")

    assert (await club.tournament()).names[3] == "Former player 3"


async def test_a_team_name_goes_with_whoever_gave_it(club):
    await club.open(3, "bughouse")
    await club.say(ZED, '/register partner=Ada team="Quill Squad"')
    assert on_disk(club, "Quill Squad")

    await confirmed(club, ZED, "/forget")

    assert on_disk(club, "Quill") == []


async def test_a_site_account_goes_with_the_links_to_its_games(club):
    await club.do("/new Spring")
    await club.do("/add Wilhelmina 2000, Ada 1900, Ben 1800, Cleo 1700")
    await club.do("/pair")
    await club.sql(
        "INSERT INTO labels (tournament, action, kind, number, text)"
        " VALUES (1, 2, 'site-account', 1, 'wiltyped')"
    )
    for game in (await club.state()).rounds[0].games:
        site_id = "herGame1" if 1 in game.players else "notHers2"
        link = GameLink(game.id, Stage.RECORDED, site_id, f"https://site.invalid/{site_id}")
        await club.app.services.store.database.write(game_links.save(1, link))
    await club.restart()

    await confirmed(club, ORGANISER, "/forget Wilhelmina")

    assert on_disk(club, "wiltyped", "herGame1", "notHers2") == ["notHers2"]


async def test_an_entry_merged_into_theirs_goes_too(club):
    await club.open(2)
    await club.do("/add Typo Quilfether")
    await club.say(ZED, "/register")
    await club.do("/player Zedekiah merge=Typo")

    await confirmed(club, ZED, "/forget")

    assert on_disk(club, "Quilfether", "Quillfeather") == []


async def test_an_entry_that_was_theirs_by_mistake_keeps_its_name(club):
    await club.open(2)
    await club.do("/add Typed In")
    await club.say(ZED, "/link")
    await club.do("/player Typed account=Zedekiah")
    await club.do("/undo")

    await confirmed(club, ZED, "/forget")

    assert (await club.tournament()).names[3] == "Typed In"


async def test_an_owner_who_asks_is_not_stored_again(club):
    await club.open(2)
    await club.do("/register")

    await confirmed(club, ORGANISER, "/forget")

    assert await club.sql("SELECT name FROM members ORDER BY name") == [("Ada",), ("Ben",)]


async def test_the_button_erases_only_whoever_asked_and_only_for_a_while(club):
    await club.open(2)
    question = await club.refused("Ada", "/forget")

    assert "Erase your name" in (await club.press("Ben", "Yes, erase me", question, ok=False)).text
    await club.wait(minutes=21)
    assert "Erase your name" in (await club.press("Ada", "Yes, erase me", question, ok=False)).text

    assert (await club.tournament()).names == {1: "Ada", 2: "Ben"}


async def test_an_organiser_erases_a_typed_in_player_from_every_tournament(club):
    await club.do("/new Spring")
    await club.do("/add Wilhelmina Typed, Ada")
    await club.do("/pair")
    await club.play_round()
    await club.do("/finish")
    await club.do("/new Summer")
    await club.do("/add wilhelmina typed, Ben")
    assert "Only an organiser can do" in (await club.refused("Ben", "/forget Wilhelmina")).text
    assert "Nobody" in (await club.refused(ORGANISER, "/forget Nobody")).text

    await confirmed(club, ORGANISER, "/forget Wilhelmina")

    assert (await club.tournament(1)).names == {1: "Former player 1", 2: "Ada"}
    assert (await club.tournament(2)).names == {1: "Former player 1", 2: "Ben"}
    assert on_disk(club, "Wilhelmina") == []


async def test_namesakes_are_told_apart(club):
    await club.open(2)
    await club.do("/add Ada Typed")
    await club.say(ZED, "/register Ada Member")
    await club.do("/player #1 name=Ada2")
    await confirmed(club, "Ada", "/forget")

    choice = await club.refused(ORGANISER, "/forget Ada")
    assert set(choice.buttons) == {"Ada Typed (no account)", "Ada Member (Test)"}
    question = await club.press(ORGANISER, "Ada Member (Test)", choice, ok=False)
    await club.press(ORGANISER, "Yes, erase them", question)

    assert list((await club.tournament()).names.values())[2:] == ["Ada Typed", "Former player 4"]


async def test_only_an_owner_erases_an_organiser_or_deletes_the_club(club):
    await club.open(2)
    await club.do("/club organiser=Ada")

    for line in "/forget Olga", "/delete club":
        assert not (await club.refused("Ada", line)).buttons


@pytest.mark.parametrize("line", ["/delete", "/forget Ben"])
async def test_the_right_is_checked_again_at_the_press(club, line):
    await club.open(2)
    await club.do("/club organiser=Ada")
    question = await club.refused("Ada", line)
    await club.do("/club dismiss=Ada")

    refusal = await club.press("Ada", *question.buttons, question, ok=False)
    assert "Only an organiser can do" in refusal.text

    assert (await club.tournament()).names == {1: "Ada", 2: "Ben"}


async def test_a_deleted_tournament_is_gone_and_its_buttons_reach_no_other(club):
    await club.do("/new Doomed")
    await club.do("/add Wilhelmina, Ada")
    entry = club.posts()
    question = await club.refused(ORGANISER, "/delete Doomed")

    await club.press(ORGANISER, "Yes, delete it", question)

    assert on_disk(club, "Wilhelmina") == []
    assert "Doomed has been deleted" in club.posts().text
    await club.do("/new Next")
    assert "no tournament “#1”" in (await club.press("Ada", "Join", entry, ok=False)).text
    refusal = await club.press(ORGANISER, "Yes, delete it", question, ok=False)
    assert "no tournament “#1”" in refusal.text
    assert (await club.tournament()).title == "Next"


async def test_a_deleted_club_leaves_no_row_and_spares_the_others(club):
    await club.start(4)
    await club.say("Ada", "/result win")
    await club.say("Ada", "/link")
    question = await club.refused(ORGANISER, "/delete club")
    await club.do("/new Elsewhere", chat=OTHER_CLUB)

    await club.press(ORGANISER, "Yes, delete the club", question)

    assert on_disk(club, "Test Open", "Test club", "Cleo", "Elsewhere") == ["Elsewhere"]
    assert await club.sql("PRAGMA foreign_key_check") == []
    await club.do("/new Afresh")
    refusal = await club.press(ORGANISER, "Yes, delete the club", question, ok=False)
    assert "Delete this whole club" in refusal.text


async def test_every_table_has_been_considered_for_erasure(club):
    """A new table must be named in the privacy page, which says how it is emptied."""
    tables = await club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    page = (ROOT / "docs/privacy.md").read_text("utf-8")
    assert {name for (name,) in tables} - set(re.findall(r"`(\w+)`", page)) == {"sqlite_sequence"}
