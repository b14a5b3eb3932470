"""Discord channels that the bot cannot post in, through the real adapter on loopback."""

import pytest

from tests.bot.delivery import test_platform_faults

world = test_platform_faults.world


async def organiser_in(world, *denied, private=False):
    channel = world.discord.add_channel(private=private)
    world.discord.deny(channel, *denied)
    return world.discord.member("Oscar", admin=True, channel=channel)


def shows(world, channel, text):
    return any(text in seen.text and seen.buttons for seen in world.discord.messages(channel))


async def test_a_missing_permission_is_named_at_once(world):
    for denied, named in [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("embed_links", "Embed Links"),
    ]:
        oscar = await organiser_in(world, denied)
        for command, options in ("new", {"name": "Spring"}), ("club", {"here": True}):
            [answer] = await oscar.slash(command, **options)
            assert f"In #chess I lack this permission: {named}." in answer.text
            assert "Nothing was changed" in answer.text
    world.discord.kick()
    assert "“bot” scope" in (await world.olga.slash("new", name="Spring"))[0].text
    assert await world.app.services.store.database.read("SELECT * FROM tournaments") == []


async def test_a_shut_channel_holds_up_no_other_and_catches_up(world):
    oscar = await organiser_in(world, "attach_files")
    assert "Attach Files" in (await oscar.slash("new", name="Spring"))[0].text
    await world.discord.until(lambda: shows(world, oscar.channel, "Spring"))
    world.discord.deny(oscar.channel, "send_messages")
    assert "Send Messages" in (await oscar.slash("add", names="Ada, Ben"))[0].text

    for name in "Summer", "Autumn":
        await world.olga.slash("new", name=name)
        await world.discord.until(lambda name=name: shows(world, None, name))
    await world.app.outbox.flush()
    assert world.group.text.count("In #chess I lack this permission: Send Messages") == 1

    world.discord.deny(oscar.channel)
    await oscar.slash("help")
    await world.discord.until(lambda: shows(world, oscar.channel, "Ada and Ben"))


@pytest.mark.parametrize("private", [False, True])
async def test_only_a_public_channels_posts_move_when_it_is_deleted(world, private):
    oscar = await organiser_in(world, private=private)
    answer = await oscar.slash("new", name="Committee")
    assert any("also posted in Ours" in seen.text for seen in answer) == private
    await world.discord.until(lambda: shows(world, oscar.channel, "Committee"))
    world.discord.delete_channel(oscar.channel)

    await world.olga.slash("add", names="Ada")
    await world.app.outbox.flush()

    public = [seen for seen in world.discord.messages() if "Join" in seen.buttons]
    assert (bool(public), "/club" in world.group.posts[-1].text) == (not private, private)
