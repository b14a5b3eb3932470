"""`roundkeeper doctor`: checks the set-up, and changes nothing."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.chat.platform import BadToken, DeliveryError, Identity
from bot.config import Config, Discord, Telegram
from bot.runtime.clock import Clock
from bot.storage.backups import Backups, examine
from bot.terminal.serve import TokenRefused
from bot.text.markup import plain
from bot.text.wording import Words, words_for
from engine.statements import Refusal

Identify = Callable[[str, str, str | None], Awaitable[Identity]]
Finding = tuple[bool, str]


def doctor(config: Config, identify: Identify) -> int:
    words = words_for(config.clubs.language)
    findings = [(True, words("doctor-config")), _database(words, config.database.path)]
    findings.append((True, _backups(words, config)))
    for name, section in ("discord", config.discord), ("telegram", config.telegram):
        findings.append(asyncio.run(_platform(words, name, section, identify)))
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
    except DeliveryError as error:
        return False, words("doctor-unreachable", platform=platform, cause=str(error))
    return True, words(
        "doctor-token", platform=platform, name=identity.name, url=identity.invite_url
    )
