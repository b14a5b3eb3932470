"""An interaction as the core's `Update`."""

import asyncio
from dataclasses import replace
from typing import Any, cast

import discord

from adapters.discord import internals
from adapters.discord.channels import Channel, is_public, missing_from, missing_in
from adapters.discord.faults import delivery_errors
from adapters.discord.forms import typed_into
from adapters.discord.posts import PLATFORM
from bot.chat.platform import Attachment, Chat, Permission, Sender, Update

_DOWNLOAD_SECONDS = 60


def pressed(interaction: discord.Interaction, line: str) -> Update:
    return replace(_update(interaction, line), pressed=True)


def submitted(interaction: discord.Interaction) -> Update:
    data = _data(interaction)
    return replace(pressed(interaction, data["custom_id"]), options=typed_into(data))


def selected(interaction: discord.Interaction) -> Update | None:
    """A choice from a select, or None for any other component."""
    values = _data(interaction).get("values")
    return pressed(interaction, values[0].partition(":")[2]) if values else None


def typed(interaction: discord.Interaction) -> Update:
    """A slash command, without the option that is still being typed."""
    data = _data(interaction)
    options, attachment = {}, None
    for option in data.get("options", ()):
        if option["type"] == discord.AppCommandOptionType.attachment.value:
            # While another option is being typed, the file has not been uploaded yet.
            if upload := data.get("resolved", {}).get("attachments", {}).get(option["value"]):
                attachment = _attachment(interaction.client, upload)
        elif not option.get("focused"):
            options[option["name"]] = option["value"]
    return replace(_update(interaction, data["name"]), options=options, attachment=attachment)


def focused_option(interaction: discord.Interaction) -> dict[str, Any]:
    options: list[dict[str, Any]] = _data(interaction)["options"]
    return next(option for option in options if option.get("focused"))


def server_chat(guild: discord.Guild, channel_id: int | None) -> Chat:
    return Chat(PLATFORM, str(guild.id), str(channel_id or ""), guild.name or "", whispers=True)


def manages_server(permissions: discord.Permissions) -> bool:
    return permissions.manage_guild or permissions.administrator


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)


def _update(interaction: discord.Interaction, line: str) -> Update:
    user, guild = interaction.user, interaction.guild
    if guild is None:
        chat = Chat(PLATFORM, str(user.id), private=True, whispers=True)
    else:
        cached = guild.get_channel_or_thread(interaction.channel_id or 0)
        name = getattr(interaction.channel, "name", None)
        chat = replace(
            server_chat(guild, interaction.channel_id),
            place_name=f"#{name}" if name else "",
            confidential=cached is not None and not is_public(cached),
            missing=_missing(interaction, guild),
        )
    admin = manages_server(interaction.permissions)
    sender = Sender(
        str(user.id), user.display_name, interaction.locale.value, admin, username=user.name
    )
    return Update(chat, sender, line, id=str(interaction.id))


def _missing(interaction: discord.Interaction, guild: discord.Guild) -> tuple[Permission, ...]:
    if interaction.client.get_guild(guild.id) is None:
        return (Permission.MEMBERSHIP,)
    rights, channel = interaction.app_permissions, interaction.channel
    # discord.py gives 0 also when Discord has left the field out.
    if not rights.value and isinstance(channel, Channel) and not guild.unavailable:
        return missing_in(channel)
    return missing_from(rights, in_thread=isinstance(channel, discord.Thread))


def _attachment(client: discord.Client, upload: dict[str, Any]) -> Attachment:
    async def read() -> bytes:
        with delivery_errors():
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                return await internals.download(client, upload["url"])

    return Attachment(upload["filename"], upload["size"], read)
