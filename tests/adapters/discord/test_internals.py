"""The undocumented parts of discord.py that the adapter uses are still there."""

import asyncio
import inspect

import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route

from adapters.discord import internals


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (HTTPClient.get_bot_gateway, []),
        (HTTPClient.bulk_upsert_global_commands, ["application_id", "payload"]),
        (HTTPClient.get_from_cdn, ["url"]),
        (discord.Client.dispatch, ["event", "args", "kwargs"]),
        (discord.app_commands.Choice.to_dict, []),
    ],
)
def test_methods_take_the_same_arguments(function, parameters):
    assert list(inspect.signature(function).parameters) == ["self", *parameters]


# Assigning to an attribute that discord.py no longer reads would fail in silence.
@pytest.mark.parametrize(
    ("reader", "attribute"),
    [
        (DiscordWebSocket.from_client, "DEFAULT_GATEWAY"),
        (DiscordWebSocket.resume, "session_id"),
        (discord.Client.connect, "self.ws"),
        (discord.Client.__init__, "warn_nacl"),
        (discord.Client.__init__, "warn_dave"),
        (HTTPClient.request, "_global_over.wait()"),
    ],
)
def test_attributes_are_still_read(reader, attribute):
    assert attribute in inspect.getsource(reader)


def test_requests_go_to_the_address_that_is_set(monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)

    internals.set_api_url("https://discord.test/api/")

    assert Route("GET", "/gateway").url == "https://discord.test/api/gateway"


async def test_a_global_rate_limit_can_be_ended(sim):
    client = sim.adapter.connection.client()
    gate = client.http._global_over = asyncio.Event()

    internals.end_global_rate_limit(client)

    assert gate.is_set()
