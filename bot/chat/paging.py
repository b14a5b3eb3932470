"""Cutting a message into pages that every platform accepts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.chat.replies import (
    BUTTON_LABEL_CHARACTERS,
    BUTTON_ROWS,
    BUTTONS_A_ROW,
    FILES_A_MESSAGE,
    PAGE_CHARACTERS,
    SELECT_CHOICES,
    AnyButton,
    Button,
    Message,
    Table,
)
from bot.text import markup

Item = TypeVar("Item")
Labelled = TypeVar("Labelled", Button, AnyButton)
TITLE_CHARACTERS = 120


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def in_rows(items: Sequence[Item], width: int) -> tuple[tuple[Item, ...], ...]:
    return tuple(tuple(items[start : start + width]) for start in range(0, len(items), width))


def batches(items: Iterable[Item], size: Callable[[Item], int], room: int) -> list[list[Item]]:
    filled: list[list[Item]] = [[]]
    used = 0
    for item in items:
        needed = size(item)
        if filled[-1] and used + needed > room:
            filled.append([])
            used = 0
        filled[-1].append(item)
        used += needed
    return filled


def pages(message: Message) -> list[Message]:
    """Splits a message into pages: the title on the first, buttons and files on the last."""
    if _fits_as_it_is(message):
        return [message]
    title = shorten(message.title, TITLE_CHARACTERS)
    room = PAGE_CHARACTERS - len(title)
    pieces = [piece for block in message.blocks if block for piece in _pieces(block, room)]
    opening, *rest = map(tuple, batches(pieces, _size, room))
    result = [Message(opening, title, follows=message.follows), *map(Message, rest)]
    first, *others = in_rows(message.files, FILES_A_MESSAGE) or ((),)
    select, prompt = message.select, message.prompt
    if select:
        choices = tuple(map(_labelled, select.choices[:SELECT_CHOICES]))
        select = replace(select, choices=choices) if choices else None
    # A select takes a row, and so may the button that opens a prompt.
    buttons = _fitted(message.buttons)[: BUTTON_ROWS - bool(select) - bool(prompt)]
    result[-1] = replace(
        result[-1], buttons=buttons, files=first, select=select, prompt=prompt, desk=message.desk
    )
    return result + [Message((), files=files) for files in others]


def _fits_as_it_is(message: Message) -> bool:
    title, blocks, rows = message.title, message.blocks, message.buttons
    labels = [button.label for row in rows for button in row]
    return (
        not (message.files or message.select or message.prompt)
        and len(title) <= TITLE_CHARACTERS
        and all(blocks)
        and len(title) + sum(map(_size, blocks)) <= PAGE_CHARACTERS
        and len(rows) <= BUTTON_ROWS
        and all(0 < len(row) <= BUTTONS_A_ROW for row in rows)
        and max(map(len, labels), default=0) <= BUTTON_LABEL_CHARACTERS
        and markup.plain("".join(labels)) == "".join(labels)
    )


def _size(block: str | Table) -> int:
    if isinstance(block, Table):
        return sum(map(len, block.lines)) + len(block.lines)
    return len(block) + 1


def _pieces(block: str | Table, room: int) -> Iterator[str | Table]:
    if _size(block) <= room:
        yield block
    elif isinstance(block, Table):
        lines = (shorten(line, room - 1) for line in block.lines)
        yield from (Table(tuple(batch)) for batch in batches(lines, _size, room))
    else:
        lines = (part for line in block.split("\n") for part in _wrapped(line, room - 1))
        yield from ("\n".join(batch) for batch in batches(lines, _size, room))


def _wrapped(line: str, room: int) -> Iterator[str]:
    if len(line) <= room:
        yield line
    else:
        words = (shorten(markup.plain(w), room) if len(w) > room else w for w in markup.words(line))
        yield from (" ".join(batch) for batch in batches(words, _size, room))


def _fitted(rows: Iterable[Sequence[AnyButton]]) -> tuple[tuple[AnyButton, ...], ...]:
    fitted = [part for row in rows for part in in_rows([*map(_labelled, row)], BUTTONS_A_ROW)]
    return tuple(fitted)


def _labelled(button: Labelled) -> Labelled:
    label = shorten(markup.plain(button.label), BUTTON_LABEL_CHARACTERS)
    return button if label == button.label else replace(button, label=label)


def with_lines(message: Message, change: Callable[[str], str]) -> Message:
    """Changes every command line that a message's controls carry."""

    def changed(button: Button) -> Button:
        line = change(button.line)
        return button if line == button.line else replace(button, line=line)

    select, prompt = message.select, message.prompt
    buttons = tuple(
        tuple([changed(each) if isinstance(each, Button) else each for each in row])
        for row in message.buttons
    )
    if buttons == message.buttons and not (select or prompt):
        return message
    return replace(
        message,
        buttons=buttons,
        select=select and replace(select, choices=tuple(map(changed, select.choices))),
        prompt=prompt and replace(prompt, line=change(prompt.line)),
    )
