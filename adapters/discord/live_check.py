"""A channel for `roundkeeper doctor --live`. No gateway session is opened."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from adapters.discord.channels import missing_from
from adapters.discord.faults import delivery_errors
from adapters.discord.login import log_in, prepare_library
from adapters.discord.posts import as_edit, posts
from bot.chat.platform import Permission
from bot.chat.replies import Message


def channel_in(text: str) -> str | None:
    """The channel's id, from the id itself or from a link to the channel or a message in it."""
    found = re.fullmatch(r"(?:\S*/channels/[0-9]+/|<#)?([0-9]{17,20})(?:/[0-9]*|>)?", text.strip())
    return found[1] if found else None


class ChannelCheck:
    def __init__(self, client: discord.Client, channel: int) -> None:
        self._client = client
        self._channel = client.get_partial_messageable(channel)

    async def missing(self) -> tuple[Permission, ...]:
        assert self._client.user is not None
        with delivery_errors():
            try:
                channel = await self._client.fetch_channel(self._channel.id)
            except discord.Forbidden:
                return (Permission.VIEW,)
            if isinstance(channel, discord.abc.PrivateChannel):
                return ()
            # Permissions are worked out from the server's roles, which a channel does not bring.
            guild = await self._client.fetch_guild(channel.guild.id, with_counts=False)
            owner = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
            rights = (await guild.fetch_channel(owner)).permissions_for(
                await guild.fetch_member(self._client.user.id)
            )
        return missing_from(rights, in_thread=owner != channel.id)

    async def send(self, message: Message) -> str:
        with delivery_errors():
            return str((await self._channel.send(**posts(message, None)[0])).id)

    async def edit(self, message_id: str, message: Message) -> None:
        with delivery_errors():
            await self._channel.get_partial_message(int(message_id)).edit(
                **as_edit(posts(message, None)[0])
            )

    async def delete(self, message_id: str) -> None:
        with delivery_errors():
            await self._channel.get_partial_message(int(message_id)).delete()


@asynccontextmanager
async def live_check(token: str, api_url: str | None, channel: str) -> AsyncIterator[ChannelCheck]:
    prepare_library(api_url)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await log_in(client, token)
        yield ChannelCheck(client, int(channel))
