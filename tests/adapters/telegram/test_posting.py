from datetime import UTC, datetime

import pytest

from bot.chat.platform import CannotEdit, ChatMoved, Obstacle, Rejected, RetryLater, Unreachable
from bot.chat.replies import Button, File, Message, Table
from bot.text import markup
from tests.adapters.telegram.rig import GO, address, picture, serving

NAMES = ("@everyone", "@someone", "/finish", "<b>", "*_x_*", "A&amp;B", "</pre>", 'O\'Hara "Q"')
HELLO = Message(("Hello",))


@pytest.fixture
def show(adapter, club):
    async def send(*blocks, to=club, **rest):
        before = len(to.posts)
        await adapter.send(address(to), Message(blocks, **rest), "key")
        return to.posts[before:]

    return send


async def test_names_are_shown_as_typed_and_ping_nobody(show):
    for name in NAMES:
        elsewhere = markup.mention(name, "discord", "77")
        (post,) = await show(f"{name} - {elsewhere}", Table((name,)), markup.code(name), title=name)

        typed = f"{name}@roundkeeper_test_bot" if name == "/finish" else name
        assert post.text == f"{name}\n{name} - {name}\n{name}\n{typed}"
        assert (post.pings, post.marked("command")) == ([], [])
        assert markup.clean(post.raw_text) == post.text


async def test_spans_become_entities_and_links_have_no_preview(show, ben):
    when = datetime(2026, 3, 1, 18, tzinfo=UTC)
    url = 'https://example.org/?a=1&b="2"'
    (post,) = await show(
        markup.mention("@Ben", "telegram", str(ben.id)),
        markup.link("game", url) + markup.link("trick", "tg://user?id=5"),
        markup.moment("19:00", when),
    )

    assert post.pings == [ben.id]
    assert [(e.kind, e.target) for e in post.entities[1:]] == [
        ("a", url),
        ("tg-time", str(int(when.timestamp()))),
    ]
    assert not post.link_preview


async def test_commands_name_the_bot_in_groups_only(show, ada):
    await ada.say(ada.private, "/start")
    text = f"Send {markup.code('/result 1-0')} or {markup.code('1/2')}."

    assert (await show(text))[0].marked("code") == ["/result@roundkeeper_test_bot 1-0", "1/2"]
    assert (await show(text, to=ada.private))[0].marked("code") == ["/result 1-0", "1/2"]
    assert len(await show(" ".join([markup.code("/me")] * 400))) == 1


async def test_past_100_entities_mentions_and_tables_are_kept_first(show):
    codes = " ".join([markup.code("@someone")] * 60)
    mentions = " ".join(markup.mention(f"@p{n}", "telegram", str(n)) for n in range(1, 91))

    (post,) = await show(codes, mentions, Table(("@someone",)))

    assert post.mentions == list(range(1, 91))
    assert (post.marked("pre"), len(post.entities)) == (["@someone"], 100)


async def test_files_go_as_captioned_photos_documents_and_albums(show):
    sheet = File("párosítás.pdf", b"%PDF")

    (photo,) = await show("Standings", files=(picture(),), buttons=GO)
    assert (photo.text, photo.file.kind, list(photo.buttons)) == ("Standings", "photo", ["Go"])

    text, document = await show("x" * 1025, files=(sheet,))
    assert (text.file, document.file.name, document.file.content) == (None, sheet.name, b"%PDF")

    tall, large = picture(width=100, height=2001), picture(width=5000, height=5001)
    _, *album = await show("All", files=(picture(), tall, sheet, large, picture()))
    assert [post.file.kind for post in album] == ["photo"] * 2 + ["document"] * 3
    assert all(post.in_album for post in album)


async def test_a_retry_does_not_repeat_the_parts_that_arrived(telegram, show, club):
    telegram.fail("sendMediaGroup")
    with pytest.raises(RetryLater):
        await show("Pictures", files=(picture(), picture()))
    await show("Pictures", files=(picture(), picture()))

    assert [post.text for post in club.posts] == ["Pictures", "", ""]


async def test_edits(adapter, club):
    to = address(club)
    sent = await adapter.send(to, HELLO, "key")
    await adapter.edit(to, sent, HELLO)
    await adapter.edit(to, sent, Message(("Changed",), buttons=GO))
    assert (club.text, list(club.posts[0].buttons)) == ("Changed", ["Go"])

    club.delete(club.posts[0])
    with pytest.raises(CannotEdit):
        await adapter.edit(to, sent, HELLO)


async def test_after_a_migration_an_old_id_edits_no_other_message(telegram, adapter):
    group = telegram.group("Small", supergroup=False)
    old = address(group)
    sent = [await adapter.send(old, HELLO, key) for key in "ab"]
    group.migrate(tell=())

    with pytest.raises(ChatMoved) as moved:
        await adapter.send(old, HELLO, "c")
    await adapter.send(address(group), HELLO, "c")
    with pytest.raises(CannotEdit):
        await adapter.edit(address(group), sent[1], Message(("Changed",)))

    assert (moved.value.new_id, group.text) == (str(group.id), "Hello")


async def test_obstacles(telegram, adapter, ada, ben, club):
    kicked, muted, topic = telegram.group("Kicked"), telegram.group("Muted"), club.new_topic()
    await ada.say(ada.private, "/start")
    kicked.kicked = ada.private.kicked = muted.muted = True
    club.delete_topic(topic)

    for to, obstacle in (
        (address(kicked), Obstacle.REMOVED),
        (address(ada.private), Obstacle.REMOVED),
        (address(ben.private), Obstacle.REMOVED),
        (address(muted), Obstacle.NO_PERMISSION),
        (address(club, topic), Obstacle.PLACE_GONE),
    ):
        with pytest.raises(Unreachable) as failure:
            await adapter.send(to, HELLO, "key")
        assert failure.value.obstacle is obstacle


@pytest.mark.parametrize(
    ("status", "description", "obstacle"),
    [
        (400, "Bad Request: have no write access to the chat", Obstacle.NO_PERMISSION),
        (400, "Bad Request: have no rights to send a message", Obstacle.NO_PERMISSION),
        (400, "Bad Request: CHAT_ADMIN_REQUIRED", Obstacle.NO_PERMISSION),
        (400, "Bad Request: CHAT_SEND_PLAIN_FORBIDDEN", Obstacle.NO_PERMISSION),
        (400, "Bad Request: USER_BANNED_IN_CHANNEL", Obstacle.NO_PERMISSION),
        (400, "Bad Request: TOPIC_CLOSED", Obstacle.PLACE_GONE),
        (400, "Bad Request: can't access the chat", Obstacle.REMOVED),
        (400, "Bad Request: private chat not found", Obstacle.REMOVED),
        (403, "Forbidden: the group chat was deleted", Obstacle.REMOVED),
    ],
)
async def test_other_wordings_of_an_obstacle(telegram, show, status, description, obstacle):
    telegram.fail("send", status, description)
    with pytest.raises(Unreachable) as failure:
        await show("Hello")
    assert failure.value.obstacle is obstacle


async def test_what_telegram_will_never_take_is_rejected(telegram, show):
    with pytest.raises(Rejected, match="too long"):
        await show("x" * 4097)
    with pytest.raises(Rejected, match=r"(?i)button_data_invalid"):
        await show("Hello", buttons=((Button("Go", "ő" * 33),),))
    with pytest.raises(Rejected, match="empty"):
        await show()
    telegram.fail("send", 413, "Request Entity Too Large")
    with pytest.raises(Rejected):
        await show("Hello")


async def test_passing_faults_are_for_later(telegram, show):
    telegram.rate_limit("send", 9)
    telegram.fail("send", 500, "Internal Server Error")
    telegram.stall("send", 0)
    telegram.fail("send", 401, "Unauthorized")

    for seconds in (9, None, None, None):
        with pytest.raises(RetryLater) as failure:
            await show("Hello")
        assert failure.value.seconds == seconds


async def test_a_time_out_is_for_later(telegram, core, clock, club, monkeypatch):
    monkeypatch.setattr("adapters.telegram.requests.REQUEST_SECONDS", 0.3)
    telegram.stall("send")
    async with serving(telegram, core, clock) as (adapter, _):
        with pytest.raises(RetryLater, match="Timed out"):
            await adapter.send(address(club), HELLO, "key")
