"""/rounds: the planner."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated

from bot import planning
from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import Button, Reply, Style
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint
from bot.model.club import Phase, Role
from bot.planning import Plan, PlanRequest
from bot.work import slow


class PlanArguments(PlanRequest, Arguments, frozen=True):
    working: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return planning.read_loose(loose.text)


async def plan_rounds(call: Call, arguments: PlanArguments) -> Reply:
    request = await _with_tournament_defaults(
        call, PlanRequest(**arguments.model_dump(exclude={"working"}))
    )
    plan = await slow.offload(call, partial(planning.make_plan, request), long=True)
    if arguments.working:
        return Reply((planning.working(plan, call.words),))
    asked = request.model_dump(exclude_defaults=True)
    row = [command_line.button(call.words("button-working"), "rounds", **asked, working=True)]
    if call.caller.is_organiser and plan.rounds:
        row.append(_open_button(call, plan, request))
    return Reply((replace(planning.answer(plan, call.words), buttons=(tuple(row),)),))


async def _with_tournament_defaults(call: Call, request: PlanRequest) -> PlanRequest:
    """Fills in what the request leaves out from the tournament that is running."""
    running = call.club.in_phase(Phase.RUNNING)
    if request.players or not running:
        return request
    state = (await call.load(running[-1])).state
    players = len(state.active) if len(state.active) > 1 else None
    return request.model_copy(
        update={"players": players, "time": request.time or state.settings.time}
    )


def _open_button(call: Call, plan: Plan, request: PlanRequest) -> Button:
    # A plan that does not fit opens with the rounds that do.
    rounds = len(plan.timetable) or plan.rounds
    whole = rounds == plan.rounds
    timed = plan.real_hours and plan.timetable
    hours = request.model_dump(include={"hours", "meals", "gap", "shape"}) if timed else {}
    return command_line.button(
        call.words("button-open-plan", rounds=rounds),
        "new",
        Style.PRIMARY,
        name=call.words("default-title", month=call.now.strftime("%Y-%m")),
        format=plan.format if whole else None,
        rounds=rounds,
        time=plan.control,
        **hours,
    )


COMMANDS = (
    Command("rounds", PlanArguments, Role.ANYONE, plan_rounds, public=True, needs_club=False),
)
