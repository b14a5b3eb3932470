"""Staying connected, within Discord's limit on logins.

Discord resets the token of a bot that opens 1000 gateway sessions in a day.
"""

import asyncio
import logging

import discord

from adapters.discord import internals
from adapters.discord.client import Client
from adapters.discord.faults import delivery_errors
from adapters.discord.login import LOGIN_SECONDS, bad_token, log_in
from bot.chat.platform import Core, DeliveryError, RetryLater
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

# However sessions fail, these allow at most 720 logins a day.
_FIRST_WAIT_SECONDS = 2.0
_LONGEST_WAIT_SECONDS = 120.0
_STEADY_SECONDS = 15 * 60
# The waits above start afresh with the process, so Discord's own count guards a crash loop.
_SPARE_LOGINS = 20
_AUTHENTICATION_FAILED = 4004


class Connection:
    def __init__(self, core: Core, token: str, gateway_url: str | None, clock: Clock) -> None:
        self._core = core
        self._token = token
        self._gateway_url = gateway_url
        self._clock = clock
        self._client: Client | None = None

    def new_client(self) -> Client:
        """A closed discord.py client cannot be used again, so each session has its own."""
        self._client = Client(self._core, self._clock)
        return self._client

    def client(self) -> Client:
        if self._client is None or not self._client.connected:
            raise RetryLater("not connected to Discord")
        return self._client

    async def stay_connected(self) -> None:
        try:
            await self._reconnect_for_ever()
        finally:
            # The cancellation may have come while a failed session was closing.
            if self._client is not None:
                await self._client.close()

    async def _reconnect_for_ever(self) -> None:
        wait = _FIRST_WAIT_SECONDS
        while True:
            began = self._clock.monotonic()
            cause, asked = "the session ended", 0.0
            try:
                await self._session()
            except DeliveryError as fault:
                cause = str(fault)
                if isinstance(fault, RetryLater):
                    asked = fault.seconds or 0.0
            if self._clock.monotonic() - began >= _STEADY_SECONDS:
                wait = _FIRST_WAIT_SECONDS
            pause = max(wait, asked)
            log.warning("No connection to Discord (%s); trying again in %.0f s", cause, pause)
            await self._clock.sleep(pause)
            wait = min(2 * wait, _LONGEST_WAIT_SECONDS)

    async def _session(self) -> None:
        client = self.new_client()
        try:
            await log_in(client, self._token)
            with delivery_errors():
                async with asyncio.timeout(LOGIN_SECONDS):
                    await self._find_gateway(client)
                close_code = await _listen(client)
        finally:
            await client.close()
        if close_code == _AUTHENTICATION_FAILED:
            raise bad_token()
        if close_code is not None:
            raise RetryLater(f"the gateway closed with code {close_code}")

    async def _find_gateway(self, client: Client) -> None:
        url, logins_left, reset_seconds = await internals.gateway_and_logins(client)
        if logins_left <= _SPARE_LOGINS:
            raise RetryLater("the day's logins are nearly used up", reset_seconds)
        internals.set_gateway_url(self._gateway_url or url)


async def _listen(client: Client) -> int | None:
    """Listens until the session cannot be resumed. Returns the gateway's close code, if any."""
    listening = asyncio.create_task(client.connect(reconnect=False))
    spent = asyncio.create_task(client.spent.wait())
    try:
        await asyncio.wait([listening, spent], return_when=asyncio.FIRST_COMPLETED)
        if listening.done():
            listening.result()
    except discord.ConnectionClosed as closed:
        return closed.code
    finally:
        spent.cancel()
        await _stop(listening)
    return None


async def _stop(task: asyncio.Task[None]) -> None:
    # discord.py uses `asyncio.wait_for`, which on Python 3.11 can swallow a cancellation.
    while task.cancel():
        await asyncio.wait([task], timeout=0.1)
    await asyncio.gather(task, return_exceptions=True)
