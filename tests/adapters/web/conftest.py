import pytest

from tests.helpers.web_club import WebClub


@pytest.fixture
async def club(tmp_path, caplog):
    async with WebClub(tmp_path / "club.db") as opened:
        yield opened
    assert [record.getMessage() for record in caplog.get_records("call")] == []
