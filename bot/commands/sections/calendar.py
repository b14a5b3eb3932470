"""/schedule for a whole event: one calendar and one autopilot, which every section is given."""

from bot.chat.replies import Message, Reply
from bot.commands.common import lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.section_replies import as_event
from bot.commands.organisers.schedule import ScheduleArguments
from bot.commands.sections.each import Handler, in_section
from bot.model.agenda import Job, Kind
from bot.storage import jobs
from bot.views.joined import for_event


async def schedule(call: Call, arguments: ScheduleArguments, alone: Handler) -> Reply:
    event = await lookup.event(call, arguments.tournament)
    if event is None:
        return await alone(call, arguments)
    lead = event.longest
    try:
        reply = await in_section(call, alone, arguments, lead)
    except Question as question:
        rows = tuple(map(tuple, question.buttons))
        raise Question(question.text, for_event(lead, Message((), buttons=rows)).buttons) from None
    others = [each for each in event.running if each.id != lead.id]
    if after := call.changes.tournaments.get(lead.id):
        for each in event.parent, *others:
            call.record(each, after.log.actions[-1].events)
    if (arguments.ask or "").lower() == "now":
        number = lead.state.round_number + 1
        asked = (Job(each.id, Kind.ASK, number) for each in others)
        call.changes.statements += [jobs.close(job, call.now) for job in asked]
    return as_event(lead, reply)
