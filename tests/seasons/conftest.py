import pytest

from tests.both_platforms import BothPlatforms


@pytest.fixture
async def club(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as opened:
        yield opened
