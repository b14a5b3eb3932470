"""When a tournament's rounds are, and what the bot may do unasked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum
from zoneinfo import ZoneInfo

_DAY = timedelta(days=1)


def add_interval(start: datetime, interval: timedelta, steps: int, zone: tzinfo) -> datetime:
    """Adds an interval, in UTC. Whole days keep the local hour across a clock change."""
    origin = start.astimezone(UTC if interval % _DAY or not steps else zone)
    return (origin + steps * interval).astimezone(UTC)


@dataclass(frozen=True, slots=True)
class Dates:
    """The rounds' dates, kept as a rule so that it holds for any number of rounds."""

    zone: str = "UTC"
    # By round. The rounds after one of these follow it at intervals of `every`.
    anchors: Mapping[int, datetime] = field(default_factory=dict)
    every: timedelta | None = None
    # Rounds that were moved by themselves, and that no other follows.
    moved: Mapping[int, datetime] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.anchors or self.moved)

    def of(self, round_number: int) -> datetime | None:
        if moved := self.moved.get(round_number):
            return moved.astimezone(UTC)
        return self.regular(round_number) if self.anchors else None

    def regular(self, round_number: int) -> datetime | None:
        anchor = max((each for each in self.anchors if each <= round_number), default=None)
        if anchor is None or (anchor < round_number and not self.every):
            return None
        steps = round_number - anchor
        return add_interval(self.anchors[anchor], self.every or _DAY, steps, ZoneInfo(self.zone))


class Silence(StrEnum):
    """What it means not to answer whether one is coming."""

    PRESENT = "present"
    AWAY = "away"


class PairWhen(StrEnum):
    NO = "no"
    # At the round's date; in a tournament without dates, at once.
    ON_TIME = "on-time"
    # As soon as the last result is in.
    AT_ONCE = "at-once"


class OwnPairings(StrEnum):
    NO = "no"
    # To those who asked for private messages.
    PRIVATE = "private"
    # The others are mentioned in the group.
    ALL = "all"


class Overdue(StrEnum):
    TELL = "tell"
    POSTPONE = "postpone"
    FORFEIT = "forfeit"
    # A player who never answered an offer forfeits. Every other game is postponed.
    AT_FAULT = "at-fault"


# Off, at a time that suits the calendar, or at a distance of the organiser's choosing.
Timing = bool | timedelta


@dataclass(frozen=True, slots=True)
class Autopilot:
    # Before a round.
    ask: Timing = False
    silence: Silence = Silence.PRESENT
    pair: PairWhen = PairWhen.NO
    pairings: OwnPairings = OwnPairings.PRIVATE
    # After a round has begun.
    remind: Timing = False
    deadline: Timing = False
    overdue: Overdue = Overdue.TELL
    standings: bool = False
    finish: bool = False
    # How long before its date a round is paired.
    publish: timedelta = timedelta()

    def __bool__(self) -> bool:
        """Whether it has anything to do."""
        timed = self.ask or self.remind or self.deadline
        posts = self.standings or self.pairings is OwnPairings.ALL
        return bool(timed or posts or self.finish or self.pair is not PairWhen.NO)


FULL_AUTOPILOT = Autopilot(
    ask=True,
    pair=PairWhen.ON_TIME,
    remind=True,
    deadline=True,
    overdue=Overdue.POSTPONE,
    standings=True,
    finish=True,
)
