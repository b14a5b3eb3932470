"""Time controls, as organisers on both sides of the Atlantic write them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from engine.statements import Refusal

MOST_MINUTES = 600
MOST_SECONDS = 180
_MOST_PERIODS = 4
_LONGEST_TEXT = 100

_NUMBER = r"\d{1,5}(?!\d)"
_MINUTES = r"(?:minutes?|mins?|m|'(?!'))"
_SECONDS = r"""(?:seconds?|secs?|s(?!d)|''|")"""
_HOURS = r"(?:hours?|hrs?|h)"
_SEPARATOR = r"(?:[ ,;]|\bthen\b|\bwith\b)*"
_ADDED = r"(?:increment|incr|inc|i)"
_DELAYED = r"(?:delay|d)"
_PER_MOVE = r"(?: ?(?:/|per|a)? ?move)?"
_PERIOD = re.compile(
    rf"{_SEPARATOR}(?:\+ ?)?(?:(?:game in|game|g|sd) ?[/-]? ?|(?P<moves>{_NUMBER}) ?/ ?)?"
    rf"(?:(?P<hours>\d) ?{_HOURS}(?: ?(?P<odd>[0-5]?\d)(?!\d)(?: ?{_MINUTES}|(?! ?[a-z'\"])))?"
    rf"|(?P<minutes>{_NUMBER})(?: ?{_MINUTES})?(?: ?/ ?(?P<moves_after>{_NUMBER})(?: ?moves)?)?)"
)
_BONUS = re.compile(
    rf"{_SEPARATOR}(?:(?:\+ ?)?(?P<amount>{_NUMBER}) ?{_SECONDS}? ?"
    rf"(?P<kind>{_ADDED}|{_DELAYED})(?![a-z]| ?/? ?\d)"
    rf"|(?:\+ ?)?(?P<kind_first>{_ADDED}|{_DELAYED}|[+|]) ?/? ?(?P<amount_last>{_NUMBER})"
    rf"(?! ?{_MINUTES}(?![a-z])| ?/ ?\d)(?: ?{_SECONDS})?){_PER_MOVE}"
)
_TYPOGRAPHY = str.maketrans("’‘′´”“″", "''''\"\"\"")


@dataclass
class UnreadableTimeControl(Refusal):
    text: str


@dataclass
class TimeControlOutOfRange(Refusal):
    text: str
    minutes: int = MOST_MINUTES
    seconds: int = MOST_SECONDS


@dataclass
class TimeControlWithoutEnd(Refusal):
    text: str


@dataclass
class TimeControlWithTwoBonuses(Refusal):
    text: str


@dataclass(frozen=True, slots=True)
class Period:
    """The last period has no move count: it lasts to the end of the game."""

    minutes: int
    moves: int | None = None


@dataclass(frozen=True, slots=True)
class TimeControl:
    """The increment and the delay are seconds a move; at most one of them is set."""

    periods: tuple[Period, ...]
    increment: int = 0
    delay: int = 0

    @property
    def base_minutes(self) -> int:
        return sum(period.minutes for period in self.periods)

    @property
    def minutes_per_player(self) -> int:
        """For a game of 60 moves, in which a second a move comes to a minute."""
        return self.base_minutes + self.increment + self.delay

    @property
    def longest_game_minutes(self) -> int:
        return 2 * self.minutes_per_player

    def __str__(self) -> str:
        *earlier, last = self.periods
        parts = [f"{period.moves}/{period.minutes}" for period in earlier]
        parts.append(f"{'SD' if earlier else 'G'}/{last.minutes}")
        if self.increment:
            parts.append(f"+{self.increment}")
        if self.delay:
            parts.append(f"d{self.delay}")
        return " ".join(parts)


@lru_cache(maxsize=256)
def parse(text: str) -> TimeControl:
    """Reads `G/30 d5`, `90+30`, `15|10`, `5 min`, `40/90 SD/30 +30` and their kin, or refuses."""
    shown = " ".join(text.split())[:_LONGEST_TEXT]
    if len(shown) == _LONGEST_TEXT:
        raise UnreadableTimeControl(shown)
    periods, bonuses = _scan(shown)
    if periods[-1].moves is not None:
        raise TimeControlWithoutEnd(shown)
    if len(periods) > _MOST_PERIODS or not all(period.moves for period in periods[:-1]):
        raise UnreadableTimeControl(shown)
    # The same increment may be repeated after each period.
    bonuses = {bonus for bonus in bonuses if any(bonus)}
    if len(bonuses) > 1:
        raise TimeControlWithTwoBonuses(shown)
    control = TimeControl(_with_hours_spelt_out(periods), *next(iter(bonuses), (0, 0)))
    if (
        not all(period.minutes for period in control.periods)
        or control.base_minutes > MOST_MINUTES
        or control.increment + control.delay > MOST_SECONDS
    ):
        raise TimeControlOutOfRange(shown)
    return control


def _scan(shown: str) -> tuple[list[Period], set[tuple[int, int]]]:
    """The periods, and each (increment, delay) that is named."""
    text = shown.lower().translate(_TYPOGRAPHY).rstrip(" ,;.")
    periods: list[Period] = []
    bonuses: dict[int, tuple[int, int]] = {}
    position = 0
    while position < len(text) or not periods:
        if periods and (found := _BONUS.match(text, position)):
            if len(periods) in bonuses:
                raise TimeControlWithTwoBonuses(shown)
            seconds = int(found["amount"] or found["amount_last"])
            delayed = (found["kind"] or found["kind_first"]).startswith("d")
            bonuses[len(periods)] = (0, seconds) if delayed else (seconds, 0)
        elif not text.startswith("+") and (found := _PERIOD.match(text, position)):
            minutes = int(found["minutes"] or found["odd"] or 0) + 60 * int(found["hours"] or 0)
            moves = found["moves"] or found["moves_after"]
            periods.append(_period(minutes, int(moves) if moves else None))
        else:
            raise UnreadableTimeControl(shown)
        position = found.end()
    return periods, set(bonuses.values())


def _period(minutes: int, moves: int | None) -> Period:
    # Europe writes 90/40 for America's 40/90, and no period asks for more than 60 moves.
    if moves is not None and moves > 60 >= minutes:
        return Period(minutes=moves, moves=minutes)
    return Period(minutes, moves)


def _with_hours_spelt_out(periods: list[Period]) -> tuple[Period, ...]:
    """By old custom `40/2 SD/1` counts hours."""
    if len(periods) == 1 or periods[0].minutes > 2:
        return tuple(periods)
    return tuple(
        Period(period.minutes * (60 if period.minutes <= 2 else 1), period.moves)
        for period in periods
    )
