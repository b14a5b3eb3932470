import pytest

from tests.adapters.telegram.rig import HurriedClock, ScriptedCore, serving
from tests.fakes.telegram_server import TelegramServer


@pytest.fixture
async def telegram():
    async with TelegramServer() as server:
        yield server


@pytest.fixture
def core():
    return ScriptedCore()


@pytest.fixture
def clock():
    return HurriedClock()


@pytest.fixture
async def adapter(telegram, core, clock):
    async with serving(telegram, core, clock) as (adapter, _):
        yield adapter


@pytest.fixture
def ada(telegram):
    return telegram.user("Ada", "hu")


@pytest.fixture
def ben(telegram):
    return telegram.user("Ben")


@pytest.fixture
def club(telegram, ada):
    return telegram.group("Club", admins=[ada], forum=True)
