"""Turkish as its speakers meet it: in replies, in what they type and in the command menus."""

import re

import pytest

from bot.chat.platform import Sender
from bot.commands.anyone.outcomes import Answer, read
from bot.commands.menu import menu
from bot.text.names import name_key
from bot.text.wording import LANGUAGES, LOCALES, words_for
from engine.decisions.results import Claim
from tests.both_platforms import BothPlatforms
from tests.club import private_chat


async def test_a_turkish_member_of_an_english_club_is_answered_in_turkish_in_private(club):
    isil = Sender("Işıl", "Işıl", language="tr")
    await club.open(1)
    await club.say(isil, "/register 1850")
    await club.do("/pair")
    card = await club.say(isil, "/me", chat=private_chat("Işıl"))
    assert "reyting 1850" in card.text
    assert "Round 1 of" in club.posts().text
    assert "Kazandım" not in club.posts().buttons


async def test_ratings_have_no_thousands_separator(club):
    await club.do("/club language=tr")
    await club.open(2)
    assert "Işıl (1850) kaydoldu" in (await club.say("Işıl", "/register 1850")).text
    listed = (await club.do("/standings")).text + club.posts().text
    assert "1950" in listed
    assert not re.search(r"\d[.,]\d{3}", listed)


@pytest.mark.parametrize(
    ("outcome", "spellings"),
    [
        (Claim.WIN, "kazandım KAZANDIM Kazandim KAZANDİM GALİBİYET"),
        (Claim.DRAW, "berabere BERABERLİK BERABERLIK"),
        (Claim.LOSS, "kaybettim KAYBETTİM KAYBETTIM MAĞLUBİYET maglubiyet"),
        (Answer.CONFIRM, "onaylıyorum ONAYLIYORUM"),
        (Answer.DISPUTE, "itiraz İtiraz İTİRAZ ITIRAZ ıtıraz"),
        (Answer.CLEAR, "sil SİL"),
    ],
)
def test_typed_outcomes_are_read_in_any_case(outcome, spellings):
    for spelling in spellings.split():
        assert [typed.outcome for typed in read(spelling)] == [outcome], spelling


def test_no_typed_word_means_two_outcomes():
    for language in LANGUAGES:
        for outcome in (*Claim, *Answer):
            for word in name_key(words_for(language)(f"typed-{outcome}")).split():
                assert read(word)[0].outcome is outcome, (language, word)


async def test_a_result_typed_in_turkish_capitals_counts(club):
    await club.do("/club language=tr")
    white, black = (await club.start(2))[1]
    assert "karşısında kazandı" in (await club.say(black, "/result KAZANDIM")).text
    assert await club.points() == {white: 0, black: 1}


def test_no_suffix_is_attached_to_a_variable():
    for file in (LOCALES / "tr").glob("*.ftl"):
        assert re.findall(r"\{ \$\w+ \}”?['’]?[^\W\d]+", file.read_text("utf-8")) == [], file.name


async def test_both_command_menus_are_described_in_turkish(tmp_path):
    async with BothPlatforms(tmp_path / "club.db") as club:
        discord = club.discord.commands
        telegram = [each for (_, language), each in club.telegram.menus.items() if language == "tr"]
    assert discord["standings"]["description_localizations"]["tr"] == "Puan durumu"
    assert any(each.get("standings") == "Puan durumu" for each in telegram)
    turkish = {entry.name: words_for("tr")(f"command-{entry.name}") for entry in menu()}
    for each in telegram:
        assert each.items() <= turkish.items()
    for name, command in discord.items():
        assert command["description_localizations"]["tr"] == turkish[name]
        for option in command.get("options", ()):
            assert option["description_localizations"]["tr"] != option["description"], name
