"""Reading Telegram's messages and presses."""

import re
from collections.abc import Collection
from functools import partial

import telegram
from telegram.constants import ChatType, MessageEntityType

from adapters.telegram.faults import delivery_errors
from bot.chat.mentions import BY_USERNAME, by_id, by_username
from bot.chat.platform import Attachment, Chat, Sender, Update

PLATFORM = "telegram"
COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?")


def read_update(update: telegram.Update, commands: Collection[str]) -> Update | None:
    """Converts an update, or returns None if it is not for this bot. The caller sets `admin`."""
    bot = update.get_bot()
    # Each bot has its own numbering, and a club may change its bot.
    update_id = f"{bot.id}:{update.update_id}"
    if (press := update.callback_query) and press.message and press.data:
        chat = chat_of(press.message)
        return Update(chat, sender_of(press.from_user), press.data, pressed=True, id=update_id)
    if not (message := update.message):
        return None
    sender, line = _sender(message), _line(message, bot.username, commands)
    if sender is None or line is None:
        return None
    return Update(
        chat_of(message),
        sender,
        line,
        attachment=_attachment(message),
        id=update_id,
        reply_to=_replied_to(message),
        sent=message.date,
        mentioned=(*(sender_of(user) for _, user in _text_mentions(message)), *usernames_in(line)),
    )


def chat_of(message: telegram.MaybeInaccessibleMessage) -> Chat:
    private = message.chat.type == ChatType.PRIVATE
    place = ""
    # A chain of replies has a thread id too, but nothing can be sent to it.
    if isinstance(message, telegram.Message) and message.is_topic_message:
        place = str(message.message_thread_id)
    title = message.chat.title or ""
    return Chat(PLATFORM, str(message.chat.id), place, title, private, whispers=private)


def move_in(message: telegram.Message) -> tuple[str, str] | None:
    """The old and the new id of a group that became a supergroup. Both chats report it."""
    if message.migrate_to_chat_id:
        return str(message.chat.id), str(message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return str(message.migrate_from_chat_id), str(message.chat.id)
    return None


def adds_bot(message: telegram.Message) -> bool:
    """Returns whether the bot was added. Telegram reports that even in a large group."""
    newcomers = (member.id for member in message.new_chat_members)
    return bool(message.group_chat_created) or message.get_bot().id in newcomers


def _sender(message: telegram.Message) -> Sender | None:
    if stand_in := message.sender_chat:
        # Only an administrator can write as the group itself; anyone can write as their channel.
        admin = stand_in.id == message.chat.id
        return Sender(str(stand_in.id), stand_in.title or "", admin=admin, anonymous=True)
    user = message.from_user
    return sender_of(user) if user and not user.is_bot else None


def sender_of(user: telegram.User) -> Sender:
    return Sender(
        str(user.id), user.full_name, user.language_code or "", username=user.username or ""
    )


def _replied_to(message: telegram.Message) -> str | None:
    """Returns the id of the bot's own message that this one replies to."""
    quoted = message.reply_to_message
    ours = quoted and quoted.from_user and quoted.from_user.id == message.get_bot().id
    return str(quoted.message_id) if quoted and ours else None


def _line(message: telegram.Message, username: str, commands: Collection[str]) -> str | None:
    text = _text(message)
    private = message.chat.type == ChatType.PRIVATE
    command = COMMAND.match(text)
    if not command:
        if not private:
            return text if text and _replied_to(message) else None
        # Forwarded words are somebody else's, and in quotation marks they report nothing.
        if message.forward_origin and text and not message.document:
            return f"“{text}”"
        return text if text or message.document else None
    # A forwarded command is only a quotation, so it is not carried out.
    if message.forward_origin:
        return None
    if command["bot"]:
        ours = command["bot"].lower() == username.lower()
    else:
        ours = private or command["name"].lower() in commands
    return f"/{command['name']}{text[command.end() :]}" if ours else None


def usernames_in(line: str) -> list[Sender]:
    """A bot cannot look up whose an @username is."""
    return [Sender(by_username(name), name, username=name) for name in BY_USERNAME.findall(line)]


def _text_mentions(message: telegram.Message) -> list[tuple[telegram.MessageEntity, telegram.User]]:
    """Mentions of people who have no username. The text has only a name; the entity has the id."""
    return [
        (entity, entity.user)
        for entity in message.entities or message.caption_entities
        if entity.type == MessageEntityType.TEXT_MENTION and entity.user
    ]


def _text(message: telegram.Message) -> str:
    # Entities count UTF-16 units.
    text = bytearray((message.text or message.caption or "").encode("utf-16-le", "replace"))
    for entity, user in reversed(_text_mentions(message)):
        start = 2 * entity.offset
        text[start : start + 2 * entity.length] = by_id(str(user.id)).encode("utf-16-le")
    return text.decode("utf-16-le", "replace").strip()


def _attachment(message: telegram.Message) -> Attachment | None:
    quoted = message.reply_to_message
    document = message.document or (quoted.document if quoted else None)
    if document is None:
        return None
    name, size = document.file_name or "", document.file_size or 0
    return Attachment(name, size, partial(_download, document))


async def _download(document: telegram.Document) -> bytes:
    with delivery_errors():
        file = await document.get_file()
        return bytes(await file.download_as_bytearray())
