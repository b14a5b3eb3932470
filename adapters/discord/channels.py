"""Where in a server the bot may write."""

import discord

from bot.chat.platform import Obstacle, RetryLater, Unreachable


def may_post(channel: discord.abc.GuildChannel | discord.Thread, *, files: bool = False) -> bool:
    """discord.py clears these permissions too where the bot cannot see or write at all."""
    allowed = channel.permissions_for(channel.guild.me)
    return allowed.embed_links and (allowed.attach_files or not files)


def default_channel(guild: discord.Guild, *, files: bool = False) -> discord.TextChannel:
    """The system channel, or else the topmost one, of those that the bot may post in."""
    if guild.unavailable:
        raise RetryLater("the server is unavailable")
    for channel in (guild.system_channel, *guild.text_channels):
        if channel is not None and may_post(channel, files=files):
            return channel
    raise Unreachable(Obstacle.NO_PERMISSION)
