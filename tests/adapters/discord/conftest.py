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
def any_pace(request, core, monkeypatch):
    if request.param == "slow":
        monkeypatch.setattr("adapters.discord.answer.PATIENCE_SECONDS", 0.001)
        core.seconds = 0.01
