"""The names behind the mentions in a command, which arrive as `<@ID>`."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

import discord

from adapters.discord.faults import delivery_errors
from bot.chat.mentions import mentioned_ids
from bot.chat.platform import DeliveryError, Sender, Update

_LOOK_UP_SECONDS = 10


async def with_mentioned(update: Update, interaction: discord.Interaction) -> Update:
    """Whoever cannot be looked up in time is left out. The club may know them anyway."""
    # A private chat could name anybody on Discord, so only the club's own members count there.
    if (guild := interaction.guild) is None:
        return update
    found = []
    with suppress(TimeoutError):
        async with asyncio.timeout(_LOOK_UP_SECONDS):
            for user in mentioned_ids(update):
                with suppress(DeliveryError), delivery_errors():
                    if name := await _name(interaction, guild, user):
                        found.append(Sender(user, name))
    return replace(update, mentioned=tuple(found))


async def _name(interaction: discord.Interaction, guild: discord.Guild, user_id: str) -> str | None:
    """Returns the display name, or None for a bot."""
    resolved = cast(dict[str, Any], interaction.data).get("resolved", {})
    if known := resolved.get("users", {}).get(user_id):
        nickname = resolved.get("members", {}).get(user_id, {}).get("nick")
        return (
            None if known.get("bot") else nickname or known.get("global_name") or known["username"]
        )
    user = await guild.fetch_member(int(user_id))
    return None if user.bot else user.display_name
