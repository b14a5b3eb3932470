"""Puts what several sections have to say into one message."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.chat import command_line
from bot.chat.paging import with_lines
from bot.chat.replies import AnyButton, Button, Message, Table
from bot.model.sections import event_title_in, section_name
from bot.model.tournament import Tournament
from bot.text.joining import dotted

Part = tuple[Tournament, Message]
Rows = tuple[tuple[AnyButton, ...], ...]
_MOST_LISTED = 5


def section_list(sections: Sequence[Tournament]) -> str:
    """Names the sections, or of a long unbroken run, such as a dozen quads, only the ends."""
    names = [*map(section_name, sections)]
    is_run = all(later.id == earlier.id + 1 for earlier, later in pairwise(sections))
    return f"{names[0]} … {names[-1]}" if is_run and names[_MOST_LISTED:] else ", ".join(names)


def heading(section: Tournament, title: str = "") -> str:
    """Returns a message's title without the event's, or else the section's name."""
    name = section_name(section)
    shortened = title.replace(section.title, name)
    return f"▸ {shortened if name in shortened else dotted(name, title)}"


def for_event(section: Tournament, message: Message) -> Message:
    """Points a message's buttons to the whole event. Undo names one section's action, and stays."""

    def pin(number: int) -> str:
        return command_line.write("", {"tournament": command_line.ref(number)}).strip()

    own, shared = re.compile(rf"(?<= ){pin(section.id)}(?!\S)"), pin(section.parent or section.id)
    return with_lines(
        message, lambda line: line if line.startswith("undo ") else own.sub(shared, line)
    )


def shared_buttons(parts: Iterable[Part]) -> Rows:
    """Returns the buttons of all the parts, each label once, pointing to the whole event."""
    seen: set[str] = set()
    rows = []
    for section, message in parts:
        for row in for_event(section, message).buttons:
            rows.append(tuple(button for button in row if button.label not in seen))
            seen |= {button.label for button in row}
    return tuple(filter(None, rows))


def labelled_buttons(parts: Iterable[Part]) -> Rows:
    """Returns each part's own buttons, with the section's name on the first of each row."""
    return tuple(
        (replace(first, label=f"{section_name(section)} · {first.label}"), *rest)
        for section, message in parts
        for first, *rest in message.buttons
        if isinstance(first, Button)
    )


def joined(parts: Sequence[Part], *, once: Iterable[str] = ()) -> Message:
    """Shows each part under a heading, which untitled parts that say the same share.

    A table's key, and lines of `once`, are shown at the end if all parts have them.
    """
    title = event_title_in(parts[0][0].title)
    lines = (*once, *(_keys(parts[0][1]) if parts[1:] else ()))
    common = [line for line in lines if all(line in message.blocks for _, message in parts)]
    alike: dict[object, list[Part]] = {}
    for place, (section, message) in enumerate(parts):
        alike.setdefault(place if message.title else message.blocks, []).append((section, message))
    blocks: list[str | Table] = []
    for (section, message), *others in alike.values():
        if not (message.title or message.blocks):
            continue
        head = heading(section, message.title)
        if others:
            head = f"▸ {section_list([section, *(each for each, _ in others)])}"
        blocks.append(("\n" if blocks else "") + head)
        blocks += [block for block in message.blocks if block not in common]
    if common:
        blocks.append("\n" + "\n".join(dict.fromkeys(common)))
    files = tuple(file for _, message in parts for file in message.files)
    return Message(tuple(blocks), title, shared_buttons(parts), files)


def _keys(message: Message) -> list[str]:
    """Returns the lines below tables that explain their columns, as in "SB: Sonneborn-Berger"."""
    below = (line for table, line in pairwise(message.blocks) if isinstance(table, Table))
    return [line for line in below if isinstance(line, str) and ": " in line]


def joined_news(parts: Sequence[Part]) -> Message:
    """Joins letters. What is the same for all is said once, under the names of those sections."""
    parts = sorted(parts, key=lambda part: part[0].id)
    if len({message.blocks for _, message in parts}) > 1:
        return joined(parts)
    section, message = parts[0]
    names = section_list([each for each, _ in parts])
    title = f"{event_title_in(section.title)} · {names}"
    return replace(for_event(section, message), title=title)
