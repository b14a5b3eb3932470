"""`roundkeeper doctor`: checks the set-up, and changes nothing that is stored."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.chat.platform import BadToken, DeliveryError, Identity
from bot.config import Config, Discord, Telegram
from bot.runtime.clock import Clock
from bot.storage.backups import Backups, examine
from bot.terminal.live_check import Finding, OpenChat, try_chat
from bot.terminal.serve import TokenRefused
from bot.text.markup import clean_line, plain
from bot.text.wording import Words, words_for
from engine.statements import Refusal

Identify = Callable[[str, str, str | None], Awaitable[Identity]]
# From what the host typed, the chat's platform and a way to open it; None if it is no chat.
FindChat = Callable[[str], tuple[str, OpenChat] | None]


def doctor(config: Config, identify: Identify, live: list[str] | None, find: FindChat) -> int:
    words = words_for(config.clubs.language)
    findings = [(True, words("doctor-config")), _database(words, config.database.path)]
    findings.append((True, _backups(words, config)))
    for name, section in ("discord", config.discord), ("telegram", config.telegram):
        findings.append(asyncio.run(_platform(words, name, section, identify)))
    if live == []:
        findings.append((False, words("live-which-chat")))
    for chat in live or ():
        findings += asyncio.run(_live(words, config, chat, find))
    for fine, text in findings:
        print(plain(text), file=sys.stdout if fine else sys.stderr)
    return 0 if all(fine for fine, _ in findings) else 1


def _database(words: Words, path: Path) -> Finding:
    if not path.exists() and path.resolve().parent.is_dir():
        return True, words("doctor-no-database", file=str(path))
    try:
        examine(path)
    except Refusal as refusal:
        return False, words.statement(refusal)
    return True, words("doctor-database", file=str(path))


def _backups(words: Words, config: Config) -> str:
    backups = Backups(config, Clock())
    if not config.backups.every_hours:
        return words("doctor-backups-off")
    if made := backups.automatic():
        return words("doctor-backups", file=str(made[max(made)]))
    return words("doctor-no-backups", folder=str(backups.folder))


async def _platform(
    words: Words, name: str, section: Discord | Telegram, identify: Identify
) -> Finding:
    platform = name.title()
    if not section.token:
        return True, words("doctor-no-token", platform=platform, section=name)
    try:
        identity = await identify(name, section.token.get_secret_value(), section.api_url)
    except BadToken:
        return False, words.statement(TokenRefused(platform, name))
    except Refusal as refusal:
        return False, words.statement(refusal)
    except DeliveryError as error:
        return False, words("doctor-unreachable", platform=platform, cause=str(error))
    return True, words(
        "doctor-token", platform=platform, name=identity.name, url=identity.invite_url
    )


async def _live(words: Words, config: Config, typed: str, find: FindChat) -> list[Finding]:
    if (found := find(typed)) is None:
        return [(False, f"{clean_line(typed)}: {words('live-which-chat')}")]
    name, open_chat = found
    section, platform = config.discord if name == "discord" else config.telegram, name.title()
    if not section.token:
        return [(False, words("doctor-no-token", platform=platform, section=name))]
    try:
        async with open_chat(section.token.get_secret_value(), section.api_url) as chat:
            findings = [each async for each in try_chat(words, chat)]
    except (BadToken, DeliveryError, Refusal):
        # The check of the token has named the cause.
        findings = [(False, words("live-not-tried"))]
    return [(fine, f"{platform} {typed}: {text}") for fine, text in findings]
