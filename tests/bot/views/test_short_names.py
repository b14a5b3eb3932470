import pytest

from bot.views.short_names import shorten, shorten_all, width_of


@pytest.mark.parametrize(
    "names",
    [
        ["Alexander Featherstone", "Alexandra Featherstone"],
        ["Featherstone Alexander", "Featherstone Alexandra"],
        ["Featherstonehaugh, Alexander", "Featherstonehaugh, Alexandra"],
        ["Maria del Carmen Rodriguez", "Maria del Consuelo Rodriguez"],
        ["Alexander Featherstone #1", "Alexander Featherstone #12"],
    ],
)
@pytest.mark.parametrize("width", [12, 15, 20])
def test_short_names_can_be_told_apart(names, width):
    short = shorten_all(names, width)
    assert len(set(short)) == 2
    assert max(map(width_of, short)) <= width


def test_a_surname_survives_at_either_end():
    assert shorten("Szentgyörgyi Bernadett", 16) == "Szentg. Bernade."
    assert shorten("Bernadett Szentgyörgyi", 16) == "Bernad. Szentgy."
