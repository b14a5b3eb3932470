"""`roundkeeper run` and `doctor` as an operator meets them."""

import asyncio
from collections import Counter

import pytest

from bot.cli import main
from bot.storage.database import Database
from tests.bot.storage.test_backups import damage, run_sql
from tests.fakes.discord_server import DiscordServer
from tests.fakes.telegram_server import TelegramServer
from tests.process.kills import play_through_kills
from tests.process.kills_upgrade import upgrade_through_kills
from tests.process.rig import Bot, join_chats

WRONG = {
    "ROUNDKEEPER_DISCORD__TOKEN": "mistyped.discord.token",
    "ROUNDKEEPER_TELEGRAM__TOKEN": "4242:mistyped-telegram-token",
}


@pytest.fixture
async def discord():
    async with DiscordServer() as server:
        yield server


@pytest.fixture
async def telegram():
    async with TelegramServer(patience=60, silence=60) as server:
        yield server


@pytest.fixture
async def bot(tmp_path, discord, telegram):
    async with Bot(tmp_path, discord, telegram) as bot:
        yield bot


async def here(bot, *arguments):
    """A subcommand in this process, which saves starting another."""
    return await asyncio.to_thread(main, [*arguments, "--config", str(bot.folder / "config.toml")])


async def test_it_serves_both_platforms_and_stops_cleanly(bot, discord, telegram, capsys):
    await bot.start()
    await discord.until(lambda: discord.gateway.online and discord.world.commands, 60)
    await telegram.connected()
    olga, ada = discord.member("Olga", admin=True), telegram.user("Adalberta")
    group = telegram.group("Sample club", admins=[ada])
    await join_chats(olga, ada, group)
    await olga.slash("new", name="Spring Open")
    await ada.press(group, "Join")
    await discord.until(lambda: any("Adalberta" in seen.text for seen in discord.messages()))

    copy = bot.folder / "copy.db"
    assert await here(bot, "backup", str(copy)) == 0
    assert await here(bot, "restore", str(copy)) == 1
    status, _, errors = await bot.command("run")
    assert (status, "already running" in errors) == (1, True)
    assert "already running" in capsys.readouterr().err

    assert await bot.stop() == 0
    assert not telegram.unconfirmed
    assert not bot.database.with_name("club.db-wal").exists()
    assert len(list((bot.folder / "backups").iterdir())) == 1
    assert "action 2: PlayerEntered" in bot.log
    assert bot.log.endswith("Stopped\n")
    for unwanted in "Traceback", "ERROR", "Adalberta", "Spring", discord.token, telegram.token[5:]:
        assert unwanted not in bot.log

    bot.database.unlink()
    assert await here(bot, "restore", str(copy)) == 0
    assert await here(bot, "export", "standings") == 0
    assert "Adalberta" in capsys.readouterr().out


async def test_a_kill_loses_nothing_and_doubles_nothing():
    outcome = await play_through_kills(kills=2, seed=1)

    assert outcome.kills == 2
    assert (outcome.lost, outcome.doubled, outcome.undelivered) == ([], [], [])
    assert outcome.repeated["discord"] == 0


async def test_a_kill_in_an_upgrade_leaves_the_old_database_or_the_new():
    await upgrade_through_kills(kills=1, seed=1)


async def test_bad_tokens_are_named_but_not_shown(bot):
    status, output, errors = await bot.command("run", **WRONG)

    assert status == 1
    assert "Discord refuses the token" in errors
    assert "Telegram refuses the token" in errors
    assert "mistyped" not in output + errors
    assert "Traceback" not in errors


async def test_with_no_token_it_opens_the_console(tmp_path):
    status, output, errors = await Bot(tmp_path).command("run", typed="/new Spring Open\n")

    assert (status, errors) == (0, "")
    assert "@BotFather" in output
    assert "Spring Open" in output


@pytest.mark.parametrize(
    ("harm", "cause"),
    [(damage, "damaged"), (lambda path: run_sql(path, "PRAGMA user_version=99"), "newer")],
)
async def test_it_will_not_start_on_a_file_that_it_could_harm(bot, capsys, harm, cause):
    await (await Database.open(bot.database)).close()
    harm(bot.database)
    before = bot.database.read_bytes()

    assert [await here(bot, command) for command in ("run", "doctor")] == [1, 1]

    assert Counter(capsys.readouterr().err.replace(",", "").split())[cause] == 2
    assert bot.database.read_bytes() == before


async def test_doctor_gives_the_invitations(bot, telegram, capsys):
    assert await here(bot, "doctor") == 0

    output = capsys.readouterr().out
    assert "discord.com/oauth2/authorize" in output
    assert f"t.me/{telegram.username}" in output
    assert not bot.database.exists()


@pytest.mark.parametrize("variable", WRONG)
async def test_doctor_names_a_bad_token(bot, capsys, monkeypatch, variable):
    monkeypatch.setenv(variable, WRONG[variable])

    assert await here(bot, "doctor") == 1

    said = capsys.readouterr()
    assert said.err.count("refuses the token") == said.out.count("signed in") == 1
    assert "mistyped" not in said.out + said.err


async def test_a_pairing_under_way_is_finished_and_posted_before_it_stops(bot, discord, telegram):
    await bot.start()
    await discord.until(lambda: discord.gateway.online and discord.world.commands, 60)
    await telegram.connected()
    olga = discord.member("Olga", admin=True)
    await olga.slash("new", name="Spring Open")
    await olga.slash("add", names=", ".join(f"Player{n} Sample" for n in range(300)))
    pairing = olga.begin_slash("pair")
    # Commands arrive in order, so the pairing has begun once this one is answered.
    await olga.slash("help", dm=True)

    assert await bot.stop() == 0

    assert pairing.answered
    assert any("Round 1" in seen.text for seen in discord.messages())
    assert "RoundPaired" in bot.log
    assert "Traceback" not in bot.log
