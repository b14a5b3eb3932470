"""The buttons under a plan: what is still to be asked, the other ways, and Open."""

from collections.abc import Mapping

from bot.chat import command_line
from bot.chat.paging import in_rows
from bot.chat.replies import Button, Style
from bot.commands.common.call import Call
from bot.planning.advice import Advice, request_for
from bot.planning.answer import USUAL_CONTROLS, way_text
from bot.planning.request import PlanRequest
from engine.planner.programme import Verdict
from engine.planner.timetable import Shape

Rows = tuple[tuple[Button, ...], ...]

_USUAL_FIELDS = (6, 8, 12, 16, 20, 30, 40, 60, 100, 200)


def plan_button(
    call: Call, label: str, request: PlanRequest, style: Style = Style.NORMAL, /, **more: object
) -> Button:
    """A button that asks for this plan. In a private chat it keeps to the same club."""
    values = request.model_dump(exclude_defaults=True) | more
    if call.update.chat.private and call.club.id:
        values["club"] = call.club.id
    return command_line.button(label, "rounds", style, **values)


def next_steps(call: Call, advice: Advice, doubts: Mapping[str, list[str]]) -> tuple[str, Rows]:
    """Returns the one question that remains to be asked, if any, and all the buttons."""
    request, words = advice.plan.request, call.words
    question, choices = _missing(call, advice, doubts)
    works = advice.verdict in (Verdict.FITS, Verdict.TIGHT)
    ways = [
        command_line.answering(
            plan_button(
                call,
                way_text(way, advice.programme.outline, words, brief=True),
                request_for(way, request),
            )
        )
        for way in advice.ways
        if advice.programme
    ]
    more = [plan_button(call, words("button-timeline"), request, picture=True)] if works else []
    if advice.plan.rounds or advice.plan.control:
        more.append(plan_button(call, words("button-working"), request, working=True))
    rows = (*choices, _open(call, advice), *in_rows(ways, 2)[: 3 - len(choices)], tuple(more))
    return question, tuple(row for row in rows if row)


def _missing(call: Call, advice: Advice, doubts: Mapping[str, list[str]]) -> tuple[str, Rows]:
    plan, words = advice.plan, call.words
    choices: Mapping[str, object]
    if doubts:
        option, readings = next(iter(doubts.items()))
        question, width = words("plan-ask-which", option=option), 5
        choices = {reading: reading for reading in readings[:5]}
    elif not plan.players:
        option, question, width = "players", words("plan-ask-players"), 5
        choices = {str(size): size for size in _USUAL_FIELDS if size > (plan.request.rounds or 0)}
    elif not plan.calendar:
        option, question, width = "shape", words("plan-ask-days"), 3
        choices = {words(f"button-shape-{shape}"): shape.value for shape in Shape}
    elif not plan.control:
        option, question, width = "time", words("plan-ask-control"), 3
        choices = {name: name for name in USUAL_CONTROLS}
    else:
        return "", ()
    buttons = [
        command_line.answering(plan_button(call, label, plan.request, **{option: value}))
        for label, value in choices.items()
    ]
    return question, in_rows(buttons, width)


def _open(call: Call, advice: Advice) -> tuple[Button, ...]:
    """A plan that does not work opens as the first way that does."""
    request, rounds = advice.plan.request, advice.plan.rounds
    if not (call.caller.is_organiser and rounds):
        return ()
    # Teams play neither knockouts nor two games a round.
    if request.assumes("teams") and (request.games > 1 or request.format == "knockout"):
        return ()
    label = call.words("button-open-plan", rounds=rounds)
    if advice.programme and advice.verdict is Verdict.NO:
        if not advice.ways:
            return ()
        way = way_text(advice.ways[0], advice.programme.outline, call.words, brief=True)
        request, label = (
            request_for(advice.ways[0], request),
            call.words("button-open-way", way=way),
        )
    return (plan_button(call, label, request, Style.PRIMARY, open=True),)
