"""Presenting the token to Discord."""

import asyncio
import logging
import re

import discord

from adapters.discord import internals
from adapters.discord.faults import Unauthorised, delivery_errors
from bot.chat.platform import BadToken, DeliveryError, Identity, RetryLater

LOGIN_SECONDS = 60
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
)


def prepare_library(api_url: str | None) -> None:
    """Sets the options that discord.py keeps for the whole process."""
    internals.set_api_url(api_url)
    # Its debug lines quote whole interactions, each with a token that can post as the bot.
    logging.getLogger("discord").setLevel(logging.WARNING)
    internals.silence_voice_warnings()


def bad_token() -> BadToken:
    return BadToken("Discord refuses the token")


async def log_in(client: discord.Client, token: str) -> None:
    """Raises only `BadToken` and `RetryLater`."""
    # Anything else cannot even be put in a header.
    if not re.fullmatch(r"[!-~]+", token.strip()):
        raise bad_token()
    try:
        with delivery_errors():
            try:
                async with asyncio.timeout(LOGIN_SECONDS):
                    await client.login(token)
            except discord.LoginFailure:
                raise Unauthorised("login") from None
    except Unauthorised:
        raise bad_token() from None
    except RetryLater:
        raise
    except DeliveryError as fault:
        raise RetryLater(str(fault)) from None


async def identify(token: str, api_url: str | None = None) -> Identity:
    """Looks up the token's bot. It opens no gateway session, so a running bot is not upset."""
    prepare_library(api_url)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await log_in(client, token)
        assert client.user is not None and client.application_id is not None
        invite_url = discord.utils.oauth_url(client.application_id, permissions=_PERMISSIONS)
        return Identity(client.user.name, invite_url)
