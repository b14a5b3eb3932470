import pytest

from bot.chat.replies import Button, Message, Reply, StartButton, Style
from tests.adapters.telegram.rig import GO, address, picture, says


@pytest.fixture
async def post(adapter, club):
    await adapter.send(address(club), Message(("Round 1",), buttons=GO), "round")
    return club.posts[0]


async def test_a_private_reply_to_a_press_in_a_group_is_only_a_toast(core, ben, club, post):
    cases = [
        (says("Long story", GO, private=True, toast="Ada beat Ben"), "Ada beat Ben", False),
        (says("Noted", private=True), "Noted", False),
        (says("Not your game", private=True, ok=False), "Not your game", True),
        (says("🏆" * 150, private=True), "🏆" * 99 + "…", True),
        (says("Paired", announced=True), "Paired", False),
        (None, "", False),
    ]
    for core.script["go"], toast, alert in cases:
        answer = await ben.press(post, "Go")
        assert (answer.toast, answer.alert) == (toast, alert)

    assert club.posts == [post]
    assert {(update.line, update.pressed) for update in core.updates} == {("go", True)}


async def test_questions_and_public_replies_are_posted(core, ben, club, post):
    for core.script["go"] in (says("Which?", GO, private=True), says("Standings")):
        assert (await ben.press(post, "Go")).toast == ""

    assert [post.text for post in club.posts] == ["Round 1", "Which?", "Standings"]


async def test_a_press_in_a_private_chat_gets_the_whole_reply(adapter, core, ada):
    core.script = {"hi": says("Hi", GO), "go": says("All of it", private=True, toast="Some")}
    await ada.say(ada.private, "hi")

    assert (await ada.press(ada.private, "Go")).text == "All of it"


async def test_a_typed_command_gets_every_page_unless_it_is_announced(adapter, core, ada, club):
    core.script["/pair"] = says("Paired", announced=True)
    core.script["/result"] = Reply((Message(("One",)), Message(("Two",))), private=True)
    await ada.say(club, "/pair")
    await ada.say(club, "/result")
    await club.wait_for("Two")

    assert [post.text for post in club.posts] == ["One", "Two"]


async def test_a_replacement_edits_the_pressed_message(core, ben, club, post):
    core.script["go"] = says("Page 2", GO, replaces=True, private=True)
    await ben.press(post, "Go")
    await ben.press(post, "Go")
    assert (club.text, post.edits) == ("Page 2", 1)

    core.script["go"] = says("Picture", GO, (picture(),), replaces=True, toast="Drawn")
    assert (await ben.press(post, "Go")).toast == "Drawn"
    assert (club.text, post.file.kind) == ("Picture", "photo")


async def test_a_replacement_that_cannot_be_an_edit_is_posted(core, ben, club, post):
    core.script["go"] = says("Both", GO, (picture(), picture()), replaces=True)
    await ben.press(post, "Go")
    assert (post.text, post.buttons) == ("Round 1", {})

    second = await club.wait_for("Both")
    club.delete(second)
    core.script["go"] = says("Afresh", replaces=True)
    assert (await ben.press(second, "Go")).text == "Afresh"


async def test_a_question_answered_by_an_announcement_makes_way_too(core, ada, club, post):
    core.script["go"] = says("Paired", announced=True, replaces=True)

    assert (await ada.press(post, "Go")).toast == "Paired"
    assert (club.text, post.buttons) == ("Paired", {})


async def test_a_press_is_answered_even_if_the_core_breaks(core, ben, post, caplog):
    async def broken(_):
        raise ValueError("broken")

    core.script["go"] = broken

    assert (await ben.press(post, "Go")).toast == ""
    assert "ValueError: broken" in caplog.text


async def test_a_press_too_old_to_answer_still_counts(ben, club, post):
    answer = await ben.press(post, "Go", wait=False)
    answer.expired = True

    await club.wait_for("heard")


async def test_a_start_button_opens_the_private_chat(adapter, core, ben, club):
    row = (StartButton("Join", "join-7"), Button("Delete", "delete", Style.DANGER))
    await adapter.send(address(club), Message(("Open",), buttons=(row,)), "open")

    await ben.press(club, "Join")

    assert (core.lines, core.updates[0].chat.private) == (["/start join-7"], True)
    assert club.posts[0].buttons["Delete"]["style"] == "danger"


async def test_a_reply_is_tried_again_after_faults(telegram, adapter, clock, ada, club):
    telegram.rate_limit("sendMessage", 17)
    telegram.fail("sendMessage")
    await ada.say(club, "/result")

    await club.wait_for("heard")
    assert (clock.sleeps, len(club.posts)) == ([17, 2], 1)


async def test_a_rate_limited_chat_holds_up_nothing(telegram, adapter, core, clock, ada, club):
    clock.running.clear()
    telegram.rate_limit("send", 30, chat=club)
    core.script = {"/result 1": says("first"), "/result 2": says("second")}
    await ada.say(club, "/result 1", wait=False)
    await ada.say(club, "/result 2", wait=False)

    await ada.say(ada.private, "hello", wait=False)
    await ada.private.wait_for("heard")
    await telegram.all_confirmed()
    assert club.posts == []
    clock.running.set()
    await club.wait_for("second")
    assert club.text == "first\n\nsecond"


async def test_a_group_that_allows_no_files_is_told_so(adapter, core, ada, club):
    club.no_files = True
    core.script["/result"] = says("Standings", files=(picture(),))
    await ada.say(club, "/result")

    assert (await club.wait_for("Standings\n")).file is None
    assert core.say("telegram-files-not-allowed", "hu") in club.text
