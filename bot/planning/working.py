"""Shows how the plan was worked out, with the organiser's own numbers."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import log2

from bot.chat.replies import Message
from bot.planning import times
from bot.planning.plan import Plan, chances
from bot.text.wording import Words
from engine.planner import field_size, rating
from engine.planner.programme import usual_gap
from engine.planner.sole_winner import RATING_SPREAD
from engine.planner.timetable import Calendar, round_starts
from engine.time_control import TimeControl


def working(plan: Plan, words: Words) -> Message:
    """Words the working. It can take half a second, so run it off the event loop."""
    if plan.control and plan.request.gap is None:
        gap = usual_gap(plan.control)
        plan = replace(plan, gap=gap, calendar=plan.calendar and replace(plan.calendar, gap=gap))
    odds = estimate(plan, words)
    paragraphs = [
        "\n".join(_halving(plan, words)),
        "\n".join(_limits(plan, plan.players, words)) if plan.players else "",
        words("working-no-promise"),
        f"{odds} {words('working-model', spread=RATING_SPREAD)}" if odds else "",
        "\n".join(_clock(plan, plan.control, words)) if plan.control else "",
    ]
    if plan.calendar and plan.control:
        paragraphs.append("\n".join(_days(plan, plan.calendar, words)))
        paragraphs.append(words("working-tight"))
    return Message(tuple(filter(None, paragraphs)), words("working-title"))


def estimate(plan: Plan, words: Words) -> str:
    """Words the chance of a sole winner, or returns nothing if there is no estimate."""
    each = tuple(
        words("plan-chance", rounds=rounds, percent=round(100 * chance))
        for rounds, chance in chances(plan).items()
    )
    return words("plan-estimate", chances=each, draw_rate=plan.draw_rate) if each else ""


def _halving(plan: Plan, words: Words) -> Iterator[str]:
    yield words("working-halving")
    if players := plan.players:
        minimum = field_size.minimum_rounds(players)
        left = (field_size.perfect_scores(players, rounds) for rounds in range(minimum + 1))
        yield " → ".join(map(str, left))
        yield words(
            "working-minimum",
            count=players,
            log=words.decimal(Fraction(log2(players))),
            minimum=minimum,
            covers=field_size.covers(minimum),
        )
    elif plan.rounds:
        yield words("working-covers", rounds=plan.rounds, covers=field_size.covers(plan.rounds))
    yield words("working-source")


def _limits(plan: Plan, players: int, words: Words) -> Iterator[str]:
    minimum = field_size.minimum_rounds(players)
    if plan.request.clear_winner and plan.recommended != minimum:
        reason = "clear"
    elif minimum % 2:
        reason = "odd"
    else:
        reason = "small" if plan.recommended == minimum else "raised"
    yield words("working-recommended", rounds=plan.recommended, reason=reason)
    yield words(
        "working-maximum",
        count=players,
        practical=field_size.practical_maximum(players),
        hard=field_size.hard_maximum(players),
    )
    yield words("working-formats")
    byes = field_size.knockout_byes(players)
    yield words("working-knockout", rounds=minimum, games=players - 1, byes=byes)


def _clock(plan: Plan, control: TimeControl, words: Words) -> Iterator[str]:
    game = control.longest_game_minutes
    yield words(
        "working-clock",
        control=str(control),
        base=control.base_minutes,
        bonus=control.increment + control.delay,
        each=control.minutes_per_player,
        game=game,
    )
    if control.increment:
        yield words("working-increment")
    early = plan.early_lengths
    if early:
        yield words(
            "working-early", count=len(early), control=plan.request.early_time, game=early[0]
        )
    if early and plan.rounds and plan.total_minutes:
        saved = sum(plan.round_minutes - each for each in early)
        yield words(
            "working-sitting-early",
            early=len(early),
            early_game=early[0],
            rounds=plan.rounds - len(early),
            game=plan.round_minutes,
            gaps=plan.rounds - 1,
            gap=plan.gap,
            total=times.duration(plan.total_minutes - saved, words),
        )
    elif plan.rounds and plan.total_minutes:
        yield words(
            "working-sitting",
            rounds=plan.rounds,
            game=plan.round_minutes,
            gaps=plan.rounds - 1,
            gap=plan.gap,
            total=times.duration(plan.total_minutes, words),
        )
    yield words("working-rating", each=control.minutes_per_player)
    if ceiling := rating.fide_rating_ceiling(control):
        yield words("plan-rating-ceiling", ceiling=ceiling)


def _days(plan: Plan, calendar: Calendar, words: Words) -> Iterator[str]:
    if calendar.weekly:
        yield words("working-weekly", hours=times.day_lengths(calendar.days, words))
        return
    yield words("working-days")
    early = plan.early_lengths
    for name, day in zip(times.day_names(calendar.days, words), calendar.days, strict=True):
        count = len(round_starts(day, plan.round_minutes, calendar.gap, early))
        early = early[count:]
        yield words(
            "working-day-with-meals" if day.meals else "working-day",
            day=name,
            hours=times.duration(day.minutes, words),
            rounds=count,
        )
