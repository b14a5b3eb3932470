"""Console scripts that were written for version 1.0."""

import pytest

from adapters.console import ConsoleAdapter


@pytest.mark.parametrize(
    ("press", "result"),
    [("[1: ½-½]", "1/2-1/2"), ("[1: +-]", "+-"), ("[1: -+]", "-+"), ("Ada: [1: 0-1]", "0-1")],
)
async def test_a_missing_result_is_given_under_the_refusal_to_pair(club, press, result):
    console = ConsoleAdapter(club.app, club.app.flush, "en")
    await club.app.attach(console)
    for line in "/new Open rounds=2", "/add Ada, Ben", "/pair", "/pair", press:
        ok, text = await console.enter(line)
    assert ok, text
    assert await club.results() == {1: result}


async def test_the_first_round_has_its_buttons_under_the_same_numbers(club):
    console = ConsoleAdapter(club.app, club.app.flush, "en")
    await club.app.attach(console)
    for line in "/new Open rounds=1", "/add Ada, Ben", "/pair":
        _, text = await console.enter(line)
    assert "[5: I won]  [6: Draw]  [7: I lost]\n[8: Standings]" in text


@pytest.mark.parametrize("name", ["FM Mia Arden", "Mia Arden (FM)"])
async def test_a_player_is_found_by_the_name_that_was_entered_with_a_title(club, name):
    for line in "/new Open rounds=1", f"/add {name} 2300, Ben", "/pair":
        await club.do(line)
    await club.do(f'/result win player="{name}"')
    assert await club.points() == {"Mia Arden": 1, "Ben": 0}
    assert "2300" in (await club.do(f"/members {name}")).text


async def test_a_title_does_not_stand_for_part_of_another_name(club):
    for line in "/new Open", "/add Mia Arden, Ben":
        await club.do(line)
    await club.refused("Olga", "/withdraw FM Mia")


async def test_a_player_speaks_under_the_name_that_was_entered_with_a_title(club):
    console = ConsoleAdapter(club.app, club.app.flush, "en")
    await club.app.attach(console)
    for line in "/new Open rounds=1", "/add GM Ada, Ben", "/pair", "GM Ada: /result win":
        ok, text = await console.enter(line)
    assert ok, text
    assert await club.points() == {"Ada": 1, "Ben": 0}
