"""Every use of a part of discord.py that it does not document.

Any release may change these, so `pyproject.toml` caps its version and `test_internals.py` checks
that each is still there.
"""

from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route

_DISCORD_API = Route.BASE


def set_api_url(url: str | None) -> None:
    """Applies to the whole process. None means Discord's own address."""
    Route.BASE = (url or _DISCORD_API).rstrip("/")


def set_gateway_url(url: str) -> None:
    """Applies to the whole process."""
    DiscordWebSocket.DEFAULT_GATEWAY = type(DiscordWebSocket.DEFAULT_GATEWAY)(url)


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def gateway_and_logins(client: discord.Client) -> tuple[str, int, float]:
    """The gateway's address, the logins left today, and the seconds until there are more."""
    _, url, logins = await client.http.get_bot_gateway()
    return url, logins["remaining"], logins["reset_after"] / 1000


async def replace_slash_commands(client: discord.Client, commands: list[Any]) -> None:
    assert client.application_id is not None
    await client.http.bulk_upsert_global_commands(client.application_id, commands)


async def download(client: discord.Client, url: str) -> bytes:
    return await client.http.get_from_cdn(url)


def can_resume(client: discord.Client) -> bool:
    return client.ws is not None and client.ws.session_id is not None


def end_global_rate_limit(client: discord.Client) -> None:
    """If it is interrupted during a global rate limit, discord.py blocks every later request."""
    client.http._global_over.set()


def dispatch(client: discord.Client, event: str, *arguments: object) -> None:
    """Calls the client's `on_EVENT` method in a task of its own."""
    client.dispatch(event, *arguments)


def choice_payload(choice: discord.app_commands.Choice[Any]) -> dict[str, Any]:
    return choice.to_dict()
