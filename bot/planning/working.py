"""Shows how the plan was worked out, with the organiser's own numbers."""

from collections.abc import Iterator
from fractions import Fraction
from math import log2

from bot.chat.replies import Message, Table
from bot.planning import times
from bot.planning.answer import estimate
from bot.planning.plan import Plan
from bot.text.wording import Words
from engine.planner import field_size
from engine.planner.sole_winner import RATING_SPREAD
from engine.planner.timetable import Calendar, round_starts
from engine.time_control import TimeControl


def working(plan: Plan, words: Words) -> Message:
    paragraphs = [
        "\n".join(_halving(plan, words)),
        "\n".join(_limits(plan, plan.players, words)) if plan.players else "",
        words("working-no-promise"),
        f"{estimate(plan, words)} {words('working-model', spread=RATING_SPREAD)}"
        if plan.chances
        else "",
        "\n".join(_clock(plan, plan.control, words)) if plan.control else "",
    ]
    blocks: list[str | Table] = [paragraph for paragraph in paragraphs if paragraph]
    if plan.calendar and plan.control:
        blocks.append("\n".join(_days(plan.calendar, plan.control, words)))
        if plan.timetable and not plan.real_hours and not plan.calendar.weekly:
            blocks += [words("working-usual-hours"), times.timetable(plan, plan.calendar, words)]
    return Message(tuple(blocks), words("working-title"))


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
    if plan.clear_winner and plan.recommended != minimum:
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
    if plan.rounds and plan.total_minutes:
        yield words(
            "working-sitting",
            rounds=plan.rounds,
            game=game,
            gaps=plan.rounds - 1,
            gap=plan.gap,
            total=times.duration(plan.total_minutes, words),
        )
    yield words("working-rating", each=control.minutes_per_player)


def _days(calendar: Calendar, control: TimeControl, words: Words) -> Iterator[str]:
    if calendar.weekly:
        yield words("working-weekly", hours=times.day_lengths(calendar, words))
        return
    yield words("working-days")
    for number, day in enumerate(calendar.days, 1):
        yield words(
            "working-day-with-meals" if day.meals else "working-day",
            day=times.day_name(calendar, number, words),
            hours=times.duration(day.minutes, words),
            rounds=len(round_starts(day, control.longest_game_minutes, calendar.gap)),
        )
