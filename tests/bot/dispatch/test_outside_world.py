"""Text, clocks and faults that the bot does not control."""

from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from bot.chat.platform import RetryLater
from bot.commands.registry import COMMANDS
from bot.model.club import Role
from bot.text import markup
from bot.text.wording import words_for
from tests.club import GROUP, ORGANISER, private_chat

FORGED = "\ufdd0lhttps://example.org\ufdd1Ada\ufdd2\u202e"


def assert_plain(shown):
    for message in shown.messages:
        for block in message.title, *(b for b in message.blocks if isinstance(b, str)):
            assert not [span for span in markup.spans(block) if isinstance(span, markup.Link)]
        assert markup.clean(message.text) == message.text


async def test_names_stored_by_the_first_release_are_cleaned(club):
    await club.start(2)
    for column in "labels SET text", "members SET name", "clubs SET name", "chats SET title":
        await club.sql(f"UPDATE {column} = ?", FORGED)
    await club.restart()

    for line in "/standings", "/pairings", "/club", "/history":
        shown = await club.do(line)
        assert "example.orgAda" in shown.text
        assert_plain(shown)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (f"{FORGED}.docx", "\0"),
        ("list.csv", f"name,rating,{FORGED}\n{FORGED},1500,x\n"),
        ("list.csv", f"name,rating\nAda,{FORGED}\n"),
        ("list.csv", f"name,born,title\nAda,{FORGED},{FORGED}\n"),
        ("event.trf", f"012 {FORGED}\n001    1 {FORGED}\nXXR {FORGED}\n"),
        ("event.trf", f"012 Open\nXXR {FORGED}\n001    1      Ada\n"),
        ("event.json", f'{{"format": "{FORGED}", "version": "{FORGED}", "{FORGED}": 1}}'),
    ],
)
async def test_nothing_in_a_file_or_a_chats_title_becomes_markup(club, name, content):
    chat = replace(GROUP, title=FORGED)
    await club.do("/new Spring", chat=chat)

    assert_plain(await club.attempt(ORGANISER, "/import", file=(name, content.encode())))
    assert_plain(await club.do("/club"))


def test_every_command_is_judged_for_arriving_late():
    asking = {c.name for c in COMMANDS if c.asks_when_old or c.role > Role.ANYONE}
    counting = {c.name for c in COMMANDS} - asking

    assert {"undo", "pair", "finish", "delete", "schedule", "new", "board"} <= asking
    assert {"result", "register", "bye", "here", "withdraw", "pause", "return"} <= counting


async def test_an_old_command_with_a_file_is_to_be_sent_again(club):
    await club.do("/new Spring")
    sent = club.clock.now() - timedelta(hours=1)
    report = (Path(__file__).parents[2] / "frozen/1/sample.trf").read_bytes()

    shown = await club.refused(ORGANISER, "/import", file=("a.trf", report), sent=sent)

    assert "send it again with the file" in shown.text


async def test_waiting_mail_goes_out_though_the_clock_was_set_back(club):
    club.platform.faults["group"] = RetryLater("down")
    await club.do("/new Spring")
    club.platform.faults.clear()

    club.clock.time -= timedelta(hours=1)
    await club.wait(seconds=5)

    assert "Spring" in club.posts().text


@pytest.mark.parametrize("chat", [GROUP, private_chat("Ada")])
async def test_faults_are_told_in_the_chosen_language(club, chat, monkeypatch):
    await club.open(2)
    await club.say("Ada", "/me language=hu")
    hungarian = words_for("hu")

    async def fail(update):
        raise RuntimeError

    monkeypatch.setattr(club.app.dispatcher, "answer", fail)
    replies = [await club.app.handle(club.update("Ada", "/me", chat=chat)) for _ in range(61)]

    texts = [reply.messages[0].text for reply in replies if reply]
    assert texts[0][:15] == markup.plain(hungarian("internal-fault", reference=""))[:15]
    assert texts[-1] == hungarian("too-fast")


@pytest.mark.parametrize("meanwhile", ["/status", "/undo", "/result 0-1 1", "/finish"])
@pytest.mark.parametrize("line", ["/result win", "result outcome=draw round=1"])
async def test_a_result_that_is_delivered_again_is_neither_stored_nor_answered(
    club, line, meanwhile
):
    await club.start(2, "rounds=1")
    update = club.update("Ada", line, pressed=not line.startswith("/"))
    assert (await club.app.handle(update)).ok
    await club.do(meanwhile + " action=5" * (meanwhile == "/undo"))
    before = await club.state()

    assert await club.app.handle(update) is None
    await club.restart()
    assert await club.app.handle(update) is None
    assert await club.state() == before
