"""Notifies everyone whom a message mentions, on a platform that notifies only the first few."""

from dataclasses import replace

from bot.chat.paging import in_rows
from bot.chat.replies import Message, StartButton
from bot.model.club import Club
from bot.text import markup


def split_mentions(message: Message, platform: str, most: int) -> tuple[Message, list[str]]:
    """Returns the message with only the mentions that will notify, and the others, once each."""
    seen: dict[str, str] = {}

    def keeps(span: markup.Mention) -> bool:
        if span.platform != platform or span.user in seen:
            return False
        seen[span.user] = markup.mention(span.text, span.platform, span.user)
        return len(seen) <= most

    blocks = tuple(
        markup.filter_mentions(block, keeps) if isinstance(block, str) else block
        for block in message.blocks
    )
    return replace(message, blocks=blocks), list(seen.values())[most:]


def follow_ups(club: Club, sent: str, mentions: list[str], most: int) -> list[Message]:
    """One-line replies to the message `sent`. The last offers private messages instead."""
    messages = [
        Message((club.words("also-for-you", names=", ".join(batch)),), follows=sent)
        for batch in in_rows(mentions, most)
    ]
    offer = StartButton(club.words("button-tell-me-privately"), club.key)
    return [*messages[:-1], replace(messages[-1], buttons=((offer,),))]
