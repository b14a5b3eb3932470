"""A club that plays in Hungarian."""

import re

import pytest

from bot.chat.platform import Sender
from bot.text.wording import LOCALES
from tests.club import private_chat


@pytest.fixture
async def boards(club):
    await club.do("/club language=hu timezone=Europe/Budapest")
    return await club.start(4, "swiss 3")


async def test_posts_and_their_buttons_are_hungarian(club, boards):
    assert "Svájci rendszer · 3 forduló" in club.posts().text
    assert "Test Open · 1/3. forduló" in club.posts().text
    white, black = boards[1]
    reply = await club.press(white, "Nyertem")
    assert f"{white} (világos) nyert {black} ellen." in reply.text


async def test_decimals_have_a_comma(club, boards):
    await club.play_round("1/2-1/2")
    table = (await club.do("/standings")).text
    assert "0,25" in table
    assert not re.search(r"\d\.\d", table)


async def test_dates_are_read_and_written_in_hungarian(club, boards):
    reply = await club.do('/schedule start="március 18. 19:00" every=week')
    assert "2. forduló: 2031. márc. 18., kedd 19:00" in reply.text


@pytest.mark.parametrize(
    ("word", "points"), [("nyertem", 1), ("döntetlen", 0.5), ("remi", 0.5), ("VERESEG", 0)]
)
async def test_a_result_can_be_typed_in_hungarian(club, boards, word, points):
    white, _ = boards[1]
    await club.say(white, f"/result {word}")
    assert (await club.points())[white] == points


async def test_a_member_whose_platform_is_english_is_answered_in_english_privately(club, boards):
    ada = Sender("Ada", "Ada", language="en-GB")
    assert "rated 2000" in (await club.say(ada, "/me", chat=private_chat("Ada"))).text
    assert "értékszám: 1950" in (await club.say("Ben", "/me", chat=private_chat("Ben"))).text

    await club.say(ada, "/result draw", chat=private_chat("Ada"))
    assert "Még 1 játszma van hátra" in club.posts().text


def test_no_variable_takes_a_suffix_or_an_article():
    # Both depend on how the value sounds.
    guessed = re.compile(r"\{ \$\w+ \}-?[^\W\d]|\b[Aa]z? „?\{ \$")
    files = (LOCALES / "hu").glob("*.ftl")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    assert lines
    assert [line for line in lines if guessed.search(line)] == []
