import pytest

pytest.register_assert_rewrite("tests.club")


@pytest.fixture
async def club(tmp_path):
    from tests.club import Club

    async with Club(tmp_path / "club.db") as opened:
        yield opened
