"""Buttons that carry their whole meaning in their id, and so outlive the process."""

import re
from typing import Any, Self

import discord
from discord import ui

from adapters.discord import internals
from bot.chat.replies import Button, LinkButton, Message, StartButton, Style

# Begins the line of a button that opens a modal.
FORM = "?"

_STYLES = {
    Style.NORMAL: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.DANGER: discord.ButtonStyle.danger,
}


class LineButton(ui.DynamicItem[ui.Button[ui.View]], template=r"(?s)\d\d:(?P<line>.*)"):
    """Its id is row, column and line: Discord refuses two equal ids in one message."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(ui.Button(custom_id=match.string))

    async def callback(self, interaction: discord.Interaction) -> None:
        internals.dispatch(
            interaction.client, "press", interaction, self.custom_id.partition(":")[2]
        )


def view_of(message: Message) -> ui.View:
    view = ui.View(timeout=None)
    rows = list(message.buttons)
    if prompt := message.prompt:
        # Its command prompts again, and a press can be answered with a modal.
        rows.insert(0, (Button(prompt.label, FORM + prompt.line, Style.PRIMARY),))
    if select := message.select:
        options = [
            discord.SelectOption(label=each.label, value=f"{place}:{each.line}")
            for place, each in enumerate(select.choices)
        ]
        view.add_item(
            ui.Select(custom_id="select", placeholder=select.placeholder, options=options, row=0)
        )
    for row, buttons in enumerate(rows, start=int(bool(select))):
        for column, button in enumerate(buttons):
            if not isinstance(button, StartButton):
                view.add_item(_item(button, row, column))
    # discord.py keeps an unfinished view, gives an ephemeral one a time-out, and may unregister
    # `LineButton` for every message when it ends. A finished view is only sent.
    view.stop()
    return view


def _item(button: Button | LinkButton, row: int, column: int) -> ui.Item[Any]:
    if isinstance(button, LinkButton):
        return ui.Button(label=button.label, url=button.url, row=row)
    custom_id = f"{row}{column}:{button.line}"
    return LineButton(
        ui.Button(label=button.label, style=_STYLES[button.style], custom_id=custom_id), row=row
    )
