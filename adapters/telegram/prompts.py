"""A `Prompt` as a message to reply to, and the reply as its answer.

Privacy mode lets a reply through, with a copy of the message that it answers. A link in that
message says who was asked for what, so nothing has to be remembered across a restart.
"""

from dataclasses import asdict, dataclass, replace
from urllib.parse import parse_qsl, urlencode

import telegram

from bot.chat.platform import Core, Update
from bot.chat.replies import Message, Reply
from bot.text import markup


@dataclass(frozen=True, slots=True)
class _Asked:
    user: str
    option: str
    line: str


class Prompts:
    def __init__(self, core: Core, bot: telegram.Bot) -> None:
        self._core = core
        self._bot = bot
        # By private chat. There the next text is the answer, even if it is not sent as a reply.
        self._waiting: dict[str, _Asked] = {}

    def ask(self, update: Update, reply: Reply) -> Reply:
        """Puts the first question of a reply's prompt into its text."""
        if update.chat.private and (reply.ok or not update.options):
            self._waiting.pop(update.chat.id, None)
        messages = (self._with_question(update, each, reply.language) for each in reply.messages)
        return replace(reply, messages=tuple(messages))

    def _with_question(self, update: Update, message: Message, language: str) -> Message:
        if message.prompt is None:
            return message
        chat, sender, field = update.chat, update.sender, message.prompt.fields[0]
        asked = _Asked(sender.id, field.option, message.prompt.line)
        pencil = markup.link("✏️", f"{self._bot.link}?{urlencode(asdict(asked))}")
        lines = [f"{pencil} {field.question}"]
        if field.example:
            lines.append(self._core.say("for-example", language, example=field.example))
        if chat.private:
            self._waiting[chat.id] = asked
        else:
            # Telegram opens the reply box only for whom the message mentions.
            mention = markup.mention(sender.name, chat.platform, sender.id)
            lines.append(self._core.say("prompt-reply", language, name=mention))
        return replace(message, blocks=(*message.blocks, *lines))

    def answer_in(self, message: telegram.Message, update: Update) -> Update | None:
        """Returns the update as the answer to a prompt, if it is one."""
        if not message.text or message.text.startswith("/"):
            return None
        quoted = message.reply_to_message
        asked = self._asked_by(quoted) if quoted else self._waiting.get(update.chat.id)
        sender = update.sender
        # An anonymous administrator presses under their own id, but types as the group.
        if asked is None or not (asked.user == sender.id or (sender.anonymous and sender.admin)):
            return None
        answer = {asked.option: update.line}
        return replace(update, line=asked.line, options=answer, pressed=True, reply_to=None)

    def _asked_by(self, quoted: telegram.Message) -> _Asked | None:
        if quoted.from_user is None or quoted.from_user.id != self._bot.id:
            return None
        for entity in quoted.entities:
            address, _, query = (entity.url or "").partition("?")
            values = dict(parse_qsl(query))
            if address == self._bot.link and values.keys() == set(_Asked.__slots__):
                return _Asked(**values)
        return None
