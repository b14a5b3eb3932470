"""The rating list on which a time control counts."""

from enum import StrEnum

from engine.time_control import TimeControl


class UsChess(StrEnum):
    BLITZ = "blitz"
    QUICK = "quick"
    DUAL = "dual"
    REGULAR = "regular"


class Fide(StrEnum):
    BLITZ = "blitz"
    RAPID = "rapid"
    STANDARD = "standard"


def us_chess_category(control: TimeControl) -> UsChess | None:
    """Returns the category under rule 5C, or None if the control cannot be rated."""
    total, first = control.minutes_per_player, control.periods[0].minutes
    if total <= 10:
        return UsChess.BLITZ if total >= 5 and first >= 3 else None
    if first < 5:
        return None
    if total < 30:
        return UsChess.QUICK
    return UsChess.DUAL if total <= 65 else UsChess.REGULAR


def fide_category(control: TimeControl) -> Fide | None:
    """Returns the category, or None if it cannot be rated. A delay counts as an increment."""
    total, first_moves = control.minutes_per_player, control.periods[0].moves
    if total <= 10:
        return Fide.BLITZ if total > 3 else None
    if total < 60:
        return Fide.RAPID
    return Fide.STANDARD if first_moves is None or first_moves >= 30 else None


def fide_rating_ceiling(control: TimeControl) -> int | None:
    """A standard game is rated only if both players are under this. None where nothing limits."""
    if fide_category(control) is not Fide.STANDARD or control.minutes_per_player >= 120:
        return None
    return 2400 if control.minutes_per_player >= 90 else 1800
