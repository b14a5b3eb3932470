"""What the bot lacks in a channel, and how to grant it."""

from collections.abc import Sequence

from bot.chat.platform import Permission
from bot.text.wording import Words


def missing_permissions(words: Words, place: str, missing: Sequence[Permission]) -> str:
    if Permission.MEMBERSHIP in missing:
        return words("bot-not-in-server")
    names = [words("permission", permission=each) for each in missing]
    return words("permissions-missing", place=place or None, names=names, count=len(names))
