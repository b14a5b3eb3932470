"""The people in the fake Telegram. What they do returns the bot's `Answer`."""

import time
from dataclasses import dataclass, field

from tests.fakes.telegram_chats import ANONYMOUS_ADMIN, BOT, CHANNEL_SENDER, Chat, Post, Upload
from tests.fakes.waiting import happens, telegram_answers


@dataclass
class Answer:
    """What the bot did in one chat since a user's action. It goes on filling as more arrives."""

    chat: Chat = field(repr=False)
    # None if Telegram kept the action from the bot (privacy mode, or the bot was removed).
    update_id: int | None = None
    # The user's own message, to pass as `reply_to=` or to `edit`.
    message: dict | None = field(default=None, repr=False)
    # None until a press is answered; empty if it is answered with no text.
    toast: str | None = None
    alert: bool = False
    # Set it to make the answer to a press come too late.
    expired: bool = False

    def __post_init__(self):
        self._edits_before = {post: post.edits for post in self.chat.posts}

    @property
    def posts(self):
        """New and edited posts, announcements included, but no replies to other messages."""
        ours = (None, self.message["message_id"] if self.message else None)
        return [
            post
            for post in self.chat.posts
            if post.edits != self._edits_before.get(post)
            and (post in self._edits_before or post.reply_to in ours)
        ]

    @property
    def replies(self):
        """The posts that quote the user's message."""
        number = self.message["message_id"] if self.message else 0
        return [post for post in self.chat.posts if post.reply_to == number]

    @property
    def text(self):
        """The toast and the posts."""
        return "\n".join(filter(None, [self.toast, *(post.text for post in self.posts)]))

    @property
    def files(self):
        return [post.file for post in self.posts if post.file]

    async def wait(self):
        """Until the bot has answered, or has confirmed the update and stayed silent."""
        server = self.chat.server
        if self.update_id is None:
            return self
        if self.message is None:
            await server.until(lambda: self.toast is not None, lambda: "the answer to a press")
            return self
        await server.until(
            lambda: self.replies or self.update_id not in server.unconfirmed,
            lambda: f"the bot to take {self.message.get('text')!r}",
        )
        await telegram_answers()
        if server.silence:
            await happens(lambda: self.posts, server.silence)
        return self


class User:
    """`private` is their chat with the bot. With `wait=False` an action returns at once, for a bot
    that is down or busy; `await answer.wait()` later."""

    def __init__(self, server, user_id, name, language):
        self.server = server
        self.id = user_id
        self.name = name
        self.language = language
        self.username = None
        self.private = Chat(server, user_id, "private", name)

    async def say(
        self,
        chat,
        text,
        *,
        topic=None,
        reply_to=None,
        file=None,
        speaking_as=None,
        mentions=(),
        wait=True,
    ):
        """`reply_to` is a `Post` or an earlier `Answer`; `speaking_as` is `group` (an anonymous
        administrator) or `channel`. The names of the users in `mentions` become text mentions."""
        chat.started = True
        message = chat.envelope(chat.next_message_id(), topic) | self._author(chat, speaking_as)
        if file:
            message["document"] = self.server.store(file)
        if text:
            message["caption" if file else "text"] = text
        if mentions:
            message["entities"] = [_text_mention(text, user) for user in mentions]
        if reply_to:
            quoted = reply_to.json() if isinstance(reply_to, Post) else reply_to.message
            message["reply_to_message"] = quoted
            message.setdefault("message_thread_id", quoted["message_id"])
        answer = Answer(chat, message=message)
        if chat.reaches_bot(text, isinstance(reply_to, Post)):
            answer.update_id = self.server.push(message=message)
        return await answer.wait() if wait else answer

    async def upload(self, chat, name, content, caption="", **options):
        """Sends a document. The options are those of `say`."""
        return await self.say(chat, caption, file=Upload(name, content), **options)

    async def press(self, where, label, *, data=None, wait=True):
        """Presses a button of a `Post`, or of the newest post in a chat that has the label.

        `data` stands for an altered client. A deep link sends its `/start` in the private chat.
        """
        post = where if isinstance(where, Post) else await self._post_with(where, label)
        button = post.buttons[label]
        if "url" in button:
            link, _, payload = button["url"].partition("?start=")
            assert link == f"https://t.me/{BOT['username']}", f"{label} leaves Telegram"
            return await self.say(self.private, f"/start {payload}", wait=wait)
        answer = Answer(post.chat)
        press_id = str(len(self.server.presses) + 1)
        self.server.presses[press_id] = answer
        deleted = {"chat": post.chat.json(), "message_id": post.id, "date": 0}
        press = {
            "id": press_id,
            "from": self.json(),
            "chat_instance": str(post.chat.id),
            "message": post.json() if post in post.chat.posts else deleted,
            "data": data or button["callback_data"],
        }
        answer.update_id = self.server.push(callback_query=press)
        return await answer.wait() if wait else answer

    def edit(self, earlier, text):
        """Edits the message behind an earlier `Answer`."""
        edited = earlier.message | {"text": text, "edit_date": int(time.time())}
        self.server.push(edited_message=edited)

    async def add_bot(self, group):
        group.kicked = False
        message = group.envelope(group.next_message_id())
        message |= {"from": self.json(), "new_chat_members": [BOT]}
        answer = Answer(group, message=message)
        answer.update_id = self.server.push(message=message)
        return await answer.wait()

    def json(self):
        names = {"first_name": self.name, "language_code": self.language}
        names |= {"username": self.username} if self.username else {}
        return {"id": self.id, "is_bot": False} | names

    def _author(self, chat, speaking_as):
        if speaking_as == "group":
            return {"from": ANONYMOUS_ADMIN, "sender_chat": chat.json()}
        if speaking_as == "channel":
            channel = {"id": -(2 * 10**12) - self.id, "type": "channel", "title": self.name}
            return {"from": CHANNEL_SENDER, "sender_chat": channel}
        return {"from": self.json()}

    async def _post_with(self, chat, label):
        return await self.server.until(
            lambda: next((post for post in reversed(chat.posts) if label in post.buttons), None),
            lambda: f"a button {label!r} among {[list(post.buttons) for post in chat.posts]}",
        )


def _text_mention(text, user):
    parts = text[: text.index(user.name)], user.name
    offset, length = (len(part.encode("utf-16-le")) // 2 for part in parts)
    return {"type": "text_mention", "offset": offset, "length": length, "user": user.json()}
