import pytest

from bot.publishing.names import Names, short_name


@pytest.mark.parametrize(
    ("name", "short"),
    [
        *((each, "Ada K.") for each in ("Ada King", "King, Ada", "KING Ada", "Ada Mary King")),
        *((each, "Ada K.") for each in ("WFM Ada King", "Ada King (U10)", "Ada King 2", "Ada K")),
        *((each, "Ada K.") for each in ("AdaKing", "Ada_King", "@Ada.king", "King,Ada Mary")),
        *((each, "Ada K.") for each in ("🎉Ada King", "Ada 🎉King", "Dr. Ada King", "Ada King Jr")),
        *((each, "Ada K.") for each in ("Ada.King@example.org", "Ada2017 King", "Ada King, Jr.")),
        ("Mr. King", "Mr K."),
        ("Anne-Marie O'Neill-Smith", "Anne-Marie O."),
        ("Jan van der Berg", "Jan B."),
        ("Ольга Иванова", "Ольга И."),
        ("王小明", "王*明"),
        *((each, each) for each in ("Ada", "Player 12", "Former player 4", "🙂")),
    ],
)
def test_a_name_becomes_a_first_name_and_an_initial(name, short):
    assert short_name(name, "en") == short


def test_the_family_name_is_found_by_the_language_unless_it_is_known():
    assert short_name("Kovács Anna", "hu") == "K. Anna"
    assert short_name("Anna Kovács", "hu", "Anna", "Kovács") == "K. Anna"
    assert short_name("Wang Mei", "en", "Mei", "Wang") == "Mei W."


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("ADA KING v Ben Itō", "Ada K. v Ben I."),
        ("King, Ada Mary: a farewell", "Ada K.: a farewell"),
        ("Ben Ito's Cup", "Ben I.'s Cup"),
        ("The King's Gambit", "The King's Gambit"),
    ],
)
def test_a_full_name_is_found_inside_a_title(text, shown):
    names = Names([("Ada Mary King", None, None), ("Ben Itō", None, None)], "en")
    assert names.within(text) == shown
