import csv
import io
from fractions import Fraction

import pytest

from bot.files.entry_list import read_file
from bot.files.spreadsheet import csv_file

AWKWARD = ["=1+1", "+36", "-Ada", "@ada", "'=1", "'t Hart", 'Ada "A" L', "L, Ada", "a;=1", "Erdős"]


def test_numbers_stay_numbers():
    row = [1, "Ada", None, Fraction(5, 2), Fraction(-97, 4), Fraction(1, 3), 0, 1800]
    assert csv_file([row]).decode("utf-8-sig") == "1,Ada,,2.5,-24.25,0.3333,0,1800\r\n"


def test_a_file_is_marked_as_utf_8():
    assert csv_file([["Erdős"]]) == b"\xef\xbb\xbfErd\xc5\x91s\r\n"


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_starts_a_formula(separator):
    text = csv_file([name] for name in [*AWKWARD, " =1", "\t=1"]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert len(cells) == len(AWKWARD) + 2
    assert not [cell for cell in cells if cell.strip()[0] in "=+-@"]


def test_standings_read_back_as_typed():
    rows = [(rank, name, 1500, Fraction(3, 2), 4) for rank, name in enumerate(AWKWARD, 1)]
    data = csv_file([("rank", "name", "rating", "points", "BH"), *rows])
    entries = read_file("standings.csv", data).entries
    assert [(each.name, each.rating) for each in entries] == [(n, 1500) for n in AWKWARD]
