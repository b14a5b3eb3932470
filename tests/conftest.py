from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.club")


@pytest.fixture
async def club(tmp_path):
    from tests.club import Club

    async with Club(tmp_path / "club.db") as opened:
        yield opened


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
