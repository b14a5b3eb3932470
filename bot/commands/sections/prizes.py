"""/prizes in an event: each section has a list of its own, and one command may cover them all."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.chat import command_line
from bot.chat.paging import pages
from bot.chat.replies import Reply
from bot.commands.anyone.prizes import PrizeArguments, none_yet, prize_message, with_name_sorted
from bot.commands.anyone.tables import paged
from bot.commands.common import answers, file_views, lookup
from bot.commands.common.answers import Question
from bot.commands.common.call import Call
from bot.commands.common.section_replies import Answer, joined_reply
from bot.commands.sections.each import Handler, in_each, in_section
from bot.commands.sections.files import files_of_each
from bot.model.club import Role
from bot.model.sections import ParentEvent, section_name
from bot.model.tournament import Tournament
from bot.views.joined import joined
from engine.decisions.rules import NothingToChange
from engine.sections import MAX_SECTIONS

# "U12: trophy" and "U12 1st trophy" begin a section's list, but "U12 trophy" is a prize in one.
_HEADING = r"(?i)(?:^|[;,.\n])\s*({names})(?: section)?(?: *[:\n]|(?= +(?:1st|first)\b))"


async def prizes(call: Call, arguments: PrizeArguments, alone: Handler) -> Reply:
    arguments = await with_name_sorted(call, arguments)
    event = await lookup.event(call, arguments.tournament)
    if event is None:
        return await alone(call, arguments)
    with_prizes = [each for each in event.sections if each.state.prizes]
    if arguments.changes_something:
        call.caller.require(Role.ORGANISER)
        return await _change(call, arguments, alone, event, with_prizes)
    if not with_prizes:
        return none_yet(call, arguments)
    if arguments.view != "text":
        outcomes = await in_each(call, alone, arguments, with_prizes)
        return files_of_each(call, event, "prizes", outcomes)
    call.unused("paper")
    parts = [(each, await prize_message(call, each)) for each in with_prizes]
    whole = joined(parts, once=[each for each in parts[0][1].blocks[-1:] if isinstance(each, str)])
    if without := [section_name(each) for each in event.sections if not each.state.prizes]:
        lacking = call.words("sections-without-prizes", names=without)
        whole = replace(whole, blocks=(*whole.blocks, lacking))
    return paged(call, file_views.with_other_views(call, pages(whole), "text"), arguments.page)


async def _change(
    call: Call,
    arguments: PrizeArguments,
    alone: Handler,
    event: ParentEvent,
    with_prizes: Sequence[Tournament],
) -> Reply:
    if arguments.give or arguments.to or arguments.exclude or arguments.include:
        return await alone(call, arguments)
    lists: Sequence[tuple[Tournament, str | None]] = _own_lists(event, arguments.list or "")
    if arguments.each:
        lists = [(each, arguments.list) for each in event.sections]
    elif not (arguments.list or arguments.add or arguments.remove):
        lists = [(each, None) for each in with_prizes or event.sections]
    if not lists:
        raise _which_section(call, event)
    done: list[Answer] = []
    for section, typed in lists:
        with suppress(NothingToChange):
            done.append((section, await in_section(call, alone, arguments, section, list=typed)))
    if not done:
        raise NothingToChange
    return joined_reply(call, [_without_own_title(call, *each) for each in done])


def _own_lists(event: ParentEvent, typed: str) -> list[tuple[Tournament, str]]:
    """Splits `Open: 1st 100, 2nd 60; U1600: 1st 50`. The text must begin with a section."""
    named = {section_name(each).lower(): each for each in event.sections}
    names = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    before, *pieces = re.split(_HEADING.format(names=names), typed)
    found: dict[str, list[str]] = {}
    for name, text in zip(pieces[::2], pieces[1::2], strict=True):
        found.setdefault(name.lower(), []).append(text.strip())
    if before or not all(name in named and all(texts) for name, texts in found.items()):
        return []
    return [(named[name], ", ".join(texts)) for name, texts in found.items()]


def _which_section(call: Call, event: ParentEvent) -> Question:
    offered = event.sections[: MAX_SECTIONS - 4]
    choices = {section_name(each): command_line.ref(each.id) for each in offered}
    question = answers.which(call, call.words("which-section"), "tournament", choices, 4)
    everywhere = answers.again(call, call.words("button-each-section"), each=True)
    return Question(question.text, [*question.buttons, [everywhere]])


def _without_own_title(call: Call, section: Tournament, reply: Reply) -> Answer:
    """Leaves the section's name to the heading, which those with the same list then share."""
    named, plain = call.words("prizes-saved", title=section.title), call.words("did-prizes-set")
    [message] = reply.messages
    blocks = tuple(plain if each == named else each for each in message.blocks)
    return section, replace(reply, messages=(replace(message, blocks=blocks),))
