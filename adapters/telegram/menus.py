"""The list of commands that Telegram offers behind the / button."""

import logging
from collections.abc import Sequence
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
)

from adapters.telegram.faults import with_retries
from bot.chat.platform import DeliveryError, MenuEntry
from bot.runtime.clock import Clock

# Offered to everyone whose language has no menu of its own.
FALLBACK_LANGUAGE = "en"

log = logging.getLogger(__name__)


async def publish_menus(bot: Bot, menu: Sequence[MenuEntry], clock: Clock) -> None:
    players = [entry for entry in menu if entry.in_players_menu and not entry.for_organisers]
    scopes = (
        (BotCommandScopeDefault(), players),
        (
            BotCommandScopeAllChatAdministrators(),
            [each for each in menu if each.in_organisers_menu],
        ),
        # Telegram would keep the longer menu that an earlier release set here.
        (BotCommandScopeAllPrivateChats(), players),
    )
    try:
        for language in sorted({language for entry in menu for language in entry.descriptions}):
            code = None if language == FALLBACK_LANGUAGE else language
            for scope, entries in scopes:
                commands = [_command(entry, language) for entry in entries]
                await with_retries(partial(bot.set_my_commands, commands, scope, code), clock)
    except DeliveryError as failure:
        log.warning("Telegram's command menu was not updated; commands still work: %s", failure)


def _command(entry: MenuEntry, language: str) -> BotCommand:
    description = entry.descriptions.get(language) or entry.descriptions[FALLBACK_LANGUAGE]
    return BotCommand(entry.name, description[: BotCommand.MAX_DESCRIPTION])
