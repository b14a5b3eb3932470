"""What must not be opened, or started."""

import asyncio

import pytest

from engine.decisions.rounds import NeedsTooManyRounds
from engine.tournament.settings import FormatName
from tests.engine.formats.evening import Evening


async def test_two_play_offs_asked_for_at_once_open_one(club):
    await club.start(4, "rounds=1")
    await club.play_round()
    await club.do("/finish")
    answers = await asyncio.gather(*(club.attempt("Olga", "/playoff 4") for _ in range(2)))
    assert sorted(answer.ok for answer in answers) == [False, True]
    assert any("already open" in answer.text for answer in answers)
    assert await club.sql("SELECT count(*) FROM tournaments") == [(2,)]
    await club.do("/pair")
    assert "already open" in (await club.refused("Olga", "/playoff 4")).text
    await club.do("/playoff 2")


@pytest.mark.parametrize(
    ("name", "most"), [(FormatName.DOUBLE_ROUND_ROBIN, 50), (FormatName.ROUND_ROBIN, 100)]
)
def test_a_round_robin_past_the_round_limit_does_not_start(name, most):
    Evening(most, format=name).pair()
    with pytest.raises(NeedsTooManyRounds):
        Evening(most + 1, format=name).pair()
