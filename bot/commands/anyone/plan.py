"""/rounds: the planner."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.chat import command_line
from bot.chat.command_line import Loose
from bot.chat.replies import File, Message, Reply
from bot.commands.anyone import plan_buttons, plan_opening
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Command, Hint
from bot.commands.common.heard import Heard
from bot.commands.common.help_entry import HelpEntry, Topic, idle
from bot.documents.printing.timeline import picture
from bot.documents.sheets.timeline import timeline
from bot.model.club import Phase, Role
from bot.planning.advice import Advice, advise
from bot.planning.answer import answer
from bot.planning.reading.question import Reading, is_plan_question, read_question
from bot.planning.request import PlanRequest
from bot.planning.working import working
from bot.text.wording import Words
from bot.work import slow
from engine.planner import field_size
from engine.planner.programme import Verdict
from engine.teams.table import MAX_BOARDS


class PlanArguments(PlanRequest, Arguments, frozen=True):
    positional = ("question",)
    question: str | None = None
    name: str | None = None
    # A question says these in words, and buttons carry them on.
    format: Annotated[str | None, Hint.HIDDEN] = None
    games: Annotated[int, Hint.HIDDEN] = 1
    early_time: Annotated[str | None, Hint.HIDDEN] = None
    early_rounds: Annotated[int, Hint.HIDDEN] = 2
    weeks: Annotated[int | None, Hint.HIDDEN] = None
    weeks_apart: Annotated[int, Hint.HIDDEN] = 1
    sections: Annotated[int | None, Hint.HIDDEN] = None
    boards: Annotated[int | None, Hint.HIDDEN, Field(ge=1, le=MAX_BOARDS)] = None
    prizegiving: Annotated[int | None, Hint.HIDDEN] = None
    children: Annotated[bool, Hint.HIDDEN] = False
    online: Annotated[bool, Hint.HIDDEN] = False
    odds: Annotated[bool, Hint.HIDDEN] = False
    assumed: Annotated[str, Hint.HIDDEN] = ""
    working: Annotated[bool, Hint.HIDDEN] = False
    picture: Annotated[bool, Hint.HIDDEN] = False
    open: Annotated[bool, Hint.HIDDEN] = False

    @classmethod
    def natural(cls, loose: Loose, named: Mapping[str, object]) -> dict[str, str]:
        return {"question": loose.raw}


async def plan_rounds(call: Call, arguments: PlanArguments) -> Reply:
    given = PlanRequest(**arguments.model_dump(include=set(PlanRequest.model_fields)))
    read = partial(read_question, arguments.question or "", given)
    reading = await slow.offload(call, read, long=False)
    asked = reading.request
    if not ("players" in reading.doubts or arguments.open or arguments.name):
        reading = replace(reading, request=await _with_running_field(call, reading))
    advice = await slow.offload(call, partial(advise, reading.request), long=False)
    if arguments.open or arguments.name:
        return await plan_opening.open_plan(call, advice, arguments.name, reading.ignored)
    if arguments.working:
        job = partial(working, advice.plan, call.words)
    elif arguments.picture and advice.verdict in (Verdict.FITS, Verdict.TIGHT):
        job = partial(_picture, advice, call.words)
    else:
        return await _answer(call, advice, reading, asked)
    return Reply((await slow.offload(call, job, long=True),))


async def _answer(call: Call, advice: Advice, reading: Reading, asked: PlanRequest) -> Reply:
    job = partial(answer, advice, call.words, reading.ignored)
    message = await slow.offload(call, job, long=reading.request.wants_odds)
    question, rows = plan_buttons.next_steps(call, advice, reading.doubts)
    if reading.request != asked:
        label, assumed = call.words("button-plan-another"), f"{asked.assumed},another".strip(",")
        another = plan_buttons.plan_button(call, label, asked, assumed=assumed)
        rows = (*rows[:-1], (*rows[-1], command_line.answering(another)))
    blocks = (*message.blocks, question) if question else message.blocks
    return Reply((replace(message, blocks=blocks, buttons=rows),))


def _picture(advice: Advice, words: Words) -> Message:
    assert advice.programme
    drawn = timeline(advice, advice.programme, words)
    files = (File("timeline.png", each, drawn.subtitle) for each in picture(drawn, words).files)
    return Message((), drawn.title, files=tuple(files))


async def _with_running_field(call: Call, reading: Reading) -> PlanRequest:
    """Fills in what the request leaves out from the tournament that is running."""
    request, running = reading.request, call.club.in_phase(Phase.RUNNING)
    if request.players or request.assumes("another") or not running:
        return request
    state = (await call.load(running[-1])).state
    players, known = len(state.active), {}
    if players > 1 and (request.rounds or 0) <= field_size.hard_maximum(players):
        known = {"players": players, "assumed": f"{request.assumed},running".strip(",")}
    if not (request.time or "time" in reading.doubts):
        known["time"] = state.settings.time
    return request.model_copy(update=known)


async def read_plain_question(heard: Heard) -> str | None:
    """Passes a question about rounds, asked in plain words in a private chat, to the planner."""
    if heard.in_group:
        return None
    asks = await heard.services.workers.run(partial(is_plan_question, heard.text), long=False)
    return command_line.write("rounds", {"question": heard.text}) if asks else None


COMMANDS = (
    Command(
        "rounds",
        PlanArguments,
        Role.ANYONE,
        plan_rounds,
        public=True,
        needs_club=False,
        help=HelpEntry(Topic.LOOK_UP, idle),
    ),
)
