"""Commands that only show something, for all the sections of an event."""

from dataclasses import replace

from bot.chat import command_line
from bot.chat.paging import in_rows, pages
from bot.chat.replies import Reply, Table
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.declaration import InTournament
from bot.commands.common.section_replies import Answer, extended, joined_reply
from bot.commands.sections.each import Handler, in_each, in_section
from bot.model.sections import ParentEvent, section_name

# A round's own buttons find the game by who presses them.
_FOR_ANY_PLAYER = ("result", "when", "newlink", "standings")
_MOST_BUTTONS = 8
_TABLE_LINES = 40


async def own_or_each_section(call: Call, arguments: InTournament, alone: Handler) -> Reply:
    """A player sees their own section, and anybody else all of them."""
    event = await lookup.event(call, arguments.tournament)
    if event is None or "player" in call.values:
        return await alone(call, arguments)
    own = lookup.own_section(call, event.sections)
    at_a_glance = getattr(arguments, "glance", False)
    if own is None or not (at_a_glance or not (arguments.tournament or call.caller.is_organiser)):
        return await _all_sections(call, arguments, alone, event)
    reply = await in_section(call, alone, arguments, own)
    if call.at_terminal or reply.toast:
        return reply
    whole = command_line.ref(event.parent.id)
    label = call.words("button-all-sections")
    return extended(reply, buttons=[[answers.again(call, label, tournament=whole, glance=None)]])


async def _all_sections(
    call: Call, arguments: InTournament, alone: Handler, event: ParentEvent
) -> Reply:
    in_use = [each for each in event.sections if each.state.players or not event.has_started]
    outcomes = await in_each(call, alone, arguments, in_use)
    if not outcomes.answered:
        call.subject, refusal = outcomes.refused[0]
        raise refusal
    refused = [(each, answers.reply(why)) for each, why in outcomes.reasons(call.words)]
    shown = sorted([*outcomes.answered, *refused], key=lambda answer: answer[0].id)
    opening = [
        answers.again(call, section_name(each), tournament=command_line.ref(each.id), glance=None)
        for each in in_use[:_MOST_BUTTONS]
        if not (call.at_terminal or all(reply.toast for _, reply in outcomes.answered))
    ]
    shared = _FOR_ANY_PLAYER if call.command == "pairings" else ()
    reply = joined_reply(call, shown, shared=shared, more=in_rows(opening, 4))
    if call.at_terminal or len(pages(reply.messages[0])) == 1:
        return reply
    lines = max(4, _TABLE_LINES // len(shown))
    brief = [_with_short_tables(each, lines) for each in shown]
    return joined_reply(call, brief, shared=shared, more=in_rows(opening, 4))


def _with_short_tables(answer: Answer, lines: int) -> Answer:
    """Cuts the tables, so that the leaders of all sections fit one message."""

    def cut(block: str | Table) -> str | Table:
        is_long = isinstance(block, Table) and len(block.lines) > lines + 1
        return Table((*block.lines[:lines], "…")) if isinstance(block, Table) and is_long else block

    section, reply = answer
    messages = (replace(each, blocks=tuple(map(cut, each.blocks))) for each in reply.messages)
    return section, replace(reply, messages=tuple(messages))
