"""`roundkeeper rounds`: the planner in a terminal."""

import json
import sys

from pydantic import ValidationError

from bot.planning import Plan, PlanRequest, answer, make_plan, working
from bot.planning.times import clock
from bot.text.markup import clean, plain
from bot.text.wording import words_for
from engine.planner import field_size, rating
from engine.planner.timetable import Slot
from engine.statements import Refusal

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def rounds(arguments: dict[str, str | int | bool], as_json: bool, show_working: bool) -> int:
    """`arguments` are fields of `PlanRequest`. Returns the exit status."""
    words = words_for()
    try:
        request = PlanRequest.model_validate(arguments)
        plan = make_plan(request)
    except ValidationError as error:
        problem = error.errors()[0]
        return _fail(words("plan-bad-option", option=problem["loc"][0], text=str(problem["input"])))
    except Refusal as refusal:
        return _fail(words.statement(refusal))
    if as_json:
        if request.rounds is None and plan.recommended not in (None, plan.rounds):
            # The JSON names no format, so all of it must speak of its `recommended` count.
            plan = make_plan(request.model_copy(update={"rounds": plan.recommended}))
        print(json.dumps(_figures(plan)))
        return 0
    print(answer(plan, words).text)
    if show_working:
        print(f"\n{working(plan, words).text}")
    return 0


def _fail(text: str) -> int:
    print(clean(plain(text)), file=sys.stderr)
    return 2


def _figures(plan: Plan) -> dict[str, object]:
    players, control = plan.players, plan.control
    chance = plan.chances.get(plan.rounds or 0)
    return {
        "minimum": players and field_size.minimum_rounds(players),
        "recommended": plan.recommended,
        "covers": players and field_size.covers(field_size.minimum_rounds(players)),
        "practical_maximum": players and field_size.practical_maximum(players),
        "minutes_per_player": control and control.minutes_per_player,
        "longest_game_minutes": control and control.longest_game_minutes,
        "total_minutes": plan.total_minutes,
        "rounds_that_fit": plan.rounds_that_fit,
        "us_chess": control and rating.us_chess_category(control),
        "fide": control and rating.fide_category(control),
        "timetable": plan.calendar and control and [_entry(slot) for slot in plan.timetable],
        "sole_winner_chance": chance and round(chance, 2),
    }


def _entry(slot: Slot) -> dict[str, object]:
    return {
        "round": slot.round,
        "day": slot.day,
        "weekday": None if slot.weekday is None else _WEEKDAYS[slot.weekday],
        "start": clock(slot.start),
        "end": clock(slot.end),
    }
