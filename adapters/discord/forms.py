"""A `Prompt` as a modal, and what was typed into one."""

from typing import Any

from discord import ui

from bot.chat.paging import shorten
from bot.chat.replies import Prompt

_LABEL_CHARACTERS = 45
_HINT_CHARACTERS = 100
_MOST_FIELDS = 5


def modal_of(prompt: Prompt) -> ui.Modal:
    """Its id is the prompt's line, so that it can be submitted after a restart."""
    modal = ui.Modal(title=shorten(prompt.label, _LABEL_CHARACTERS), custom_id=prompt.line)
    for field in prompt.fields[:_MOST_FIELDS]:
        example = shorten(field.example, _HINT_CHARACTERS) or None
        box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=field.option, placeholder=example)
        modal.add_item(ui.Label(text=shorten(field.question, _LABEL_CHARACTERS), component=box))
    # discord.py would keep an unfinished modal in memory until it is submitted.
    modal.stop()
    return modal


def typed_into(submission: dict[str, Any]) -> dict[str, str]:
    """Returns the answers by option."""
    boxes = (label["component"] for label in submission["components"])
    return {box["custom_id"]: box["value"] for box in boxes}
