"""The core's menu as Discord's application commands.

These are built as data: discord.py's `CommandTree` reads options from a function's signature,
which a menu known only at run time does not have.
"""

from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import AppCommandOptionType

from adapters.discord import internals
from bot.chat.paging import shorten
from bot.chat.platform import MenuEntry, Option, OptionKind, Suggestion

_CHOICES = 25
_CHARACTERS = 100
_IN_SERVERS_AND_DMS = [0, 1]
_INSTALLED_IN_SERVERS = [0]
_TYPES = {
    OptionKind.TEXT: AppCommandOptionType.string,
    OptionKind.NUMBER: AppCommandOptionType.integer,
    OptionKind.FLAG: AppCommandOptionType.boolean,
    OptionKind.FILE: AppCommandOptionType.attachment,
}


def slash_command(entry: MenuEntry) -> dict[str, Any]:
    """Builds a command that everyone sees, since an organiser may have no server rights."""
    required_first = sorted(entry.options, key=lambda option: not option.required)
    return {
        "type": discord.AppCommandType.chat_input.value,
        **_described(entry.name, entry.descriptions),
        "options": [_option(option) for option in required_first],
        "contexts": _IN_SERVERS_AND_DMS,
        "integration_types": _INSTALLED_IN_SERVERS,
    }


def choices(
    suggestions: Iterable[Suggestion], *, numbers: bool
) -> list[discord.app_commands.Choice[str | int | float]]:
    """Leaves out what Discord cannot carry, as one such value would void the whole list."""
    return [
        discord.app_commands.Choice[str | int | float](
            name=shorten(each.label or each.value, _CHARACTERS),
            value=int(each.value) if numbers else each.value,
        )
        for each in suggestions
        if 0 < len(each.value) <= _CHARACTERS and (each.value.isdecimal() or not numbers)
    ][:_CHOICES]


def _option(option: Option) -> dict[str, Any]:
    payload = {
        "type": _TYPES[option.kind].value,
        **_described(option.name, option.descriptions),
        "required": option.required,
    }
    if option.kind in (OptionKind.FLAG, OptionKind.FILE):
        return payload
    if option.suggests:
        payload["autocomplete"] = True
    # A longer list is left to be typed, so that none of its values is out of reach.
    elif 0 < len(option.choices) <= _CHOICES:
        fixed = (Suggestion(choice, choice) for choice in option.choices)
        numbers = option.kind is OptionKind.NUMBER
        payload["choices"] = [
            internals.choice_payload(choice) for choice in choices(fixed, numbers=numbers)
        ]
    return payload


def _described(name: str, descriptions: Mapping[str, str]) -> dict[str, Any]:
    return {
        "name": name,
        "description": shorten(descriptions["en"], _CHARACTERS),
        "description_localizations": {
            locale.value: shorten(descriptions[language], _CHARACTERS)
            for locale in discord.Locale
            if (language := locale.value[:2]) != "en" and language in descriptions
        },
    }
