from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.text import dates, zones
from bot.text.dates import read_interval, read_moment, series
from bot.text.wording import words_for
from bot.text.zones import read_zone
from engine.statements import Refusal
from tests.helpers.garble import garbled

ZONE = ZoneInfo("Europe/Budapest")
# A Saturday, 13:00 in the club's zone.
NOW = datetime(2031, 3, 15, 12, tzinfo=UTC)
TUESDAY_AT_SEVEN = [
    "2031-03-18 19:00",
    "2031-03-18T19:00:00",
    "2031-03-18T18:00Z",
    "2031-03-18 21:00+03:00",
    "18 March 19:00",
    "March 18 7pm",
    "Tuesday, March 18th, 2031 at 7:00 p.m.",
    "7pm on the 18th of March",
    "2031. 03. 18. 19:00",
    "2031. március 18. 19 óra",
    "márc. 18-án 19:00-kor",
    "18.03.2031 19.00",
    "18/03/31 19h",
    "3/18 7 PM",
    "18 MART 2031 SALI saat 19.00",
    "tue 19:00",
    "next tuesday at 19",
    "kedden 19:00",
    "Salı 19:00'da",
]
INTERVALS = {
    "week": timedelta(weeks=1),
    "2 weeks": timedelta(weeks=2),
    "every other week": timedelta(weeks=2),
    "Daily": timedelta(days=1),
    "90 min": timedelta(minutes=90),
    "1h30": timedelta(minutes=90),
    "1,5 óra": timedelta(minutes=90),
    "2h": timedelta(hours=2),
}


@pytest.mark.parametrize("text", TUESDAY_AT_SEVEN)
def test_reads_a_date_as_people_type_it(text):
    assert read_moment(text, NOW, ZONE) == datetime(2031, 3, 18, 19, tzinfo=ZONE)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tomorrow 19:00", "2031-03-16 19:00"),
        ("yarın 00:00", "2031-03-16 00:00"),
        ("tonight 7:30", "2031-03-15 19:30"),
        ("19:00", "2031-03-15 19:00"),
        ("noon", "2031-03-16 12:00"),
        ("12am", "2031-03-16 00:00"),
        ("sat 19:00", "2031-03-15 19:00"),
        ("sat 10:00", "2031-03-22 10:00"),
        ("next sat 19:00", "2031-03-22 19:00"),
        ("in 2 hours", "2031-03-15 15:00"),
        ("5 Şubat 19:00", "2032-02-05 19:00"),
        ("29 feb 19:00", "2032-02-29 19:00"),
        ("03.04.2031 19:00", "2031-04-03 19:00"),
        ("04/04 19:00", "2031-04-04 19:00"),
        ("thu 03/04/2031 19:00", "2031-04-03 19:00"),
        ("2031. 03. 18.", "2031-03-18 18:30"),
        ("tue 18.03", "2031-03-18 18:30"),
    ],
)
def test_fills_in_what_is_left_out(text, expected):
    assert f"{read_moment(text, NOW, ZONE, time(18, 30)):%Y-%m-%d %H:%M}" == expected


def test_an_ambiguous_date_offers_readings_that_are_not():
    with pytest.raises(dates.AmbiguousDate) as caught:
        read_moment("03/04/2031 7pm", NOW, ZONE)
    assert caught.value.readings == ("2031-03-04 19:00", "2031-04-03 19:00")
    assert [read_moment(text, NOW, ZONE).month for text in caught.value.readings] == [3, 4]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("03/04", dates.AmbiguousDate),
        ("tomorrow at 7", dates.AmbiguousDate),
        ("18 March", dates.DateWithoutHour),
        ("31 April 19:00", dates.NoSuchDate),
        ("18 March 25:00", dates.NoSuchDate),
        ("18 March 19pm", dates.NoSuchDate),
        ("9999-12-31 23:59", dates.NoSuchDate),
        ("mon 18 March 19:00", dates.DateOnOtherWeekday),
        ("2031-03-30 02:30", dates.HourSkippedByClockChange),
        ("", dates.UnreadableDate),
        ("soon", dates.UnreadableDate),
        ("18 March 19", dates.UnreadableDate),
        ("18 March 19:00 XST", dates.UnreadableDate),
        ("18 March 19:00-21:00", dates.UnreadableDate),
    ],
)
def test_refuses_what_it_would_have_to_guess(text, refusal):
    with pytest.raises(refusal):
        read_moment(text, NOW, ZONE)


@pytest.mark.parametrize(("text", "interval"), INTERVALS.items())
def test_intervals(text, interval):
    assert read_interval(text) == interval


@pytest.mark.parametrize("text", ["", "2", "0 days", "-1 day", "month", "999 weeks", "week day"])
def test_refuses_other_intervals(text):
    with pytest.raises(dates.UnreadableInterval):
        read_interval(text)


def test_whole_days_keep_the_local_hour_across_a_clock_change():
    start = datetime(2031, 3, 25, 18, tzinfo=UTC)
    moments = series(start, timedelta(weeks=1), 2, ZONE)
    assert [(when.hour, when.astimezone(UTC).hour) for when in moments] == [(19, 18), (19, 17)]


def test_a_skipped_hour_moves_on_that_day_alone():
    start = datetime(2031, 3, 29, 2, 30, tzinfo=ZONE)
    assert [when.hour for when in series(start, timedelta(days=1), 3, ZONE)] == [2, 3, 2]


def test_shorter_intervals_are_elapsed_time():
    start = datetime(2031, 3, 30, 1, tzinfo=ZONE)
    assert [when.hour for when in series(start, timedelta(hours=2), 2, ZONE)] == [1, 4]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("europe/BUDAPEST", "Europe/Budapest"),
        ("İstanbul", "Europe/Istanbul"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("utc", "UTC"),
    ],
)
def test_zones(text, key):
    assert read_zone(text).key == key


def test_a_misspelt_zone_gets_suggestions():
    with pytest.raises(zones.MisspeltTimeZone) as caught:
        read_zone("Europe/Budapets")
    assert caught.value.suggestions[0] == "Europe/Budapest"


@pytest.mark.parametrize("text", ["", "GMT+3", "UTC+1", "../zones", "Qqqq"])
def test_offsets_and_other_text_are_not_zones(text):
    with pytest.raises(zones.UnknownTimeZone):
        read_zone(text)


@pytest.mark.parametrize(
    ("read", "samples", "count"),
    [
        (lambda text: read_moment(text, NOW, ZONE), TUESDAY_AT_SEVEN, 6000),
        (read_interval, list(INTERVALS), 2000),
        (read_zone, ["Europe/Budapest", "utc"], 60),
    ],
)
@pytest.mark.usefixtures("memory_cap")
def test_garbled_text_is_read_or_refused_in_words(read, samples, count):
    refused = 0
    for text in garbled(samples, count):
        try:
            read(text)
        except Refusal as refusal:
            assert len(words_for("en").statement(refusal)) < 400
            refused += 1
    assert refused > count / 2
