"""What a terminal or a fixed-width export leaves around a line does not change a report."""

import pytest

from engine import trf


def line(number, name, cell):
    return f"001 {number:4}      {name}".ljust(91) + cell.rjust(8)


@pytest.mark.parametrize("form", ["\x1b[1;31m{}\x1b[0m", "{}\0", "{} \0\0"])
def test_codes_around_a_player_are_ignored(form):
    first, second = line(1, "Arden, Mia", "2 w 1"), line(2, "Brill, Tom", "1 b 0")
    clean = trf.read(f"{first}\n{second}\n".encode())
    assert trf.read(f"{form.format(first)}\n{second}\n".encode()) == clean
