"""Discord as the application's `Platform`."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from adapters.discord import internals
from adapters.discord.channels import default_channel, may_post, missing_in
from adapters.discord.client import Client
from adapters.discord.connection import Connection
from adapters.discord.faults import Unauthorised, delivery_errors
from adapters.discord.login import prepare_library
from adapters.discord.posts import PLATFORM, as_edit, posts
from adapters.discord.updates import manages_server
from bot.chat.platform import Address, Core, DeliveryError, Obstacle, Unreachable
from bot.chat.replies import Message
from bot.runtime.clock import Clock
from bot.runtime.rate_limit import Pace

# Longer than discord.py's own retries after server errors, or its wait for a rate limit.
REQUEST_SECONDS = 45.0
# A command is waiting for this answer.
_ADMIN_CHECK_SECONDS = 5.0
_ADMIN_MEMORY_SECONDS = 60.0
# Discord allows 50 requests a second in all, and discord.py learns that only by being refused.
# A first message to a person takes two.
_CALLS_A_SECOND = 24
_NONCE_CHARACTERS = 25


class DiscordAdapter:
    name = PLATFORM

    def __init__(
        self,
        core: Core,
        token: str,
        *,
        api_url: str | None = None,
        gateway_url: str | None = None,
        clock: Clock,
    ) -> None:
        """`api_url` includes the version, as in `https://discord.com/api/v10`."""
        prepare_library(api_url)
        self.connection = Connection(core, token, gateway_url, clock)
        self._core = core
        self._clock = clock
        self._admins: dict[tuple[str, str], tuple[bool, float]] = {}
        # Discord counts real seconds, whatever clock the application runs on.
        self._pace = Pace(Clock(), (_CALLS_A_SECOND, 1.0))

    async def serve(self) -> None:
        await self.connection.stay_connected()

    async def send(self, to: Address, message: Message, key: str) -> str:
        async with self._call(REQUEST_SECONDS) as client:
            channel = await _channel(client, to, to.place, message)
            first, *pings = posts(message, self._core)
            try:
                with delivery_errors():
                    sent = await channel.send(**first, nonce=key)
            except Unreachable as error:
                error.confidential = not (to.place and client.is_known_public(int(to.place)))
                raise
            for number, post in enumerate(pings):
                nonce = hashlib.sha256(f"{key} {number}".encode()).hexdigest()
                await channel.send(**post, nonce=nonce[:_NONCE_CHARACTERS])
        # A channel that was chosen here might not be chosen again when the message is edited.
        return str(sent.id) if to.place or to.private else f"{channel.id}/{sent.id}"

    async def edit(self, to: Address, message_id: str, message: Message) -> None:
        place, _, number = message_id.rpartition("/")
        async with self._call(REQUEST_SECONDS) as client:
            channel = await _channel(client, to, place or to.place, message)
            await channel.get_partial_message(int(number)).edit(
                **as_edit(posts(message, self._core)[0])
            )

    async def is_admin(self, chat_id: str, user_id: str) -> bool | None:
        now, who = self._clock.monotonic(), (chat_id, user_id)
        self._admins = {key: known for key, known in self._admins.items() if known[1] > now}
        if who in self._admins:
            return self._admins[who][0]
        try:
            async with self._call(_ADMIN_CHECK_SECONDS) as client:
                admin = await _manages(_server(client, chat_id), int(user_id))
        except DeliveryError:
            return None
        if admin is not None:
            self._admins[who] = (admin, now + _ADMIN_MEMORY_SECONDS)
        return admin

    @asynccontextmanager
    async def _call(self, seconds: float) -> AsyncIterator[Client]:
        client = self.connection.client()
        await self._pace.wait_turn()
        try:
            with delivery_errors():
                try:
                    async with asyncio.timeout(seconds):
                        yield client
                except TimeoutError:
                    internals.end_global_rate_limit(client)
                    raise
        except Unauthorised:
            # The next login tells whether the token has really been revoked.
            client.spent.set()
            raise


def _server(client: Client, chat_id: str) -> discord.Guild:
    guild = client.get_guild(int(chat_id))
    if guild is None:
        raise Unreachable(Obstacle.REMOVED)
    return guild


async def _channel(
    client: Client, to: Address, place: str, message: Message
) -> discord.DMChannel | discord.TextChannel | discord.PartialMessageable:
    if to.private:
        return await client.create_dm(discord.Object(int(to.chat)))
    guild, files = _server(client, to.chat), bool(message.files)
    if not place:
        return default_channel(guild, files=files)
    # Refused requests count towards a ban of the host's address, so none is sent knowingly.
    known = guild.get_channel_or_thread(int(place))
    if known is not None and not may_post(known, files=files):
        raise Unreachable(
            Obstacle.NO_PERMISSION, place_name=f"#{known.name}", missing=missing_in(known)
        )
    return client.get_partial_messageable(int(place), guild_id=guild.id)


async def _manages(guild: discord.Guild, user_id: int) -> bool | None:
    if guild.unavailable:
        return None
    try:
        member = await guild.fetch_member(user_id)
    except discord.NotFound:
        return False
    return manages_server(member.guild_permissions)
