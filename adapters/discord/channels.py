"""Where in a server the bot may write."""

import discord

from bot.chat.platform import Obstacle, Permission, RetryLater, Unreachable

Channel = discord.abc.GuildChannel | discord.Thread


def missing_from(rights: discord.Permissions, *, in_thread: bool) -> tuple[Permission, ...]:
    """Discord clears the later permissions along with the first two, so those are named alone."""
    if rights.administrator:
        return ()
    if not rights.view_channel:
        return (Permission.VIEW,)
    if in_thread and not rights.send_messages_in_threads:
        return (Permission.SEND_IN_THREADS,)
    if not in_thread and not rights.send_messages:
        return (Permission.SEND,)
    held = {Permission.EMBED: rights.embed_links, Permission.FILES: rights.attach_files}
    return tuple(permission for permission, granted in held.items() if not granted)


def missing_in(channel: Channel) -> tuple[Permission, ...]:
    rights = channel.permissions_for(channel.guild.me)
    return missing_from(rights, in_thread=isinstance(channel, discord.Thread))


def is_public(channel: Channel) -> bool:
    """Whether everyone in the server can read it."""
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and channel.parent is not None and is_public(channel.parent)
    return channel.permissions_for(channel.guild.default_role).view_channel


def may_post(channel: Channel, *, files: bool = False) -> bool:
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
