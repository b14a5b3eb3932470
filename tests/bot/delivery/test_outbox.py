import asyncio

import pytest

from bot.chat.platform import CannotEdit, Rejected, RetryLater
from bot.chat.replies import Message
from bot.delivery.mail import Mail
from bot.storage.store import Changes
from tests.club import Club


async def announce(club, *texts):
    async def job(work):
        for text in texts:
            work.mail.announce(None, Message((text,)))

    await club.app.dispatcher.act(1, job)
    await club.app.outbox.flush()


@pytest.fixture
async def attempts(club, monkeypatch):
    """The seconds since the test began at which a send was tried."""
    await club.do("/club")
    send, began, times = club.platform.send, club.clock.now(), []

    async def noting(*arguments):
        times.append((club.clock.now() - began).total_seconds())
        return await send(*arguments)

    monkeypatch.setattr(club.platform, "send", noting)
    return times


async def left_alone(club, seconds):
    """Time passes with no new mail, so that only the outbox's own alarms wake it."""
    for _ in range(seconds):
        club.clock.advance(seconds=1)
        await asyncio.sleep(0)
        await club.app.outbox.resume()
        while tasks := [lane.task for lane in club.app.outbox._lanes.values() if lane.task]:
            await asyncio.wait(tasks)


async def test_retries_back_off_and_the_log_tells_of_it_once(club, attempts, caplog):
    club.platform.faults["group"] = RetryLater("502")
    await announce(club, "one", "two")
    await left_alone(club, 190)
    assert attempts == [0, 1, 3, 7, 15, 31, 63, 123, 183]
    assert caplog.text.count("waits") == 1

    club.platform.faults.clear()
    await left_alone(club, 60)
    assert club.posts().text == "one\ntwo"


async def test_new_mail_ends_a_back_off_but_cannot_hammer(club, attempts):
    club.platform.faults["group"] = RetryLater("502")
    for number in range(5):
        await announce(club, str(number))
    assert attempts == [0]
    await left_alone(club, 8)

    club.platform.faults.clear()
    await announce(club, "5")

    assert club.posts().text.split() == list("012345")


async def test_new_mail_does_not_end_a_wait_that_the_platform_asked_for(club, attempts):
    club.platform.faults["group"] = RetryLater("429", 30)
    await announce(club, "one")
    club.platform.faults.clear()
    await left_alone(club, 10)
    await announce(club, "two")
    await left_alone(club, 25)

    assert (attempts, club.posts().text) == ([0, 30, 30], "one\ntwo")


async def test_mail_written_at_any_moment_of_a_delivery_goes_once_and_in_order(club):
    await club.do("/club")
    store = club.app.services.store
    for number in range(60):
        changes = Changes()
        Mail(await store.club(1), changes, club.clock.now()).announce(None, Message((str(number),)))
        await store.commit(changes)
        club.app.outbox.wake(changes.addresses)
        for _ in range(number % 7):
            await club.sql("SELECT 1")
    await club.app.outbox.flush()

    assert club.posts().text.split() == [str(number) for number in range(60)]


async def test_a_message_is_not_repeated_while_its_receipt_cannot_be_stored(club):
    await club.do("/club")
    club.platform.faults["group"] = RetryLater("502")
    await announce(club, "one", "two")
    club.platform.faults.clear()
    await club.sql("PRAGMA query_only=ON")
    await left_alone(club, 20)
    assert club.posts().text == "one"

    await club.sql("PRAGMA query_only=OFF")
    await left_alone(club, 60)
    assert club.posts().text == "one\ntwo"


@pytest.mark.parametrize("fault", [Rejected("never"), ZeroDivisionError()])
async def test_a_message_that_can_never_go_does_not_block_its_chat(club, monkeypatch, fault):
    await club.do("/club")
    send = club.platform.send

    async def choosy(to, message, key):
        if message.text == "bad":
            raise fault
        return await send(to, message, key)

    monkeypatch.setattr(club.platform, "send", choosy)
    await announce(club, "bad", "good")
    await left_alone(club, 10)

    assert club.posts().text == "good"


async def test_an_edit_whose_answer_was_lost_is_put_right_after_an_undo(club, monkeypatch):
    await club.start(4)
    before, edit = club.posts().text, club.platform.edit

    async def unanswered(*arguments):
        await edit(*arguments)
        raise RetryLater("timed out")

    with monkeypatch.context() as patch:
        patch.setattr(club.platform, "edit", unanswered)
        await club.do("/result 1-0 1")
    await club.do("/undo")

    assert club.posts().text.startswith(before)


async def test_a_finished_tournament_is_not_posted_again(club, monkeypatch):
    await club.start(2)
    await club.play_round()

    async def deleted(*_):
        raise CannotEdit

    monkeypatch.setattr(club.platform, "edit", deleted)
    posted = len(club.posts().messages)
    await club.do("/finish")

    assert len(club.posts().messages) == posted + 1


async def test_what_another_process_wrote_is_delivered_as_it_now_stands(club):
    await club.start(4)
    async with Club(club.path) as console:
        console.platform.faults["group"] = RetryLater("not connected")
        await console.do("/result 1-0 1", id=None)

    await club.wait(seconds=5)

    assert "1-0" in club.posts().text


async def test_what_waited_a_fortnight_is_dropped(club):
    await club.do("/club")
    club.platform.faults["group"] = RetryLater("502")
    await announce(club, "stale")
    club.platform.faults.clear()

    await club.wait(days=15)
    await announce(club, "fresh")

    assert club.posts().text == "fresh"
