import pytest

from engine.planner.rating import fide_category, fide_rating_ceiling, us_chess_category
from engine.time_control import parse


@pytest.mark.parametrize(
    ("text", "us_chess", "fide", "ceiling"),
    [
        ("2+1", None, None, None),
        ("2+3", None, "blitz", None),
        ("G/3 +2", "blitz", "blitz", None),
        ("G/5 d5", "blitz", "blitz", None),
        ("G/11", "quick", "rapid", None),
        ("G/4 +25", None, "rapid", None),
        ("G/15 +5", "quick", "rapid", None),
        ("G/25 d4", "quick", "rapid", None),
        ("G/25 d5", "dual", "rapid", None),
        ("G/30 d5", "dual", "rapid", None),
        ("G/59", "dual", "rapid", None),
        ("G/60", "dual", "standard", 1800),
        ("G/60 d5", "dual", "standard", 1800),
        ("G/45 +30", "regular", "standard", 1800),
        ("G/60 +30", "regular", "standard", 2400),
        ("G/90 +30", "regular", "standard", None),
        ("40/90 SD/30 +30", "regular", "standard", None),
        ("20/60 SD/30", "regular", None, None),
    ],
)
def test_categories(text, us_chess, fide, ceiling):
    control = parse(text)
    assert us_chess_category(control) == us_chess
    assert fide_category(control) == fide
    assert fide_rating_ceiling(control) == ceiling
