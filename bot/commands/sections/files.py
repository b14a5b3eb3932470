"""/export for a whole event, and the import of an event's own file."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from bot.chat.paging import in_rows
from bot.chat.replies import FILES_A_MESSAGE, Message, Reply
from bot.commands.common import answers, lookup, member_matches
from bot.commands.common.call import Call
from bot.commands.common.section_replies import as_event
from bot.commands.organisers.exporting import ExportArguments
from bot.commands.organisers.settings import open_tournament
from bot.commands.sections.each import Handler, Outcomes, in_each, in_section
from bot.files import event_files, outgoing
from bot.files.event_files import ImportedEvent
from bot.model.sections import ParentEvent
from bot.model.tournament import Tournament
from bot.storage import members
from bot.views.event_posts import section_lines
from bot.views.joined import joined, shared_buttons
from bot.work import sections, slow
from bot.work.members import Match, with_members
from engine.tournament.events.lifecycle import TournamentOpened


async def export(call: Call, arguments: ExportArguments, alone: Handler) -> Reply:
    what = arguments.what or ("standings" if arguments.type else None)
    of_tournament = what is None or what in outgoing.TYPES
    event = await lookup.event(call, arguments.tournament) if of_tournament else None
    if event is None:
        return await alone(call, arguments)
    if what is None or what in event_files.SHARED:
        return as_event(event.longest, await in_section(call, alone, arguments, event.longest))
    if what in event_files.WHOLE:
        call.unused("type", "round", "paper", "under", "over")
        return await _whole(call, event, what)
    return files_of_each(call, event, what, await in_each(call, alone, arguments, event.sections))


def files_of_each(call: Call, event: ParentEvent, what: str, outcomes: Outcomes) -> Reply:
    """Hands over the sections' files together, with their spreadsheets made into one."""
    if not outcomes.answered:
        call.subject, refusal = outcomes.refused[0]
        raise refusal
    words = call.words
    files = [(s, file) for s, own in outcomes.answered for m in own.messages for file in m.files]
    made = [file for _, file in files]
    if all(file.name.endswith(".csv") for file in made):
        made = [event_files.merged_csv(event, what, files)]
    notes = [_notes(call, section, reply) for section, reply in outcomes.answered]
    # A report's faults begin with those of the event's own settings, which are mended once.
    common = [
        lines[0]
        for lines in takewhile(lambda lines: len(set(lines)) == 1, zip(*notes, strict=False))
    ]
    parts = [
        (section, Message(("\n".join(own[len(common) :]),)))
        for (section, _), own in zip(outcomes.answered, notes, strict=True)
        if own[len(common) :]
    ]
    parts += [(each, Message((why,))) for each, why in outcomes.reasons(words)]
    call.notes[:] = dict.fromkeys(call.notes)
    first, *more = in_rows(made, FILES_A_MESSAGE)
    reply = answers.reply(
        "\n".join(common),
        *(joined(parts).blocks if parts else ()),
        words("exported-sections", title=event.title, count=len(made)),
        buttons=shared_buttons((section, own.messages[0]) for section, own in outcomes.answered),
        files=first,
    )
    messages = (*reply.messages, *(Message((), files=each) for each in more))
    return Reply(messages, private=any(own.private for _, own in outcomes.answered))


def _notes(call: Call, section: Tournament, reply: Reply) -> list[str]:
    handing_over = call.words("exported", title=section.title)
    blocks = (each for each in reply.messages[0].blocks if each != handing_over)
    return [line for each in blocks if isinstance(each, str) for line in each.split("\n")]


async def _whole(call: Call, event: ParentEvent, what: str) -> Reply:
    database = call.services.store.database
    known = [await members.in_tournament(database, each) for each in event.sections]
    job = partial(event_files.whole, event, call.club, what, known, call.now)
    made = await slow.offload(call, job, long=True)
    faults = "\n".join(map(call.words.statement, made.notes))
    return answers.reply(faults, call.words("exported", title=event.title), files=made.files)


async def open_imported(call: Call, found: ImportedEvent) -> Reply:
    words, own = call.words, found.parent
    parent = await open_tournament(call, own.title, [TournamentOpened(own.state)], *own.labels)
    matches: list[Match] = []
    for each in found.sections:
        blank = Tournament.blank(0, call.club.id, call.venue)
        labels, linked = await with_members(call, blank, each.labels, each.details)
        await sections.open_section(
            call, parent, each.title, [TournamentOpened(each.state)], labels
        )
        matches += linked.values()
    event = await call.event_of(parent)
    told, offers = await member_matches.report(call, matches, parent)
    states = [each.state for each in found.sections]
    count, rounds = sum(len(s.players) for s in states), max(s.round_number for s in states)
    has_autopilot = any(state.autopilot and not state.final for state in states)
    reply = answers.done(
        call,
        parent,
        words("imported", title=parent.title, count=count, rounds=rounds),
        *(section_lines(words, event) if event else ()),
        *told,
        words("imported-with-autopilot") if has_autopilot else "",
        buttons=offers,
    )
    return replace(reply, toast="")
