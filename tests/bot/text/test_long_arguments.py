import pytest

from bot.text.wording import LANGUAGES, words_for


@pytest.mark.parametrize("language", sorted(LANGUAGES))
@pytest.mark.parametrize("length", [300, 301, 2501, 50_000])
def test_a_value_of_any_length_is_worded_like_a_short_one(language, length):
    def line(names):
        return words_for(language)("bye-line", kind="pairing-bye", names=names, worth="1")

    assert line("x" * length) == line("@").replace("@", "x" * length)


async def test_a_knockout_with_hundreds_of_byes_posts_every_name(club):
    names = [f"Sample Player Number{number}" for number in range(257)]
    await club.do("/new Cup knockout")
    await club.do("/add " + ", ".join(names))
    posted = len(club.posts().messages)
    await club.do("/pair")
    words = set(club.posts(since=posted).text.replace(",", " ").split())
    assert {name.split()[-1] for name in names} <= words
