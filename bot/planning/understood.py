"""Says back what a question was taken to mean."""

from collections.abc import Iterator

from bot.planning import times
from bot.planning.hours import clock
from bot.planning.plan import Plan
from bot.planning.reading.controls import SPEEDS
from bot.planning.request import NO_MEALS, PlanRequest
from bot.text.wording import Words


def understood(plan: Plan, words: Words) -> str:
    """`40 players · G/90 +30 · Sat + Sun 10:00–18:00 (assumed)`"""
    request = plan.request
    return " · ".join([*_field(request, words), *_play(plan, words), *_days(plan, words)])


def _field(request: PlanRequest, words: Words) -> Iterator[str]:
    if request.sections:
        yield words("plan-said-sections", count=request.sections)
    if request.players:
        key = "teams" if request.assumes("teams") else "children" if request.children else "players"
        field = words(f"plan-said-{key}", count=request.players)
        field = words("plan-said-each", field=field) if request.sections else field
        yield words("plan-said-running", field=field) if request.assumes("running") else field
    elif request.children:
        yield words("plan-said-for-children")
    if request.online:
        yield words("plan-said-online")


def _play(plan: Plan, words: Words) -> Iterator[str]:
    request = plan.request
    if request.format:
        yield words(f"format-{request.format}")
    if request.rounds:
        yield words("round-count", count=request.rounds)
    if request.games > 1:
        yield words("two-games")
    if plan.control:
        speed = next(filter(request.assumes, SPEEDS), None)
        control = str(plan.control)
        yield words("plan-said-speed", speed=speed, control=control) if speed else control
    if request.early_time:
        yield words("plan-said-early", count=request.early_rounds, control=request.early_time)


def _days(plan: Plan, words: Words) -> Iterator[str]:
    request, days = plan.request, plan.whole_days
    if request.weeks_apart > 1:
        yield words("plan-said-weeks-apart", apart=request.weeks_apart, count=request.weeks or 0)
    elif request.weeks:
        yield words("plan-said-weeks", count=request.weeks)
    elif plan.calendar and plan.calendar.weekly:
        yield words("plan-said-weekly")
    if request.date:
        yield request.date
    if days:
        as_lengths = bool(request.hours) and not plan.real_hours and not request.assumes("hours")
        hours = times.day_hours(days, words, as_lengths=as_lengths)
        guessed = not as_lengths and (request.assumes("hours") or not plan.real_hours)
        guessed = guessed or request.assumes("days")
        yield words("plan-said-assumed", hours=hours) if guessed else hours
    for meal in dict.fromkeys(meal for day in days for meal in day.meals):
        span = f"{clock(meal.start)}–{clock(meal.end)}"
        yield words(
            "plan-said-meal", time=span if meal.fixed else times.duration(meal.minutes, words)
        )
    if request.meals == NO_MEALS:
        yield words("plan-said-no-meal")
    elif request.meals and not days:
        yield request.meals
    if request.gap is not None:
        yield words("plan-said-gap", gap=request.gap)
    if request.prizegiving:
        yield words("plan-said-prizes", time=times.duration(request.prizegiving, words))
