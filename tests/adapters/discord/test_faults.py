"""The adapter with its real HTTP and gateway code, against the loopback Discord."""

import asyncio
import logging
import math
import traceback
from contextlib import asynccontextmanager
from datetime import timedelta

import discord
import pytest

from adapters.discord import DiscordAdapter, identify
from bot.chat.platform import BadToken, CannotEdit, Rejected, RetryLater, Unreachable
from bot.chat.replies import Button, File, Message, Reply
from tests.adapters.discord.scripted import says
from tests.fakes.discord_server import DiscordServer
from tests.fakes.waiting import discord_answers, let_others_run

POST = Message(("Round 1",), buttons=((Button("Draw", "result draw"),),))
SENDS = ("POST", "/channels/*/messages")


@pytest.fixture
async def server(caplog):
    caplog.set_level(logging.DEBUG)
    async with DiscordServer() as server:
        yield server
    logged = "".join(caplog.handler.format(record) for record in caplog.get_records("call"))
    assert server.token not in logged
    assert "interaction-token" not in logged


@pytest.fixture
def adapter(server, core, clock):
    return DiscordAdapter(core, server.token, api_url=server.api_url, clock=clock)


@asynccontextmanager
async def running(adapter):
    task = asyncio.create_task(adapter.serve())
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def heard(server):
    """Returns once the client has taken in every earlier event."""
    interaction = server.member("Probe").begin_slash("status", dm=True)
    await server.until(lambda: interaction.answered)


@pytest.fixture
async def serving(server, adapter):
    async with running(adapter) as task:
        await server.wait_for_login()
        await heard(server)
        yield task


async def test_commands_presses_and_files_travel_both_ways(server, serving, core, any_pace):
    olga = server.member("Olga", admin=True)
    files = (File("table.png", b"picture"),)
    core.reply = Reply((Message(POST.blocks, buttons=POST.buttons, files=files), Message(("2",))))

    await olga.slash("import", file=("entries.csv", b"Ada"))
    await server.until(lambda: len(server.messages()) == 2)
    assert server.messages()[0].files == {"table.png": b"picture"}
    core.reply = says("Drawn", replaces=True)
    await olga.press("Draw")

    assert [message.text for message in server.messages()] == ["Drawn", "2"]
    assert (core.uploads, core.updates[-1].line) == ([b"Ada"], "result draw")
    assert core.updates[-1].sender.admin
    assert server.gateway.intents == discord.Intents(guilds=True, messages=True).value


async def test_identify_gives_the_name_and_an_invitation(server):
    identity = await identify(server.token, server.api_url)

    assert identity.name == "Roundkeeper"
    assert "permissions=274877959168" in identity.invite_url
    assert server.gateway.logins == 0
    server.fail("GET", "*", 503)
    with pytest.raises(RetryLater):
        await identify(server.token, server.api_url)


@pytest.mark.parametrize("token", ["wrong.secret", "two\nsecret", "tökén.secret", ""])
async def test_a_bad_token_is_refused_and_not_quoted(server, core, clock, token):
    adapter = DiscordAdapter(core, token, api_url=server.api_url, clock=clock)

    for attempt in (adapter.serve(), identify(token, server.api_url)):
        with pytest.raises(BadToken) as refused:
            await attempt
        assert "secret" not in "".join(traceback.format_exception(refused.value))


@pytest.mark.parametrize("tell_gateway", [True, False])
async def test_a_revoked_token_ends_the_service(server, adapter, serving, tell_gateway):
    await server.revoke_token(tell_gateway=tell_gateway)

    with pytest.raises(RetryLater):
        await adapter.send(server.address, POST, "key")
    with pytest.raises(BadToken):
        await asyncio.wait_for(serving, 20)


async def test_nothing_is_sent_before_the_login(server, adapter):
    with pytest.raises(RetryLater):
        await adapter.send(server.address, POST, "key")

    assert await adapter.is_admin(str(server.guild), "1") is None
    assert server.requests == []


async def test_a_message_whose_answer_timed_out_is_not_posted_twice(
    server, adapter, serving, monkeypatch
):
    server.hang(*SENDS, carried_out=True)
    with monkeypatch.context() as patch, pytest.raises(RetryLater):
        patch.setattr("adapters.discord.adapter.REQUEST_SECONDS", 0.2)
        await adapter.send(server.address, POST, "key")

    message_id = await adapter.send(server.address, POST, "key")

    assert [str(message.id) for message in server.messages()] == [message_id]


async def test_a_short_rate_limit_is_sat_out_and_a_long_one_handed_back(server, adapter, serving):
    server.fail(*SENDS, 429, times=2)
    await adapter.send(server.address, POST, "first")
    server.fail(*SENDS, 429, retry_after=600)

    with pytest.raises(RetryLater) as later:
        await adapter.send(server.address, POST, "second")

    assert (later.value.seconds, len(server.messages())) == (600, 1)


@pytest.mark.parametrize(
    ("status", "code", "kind", "text"),
    [
        (503, 0, RetryLater, "503"),
        (403, 0, RetryLater, "403"),
        (400, 40003, RetryLater, "40003"),
        (403, 50013, Unreachable, "no-permission"),
        (403, 50001, Unreachable, "no-permission"),
        (403, 50007, Unreachable, "removed"),
        (403, 50278, Unreachable, "removed"),
        (403, 160005, Unreachable, "place-gone"),
        (400, 50035, Rejected, "50035"),
        (403, 200000, Rejected, "200000"),
        (403, 400001, Rejected, "400001"),
        (413, 0, Rejected, "413"),
    ],
)
async def test_refusals_are_told_apart(server, adapter, serving, status, code, kind, text):
    server.fail(*SENDS, status, code)

    with pytest.raises(kind, match=text):
        await adapter.send(server.address, POST, "key")


async def test_a_deleted_message_then_channel_then_a_kick(server, adapter, serving):
    message_id = await adapter.send(server.address, POST, "first")
    server.delete_message(message_id)
    with pytest.raises(CannotEdit):
        await adapter.edit(server.address, message_id, POST)

    probe = server.member("Probe")
    for mishap, obstacle in ((server.delete_channel, "place-gone"), (server.kick, "removed")):
        mishap()
        await probe.slash("status", dm=True)
        with pytest.raises(Unreachable, match=obstacle):
            await adapter.send(server.address, POST, "second")


async def test_a_private_message_is_sent_and_edited(server, adapter, serving):
    ada = server.member("Ada")

    message_id = await adapter.send(ada.address, POST, "key")
    await adapter.edit(ada.address, message_id, Message(("Confirmed",)))

    assert [(message.text, message.buttons) for message in ada.dms()] == [("Confirmed", ())]


async def test_administrators_are_remembered_briefly(server, adapter, serving, clock):
    olga, guild = server.member("Olga", admin=True), str(server.guild)
    assert await adapter.is_admin(guild, str(olga.id)) is True
    assert await adapter.is_admin(guild, "5") is False

    server.world.members[server.guild, olga.id] = False
    assert await adapter.is_admin(guild, str(olga.id)) is True
    clock.time += timedelta(minutes=2)
    server.fail("GET", "/guilds/*", 503)
    assert await adapter.is_admin(guild, str(olga.id)) is None
    assert await adapter.is_admin(guild, str(olga.id)) is False


async def test_a_dropped_gateway_is_resumed_with_nothing_missed(server, serving):
    await server.drop_gateway()

    [answer] = await server.member("Ada").slash("status")

    assert (answer.text, server.gateway.logins, server.gateway.resumes) == ("Noted", 1, 1)


async def test_a_lost_session_is_replaced_after_a_pause(server, adapter, serving, core, clock):
    await adapter.send(server.address, POST, "key")

    await server.drop_gateway(resumable=False)
    await server.wait_for_login(2)
    await server.member("Ada").press("Draw")

    assert (clock.sleeps, core.updates[-1].line, core.greeted) == ([2], "result draw", [])


@pytest.mark.parametrize("close_code", [4000, 4013])
async def test_failing_logins_back_off_to_under_1000_a_day(server, adapter, clock, close_code):
    server.gateway.closing_with = close_code

    async with running(adapter):
        await server.until(lambda: len(clock.sleeps) >= 8)
        assert clock.sleeps[:8] == [2, 4, 8, 16, 32, 64, 120, 120]
        assert server.gateway.logins <= len(clock.sleeps) + 1
        server.gateway.closing_with = None
        await server.wait_for_login()
        await heard(server)


async def test_a_gateway_outage_is_waited_out_and_loses_no_answer(server, serving, core, clock):
    core.running.clear()
    interaction = server.member("Ada").begin_slash("result", outcome="win")
    await server.until(lambda: core.updates[-1].line == "result")

    server.gateway.down = True
    await server.drop_gateway()
    await let_others_run()
    core.running.set()
    await server.until(lambda: len(clock.sleeps) >= 3)
    server.gateway.down = False
    await server.wait_for_login(2)
    await heard(server)

    assert interaction.answered


async def test_a_flapping_gateway_is_not_hammered(server, serving, clock):
    server.gateway.closing_with = 4000

    await server.drop_gateway()
    await server.until(lambda: clock.sleeps)

    assert 1 <= server.gateway.resumes <= 5


async def test_the_days_last_logins_are_not_spent(server, adapter, clock):
    server.gateway.logins_left = 5

    async with running(adapter):
        await server.until(lambda: clock.sleeps)

    assert (clock.sleeps[0], server.gateway.logins) == (3600, 0)


async def test_an_outage_at_the_start_is_waited_out(server, adapter, clock):
    server.fail("*", "*", 503, times=math.inf)

    async with running(adapter):
        await server.until(lambda: len(clock.sleeps) >= 2)
        server.heal()
        await server.wait_for_login()
        await heard(server)


async def test_a_command_is_carried_out_though_its_answer_is_refused(server, serving, core, caplog):
    server.fail("POST", "/interactions/*", 404, 10062)

    server.member("Ada").begin_slash("result", outcome="win")
    await server.until(lambda: core.updates[-1].line == "result")
    await discord_answers()

    assert "10062" in caplog.text
    assert core.updates[-1].options == {"outcome": "win"}


async def test_a_new_server_is_greeted(server, serving):
    _, channel = server.add_server("Second")

    [greeting] = await server.until(lambda: server.messages(channel))

    assert greeting.text == "Hello"


async def test_cancelling_finishes_the_command_under_way(server, serving, core):
    core.running.clear()
    server.member("Ada").begin_slash("result", outcome="win")
    await server.until(lambda: core.updates[-1].line == "result")

    serving.cancel()
    await let_others_run()
    assert not serving.done()
    core.running.set()
    with pytest.raises(asyncio.CancelledError):
        await serving

    assert [message.text for message in server.messages()] == ["Noted"]
    await server.until(lambda: not server.gateway.online)


@pytest.mark.parametrize("status", [429, 503])
async def test_it_connects_though_registering_fails_and_tries_again(server, adapter, clock, status):
    later = asyncio.Event()

    async def held(seconds):
        await later.wait()

    clock.sleep = held
    server.fail("PUT", "/applications/*/commands", status, 30034, retry_after=3600)

    async with running(adapter):
        await server.wait_for_login()
        assert not server.world.commands
        later.set()
        await server.until(lambda: server.world.commands)
        assert server.gateway.logins == 1


@pytest.mark.parametrize("status", [400, 429])
async def test_too_many_edits_of_old_messages_is_a_passing_fault(server, adapter, serving, status):
    sent = await adapter.send(server.address, POST, "key")
    server.fail("PATCH", "/channels/*/messages/*", status, 30046, retry_after=3600)

    with pytest.raises(RetryLater):
        await adapter.edit(server.address, sent, POST)
