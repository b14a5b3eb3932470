import random

import pytest

from tests.both_platforms import BothPlatforms


@pytest.fixture(autouse=True)
def same_lots(monkeypatch):
    monkeypatch.setattr("secrets.randbits", random.Random(1).getrandbits)


@pytest.fixture
async def club(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as opened:
        yield opened
