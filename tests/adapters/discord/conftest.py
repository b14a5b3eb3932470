import asyncio
from types import SimpleNamespace

import pytest

from tests.adapters.discord.scripted import HastyClock, ScriptedCore
from tests.fakes.discord_sim import DiscordSim


@pytest.fixture
def core():
    return ScriptedCore()


@pytest.fixture
def clock():
    return HastyClock()


@pytest.fixture
async def sim(core, clock):
    async with DiscordSim(core, clock) as sim:
        yield sim


@pytest.fixture
def ada(sim):
    return sim.member("Ada")


@pytest.fixture(params=["quick", "slow"])
def any_pace(request, monkeypatch):
    """At the slow pace, the adapter's patience runs out before the core has begun."""

    async def time_out(tasks, **options):
        assert options["timeout"] < 3, "Discord waits three seconds for a first response"
        return set(), set(tasks)

    if request.param == "slow":
        impatient = SimpleNamespace(**vars(asyncio) | {"wait": time_out})
        monkeypatch.setattr("adapters.discord.answer.asyncio", impatient)
