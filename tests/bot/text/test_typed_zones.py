from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.text.dates import AmbiguousDate, UnreadableDate, read_moment

NOW, CLUB = datetime(2031, 3, 10, 12, tzinfo=UTC), ZoneInfo("Europe/Budapest")


@pytest.mark.parametrize(
    "text",
    [
        *(f"2031-03-18 19:00{zone}" for zone in (" UTC", "utc", " (GMT)", "Z", " London time")),
        *(f"18 March 21:00 {zone}" for zone in ("UTC+2", "GMT +02:00", "+0200", "EET", "Athens")),
        "18 March 3pm ET",
        "18 March 3pm New York",
        "18 March 14:00 -05:00",
        "19:00 UTC on 18 March",
        "2031-03-18 20:00 Europe/Berlin",
        "2031-03-19 00:30 UTC+5:30",
    ],
)
def test_a_zone_after_a_time_is_read_and_converted(text):
    assert str(read_moment(text, NOW, CLUB)) == "2031-03-18 20:00:00+01:00"


def test_the_readings_of_a_doubtful_date_are_in_the_clubs_zone():
    with pytest.raises(AmbiguousDate) as doubt:
        read_moment("04/05/2031 19:00 UTC", NOW, CLUB)
    assert doubt.value.readings == ("2031-04-05 21:00", "2031-05-04 21:00")


@pytest.mark.parametrize("text", ["18 March 19:00 XYZ", "18 March 19:00 UTC+77"])
def test_an_unknown_zone_is_refused(text):
    with pytest.raises(UnreadableDate):
        read_moment(text, NOW, CLUB)
