import asyncio
import logging
import sys
import traceback
from pathlib import Path

import pytest

from adapters.telegram import TelegramAdapter, identify
from bot.chat.platform import BadToken, Identity, RetryLater
from bot.chat.replies import File, Message
from bot.storage.database import Database
from bot.storage.inbox import StoredInbox
from tests.adapters.telegram.rig import address, serving
from tests.fakes.waiting import let_others_run

STUCK_BOT = """
import asyncio, sys
from pathlib import Path
from adapters.telegram import TelegramAdapter
from bot.runtime.clock import Clock
from bot.storage.database import Database
from bot.storage.inbox import StoredInbox
from tests.adapters.telegram.rig import ScriptedCore

async def main():
    core = ScriptedCore()
    core.hold("/pair")
    core.kept = StoredInbox(await Database.open(Path(sys.argv[3])), "telegram")
    adapter = TelegramAdapter(core, sys.argv[1], api_url=sys.argv[2], clock=Clock(), paced=True)
    await adapter.serve()

asyncio.run(main())
"""


async def test_a_slow_command_holds_up_only_its_sender(telegram, adapter, core, ada, ben, club):
    release = core.hold("/pair")
    slow = await ada.say(club, "/pair", wait=False)
    await ada.say(club, "/result after", wait=False)
    await ben.say(club, "/result 1")
    await ben.say(club, "/result 2")
    await ada.say(ada.private, "/result 3")

    assert core.lines == ["/pair", "/result 1", "/result 2", "/result 3"]
    assert slow.update_id in telegram.unconfirmed
    release.set()
    await telegram.all_confirmed()
    assert core.lines[4:] == ["/result after"]


async def test_any_number_of_updates_pass_a_slow_one(telegram, adapter, core, ada, ben):
    release = core.hold("/pair")
    core.script["hello"] = None
    slow = await ada.say(ada.private, "/pair", wait=False)
    for _ in range(120):
        await ben.say(ben.private, "hello", wait=False)
    await telegram.all_confirmed()

    assert slow.update_id in core.kept
    await telegram.until(lambda: list(core.kept) == [slow.update_id])
    assert len({update.id for update in core.updates}) == len(core.updates) == 121
    release.set()
    await telegram.until(lambda: not core.kept)


async def test_an_update_that_cannot_be_kept_is_not_confirmed(telegram, adapter, core, ada, ben):
    core.kept.full = True
    release = core.hold("/pair")
    core.script["hello"] = None
    await ada.say(ada.private, "/pair", wait=False)
    for _ in range(120):
        await ben.say(ben.private, "hello", wait=False)
    await telegram.until(lambda: len(core.lines) >= 100)

    assert len(telegram.unconfirmed) == 121
    release.set()
    await telegram.all_confirmed()
    assert len({update.id for update in core.updates}) == len(core.updates) == 121


async def test_a_backlog_is_handled_once_and_in_order(telegram, core, clock, ada, club):
    lines = [f"/result {number}" for number in range(250)]
    core.script = dict.fromkeys(lines)
    for line in lines:
        await ada.say(club, line, wait=False)
    telegram.webhook = True

    async with serving(telegram, core, clock):
        await telegram.all_confirmed()

    assert core.lines == lines


async def test_a_command_survives_a_killed_process(telegram, core, clock, ada, ben, club, tmp_path):
    arguments = ("-c", STUCK_BOT, telegram.token, telegram.url, tmp_path / "club.db")
    root = Path(__file__).parents[3]
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, cwd=root)
    try:
        await ben.say(club, "/result done")
        await telegram.all_confirmed()
        answer = await ada.say(club, "/pair", wait=False)
        await telegram.all_confirmed()
        await ada.say(club, "/result behind", wait=False)
    finally:
        process.kill()
        await process.wait()

    database = await Database.open(tmp_path / "club.db")
    core.kept = StoredInbox(database, "telegram")
    async with serving(telegram, core, clock):
        await telegram.all_confirmed()
    left = await core.kept.kept()
    await database.close()

    assert (core.lines, left) == (["/pair", "/result behind"], {})
    assert answer.replies[0].text == "heard"


async def test_cancelling_finishes_answers_and_confirms(telegram, core, clock, ada, ben, club):
    release = core.hold("/pair")
    async with serving(telegram, core, clock) as (adapter, task):
        answer = await ada.say(club, "/pair", wait=False)
        await ben.say(club, "/result")
        task.cancel()
        await let_others_run()
        assert not task.done()
        release.set()
        await asyncio.wait([task])

    assert task.cancelled()
    assert (answer.replies[0].text, telegram.unconfirmed) == ("at last", {})
    with pytest.raises(RetryLater):
        await adapter.send(address(club), Message(("Late",)), "key")


async def test_edited_and_unreadable_updates_are_passed_over(telegram, core, clock, ada, club):
    ada.edit(await ada.say(club, "/result 1-0", wait=False), "/result 0-1")
    telegram.push(message={"text": "/result with no chat"})
    await ada.say(club, "/pair", wait=False)
    assert len(telegram.unconfirmed) == 4

    async with serving(telegram, core, clock):
        await telegram.all_confirmed()

    assert core.lines == ["/result 1-0", "/pair"]


async def test_update_ids_may_start_afresh(telegram, core, clock, ada, club, monkeypatch):
    monkeypatch.setattr("adapters.telegram.polling.LONG_POLL_SECONDS", 0)
    async with serving(telegram, core, clock):
        await ada.say(club, "/result 1")
        await telegram.all_confirmed()
        polls = telegram.count("getUpdates")
        await telegram.until(lambda: telegram.count("getUpdates") > polls)
        telegram.next_update_id = 7
        await ada.say(club, "/result 2")

    assert core.lines == ["/result 1", "/result 2"]


async def test_reconnecting_backs_off_and_is_logged_once(telegram, core, clock, ada, caplog):
    telegram.fail("getMe", times=8)
    async with serving(telegram, core, clock):
        assert (await ada.say(ada.private, "hello")).text == "heard"

    assert clock.sleeps == [1, 2, 4, 8, 16, 32, 60, 60]
    assert caplog.text.count("cannot be reached") == 1


async def test_a_second_poller_is_logged_once(telegram, core, clock, ada, caplog):
    telegram.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request", times=3)
    async with serving(telegram, core, clock):
        await ada.say(ada.private, "one")
        telegram.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
        await ada.say(ada.private, "two")
        await ada.say(ada.private, "three")

    assert clock.sleeps == [1, 2, 4, 1]
    assert caplog.text.count("Another program is using") == 1


async def test_a_refused_menu_does_not_stop_the_bot(telegram, core, clock, ada, caplog):
    telegram.fail("setMyCommands", 400, "Bad Request: BOT_COMMAND_INVALID")
    async with serving(telegram, core, clock):
        assert (await ada.say(ada.private, "hello")).text == "heard"

    assert "menu was not updated" in caplog.text


async def test_a_revoked_token_stops_it_and_is_never_shown(telegram, core, clock, ada, caplog):
    caplog.set_level(logging.DEBUG)
    async with serving(telegram, core, clock) as (adapter, task):
        caplog.set_level(logging.DEBUG, "httpx")
        await ada.say(ada.private, "hello")
        await adapter.send(address(ada.private), Message((), files=(File("a.txt", b"a"),)), "key")
        telegram.revoke_token()
        with pytest.raises(BadToken) as failure:
            await task

    shown = caplog.text + "".join(traceback.format_exception(failure.value))
    assert "/bot<token>/sendDocument" in shown
    assert telegram.token.partition(":")[2] not in shown


async def test_before_start_up(telegram, core, clock, club):
    adapter = TelegramAdapter(core, "1:wrong", api_url=telegram.url, clock=clock)

    assert await adapter.is_admin(str(club.id), "1") is None
    with pytest.raises(RetryLater):
        await adapter.send(address(club), Message(("Early",)), "key")
    with pytest.raises(BadToken):
        await adapter.serve()


async def test_identify(telegram):
    assert await identify(telegram.token, telegram.url + "/") == Identity(
        "@roundkeeper_test_bot", "https://t.me/roundkeeper_test_bot?startgroup"
    )
    telegram.fail("getMe")
    with pytest.raises(RetryLater):
        await identify(telegram.token, telegram.url)
    for token in ("1:secret", "secret", "1:secret\n", "1:secret/../x", ""):
        with pytest.raises(BadToken) as failure:
            await identify(token, telegram.url)
        assert "secret" not in str(failure.value)
