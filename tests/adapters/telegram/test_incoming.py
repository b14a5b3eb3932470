from datetime import timedelta

import pytest

from bot.chat.platform import Chat, RetryLater, Sender

pytestmark = pytest.mark.usefixtures("adapter")


async def test_a_group_command_arrives_whole_and_is_answered_as_a_reply(core, ada, club):
    answer = await ada.say(club, "/Add@Roundkeeper_Test_Bot\nAda 1850\nBen 1700")

    (update,) = core.updates
    assert update.line == "/Add\nAda 1850\nBen 1700"
    assert update.chat == Chat("telegram", str(club.id), title="Club")
    assert update.sender == Sender(str(ada.id), "Ada", "hu", admin=True)
    assert update.id == f"4242:{answer.update_id}"
    assert [post.text for post in answer.replies] == ["heard"]


async def test_a_group_is_heard_only_when_it_means_this_bot(telegram, core, ada, club):
    club.bot_is_admin = True
    for text in ("good game", "/result@other_bot", "/weather", "/", "see /result", "/RESULT 1-0"):
        await ada.say(club, text, wait=False)
    await telegram.all_confirmed()

    assert core.lines == ["/RESULT 1-0"]


async def test_a_private_chat_whispers_and_takes_any_text(core, ada):
    for text in ("/start join-7", "/weather", "hello", "/result@other_bot"):
        await ada.say(ada.private, text)

    assert core.lines == ["/start join-7", "/weather", "hello"]
    assert core.updates[0].chat == Chat("telegram", str(ada.id), private=True, whispers=True)


async def test_a_topic_is_a_place_and_a_reply_chain_is_not(core, ada, club):
    topic = club.new_topic()
    in_topic = await ada.say(club, "/result", topic=topic)
    general = await ada.say(club, "/result")
    chained = await ada.say(club, "/result", reply_to=general.replies[0])

    assert [update.chat.place for update in core.updates] == [str(topic), "", ""]
    assert [a.replies[0].topic for a in (in_topic, general, chained)] == [topic, None, None]


async def test_forwarded_commands_and_other_bots_are_ignored(telegram, core, ada, club):
    message = (await ada.say(club, "/pair")).message
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Ben"}
    telegram.push(message=message | {"forward_origin": origin})
    telegram.push(message=message | {"from": ada.json() | {"is_bot": True}})
    await telegram.all_confirmed()

    assert core.lines == ["/pair"]


async def test_stand_ins_are_anonymous_and_only_the_group_is_an_admin(core, ada, club):
    await ada.say(club, "/pair", speaking_as="group")
    await ada.say(club, "/pair", speaking_as="channel")

    senders = [(update.sender.anonymous, update.sender.admin) for update in core.updates]
    assert senders == [(True, True), (True, False)]


async def test_a_document_comes_with_its_caption_or_a_reply_to_it(telegram, core, ada, club):
    await ada.upload(club, "entries.csv", b"Ada,1850", "/import@roundkeeper_test_bot")
    silent = await ada.upload(club, "more.csv", b"Ben,1700")
    await ada.say(club, "/import", reply_to=silent)

    assert core.lines == ["/import", "/import"]
    assert telegram.count("getFile") == 0
    files = [update.attachment for update in core.updates]
    assert [(file.name, file.size, await file.read()) for file in files] == [
        ("entries.csv", 8, b"Ada,1850"),
        ("more.csv", 8, b"Ben,1700"),
    ]


async def test_a_failed_download_does_not_quote_the_token(telegram, core, ada, caplog):
    await ada.upload(ada.private, "entries.csv", b"Ada", "/import")
    telegram.fail("download")

    with pytest.raises(RetryLater, match="Cannot get") as failure:
        await core.updates[0].attachment.read()

    assert telegram.token.partition(":")[2] not in str(failure.value) + caplog.text


async def test_admins_are_remembered_briefly(telegram, adapter, core, clock, ben, club):
    await ben.say(club, "/pair")
    club.admins.append(ben)
    await ben.say(club, "/pair")
    clock.time += timedelta(seconds=31)
    await ben.say(club, "/pair")

    assert [update.sender.admin for update in core.updates] == [False, False, True]
    assert telegram.count("getChatAdministrators") == 2


async def test_admins_outlast_a_short_fault_only(telegram, adapter, clock, ada, club):
    answers = [await adapter.is_admin(str(club.id), str(ada.id))]
    telegram.fail("getChatAdministrators", times=2)
    for minutes in (1, 10):
        clock.time += timedelta(minutes=minutes)
        answers.append(await adapter.is_admin(str(club.id), str(ada.id)))

    assert answers == [True, True, None]


async def test_an_unreadable_list_of_admins_loses_no_command(core, ada, ben, club, monkeypatch):
    monkeypatch.setattr(ada, "json", lambda: {"first_name": "No id"})

    assert (await ben.say(club, "/result")).text == "heard"
    assert not core.updates[0].sender.admin


async def test_a_new_group_is_greeted_in_the_language_of_who_added_the_bot(ada, club):
    await ada.add_bot(club)

    await club.wait_for("Hello Club (hu)")


@pytest.mark.parametrize("tell", [("old",), ("new",), ("new", "old")])
async def test_a_migration_is_stored_once_before_the_next_command(telegram, core, ada, tell):
    group = telegram.group("Small", admins=[ada], supergroup=False)
    old_id = str(group.id)
    await ada.say(group, "/result", wait=False)
    group.migrate(tell)
    await ada.say(group, "/pair")
    await telegram.until(lambda: len(group.posts) == 2)

    assert core.moves == [("telegram", old_id, str(group.id), 0)]
    assert {(u.chat.id, u.sender.admin) for u in core.updates} == {(str(group.id), True)}


async def test_an_answer_follows_a_group_that_moved_unannounced(telegram, core, ada):
    group = telegram.group("Small", supergroup=False)
    await ada.say(group, "/result", wait=False)
    group.migrate(tell=())

    await group.wait_for("heard")
    assert [move[2] for move in core.moves] == [str(group.id)]


async def test_menus_go_by_language_and_scope(telegram):
    await telegram.until(lambda: len(telegram.menus) == 6)

    assert list(telegram.menus["default", ""]) == ["result", "import"]
    assert telegram.menus["all_chat_administrators", "hu"]["pair"] == "Párosítás"
    assert telegram.menus["all_private_chats", ""] == telegram.menus["default", ""]
    assert telegram.menus["default", "hu"]["import"].startswith("Read a file")
