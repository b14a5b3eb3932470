"""/player NAME fide_id=N, against the fake Lichess."""

import pytest

from engine import trf

ADA = {"name": "Sample, Ada", "federation": "ENG", "title": "WFM", "gender": "F", "year": 1990}


async def first_in_report(club):
    [file] = (await club.do("/export trf")).files
    return trf.read(file.content).players[1]


async def test_an_id_fills_in_the_rest(online_club):
    club = online_club
    club.lichess.fide_players[900001] = {**ADA, "standard": 2105, "rapid": 2050}
    await club.open(2, "time=15+10")

    shown = await club.do("/player Ada fide_id=900001")

    assert "From FIDE's list: WFM · Sample, Ada · ENG · 2050" in shown.text
    assert (await club.state()).players[1].rating == 2050
    ada = await first_in_report(club)
    assert (ada.formal_name, ada.title, ada.sex, ada.birth) == ("Sample, Ada", "WFM", "w", "1990")


async def test_what_was_typed_or_played_on_stays(online_club):
    club = online_club
    club.lichess.fide_players[900001] = {**ADA, "name": "Other, Bo", "standard": 2105}
    await club.start(2)
    await club.do("/player Ada born=1990-04-02")

    shown = await club.do("/player Ada fide_id=900001 federation=WLS")

    assert "not like “Ada”" in shown.text
    assert (await club.state()).players[1].rating == 2000
    ada = await first_in_report(club)
    assert (ada.federation, ada.birth) == ("WLS", "1990/04/02")


@pytest.mark.parametrize(
    ("fault", "said"), [(None, "has nobody"), (503, "cannot reach"), ("malformed", "cannot reach")]
)
async def test_the_id_is_saved_when_the_look_up_fails(online_club, fault, said):
    await online_club.open(2)
    online_club.lichess.faults.append(fault)

    assert said in (await online_club.do("/player Ada fide_id=900001")).text
    assert (await first_in_report(online_club)).fide_id == "900001"


async def test_correcting_an_id_removes_what_the_wrong_one_filled_in(online_club):
    club = online_club
    club.lichess.fide_players |= {900001: ADA, 900002: {"name": "King, Ada", "year": 2014}}
    await club.open(2)
    await club.do("/player Ada fide_id=900001")
    await club.do("/player Ada fide_id=900002")
    ada = await first_in_report(club)
    assert (ada.formal_name, ada.title, ada.birth) == ("King, Ada", "", "2014")
