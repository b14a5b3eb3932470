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
        ("Night Owls", "Night Owls", ""),
    ],
)
def test_a_teams_name_is_parted_from_its_players(typed, name, rest):
    assert split_name(typed, ["Herons", "Night Owls"])[:2] == (name, rest)
