from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import Calendar

from bot.files.ics import CalendarEvent, calendar

START = datetime(2031, 3, 18, 19, tzinfo=ZoneInfo("Europe/Budapest"))
STAMP = datetime(2031, 3, 1, tzinfo=UTC)


def read_back(title, start=START, stamp=STAMP):
    events = [CalendarEvent(n, title, start, start + timedelta(hours=3)) for n in (1, 2)]
    return Calendar.from_ical(calendar("club-7", events, stamp)).walk("VEVENT")


def test_one_event_a_round_at_the_right_instant():
    first, second = read_back("Sample Open")
    assert first["uid"] != second["uid"]
    assert first.decoded("dtstart") == datetime(2031, 3, 18, 18, tzinfo=UTC)
    assert first.decoded("dtend") == datetime(2031, 3, 18, 21, tzinfo=UTC)


def test_a_moved_round_replaces_the_old_one():
    before = read_back("Sample Open")[0]
    after = read_back("Sample Open", START + timedelta(days=1), STAMP + timedelta(hours=1))[0]
    assert after["uid"] == before["uid"]
    assert after["sequence"] > before["sequence"]


def test_a_title_stays_text():
    title = "Őszi; kupa, " * 9 + "\nEND:VEVENT\nBEGIN:VEVENT"
    assert [str(event["summary"]) for event in read_back(title)] == [title, title]
