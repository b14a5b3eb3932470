"""`roundkeeper rounds`: the planner in a terminal."""

import json
import re
import sys

from pydantic import ValidationError

from bot.planning.advice import Advice, advise
from bot.planning.answer import answer
from bot.planning.hours import clock
from bot.planning.plan import Plan, chances, make_plan
from bot.planning.reading.lexicon import WEEKDAYS
from bot.planning.reading.question import Reading, read_question
from bot.planning.request import PlanRequest
from bot.planning.working import working
from bot.text.markup import clean, plain
from bot.text.wording import words_for
from engine.planner import field_size, rating
from engine.planner.timetable import Slot
from engine.statements import Refusal


def rounds(arguments: dict[str, str | int | bool], as_json: bool, show_working: bool) -> int:
    """`arguments` are fields of `PlanRequest`, and `players` may be a whole question.

    Returns the exit status.
    """
    words = words_for()
    try:
        reading = _read(arguments)
        advice = advise(reading.request)
    except ValidationError as error:
        problem = error.errors()[0]
        return _fail(words("plan-bad-option", option=problem["loc"][0], text=str(problem["input"])))
    except Refusal as refusal:
        return _fail(words.statement(refusal))
    if reading.request == PlanRequest() and not reading.doubts and (reading.ignored or not as_json):
        left_out = (
            words("plan-left-out", words=", ".join(reading.ignored)) if reading.ignored else ""
        )
        return _fail(f"{left_out} {words('nothing-to-plan')}".strip())
    if as_json:
        print(json.dumps(_figures(_safe_plan(reading.request)) | _advised(advice, reading)))
        return 0
    print(answer(advice, words, reading.ignored).text)
    if show_working:
        print(f"\n{working(advice.plan, words).text}")
    return 0


def _read(arguments: dict[str, str | int | bool]) -> Reading:
    options = dict(arguments)
    question = str(options.get("players", ""))
    if re.fullmatch(r"[-+\d_. ]*", question) and not re.search(r"\d[-+ ]+\d", question):
        return Reading(PlanRequest.model_validate(options))
    del options["players"]
    return read_question(question, PlanRequest.model_validate(options))


def _safe_plan(request: PlanRequest) -> Plan:
    plan = make_plan(request)
    if request.rounds or request.format or request.weeks or plan.recommended in (None, plan.rounds):
        return plan
    # These figures name no format, so all of them must speak of the `recommended` count.
    return make_plan(request.model_copy(update={"rounds": plan.recommended}))


def _advised(advice: Advice, reading: Reading) -> dict[str, object]:
    plan = advice.plan
    return {
        "players": plan.players,
        "rounds": plan.rounds,
        "day_minutes": [day.minutes for day in plan.whole_days],
        "verdict": advice.verdict,
        "ignored": reading.ignored,
    }


def _fail(text: str) -> int:
    print(clean(plain(text)), file=sys.stderr)
    return 2


def _figures(plan: Plan) -> dict[str, object]:
    players, control = plan.players, plan.control
    chance = chances(plan).get(plan.rounds or 0)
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
        "weekday": None if slot.weekday is None else WEEKDAYS[slot.weekday],
        "start": clock(slot.start),
        "end": clock(slot.end),
    }
