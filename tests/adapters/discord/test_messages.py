from datetime import UTC, datetime

import discord
import pytest

from adapters.discord.markdown import markdown
from bot.chat.platform import Address, Obstacle, Unreachable
from bot.chat.replies import PAGE_CHARACTERS, Message, Table
from bot.text.markup import code, link, mention, moment
from tests.fakes.discord_wire import as_shown

NAMES = [
    *("@everyone", "<b>", "*_x_*", "<@1>", "[a](b)", "# x", "-# x", "> x", "- x", "7. x"),
    *("`x`", "``", "```", "x````y", "||x||", "~~x~~", "\\*", ":smile:", "Işık Ő"),
]
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


async def posted(sim, message):
    await sim.adapter.send(sim.address, message, "key")
    return sim.messages()[-1]


@pytest.mark.parametrize("name", NAMES)
async def test_a_name_is_shown_as_typed_and_pings_nobody(sim, name):
    blocks = (name, Table((name, "*")), code(name), link(name, "https://a.test/"))

    seen = await posted(sim, Message(blocks, title=name))

    assert seen.text.removesuffix(" https://a.test/").splitlines() == [name] * 3 + ["*", name, name]
    assert (seen.payload["content"], seen.pings) == ("", ())


def test_the_rigs_notice_text_that_was_not_escaped():
    assert [name for name in NAMES if as_shown(name) == name] == ["<b>", "Işık Ő"]


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        (moment("noon", NOON), "<t:1772366400:F>"),
        (link("Game", "https://a.test/x_(1)"), "[Game](https://a.test/x_%281%29)"),
        (link("1. játszma", "https://a.test/"), "[1. játszma](https://a.test/)"),
        (link("a_b", "https://a.test/"), r"a\_b <https://a.test/>"),
        (link("https://a.test/", "https://a.test/"), "<https://a.test/>"),
        ("<t:0:F>", r"\<t\:0:F\>"),
        ("https://a.test/a_b", r"https\://a.test/a\_b"),
        ("Ada 1-0 Ben, 1.5 points at 19:30", "Ada 1-0 Ben, 1.5 points at 19:30"),
    ],
)
def test_spans(core, block, expected):
    assert markdown([block], core) == expected


async def test_a_command_is_shown_with_the_names_of_its_options(club):
    assert markdown([code("/new Spring rounds=5")], club.app) == "`/new name:Spring rounds:5`"
    assert markdown([code("/nonsense a")], club.app) == "`/nonsense a`"


async def test_only_mentions_of_this_platform_ping(sim, ada):
    ben = sim.member("Ben")
    here, elsewhere = (
        mention("Ada", "discord", str(ada.id)),
        mention("Ben", "telegram", str(ben.id)),
    )

    seen = await posted(sim, Message((f"{here} plays {elsewhere} <@{ben.id}>", here)))

    assert (seen.text, seen.pings) == (f"Ada plays Ben <@{ben.id}>\nAda", (ada.id,))


async def test_two_hundred_players_are_all_pinged(sim):
    players = [sim.member("P").id for _ in range(200)]

    await posted(sim, Message((" ".join(mention("P", "discord", str(id)) for id in players),)))

    assert [user for message in sim.messages() for user in message.pings] == players


@pytest.mark.parametrize(
    "message",
    [
        Message(("*" * (PAGE_CHARACTERS - 201),), title="_" * 200),
        Message((Table(("`" * PAGE_CHARACTERS,)),)),
        Message((link("game", "https://a.test/" + "x" * 50) * 400,)),
    ],
)
async def test_the_worst_page_fits(sim, message):
    seen = await posted(sim, message)

    assert seen.text == message.text.replace(f" (https://a.test/{'x' * 50})", "")


async def test_with_no_place_a_channel_open_to_the_bot_is_used(sim):
    guild = sim.env.create_guild("Second")
    closed = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = guild.create_text_channel("rules", overwrites=closed)
    await sim.env.settle()
    anywhere = Address("discord", str(guild.id))
    for address in (anywhere, Address("discord", str(guild.id), str(rules.id))):
        with pytest.raises(Unreachable) as refused:
            await sim.adapter.send(address, Message(("Round 1",)), "key")
        assert refused.value.obstacle is Obstacle.NO_PERMISSION
    chess = guild.create_text_channel("chess")

    message_id = await sim.adapter.send(anywhere, Message(("Round 1",)), "key")
    await sim.adapter.edit(anywhere, message_id, Message(("Round 1, finished",)))

    assert [message.text for message in sim.messages(chess)] == ["Round 1, finished"]
