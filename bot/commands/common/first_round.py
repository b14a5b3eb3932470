"""Reads the typed date of an event's first round."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.chat.paging import in_rows
from bot.commands.common import answers
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.text import markup
from bot.text.dates import AmbiguousDate, UnreadableDate, read_moment
from bot.text.phrases.times import read_times
from engine.statements import Refusal

# The kind of event already says how often it is played.
_RECURRING = re.compile(
    r"(?i)\b(?:every(?: week)?|each|weekly|minden|hetente|her(?: hafta)?|günleri)\b"
    r"|(?<=day)s\b|(?<=evening)s\b|(?<=night)s\b|(?<=n)ként\b"
)
# A time that passed while it was being typed is still taken.
JUST_PASSED = timedelta(minutes=5)


def read_start(
    call: Call, typed: str, option: str, zone: ZoneInfo, hour: time | None = None
) -> datetime:
    """Returns a moment to come. If the date can be read in two ways, buttons fill in `option`."""
    words = call.words
    try:
        start = _moment(_RECURRING.sub("", typed).strip(), call.now, zone, hour)
    except AmbiguousDate as doubt:
        choices = [
            answers.again(
                call,
                markup.plain(words.moment(datetime.fromisoformat(each).replace(tzinfo=zone), zone)),
                **{option: each},
            )
            for each in doubt.readings
        ]
        raise Question(words("schedule-which-date", text=doubt.text), in_rows(choices, 1)) from None
    if start < call.now - JUST_PASSED:
        raise Question(words("start-passed", date=words.moment(start, zone)))
    return start.replace(microsecond=0)


def _moment(text: str, now: datetime, zone: ZoneInfo, hour: time | None) -> datetime:
    """Reads a date, or else one time in a player's words, such as "tonight 7"."""
    try:
        return read_moment(text, now, zone, hour)
    except UnreadableDate:
        with suppress(Refusal):
            if len(times := read_times(text, now, zone).times) == 1:
                return times[0]
        raise
