import ssl
from functools import cache
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.club")


@pytest.fixture(autouse=True, scope="session")
def certificates_read_once():
    """Every HTTP client would spend 30 ms on reading certificates that no fake server needs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ssl, "create_default_context", cache(ssl.create_default_context))
        yield


@pytest.fixture
async def club(tmp_path):
    from tests.club import Club

    async with Club(tmp_path / "club.db") as opened:
        yield opened


@pytest.fixture
async def online_club(tmp_path, caplog):
    from tests.club import FakeClock
    from tests.fakes.lichess_server import LichessServer
    from tests.helpers.online_club import OnlineClub

    async with (
        LichessServer(FakeClock()) as lichess,
        OnlineClub(tmp_path / "club.db", lichess) as opened,
    ):
        yield opened
    # The follower logs its faults and carries on.
    records = caplog.get_records("call")
    assert not [r.exc_text for r in records if r.name.startswith("bot.background")]


@pytest.fixture
def memory_cap():
    """For fuzzing: asking for another gigabyte is a MemoryError. pytest-timeout caps the time."""
    status = Path("/proc/self/statm")
    if not status.exists():
        yield
        return
    import resource

    limits = resource.getrlimit(resource.RLIMIT_DATA)
    in_use = int(status.read_text().split()[5]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_DATA, (in_use + 2**30, limits[1]))
    yield
    resource.setrlimit(resource.RLIMIT_DATA, limits)
