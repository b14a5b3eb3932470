"""`roundkeeper doctor --live`, and a proxy that cannot be used."""

import pytest

from adapters.discord.live_check import channel_in
from adapters.telegram.live_check import chat_in
from tests.process import test_run
from tests.process.test_run import here

bot, discord, telegram = test_run.bot, test_run.discord, test_run.telegram


@pytest.mark.parametrize(
    ("typed", "channel", "chat"),
    [
        ("https://discord.com/channels/1/900000000000000003", "900000000000000003", None),
        ("https://discord.com/channels/1/900000000000000003/77", "900000000000000003", None),
        ("900000000000000003", "900000000000000003", None),
        ("https://t.me/c/1234567890/15", None, "-1001234567890"),
        ("t.me/sample_club/15", None, "@sample_club"),
        ("-4001", None, "-4001"),
        ("our group", None, None),
    ],
)
def test_a_chat_is_named_by_link_or_id(typed, channel, chat):
    assert (channel_in(typed), chat_in(typed)) == (channel, chat)


async def test_it_tries_both_chats_and_lists_what_is_missing(bot, discord, telegram, capsys):
    group = telegram.group("Sample club")
    chats = str(discord.channel), str(group.id)

    assert await here(bot, "doctor", "--live", *chats) == 0
    assert capsys.readouterr().out.count("works.") == 12
    assert (discord.messages(), group.posts, discord.gateway.logins) == ([], [], 0)
    assert (len(discord.edits), telegram.count("getUpdates")) == (2, 0)

    discord.deny(discord.channel, "attach_files")
    group.kicked = True
    assert await here(bot, "doctor", "--live", *chats, "our group") == 1
    errors = capsys.readouterr().err
    assert "I lack this permission: Attach Files" in errors
    assert f"{discord.channel}: Posting a file failed" in errors
    assert f"{group.id}: Posting a message failed. The bot is not in that chat" in errors
    assert "our group: Name a chat" in errors
    assert not bot.database.exists()


@pytest.mark.parametrize("scheme", ["socks", "socks4"])
async def test_an_unusable_proxy_is_named(bot, telegram, capsys, monkeypatch, scheme):
    for name in "no_proxy", "NO_PROXY":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("all_proxy", telegram.url.replace("http://", f"{scheme}://ada:secret@"))

    assert await here(bot, "doctor") == 1

    errors = capsys.readouterr().err
    assert "through the proxy" in errors
    assert "secret" not in errors
