"""A planned event as a timeline: a column a day, with its rounds and breaks to scale."""

from collections.abc import Iterator

from bot.documents.printing.timeline import Block, Timeline, TimelineDay
from bot.planning import times
from bot.planning.advice import Advice
from bot.planning.hours import clock
from bot.planning.understood import understood
from bot.text.wording import Words
from engine.planner.programme import DayPlan, Programme


def timeline(advice: Advice, planned: Programme, words: Words) -> Timeline:
    days, first = [], 1
    names = times.day_names([plan.day for plan in planned.days], words)
    for number, plan in enumerate(planned.days, 1):
        blocks = [*_blocks(planned, plan, first, words)]
        closes = plan.day.closes
        if number == len(planned.days) and (prizes := advice.plan.request.prizegiving):
            start = max([plan.day.opens, *(block.end for block in blocks)])
            blocks.append(Block("break", words("timeline-prizes"), "", start, start + prizes))
            closes += prizes
        days.append(TimelineDay(names[number - 1], plan.day.opens, closes, tuple(blocks)))
        first += len(plan.rounds)
    rounds = words("round-count", count=planned.outline.rounds)
    title = words("timeline-title", rounds=rounds, verdict=planned.verdict)
    return Timeline(title, understood(advice.plan, words), tuple(days), words("timeline-key"))


def _blocks(planned: Programme, plan: DayPlan, first: int, words: Words) -> Iterator[Block]:
    outline = planned.outline
    for index, each in enumerate(plan.rounds):
        label = f"{clock(each.start)}  {words('plan-round', number=first + index)}"
        control = str(outline.control_of(first + index)) if outline.early else ""
        yield Block("round", label, control, each.start, each.end)
        if each.meal:
            yield Block("break", words("plan-meal"), "", each.end, plan.rounds[index + 1].start)
    if plan.rounds and plan.worst_end > plan.rounds[-1].end:
        label = words("timeline-worst", time=clock(plan.worst_end))
        yield Block("risk", label, "", plan.rounds[-1].end, plan.worst_end)
