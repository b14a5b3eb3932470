"""FIDE's checker accepts the report of a Swiss that was paired with an organiser's wishes."""

import pytest

from tests.bot.files.events import Event
from tests.bot.files.test_trf import is_paired_as_gacrux_does, is_ranked_as_gacrux_does, report_of

pytestmark = pytest.mark.usefixtures("fixed_lots")


@pytest.mark.parametrize("wish", ["spared", "house", "apart", "apart early", "all"])
async def test_a_checker_comes_to_the_same_boards(club, wish, tmp_path):
    event = Event(club, 1)
    await event.open(13, "swiss 4")
    tournament = await club.tournament()
    weakest = sorted(
        tournament.state.players, key=lambda n: tournament.state.players[n].rating or 0
    )
    if wish in ("spared", "all"):
        for player in weakest[:5]:
            await club.do(f"/player #{player} spare_bye=yes")
    if wish in ("house", "all"):
        await club.do(f"/player #{weakest[6]} house=yes")
    if "apart" in wish or wish == "all":
        await club.do("/settings apart=school" + " apart_rounds=2" * ("early" in wish))
        for player in weakest:
            await club.do(f"/player #{player} school={'ABC'[player % 3]}")
    async for _ in event.rounds():
        await club.do("/pair")

    report = await report_of(club)
    assert report.system == "FIDE_DUTCH"
    assert is_paired_as_gacrux_does(report, tmp_path)
    assert is_ranked_as_gacrux_does(report, tmp_path)
