import pytest

from bot.text.wording import words_for
from bot.views.tiebreak_names import tiebreak_explanation, tiebreak_name
from engine.tiebreaks import BASES, parse_order

WORDS = words_for("en")
MODIFIED = ("BH/C1", "BH/M2", "SB/C1/P", "AOB/F", "KS/L+1", "KS/L-3", "TPN/R")


@pytest.mark.parametrize("code", [*BASES, *MODIFIED])
def test_every_name_shown_can_be_typed_back_and_has_an_explanation(code):
    assert parse_order(f"SB, {tiebreak_name(WORDS, code)}") == ("SB", code)
    assert tiebreak_explanation(WORDS, code).count(".") == 1 + code.count("/")


def test_modifiers_are_named_and_explained():
    assert tiebreak_name(WORDS, "BH/C2/P") == "Buchholz Cut 2 (forfeits as played)"
    assert "The 2 least significant rounds" in tiebreak_explanation(WORDS, "BH/C2")
