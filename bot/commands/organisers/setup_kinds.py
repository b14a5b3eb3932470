"""The kinds of event that /setup opens, and the rules, dates and autopilot of each."""

import math
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from engine import time_control
from engine.decisions import calendar, rules
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.calendar import AutopilotSet
from engine.tournament.schedule import FULL_AUTOPILOT, Autopilot, PairWhen
from engine.tournament.settings import Settings
from engine.tournament.state import TournamentState

_CHANGEOVER_MINUTES = 5
_QUARTER_HOUR = 15


class Kind(StrEnum):
    WEEKLY = "weekly"
    DAY = "day"
    NIGHT = "night"


@dataclass(frozen=True, slots=True)
class Preset:
    times: tuple[str, ...]
    rounds: tuple[int, ...]
    autopilot: Autopilot


PRESETS = {
    Kind.WEEKLY: Preset(
        ("90+30", "60+30", "45+15", "30+10", "15+10"), (4, 5, 6, 7, 8, 9), FULL_AUTOPILOT
    ),
    # The organiser pairs, as only they can see whether the hall is ready.
    Kind.DAY: Preset(
        ("45+5", "30+5", "25+5", "15+10", "10+5"),
        (3, 4, 5, 6, 7),
        Autopilot(remind=True, standings=True),
    ),
    Kind.NIGHT: Preset(
        ("15+5", "10+5", "10+0", "5+3", "3+2"),
        (3, 4, 5, 6, 7, 9),
        Autopilot(pair=PairWhen.AT_ONCE, finish=True),
    ),
}


def round_length(time: str) -> timedelta:
    """The longest game and a changeover, rounded up so that rounds start at easy times."""
    minutes = time_control.parse(time).longest_game_minutes + _CHANGEOVER_MINUTES
    step = _QUARTER_HOUR if minutes > 2 * _QUARTER_HOUR else _CHANGEOVER_MINUTES
    return timedelta(minutes=math.ceil(minutes / step) * step)


def opening(kind: Kind, time: str, rounds: int, start: datetime, zone: str) -> list[Event]:
    settings = Settings(rounds=rounds, time=str(time_control.parse(time)))
    events = rules.open_tournament(settings, secrets.randbits(48))
    # On a club night each round follows the one before, so only the first has a time.
    every = {Kind.WEEKLY: timedelta(weeks=1), Kind.DAY: round_length(time)}.get(kind)
    dates = calendar.date_rounds(apply_events(TournamentState(), events), 1, [start], every, zone)
    return [*events, *dates, AutopilotSet(PRESETS[kind].autopilot)]
