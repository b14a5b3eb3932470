"""A tournament's rounds as an iCalendar file (RFC 5545)."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime


@dataclass(frozen=True, slots=True)
class CalendarEvent:
    round: int
    title: str
    start: datetime
    end: datetime
    # For one game at its agreed time; None for the whole round.
    board: int | None = None


def calendar(uid: str, events: Sequence[CalendarEvent], stamp: datetime) -> bytes:
    """Writes the calendar. A fixed `uid` makes a later file move the rounds, not add them."""
    # It is imported here, so that every start does not pay for loading it.
    from icalendar import Calendar, Event

    file = Calendar()
    file.add("prodid", "-//Roundkeeper//Roundkeeper//EN")
    file.add("version", "2.0")
    for event in events:
        entry = Event()
        board = f"-board-{event.board}" if event.board else ""
        entry.add("uid", f"{uid}-round-{event.round}{board}@roundkeeper")
        # Calendar programs ignore a changed event unless this has grown.
        entry.add("sequence", int(stamp.timestamp()) // 60)
        entry.add("summary", event.title)
        for name, moment in (("dtstamp", stamp), ("dtstart", event.start), ("dtend", event.end)):
            entry.add(name, moment.astimezone(UTC))
        file.add_component(entry)
    return bytes(file.to_ical())
