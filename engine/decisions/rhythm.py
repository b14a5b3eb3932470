"""Dates for a tournament that follows another in the same rhythm."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from engine.decisions.calendar import SEPARATE_DAYS, round_dates
from engine.tournament.schedule import Dates, add_interval
from engine.tournament.state import TournamentState

_WEEK = timedelta(weeks=1)


def next_edition_dates(earlier: TournamentState, now: datetime) -> Dates:
    """A weekly event goes on at its next free date. An evening or a weekend keeps its timetable,
    and moves on by whole weeks. Rounds that were moved by themselves do not count."""
    dates = replace(earlier.dates, moved={})
    played = [*round_dates(replace(earlier, dates=dates)).values()]
    if not played:
        return Dates()
    zone, free_after = ZoneInfo(dates.zone), max(now, *played)
    anchors, step = dates.anchors, _WEEK
    if dates.every and dates.every >= SEPARATE_DAYS:
        anchors, step = {1: played[-1]}, dates.every
    first = min(anchors.values())
    steps = next(
        steps
        for steps in count((free_after - first) // step)
        if add_interval(first, step, steps, zone) > free_after
    )
    moved_on = {number: add_interval(at, step, steps, zone) for number, at in anchors.items()}
    return replace(dates, anchors=moved_on)
