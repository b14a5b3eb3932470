"""The forecast for a round that overruns, in words."""

from datetime import tzinfo

from bot.planning.times import duration
from bot.text.wording import Words
from engine.planner.forecast import CutGaps, DropRound, Forecast, Recovery, SpeedUp


def overrun(forecast: Forecast, words: Words, zone: tzinfo) -> str:
    """One block for a message."""
    lines = [
        words(
            "overrun-late" if forecast.minutes_late else "overrun-absorbed",
            start=words.moment(forecast.starts[0], zone),
            finish=words.moment(forecast.finish, zone),
            late=duration(forecast.minutes_late, words),
        )
    ]
    lines += (f"• {_recovery(way, words, zone)}" for way in forecast.recoveries)
    return "\n".join(lines)


def _recovery(way: Recovery, words: Words, zone: tzinfo) -> str:
    finish = words.moment(way.finish, zone)
    match way:
        case CutGaps(gap):
            return words("overrun-cut-gaps", gap=gap, finish=finish)
        case SpeedUp(control):
            return words("overrun-speed-up", control=str(control), finish=finish)
        case DropRound():
            return words("overrun-drop-round", finish=finish)
