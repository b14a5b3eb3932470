"""A whole club goes out in one file and comes in elsewhere."""

import gzip
import json
import shutil
from dataclasses import replace

import pytest

from bot.chat.platform import Chat
from bot.cli import main
from bot.files import club_import
from bot.storage.club_tables import CARRIED, LEFT_OUT
from tests.club import GROUP, ORGANISER, private_chat
from tests.test_frozen import FROZEN, check_exports

NEW_HOME = Chat("test", "new home", whispers=True)


async def test_every_table_is_carried_or_listed_as_left_out(club):
    tables = await club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    assert sorted(name for (name,) in tables) == sorted([*CARRIED, *LEFT_OUT, "sqlite_sequence"])


async def test_a_club_moves_with_its_past_but_not_with_its_rights(club):
    await club.do("/season start=Winter")
    await club.start(4, "rounds=1")
    await club.do("/members Ada born=1990-05-17 rating=2100")
    await club.do("/club organiser=Ben")
    await club.play_round()
    await club.do("/finish")
    await club.do("/new Next from=Test")
    await club.do("/pair")
    refusal = await club.refused(ORGANISER, "/export club", chat=replace(GROUP, whispers=False))
    assert "private chat" in refusal.text
    [file] = (await club.do("/export club")).files
    sent = ("club.json.gz", gzip.compress(file.content))
    assert "no tournaments" in (await club.refused(ORGANISER, "/import", file=sent)).text

    assert (
        "Members: 5. Tournaments: 2." in (await club.do("/import", file=sent, chat=NEW_HOME)).text
    )

    for line in "/ratings", "/season", "/profile Ada", "/standings t=Test", "/history":
        moved = await club.do(line, chat=NEW_HOME)
        assert moved.text == (await club.do(line)).text, line
    # Until Cleo turns up there, the new club has no hold on her private chat.
    await club.say("Cleo", "/status", chat=private_chat("Cleo"))
    assert "1990-05-17" in (await club.say("Ada", "/me details", chat=NEW_HOME)).text
    await club.say("Ada", "/result win", chat=NEW_HOME)
    assert "organiser" in (await club.refused("Ben", "/members", chat=NEW_HOME)).text
    question = await club.refused("Dev", "/forget")
    assert "all 2 clubs" in question.text


async def test_the_autopilot_does_not_repeat_after_a_move_what_was_undone(club):
    await club.open(2, "rounds=1")
    await club.do("/schedule start=now every=week autopilot=yes")
    await club.wait(minutes=1)
    await club.play_round()
    await club.wait(days=1)
    await club.do(f"/undo {(await club.tournament()).log.head}")
    [file] = (await club.do("/export club")).files

    await club.do("/import", file=(file.name, file.content), chat=NEW_HOME)
    await club.wait(hours=1)

    assert "The tournament was finished" in (await club.do("/history")).text
    assert (await club.tournament(2)).state.final is None


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        ("JSON", "]}}}", ""),
        ("members", '"1990"', '"soon"'),
        ("members", '"listed"', '"organiser"'),
        ("rating_adjustments", '"standard"', '"slow"'),
        ("seasons", '"10,8"', '"10,x"'),
        ("actions", "TournamentOpened", "Unheard"),
        ("actions", '"running"', '"finished"'),
        ("codes", '"tables": {', '"tables": {"codes": {"columns": [], "rows": []},'),
    ],
)
async def test_a_damaged_file_is_refused_with_the_place(club, part, old, new):
    await club.open(2)
    await club.do("/members Ada born=1990 rating=1900")
    await club.do("/season start=Spring scoring=10,8")
    [file] = (await club.do("/export club")).files
    assert old in file.content.decode()
    to = club_import.Destination(
        9, None, {}, {"tournaments": 5, "seasons": 0, "rating_adjustments": 0}, club.clock.now()
    )
    to = replace(to, venue=(await club.tournament()).venue)
    with pytest.raises(club_import.ClubFileDamaged) as refusal:
        club_import.read(file.content.decode().replace(old, new).encode(), to, 10**6)
    assert refusal.value.part == part


def test_an_old_database_moves_by_the_command_line(tmp_path, capsys):
    old, file = shutil.copy(FROZEN / "1" / "club.sqlite3", tmp_path), tmp_path / "club.json"
    assert main(["export", "club", "--db", old, "--output", str(file)]) == 0
    assert json.loads(file.read_bytes())["kind"] == "roundkeeper-club"
    assert main(["import", str(file), "--db", str(tmp_path / "new.db")]) == 0
    check_exports(FROZEN / "1", tmp_path / "new.db", capsys)
