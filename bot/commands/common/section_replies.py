"""One reply for a command that was carried out in several sections of an event."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat import command_line
from bot.chat.replies import BUTTON_ROWS, AnyButton, Button, Message, Reply
from bot.commands.common.answers import Rows
from bot.commands.common.call import Call
from bot.model.sections import event_title_in
from bot.model.tournament import Tournament
from bot.text import markup
from bot.views import joined

Answer = tuple[Tournament, Reply]
# A press on these is for the whole event, so one button serves every section.
_FOR_ALL = ("pair", "finish")


def command_of(button: AnyButton) -> str:
    return command_line.split(button.line)[0] if isinstance(button, Button) else ""


def _only(message: Message, *commands: str, invert: bool = False) -> Message:
    rows = (
        tuple(each for each in row if (command_of(each) in commands) != invert)
        for row in message.buttons
    )
    return replace(message, buttons=tuple(filter(None, rows)))


def joined_reply(
    call: Call, answers: Sequence[Answer], *after: str, shared: Sequence[str] = (), more: Rows = ()
) -> Reply:
    """Shows each section's answer under its name, with one Undo button for them all."""
    parts = [(section, message) for section, reply in answers for message in reply.messages]
    for_all = (*_FOR_ALL, *shared)
    common = joined.shared_buttons((s, _only(m, *for_all)) for s, m in parts)
    undo = joined.shared_buttons((s, _only(m, "undo")) for s, m in parts)
    own = joined.labelled_buttons(
        (s, _only(m, *for_all, "undo", call.command, invert=True)) for s, m in parts
    )
    kept = (*common, *map(tuple, more), *undo)
    whole = joined.joined(parts)
    message = replace(
        whole,
        blocks=(*whole.blocks, *filter(None, after)),
        buttons=(*own[: max(0, BUTTON_ROWS - len(kept))], *kept),
    )
    call.notes[:] = dict.fromkeys(call.notes)
    is_brief = all(reply.toast for _, reply in answers) and not more
    return Reply(
        (message,),
        private=any(reply.private for _, reply in answers),
        toast=" ".join(message.text.split()[len(message.title.split()) :]) if is_brief else "",
        announced=all(reply.announced for _, reply in answers) and not any(after),
    )


def as_event(section: Tournament, reply: Reply) -> Reply:
    """Lets one section's answer stand for the whole event."""

    def retitled(text: str) -> str:
        return text.replace(section.title, event_title_in(section.title))

    messages = (
        replace(
            joined.for_event(section, each),
            title=retitled(each.title),
            blocks=tuple(retitled(b) if isinstance(b, str) else b for b in each.blocks),
        )
        for each in reply.messages
    )
    return replace(reply, messages=tuple(messages), toast=retitled(reply.toast))


def extended(reply: Reply, *blocks: str, buttons: Rows = ()) -> Reply:
    """Adds lines at the end of a reply, and buttons above its own."""
    text, rows = [*filter(None, blocks)], [tuple(row) for row in buttons if row]
    *first, last = reply.messages
    last = replace(last, blocks=(*last.blocks, *text), buttons=(*rows, *last.buttons))
    toast = reply.toast and markup.plain(" ".join([reply.toast, *text]))
    announced = reply.announced and not (text or rows)
    return replace(reply, messages=(*first, last), toast=toast, announced=announced)
