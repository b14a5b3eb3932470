import pytest

from tests.club import NAMES


async def test_picture_and_back_to_text(club):
    await club.start(4)
    await club.play_round()
    text = await club.say("Ada", "/standings")
    picture = await club.press("Ada", "Picture", text)
    [file] = picture.files
    assert (file.name, file.content[1:4]) == ("test-open-standings.png", b"PNG")
    assert "The standings of Test Open" in file.description
    crosstable = await club.press("Ada", "Crosstable", picture)
    assert crosstable.files[0].name == "test-open-crosstable.png"
    assert (await club.press("Ada", "As text", crosstable)).text == text.text


async def test_a_knockouts_picture_is_its_bracket(club):
    await club.start(5, "format=knockout")
    assert (await club.say("Ada", "/standings picture")).files[0].name == "test-open-bracket.png"


@pytest.mark.parametrize(
    ("band", "expected"),
    [
        ("U1900", NAMES[3:6]),
        ("under=1900", NAMES[3:6]),
        ("1 under 1900", NAMES[3:6]),
        ("over=1900", NAMES[:3]),
        ("1900+", NAMES[:3]),
        ("1800-1900", NAMES[2:5]),
        ("over=1800 under=1900", NAMES[3:5]),
    ],
)
async def test_a_band_has_its_own_places(club, band, expected):
    await club.start(6)
    await club.play_round()
    shown = await club.say("Ada", f"/standings {band}")
    assert [name for name in NAMES if name in shown.text] == expected
    assert shown.text.splitlines()[2].split()[0] == "1"


async def test_a_band_says_when_it_holds_unrated_players(club):
    await club.open(2)
    await club.say("Cleo", "/register")
    shown = await club.say("Ada", "/standings U1600")
    assert "Cleo" in shown.text
    assert "without a rating" in shown.text
    assert "Under 1600" in (await club.press("Ada", "Picture", shown)).files[0].description


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("U1000", "Nobody is in the band"),
        ("1600-1400", "lower rating first"),
        ("U1900 crosstable", "only for the standings"),
        ("U9000", "9000"),
    ],
)
async def test_bad_bands(club, words, reason):
    await club.start(4)
    assert reason in (await club.refused("Ada", f"/standings {words}")).text
