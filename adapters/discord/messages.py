"""Ordinary messages. Without a privileged intent Discord gives the text of only two kinds: direct
messages, and messages that mention the bot, as a reply to it does unless its ping is switched off.
"""

import re
from dataclasses import replace

import discord

from adapters.discord import updates
from adapters.discord.faults import delivery_errors
from adapters.discord.posts import PLATFORM, posts
from bot.chat.platform import Attachment, Chat, Core, Sender, Update

_TYPED = (discord.MessageType.default, discord.MessageType.reply)


def read_message(message: discord.Message, bot: discord.ClientUser) -> Update | None:
    """Converts a message, or returns None if it is not for this bot."""
    author, guild = message.author, message.guild
    if author.bot or message.type not in _TYPED or (guild and bot not in message.mentions):
        return None
    text = re.sub(rf"<@!?{bot.id}>[,:]?", "", message.content).strip()
    sender = Sender(str(author.id), author.display_name, username=author.name)
    if guild is None:
        chat = Chat(PLATFORM, sender.id, private=True, whispers=True)
        file = next(map(_attachment, message.attachments), None)
        return (
            Update(chat, sender, text, attachment=file, id=str(message.id))
            if text or file
            else None
        )
    # A pasted command could have a secret answer, and only a slash command can answer privately.
    if not text or text.startswith("/"):
        return None
    admin = isinstance(author, discord.Member) and updates.manages_server(author.guild_permissions)
    chat = replace(updates.server_chat(guild, message.channel.id), whispers=False)
    reply_to = str(message.reference.message_id or "") if message.reference else ""
    return Update(chat, replace(sender, admin=admin), text, id=str(message.id), reply_to=reply_to)


async def answer(core: Core, message: discord.Message, update: Update) -> None:
    reply = await core.handle(update)
    if reply is None:
        return
    # Quoting a message needs the right to read the channel's history, which a bot may lack.
    with delivery_errors():
        for each in reply.messages:
            for post in posts(each, core, ok=reply.ok):
                await message.channel.send(**post)


def _attachment(file: discord.Attachment) -> Attachment:
    async def read() -> bytes:
        with delivery_errors():
            return await file.read()

    return Attachment(file.filename, file.size, read)
