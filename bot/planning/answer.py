"""The plan in a few lines for a phone."""

from collections.abc import Iterator

from bot.chat.replies import Message, Table
from bot.planning import times
from bot.planning.plan import Plan
from bot.text.wording import Words
from engine.planner import field_size, rating
from engine.planner.alternatives import (
    Alternative,
    FasterControl,
    FewerRounds,
    LongerDays,
    ShorterGap,
)
from engine.planner.timetable import SHORTEST_GAP, USUAL_DAYS, USUAL_GAP, Calendar, Shape
from engine.time_control import TimeControl
from engine.tournament.settings import FormatName

# Within this many rounds of all playing all, a Swiss may be left with no legal pairing.
_NEARLY_ALL = 2


def answer(plan: Plan, words: Words) -> Message:
    field, calendar = "\n".join(_field(plan, words)), _calendar(plan, words)
    blocks = (
        *((field, *calendar) if plan.players else (*calendar, field)),
        "\n".join(_rating(plan.control, words)) if plan.control else "",
        estimate(plan, words),
    )
    return Message(tuple(block for block in blocks if block), _title(plan, words))


def _title(plan: Plan, words: Words) -> str:
    if plan.players:
        return words("plan-title", count=plan.players, rounds=plan.rounds, format=plan.format)
    if plan.rounds_asked:
        return words("plan-title-rounds", rounds=plan.rounds)
    return words("plan-title-control", control=str(plan.control))


def _field(plan: Plan, words: Words) -> Iterator[str]:
    players, rounds = plan.players, plan.rounds
    if not rounds:
        return
    if not players:
        if field_size.covers(rounds) <= field_size.MOST_PLAYERS:
            yield words("plan-covers", rounds=rounds, covers=field_size.covers(rounds))
    elif plan.format is FormatName.SWISS:
        yield from _swiss(plan, players, rounds, words)
    else:
        yield words("plan-all-play-all", format=plan.format)
        if players % 2:
            yield words("plan-one-rests")


def _swiss(plan: Plan, players: int, rounds: int, words: Words) -> Iterator[str]:
    minimum, most = field_size.minimum_rounds(players), field_size.hard_maximum(players)
    if rounds < minimum:
        perfect = field_size.perfect_scores(players, rounds)
        yield words("plan-too-few", perfect=perfect, minimum=minimum)
    else:
        yield words("plan-minimum", minimum=minimum, covers=field_size.covers(minimum))
    if rounds != plan.recommended:
        yield words("plan-recommended", rounds=plan.recommended)
    elif rounds > minimum:
        yield words("plan-clear-winner" if plan.clear_winner else "plan-odd")
    if rounds > max(minimum, field_size.practical_maximum(players)):
        yield words("plan-too-many", most=field_size.practical_maximum(players))
    if players <= field_size.LARGEST_ROUND_ROBIN or rounds >= most - _NEARLY_ALL:
        yield words("plan-or-round-robin", rounds=most)


def _calendar(plan: Plan, words: Words) -> Iterator[str | Table]:
    calendar, control = plan.calendar, plan.control
    if calendar and control:
        yield "\n".join(_fit(plan, calendar, control, words))
        if plan.real_hours and plan.fits:
            yield times.timetable(plan, calendar, words)
    elif calendar:
        suggestion = plan.suggested_control
        hours = times.day_lengths(calendar, words)
        key = "plan-suggested-control" if suggestion else "plan-no-control-fits"
        yield words(key, control=str(suggestion), hours=hours, rounds=plan.rounds)
    elif control:
        yield "\n".join(_without_calendar(plan, control, words))
    else:
        yield words("plan-ask-for-more")
    if control and plan.gap == USUAL_GAP and rating.us_chess_category(control) == "blitz":
        yield words("plan-blitz-gap", gap=SHORTEST_GAP)


def _without_calendar(plan: Plan, control: TimeControl, words: Words) -> Iterator[str]:
    game = control.longest_game_minutes
    yield words("plan-longest-game", control=str(control), game=times.duration(game, words))
    if plan.total_minutes:
        total = times.duration(plan.total_minutes, words)
        yield words("plan-sitting", rounds=plan.rounds, total=total, gap=plan.gap)
    evening, day, weekend = (
        Calendar(USUAL_DAYS[shape], plan.gap).capacity(game)
        for shape in (Shape.EVENING, Shape.DAY, Shape.WEEKEND)
    )
    yield words("plan-usual-shapes", evening=evening, day=day, weekend=weekend)


def _fit(plan: Plan, calendar: Calendar, control: TimeControl, words: Words) -> Iterator[str]:
    facts = {
        "control": str(control),
        "game": times.duration(control.longest_game_minutes, words),
        "hours": times.day_lengths(calendar, words),
        "gap": plan.gap,
        "rounds": plan.rounds,
        "room": plan.rounds_that_fit,
    }
    if plan.rounds_that_fit == 0:
        yield words("plan-no-game-fits", **facts)
    elif calendar.weekly:
        yield words("plan-weekly-fits", **facts)
        if plan.rounds:
            yield words("plan-weeks", rounds=plan.rounds)
        yield words("plan-weekly-advice")
    elif not (plan.players or plan.rounds_asked):
        yield words("plan-room", **facts)
    else:
        yield words("plan-fits" if plan.fits else "plan-does-not-fit", **facts)
    if ways := plan.alternatives:
        yield words("plan-ways-out")
        yield from (f"• {_alternative(way, plan, words)}" for way in ways)
    if not plan.real_hours:
        yield words("plan-ask-for-hours", days=len(calendar.days))


def _alternative(way: Alternative, plan: Plan, words: Words) -> str:
    match way:
        case FewerRounds(rounds, None):
            return words("plan-way-fewer", rounds=rounds)
        case FewerRounds(rounds, perfect):
            return words("plan-way-fewer-swiss", rounds=rounds, perfect=perfect)
        case FasterControl(rounds, control):
            return words("plan-way-faster", rounds=rounds, control=str(control))
        case ShorterGap(gap):
            return words("plan-way-gap", rounds=plan.rounds or 1, gap=gap)
        case LongerDays(minutes):
            extra = times.duration(minutes, words)
            return words("plan-way-longer", rounds=plan.rounds or 1, extra=extra)


def _rating(control: TimeControl, words: Words) -> Iterator[str]:
    us_chess, fide = rating.us_chess_category(control), rating.fide_category(control)
    yield words("plan-rating", us_chess=us_chess, fide=fide)
    if ceiling := rating.fide_rating_ceiling(control):
        yield words("plan-rating-ceiling", ceiling=ceiling)


def estimate(plan: Plan, words: Words) -> str:
    """Words the estimate, or returns nothing if there is none."""
    if not plan.chances:
        return ""
    chances = tuple(
        words("plan-chance", rounds=rounds, percent=round(100 * chance))
        for rounds, chance in plan.chances.items()
    )
    return words("plan-estimate", chances=chances, draw_rate=plan.draw_rate)
