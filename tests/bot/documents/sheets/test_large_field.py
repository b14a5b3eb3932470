import pytest

from bot.runtime.packing import pack, unpack
from bot.runtime.workers import Workers


@pytest.mark.parametrize(("size", "settings"), [(700, "tiebreaks=us-chess"), (1700, "")])
async def test_a_large_field_is_ranked_by_a_job_that_can_cross_to_a_process(
    club, monkeypatch, size, settings
):
    handed_over = []

    async def run(self, job, *, long, **_):
        handed_over.append(long)
        return unpack(pack(unpack(pack(job))()))

    await club.open(1, settings)
    await club.do("/add " + ", ".join(f"Sample P{number} 1500" for number in range(size - 1)))
    await club.do("/pair")
    await club.say("Ada", "/result win")
    monkeypatch.setattr(Workers, "run", run)
    assert "Ada" in (await club.say("Ada", "/standings")).text.splitlines()[2]
    assert f"of {size}" in (await club.say("Ada", "/me")).text
    assert "Nobody" in (await club.refused("Ada", "/standings U1000")).text
    assert handed_over == [True] * 3
