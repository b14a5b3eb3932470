import pytest

from bot.text.wording import words_for
from engine.statements import Refusal
from engine.tiebreaks import parse_order, preset_order
from engine.tiebreaks.orders import UnknownTiebreakPreset


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("buchholz cut 1, sonneborn-berger, cumulative, direct encounter", "BH/C1 SB CUM DE"),
        ("PTS,bh-c1,BH/M2/P,ks/l-1,KS/L2,tpn/r,", "BH/C1 BH/M2/P KS/L-1 KS/L+2 TPN/R"),
        ("Buchholz Cut-2; Median Buchholz; Sonneborn–Berger (cut 1)", "BH/C2 BH/M1 SB/C1"),
        ("Buchholz without bye points, Modified Median, WİNS", "BHNB MM WIN"),
        ("Buchholz cut1, BHC1, Buchholz median 1", "BH/C1 BH/C1 BH/M1"),
        ("DE BH/C1 SB DE", "DE BH/C1 SB DE"),
        ("wins, points", "WIN PTS"),
        ("PTS", ""),
    ],
)
def test_codes_and_plain_names(text, codes):
    assert parse_order(text) == tuple(codes.split())


@pytest.mark.parametrize(
    ("text", "named"),
    [("BH, coin toss", "coin toss"), ("WIN/C1", "C1"), ("BH/C1/M1", "M1"), ("BH," * 99, "60")],
)
def test_a_refusal_names_the_cause(text, named):
    with pytest.raises(Refusal) as caught:
        parse_order(text)

    assert named in words_for("en").statement(caught.value)


def test_presets_depend_on_the_format():
    assert preset_order("fide", round_robin=False) == ("BH/C1", "BH", "SB", "DE", "WIN")
    assert preset_order("Classic", round_robin=True) == ("SB",)
    assert preset_order("US Chess", round_robin=False) == ("MM", "SOLK", "CUM", "OCUM")
    with pytest.raises(UnknownTiebreakPreset):
        preset_order("modern", round_robin=False)
