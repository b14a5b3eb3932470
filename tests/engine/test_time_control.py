import pytest

from engine import time_control
from engine.statements import Refusal
from engine.time_control import Period, TimeControl, parse
from tests.helpers.garble import garbled

FORMS = {
    "G/30 d5": ["G/30 d5", "G/30;d5", "g30d5", "G/30, d/5", "game in 30 with 5 sec delay", "30 d5"],
    "G/90 +30": ["G/90 +30", "G/90;inc30", "90+30", "90'+30\"", "90’ + 30”", "1h30+30"],
    "G/15 +10": ["15|10", "15 min + 10 sec", "15m+10s per move", "G/15 inc 10", "15 10 inc"],
    "G/5": ["5 min", "5", "G/5 d0", "5+0", "5 minutes"],
    "G/120": ["2h", "2 hours"],
    "40/90 SD/30 +30": ["40/90 SD/30 +30", "40/90+30, SD/30+30", "90'/40 + 30' + 30\""],
    "40/120 SD/60 d5": ["40/2 SD/1 d5", "40/120, G/60; d5"],
    "40/120 20/60 SD/30": ["40/120 20/60 SD/30"],
}


@pytest.mark.parametrize(
    ("canonical", "text"), [(name, text) for name, texts in FORMS.items() for text in texts]
)
def test_reads_what_people_write(canonical, text):
    assert str(parse(text)) == canonical


def test_keeps_every_part():
    assert parse("40/90 SD/30 d10") == TimeControl((Period(90, 40), Period(30)), delay=10)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", time_control.UnreadableTimeControl),
        ("fast", time_control.UnreadableTimeControl),
        ("G/30 d", time_control.UnreadableTimeControl),
        ("24 90+30", time_control.UnreadableTimeControl),
        ("+30", time_control.UnreadableTimeControl),
        ("-5", time_control.UnreadableTimeControl),
        ("2.5+1", time_control.UnreadableTimeControl),
        ("G/0", time_control.TimeControlOutOfRange),
        ("5400+30", time_control.TimeControlOutOfRange),
        ("40/90", time_control.TimeControlWithoutEnd),
        ("15/10", time_control.TimeControlWithoutEnd),
        ("G/30 d5 +3", time_control.TimeControlWithTwoBonuses),
    ],
)
def test_refuses_what_it_would_have_to_guess(text, refusal):
    with pytest.raises(refusal):
        parse(text)


@pytest.mark.usefixtures("memory_cap")
def test_garbled_text_is_refused_or_survives_a_round_trip():
    read = 0
    for text in garbled([text for texts in FORMS.values() for text in texts], 10_000):
        try:
            control = parse(text)
        except Refusal:
            continue
        assert parse(str(control)) == control, text
        read += 1
    assert 100 < read < 9000
