import pytest

from bot.text.team_names import split_name


@pytest.mark.parametrize(
    ("typed", "name", "rest"),
    [
        ("Herons Ada 1900, Ben 1500", "Herons", "Ada 1900, Ben 1500"),
        ("Herons Ada Lovelace, Ben", "Herons", "Ada Lovelace, Ben"),
        ("Herons, Ada, Ben", "Herons", "Ada, Ben"),
        ("Herons - Ada, Ben", "Herons", "Ada, Ben"),
        ("Red Lions: Ada, Ben", "Red Lions", "Ada, Ben"),
        ('"Red Lions" Ada, Ben', "Red Lions", "Ada, Ben"),
        ("“Red: Lions”: Ada", "Red: Lions", "Ada"),
        ("Red Lions\nAda 1900\nBen", "Red Lions", "Ada 1900\nBen"),
        ("Herons Ada 1900\nBen 1500", "Herons", "Ada 1900\nBen 1500"),
        ("Herons B Ada, Ben", "Herons B", "Ada, Ben"),
        ("Herons 2 Ada, Ben", "Herons 2", "Ada, Ben"),
        ("Herons A 1900, B 1500", "Herons", "A 1900, B 1500"),
        ("The Herons Ada", "The Herons", "Ada"),
        ("Team A Ada, Ben", "Team A", "Ada, Ben"),
        ("Team 2 Ada, Ben", "Team 2", "Ada, Ben"),
        ("night owls Ada", "night owls", "Ada"),
        ("Red Lions - Ada, Ben", "Red Lions", "Ada, Ben"),
        ("Herons Ada - 1900, Ben - 1500", "Herons", "Ada - 1900, Ben - 1500"),
        ("Red Lions 1. Ada 2. Ben", "Red Lions", "1. Ada 2. Ben"),
        ("Red Lions Ada 1900, Ben 1500", "Red Lions", "Ada 1900, Ben 1500"),
        ("Red Lions Ada King, Ben Ito", "Red Lions", "Ada King, Ben Ito"),
        ("Old Mill @ada, @ben", "Old Mill", "@ada, @ben"),
        ("Old Mill Cleo Park, Ben", "Old Mill", "Cleo Park, Ben"),
        ("Oxford City Ada, Ben", "Oxford City", "Ada, Ben"),
        ("Beta Lucas Silva, Max", "Beta", "Lucas Silva, Max"),
        ("Owls James King, Ben", "Owls", "James King, Ben"),
        ("Oxford James King, Ben Ito", "Oxford", "James King, Ben Ito"),
        ("Night Owls", "Night Owls", ""),
    ],
)
def test_a_teams_name_is_parted_from_its_players(typed, name, rest):
    assert split_name(typed, ["Herons", "Night Owls"], ["Cleo Park"])[:2] == (name, rest)
