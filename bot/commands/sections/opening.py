"""/new and /settings for an event in sections."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.chat import command_line
from bot.chat.replies import Reply
from bot.commands.common import answers, lookup
from bot.commands.common.call import Call
from bot.commands.common.section_replies import extended
from bot.commands.common.values import checked_name
from bot.commands.organisers import settings, settings_panel
from bot.commands.organisers.rule_arguments import read_settings
from bot.commands.organisers.settings import AlreadyOpen, NewArguments, SettingsArguments
from bot.commands.sections.each import Handler
from bot.model.sections import ParentEvent, is_quads, section_name, section_title
from bot.model.tournament import Tournament
from bot.views import event_posts
from bot.work import sections
from bot.work.event_editions import copy_sections
from engine.decisions.consequences import AlreadyFinished
from engine.decisions.rules import NothingToChange
from engine.sections import QUAD_ROUNDS, QUADS, check_names
from engine.tournament.settings import SETTINGS


def _wanted(given: Mapping[str, str | None]) -> str | None:
    text: str | None = SETTINGS["sections"].kind.read("sections", given.get("sections") or "", None)
    return text


def _names(text: str | None) -> list[str]:
    return [] if text in (None, QUADS) else str(text).split(", ")


async def new(call: Call, arguments: NewArguments, alone: Handler) -> Reply:
    wanted, earlier = _wanted(arguments.given()), await _earlier_event(call, arguments)
    changes: dict[str, object] = {"from": command_line.ref(earlier.parent.id)} if earlier else {}
    if wanted == QUADS and not arguments.given().get("rounds"):
        changes["rounds"] = QUAD_ROUNDS
    reply = await alone(call, arguments.model_copy(update=changes))
    parent = call.subject
    if parent is None or not (wanted or earlier):
        return reply
    await _refuse_second(call, parent, bool(earlier))
    if earlier:
        given = {key: each for key, each in arguments.given().items() if key != "sections"}
        fields, texts = read_settings(given, parent.state.settings)
        count = await copy_sections(call, earlier, parent, fields, texts)
        told = call.words("edition-opened", title=parent.title, earlier=earlier.title, count=count)
        [message] = reply.messages
        blocks = (told, *message.blocks[1:])
        reply = replace(reply, messages=(replace(message, blocks=blocks),), toast="")
    if "sections" in arguments.given():
        await sections.rearrange(call, await call.load(parent.id), _names(wanted))
    return reply if reply.announced else await _with_section_lines(call, reply, parent)


async def _earlier_event(call: Call, arguments: NewArguments) -> ParentEvent | None:
    """One section stands for its event, unless it is copied under a name of its own."""
    source = getattr(arguments, "from")
    earlier = await lookup.tournament_or_event(call, source, option="from") if source else None
    return (
        None if not earlier or (earlier.parent and arguments.name) else await call.event_of(earlier)
    )


async def _refuse_second(call: Call, parent: Tournament, is_copy: bool) -> None:
    """A second press of the same button must not open the event twice."""
    for number in filter(call.club.is_running, set(call.club.parents.values())):
        other = await call.event_of(await call.load(number))
        is_empty = other and not any(each.state.players for each in other.sections)
        if other and other.title == parent.title and (is_copy or is_empty):
            raise AlreadyOpen(parent.title)


async def _with_section_lines(call: Call, reply: Reply, parent: Tournament) -> Reply:
    event = await call.event_of(parent)
    return extended(reply, *event_posts.section_lines(call.words, event)) if event else reply


async def change_settings(call: Call, arguments: SettingsArguments, alone: Handler) -> Reply:
    tournament = await lookup.tournament_or_event(call, arguments.tournament)
    if not (arguments.given().get("sections") or await call.event_of(tournament)):
        return await alone(call, arguments)
    if arguments.page:
        return settings_panel.panel(call, tournament, arguments.page)
    return await change(call, tournament, arguments.given(), arguments.name)


async def change(
    call: Call, tournament: Tournament, given: Mapping[str, str | None], title: str | None = None
) -> Reply:
    """Changes the settings of a tournament, of one section, or of an event and all its sections."""
    event = await call.event_of(tournament)
    if "sections" not in given and not (event and (title or (given and not tournament.parent))):
        return settings.change(call, tournament, given, title)
    if event and tournament.parent and "sections" not in given:
        return _rename_section(call, event, tournament, given, checked_name(title or ""))
    parent = event.parent if event else tournament
    if "sections" in given:
        wanted = _wanted(given)
        if wanted == QUADS and parent.state.start:
            raise sections.SectionHasStarted(parent.title)
        if event or _names(wanted):
            await sections.rearrange(call, parent, _names(wanted))
        given = {"rounds": str(QUAD_ROUNDS), **given} if wanted == QUADS else given
    reply = await _change_all(call, await call.load(parent.id), given, title)
    call.notes[:] = dict.fromkeys(call.notes)
    return await _with_section_lines(call, reply, parent) if "sections" in given else reply


async def _change_all(
    call: Call, parent: Tournament, given: Mapping[str, str | None], title: str | None
) -> Reply:
    event = await call.event_of(parent)
    own = {name: value for name, value in given.items() if name != "sections"}
    for section in event.sections if event and (own or title) else ():
        call.subject = section
        passed_over = (NothingToChange, *([AlreadyFinished] if event and event.running else []))
        with suppress(*passed_over):
            renamed = title and section_title(checked_name(title), section_name(section))
            settings.change(call, section, own, renamed)
    call.subject = parent
    try:
        return settings.change(call, parent, given, title)
    except NothingToChange:
        # A section had a setting of its own, and now has the event's again.
        if (changed := next(iter(call.changes.tournaments.values()), None)) is None:
            raise
        return answers.done(call, changed, call.words("sections-alike", title=parent.title))


def _rename_section(
    call: Call, event: ParentEvent, section: Tournament, given: Mapping[str, str | None], name: str
) -> Reply:
    name = " ".join(name.replace("·", " ").replace(",", " ").split())
    listed = [name if each.id == section.id else section_name(each) for each in event.sections]
    check_names(listed)
    with suppress(NothingToChange):
        if len(listed) > 1 and not is_quads(event.parent):
            settings.change(call, event.parent, {"sections": ", ".join(listed)})
    return settings.change(call, section, given, section_title(event.title, name))
