"""The chats of the fake Telegram, and the messages that the bot has posted in them."""

import itertools
import time
from dataclasses import dataclass, field

from tests.fakes.telegram_rules import ApiError, Entity, require

BOT = {"id": 4242, "is_bot": True, "first_name": "Roundkeeper", "username": "roundkeeper_test_bot"}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL_SENDER = {"id": 136817688, "is_bot": True, "first_name": "Channel"}


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)
    kind: str = "document"  # or "photo"


@dataclass(eq=False)
class Post:
    """A message of the bot's as it stands now: an edit changes it in place."""

    chat: "Chat" = field(repr=False)
    id: int
    topic: int | None = None
    reply_to: int | None = None
    # Exactly as sent; `text` is what a reader sees.
    raw_text: str = ""
    entities: list[Entity] = field(default_factory=list)
    keyboard: list[list[dict]] = field(default_factory=list)
    file: Upload | None = None
    in_album: bool = False
    link_preview: bool = False
    edits: int = 0
    # The ForceReply that it was sent with.
    reply_box: dict | None = None

    @property
    def text(self):
        return self.raw_text.replace("\u200b", "")

    @property
    def buttons(self):
        """The buttons by label."""
        return {button["text"]: button for row in self.keyboard for button in row}

    @property
    def pings(self):
        """Whom it notifies."""
        return self.mentions[:5]

    @property
    def mentions(self):
        """User ids, and `@usernames` that Telegram finds in the text."""
        links = (e.target for e in self.entities if e.target.startswith("tg://user?id="))
        return [int(link.split("=")[1]) for link in links] + self.marked("mention")

    @property
    def links(self):
        """The web addresses behind its text and its buttons."""
        targets = [entity.target for entity in self.entities]
        targets += [button.get("url", "") for button in self.buttons.values()]
        return [target for target in targets if target.startswith("http")]

    def marked(self, kind):
        """The texts of its entities of one kind: `code`, `pre`, `b`, `command` (tappable)..."""
        return [entity.text for entity in self.entities if entity.kind == kind]

    def json(self):
        content = {"caption" if self.file else "text": self.raw_text}
        if links := [self._link(each) for each in self.entities if each.kind == "a"]:
            content["caption_entities" if self.file else "entities"] = links
        return self.chat.envelope(self.id, self.topic) | {"from": BOT} | content

    def _link(self, entity):
        parts = self.raw_text.partition(entity.text)[:2]
        offset, length = (len(part.encode("utf-16-le")) // 2 for part in parts)
        return {"type": "text_link", "offset": offset, "length": length, "url": entity.target}

    def opens_reply_box(self, user):
        """A selective ForceReply reaches only those whom the message mentions."""
        box = self.reply_box
        return bool(box) and (not box.get("selective") or user.id in self.mentions)


class Chat:
    """A group, or the bot's private chat with a user. Set its attributes to cause faults.

    posts         the bot's messages, oldest first
    admins        the users who administer it
    hidden_admins the anonymous ones, whom only getChatMember tells of, and only to an admin bot
    kicked        the bot was removed from the group, or blocked by the user
    muted         the bot may not write
    no_files      the bot may not send photos or documents
    bot_is_admin  privacy mode is off, so every message reaches the bot
    """

    def __init__(self, server, chat_id, kind, title, admins=(), forum=False):
        self.server = server
        self.id = chat_id
        self.kind = kind
        self.title = title
        self.admins = list(admins)
        self.hidden_admins = []
        self.forum = forum
        self.posts = []
        self.topics = set()
        self.message_ids = set()
        self.started = not self.private
        self.kicked = self.muted = self.no_files = self.bot_is_admin = False
        self._numbers = itertools.count(1)

    @property
    def private(self):
        return self.kind == "private"

    @property
    def text(self):
        """All that the bot has said here."""
        return "\n\n".join(post.text for post in self.posts)

    async def wait_for(self, text):
        """The newest post that contains `text`, once there is one: for announcements and edits."""
        return await self.server.until(
            lambda: next((post for post in reversed(self.posts) if text in post.text), None),
            lambda: f"{text!r} in {self.title}, which shows:\n{self.text}",
        )

    def new_topic(self):
        """The id of a new forum topic, to pass as `topic=`."""
        assert self.forum, "make the group with forum=True"
        topic = self.next_message_id()
        self.topics.add(topic)
        return topic

    def delete_topic(self, topic):
        self.topics.remove(topic)
        self.posts = [post for post in self.posts if post.topic != topic]

    def delete(self, post):
        self.posts.remove(post)
        self.message_ids.remove(post.id)

    def migrate(self, tell=("old", "new")):
        """Makes a basic group a supergroup, with a new `id` and, for the bot, no history.

        `tell` names the chats whose service message reaches the bot, in order.
        """
        assert self.kind == "group", "make the group with supergroup=False"
        old_id, new_id = self.id, -(10**12) + self.id
        notices = {"old": self.envelope(self.next_message_id()) | {"migrate_to_chat_id": new_id}}
        self.id, self.kind = new_id, "supergroup"
        self.posts, self.message_ids, self._numbers = [], set(), itertools.count(1)
        self.server.chats[new_id] = self
        notices["new"] = self.envelope(self.next_message_id()) | {"migrate_from_chat_id": old_id}
        for side in tell:
            self.server.push(message=notices[side])

    def next_message_id(self):
        number = next(self._numbers)
        self.message_ids.add(number)
        return number

    def json(self):
        name = {"first_name" if self.private else "title": self.title}
        return {"id": self.id, "type": self.kind, "is_forum": self.forum} | name

    def envelope(self, message_id, topic=None):
        place = {"message_thread_id": topic, "is_topic_message": True} if topic else {}
        now = self.server.clock.now().timestamp() if self.server.clock else time.time()
        return {"message_id": message_id, "date": int(now), "chat": self.json()} | place

    def reaches_bot(self, text, replies_to_bot):
        if self.kicked:
            return False
        if self.private or self.bot_is_admin or replies_to_bot:
            return True
        if not text.startswith("/"):
            return False
        addressee = text.split()[0].partition("@")[2]
        return addressee.lower() in ("", BOT["username"])

    def check_access(self):
        if self.kicked and self.private:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        if self.kicked:
            raise ApiError(403, f"Forbidden: bot was kicked from the {self.kind} chat")
        if not self.started:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")

    def add_post(self, topic, reply, file=None, **content):
        require(not self.muted, "not enough rights to send text messages to the chat")
        if file:
            require(not self.no_files, f"not enough rights to send {file.kind}s to the chat")
        require(topic is None or topic in self.topics, "message thread not found")
        reply_to = reply.get("message_id")
        if reply_to and reply_to not in self.message_ids:
            require(reply.get("allow_sending_without_reply"), "message to be replied not found")
            reply_to = None
        self.posts.append(Post(self, self.next_message_id(), topic, reply_to, file=file, **content))
        return self.posts[-1]
