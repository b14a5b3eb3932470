"""One club on both platforms and a second on Telegram: the real adapters, on loopback."""

import asyncio
import math
from types import SimpleNamespace

import pytest

from adapters.discord import DiscordAdapter
from adapters.telegram import TelegramAdapter
from bot.app import open_app
from bot.chat.platform import BadToken
from bot.chat.replies import Message
from bot.config import Config, Storage
from tests.club import FakeClock
from tests.fakes.discord_server import DiscordServer
from tests.fakes.telegram_server import TelegramServer
from tests.process.rig import join_chats

POSTING = ("POST", "/channels/*/messages")
NOTES = ["Note 1", "Note 2", "Note 3"]


class HurriedClock(FakeClock):
    """A pause between retries passes at once. A longer one lasts until the test moves the time."""

    async def sleep(self, seconds):
        if seconds > 10:
            await super().sleep(seconds)
        else:
            self.advance(seconds=max(seconds, 0))
            await asyncio.sleep(0)


@pytest.fixture
async def world(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.delivery.outbox.LONGEST_WAIT", 4)
    monkeypatch.setattr("bot.commands.common.codes.CODE_MINUTES", 10_000)
    config, clock = Config(database=Storage(path=tmp_path / "club.db")), HurriedClock()
    async with (
        DiscordServer() as discord,
        TelegramServer() as telegram,
        open_app(config, clock) as app,
    ):
        adapters = [
            DiscordAdapter(
                app,
                discord.token,
                api_url=discord.api_url,
                gateway_url=discord.gateway_url,
                clock=clock,
            ),
            TelegramAdapter(app, telegram.token, api_url=telegram.url, clock=clock),
        ]
        for adapter in adapters:
            await app.attach(adapter)
        serving = {adapter.name: asyncio.create_task(adapter.serve()) for adapter in adapters}
        try:
            await discord.until(lambda: discord.gateway.online and discord.world.commands)
            olga, tom = discord.member("Olga", admin=True), telegram.user("Tom")
            group, other = telegram.group("Ours", [tom]), telegram.group("Theirs", [tom])
            await join_chats(olga, tom, group)
            await tom.say(other, "/club")
            yield SimpleNamespace(**locals())
        finally:
            await app.outbox.close()
            for task in serving.values():
                task.cancel()
            await asyncio.gather(*serving.values(), return_exceptions=True)


async def announce(world):
    """The three notes, one by one, in both clubs."""
    for note in NOTES:

        async def job(work, note=note):
            work.mail.announce(None, Message((note,)))

        for chat in world.group, world.other:
            club = await world.app.services.store.club_of_chat("telegram", str(chat.id))
            await world.app.dispatcher.act(club.id, job)


def texts(world, where):
    posts = world.discord.messages() if where == "discord" else getattr(world, where).posts
    return [post.text for post in posts]


def notes(world, where):
    return [text for text in texts(world, where) if text.startswith("Note")]


async def delivered(world, *places):
    await world.discord.until(lambda: all(len(notes(world, where)) >= 3 for where in places))
    assert [notes(world, where) for where in places] == [NOTES] * len(places)


@pytest.mark.parametrize("fault", ["429", "502", "dropped connection"])
async def test_a_failing_telegram_chat_holds_up_no_other_and_catches_up(world, fault):
    lasting = {"times": math.inf, "chat": world.group}
    {
        "429": lambda: world.telegram.rate_limit("send", 2, **lasting),
        "502": lambda: world.telegram.fail("send", **lasting),
        "dropped connection": lambda: world.telegram.stall("send", 0, **lasting),
    }[fault]()

    await announce(world)
    await delivered(world, "discord", "other")
    assert notes(world, "group") == []

    world.telegram.clear_faults()
    await delivered(world, "group")


@pytest.mark.parametrize("status", [429, 503])
async def test_a_failing_discord_holds_up_no_other_and_catches_up(world, status):
    world.discord.fail(*POSTING, status, times=math.inf)

    await announce(world)
    await delivered(world, "group", "other")
    assert notes(world, "discord") == []

    world.discord.heal()
    await delivered(world, "discord")


async def test_a_time_out_after_discord_took_the_message_does_not_double_it(world, monkeypatch):
    monkeypatch.setattr("adapters.discord.adapter.REQUEST_SECONDS", 0.3)
    world.discord.hang(*POSTING, carried_out=True)

    await announce(world)

    await delivered(world, "discord", "group", "other")


async def test_a_dropped_gateway_is_joined_again(world):
    await world.discord.drop_gateway(resumable=False)

    await announce(world)

    await delivered(world, "discord", "group", "other")
    await world.discord.wait_for_login(2)
    assert await world.olga.slash("help")


@pytest.mark.parametrize("platform", ["discord", "telegram"])
async def test_a_revoked_token_stops_one_platform_whose_mail_is_kept(world, platform, monkeypatch):
    # With pauses that pass at once, the kept mail would always be due and `flush` never return.
    monkeypatch.setattr("bot.delivery.outbox.SHORTEST_WAIT", 600)
    monkeypatch.setattr("bot.delivery.outbox.LONGEST_WAIT", 600)
    if platform == "discord":
        await world.discord.revoke_token()
    else:
        world.telegram.revoke_token()
    with pytest.raises(BadToken):
        await world.serving[platform]

    await announce(world)

    await delivered(world, *(["group", "other"] if platform == "discord" else ["discord"]))
    await world.app.outbox.flush()
    waiting = await world.app.services.store.database.read("SELECT platform FROM outbox")
    assert waiting == [(platform,)] * (3 if platform == "discord" else 6)


async def test_a_second_poller_is_reported_once_and_delivery_goes_on(world, caplog):
    polls, world.telegram.second_poller = world.telegram.count("getUpdates"), True

    await announce(world)

    await delivered(world, "discord", "group", "other")
    await world.discord.until(lambda: world.telegram.count("getUpdates") > polls + 3)
    assert caplog.text.count("Another program is using") == 1


@pytest.mark.parametrize(("fault", "advice"), [("kicked", "Add me"), ("muted", "not allowed")])
async def test_a_shut_chat_is_reported_once_and_gets_what_it_missed(world, fault, advice):
    setattr(world.group, fault, True)

    await announce(world)
    await delivered(world, "discord", "other")
    await world.discord.until(lambda: advice in "".join(texts(world, "discord")))
    for _ in range(3):
        world.clock.advance(seconds=2)
        await world.app.outbox.flush()

    setattr(world.group, fault, False)
    await (
        world.tom.add_bot(world.group) if fault == "kicked" else world.tom.say(world.group, "/help")
    )
    await delivered(world, "group")
    assert sum(advice in text for text in texts(world, "discord")) == 1


async def test_with_no_other_chat_an_administrator_is_told_privately(world):
    await world.tom.say(world.tom.private, "/start")
    world.other.muted = True

    await announce(world)

    await world.tom.private.wait_for("not allowed to post in Theirs")
    await delivered(world, "discord", "group")
    assert world.tom.private.text.count("not allowed") == 1


@pytest.mark.parametrize("fault", ["kick", "delete_channel", "permission"])
async def test_trouble_on_discord_is_told_on_telegram(world, fault):
    if fault == "permission":
        world.discord.fail(*POSTING, 403, 50013, times=math.inf)
    else:
        getattr(world.discord, fault)()

    await announce(world)

    await delivered(world, "group", "other")
    await world.group.wait_for("post in Sample Chess Club")
    await world.app.outbox.flush()
    assert world.group.text.count("post in Sample Chess Club") == 1


async def test_a_deleted_post_is_put_up_again(world):
    await world.olga.slash("new", name="Spring")
    world.group.delete(await world.group.wait_for("Spring"))
    world.discord.delete_message(
        (await world.discord.until(lambda: [m for m in world.discord.messages() if m.buttons]))[
            0
        ].id
    )

    await world.olga.slash("add", names="Adalberta")

    await world.group.wait_for("Adalberta")
    await world.discord.until(
        lambda: any("Join" in m.buttons and "Adalberta" in m.text for m in world.discord.messages())
    )


async def test_whoever_blocked_the_bot_is_mentioned_in_the_group_instead(world):
    await world.olga.slash("new", name="Spring")
    ada = world.telegram.user("Ada")
    await ada.press(world.group, "Join, with private messages")
    await world.olga.slash("add", names="Ben")
    ada.private.kicked = True

    await world.olga.slash("pair")

    await world.discord.until(lambda: any(ada.id in post.pings for post in world.group.posts))


async def test_erasing_takes_the_name_off_both_platforms_question_included(world):
    await world.olga.slash("new", name="Spring")
    await world.olga.slash("add", names="Adalberta, Ben")
    await world.olga.slash("pair")
    await world.tom.say(world.group, "/me language=en")
    await world.olga.slash("club", organiser="Tom")
    await world.tom.say(world.group, "/forget Adalberta")

    await world.tom.press(world.group, "Yes, erase them")

    await world.group.wait_for("are erased")
    await world.discord.until(
        lambda: "Adalberta" not in "".join([*texts(world, "group"), *texts(world, "discord")])
    )
    assert "Former player 1" in world.group.text
