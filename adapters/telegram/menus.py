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
    scopes = (
        (BotCommandScopeDefault(), [entry for entry in menu if not entry.for_organisers]),
        (BotCommandScopeAllChatAdministrators(), menu),
        (BotCommandScopeAllPrivateChats(), menu),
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
