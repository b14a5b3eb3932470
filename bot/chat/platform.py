"""The interface between the application and a chat platform.

An adapter turns what happens on its platform into an `Update` for the `Core` and shows the
`Reply`. It is also a `Platform`, through which the outbox reaches chats unasked.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Protocol, runtime_checkable

from bot.chat.replies import Message, Reply
from bot.text.markup import clean_fields, clean_line
from engine.immutable import immutable
from engine.statements import Refusal

CONSOLE = "console"


class Permission(StrEnum):
    """What the bot needs in order to post."""

    # The commands can be installed in a server without the bot itself.
    MEMBERSHIP = "membership"
    VIEW = "view"
    SEND = "send"
    SEND_IN_THREADS = "send-in-threads"
    EMBED = "embed"
    FILES = "files"


@immutable()
class Chat:
    platform: str
    # A Discord server or a Telegram group; in a private chat, the user's id.
    id: str
    # Where inside it: a channel, a thread or a forum topic. Empty where there is no choice.
    place: str = ""
    title: str = ""
    private: bool = False
    # Whether a reply here can be shown to the caller alone.
    whispers: bool = False
    place_name: str = ""
    # Not everyone in the chat can read this place.
    confidential: bool = False
    # What the bot lacks in this place, if the platform says so with each command.
    missing: tuple[Permission, ...] = ()

    def __post_init__(self) -> None:
        clean_fields(self, "title", "place_name")


@immutable()
class Sender:
    id: str
    name: str
    # As the platform gives it, such as `en-US` or `hu`; empty if unknown.
    language: str = ""
    # An administrator of this group chat (Manage Server on Discord).
    admin: bool = False
    # True for an account that several people share. It never becomes a player.
    anonymous: bool = False
    # The operator types for everyone, so the name alone says who is meant.
    known_by_name: bool = False
    # What others type after an @ to mention them, where a mention carries no id.
    username: str = ""

    def __post_init__(self) -> None:
        clean_fields(self, "name", "username")


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    size: int
    # Called only once the size has been accepted. May raise `DeliveryError`.
    read: Callable[[], Awaitable[bytes]]

    def __post_init__(self) -> None:
        clean_fields(self, "name")


@immutable()
class Update:
    chat: Chat
    sender: Sender
    # A command and its arguments as typed, with or without the slash; or a button's line.
    line: str
    # Arguments that the platform has already taken apart, by `Option.name`.
    options: Mapping[str, str | int | bool] = field(default_factory=dict)
    attachment: Attachment | None = None
    pressed: bool = False
    # The same on a redelivery and unique within the platform; None if it never redelivers.
    id: str | None = None
    # The bot's message that typed text replies to; empty if the text only mentions the bot.
    reply_to: str | None = None
    # When it was typed, on a platform that keeps commands for a stopped bot.
    sent: datetime | None = None
    # The users whom the line or the options mention as `<@ID>`.
    mentioned: tuple[Sender, ...] = ()

    @property
    def overheard(self) -> bool:
        """Whether it is a reply in a group, which is answered only if it is plainly for the bot."""
        in_group = self.reply_to is not None and not self.chat.private
        return in_group and not self.line.startswith("/")


class OptionKind(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    FLAG = "flag"
    FILE = "file"


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    # By two-letter language; `en` is always there.
    descriptions: Mapping[str, str]
    kind: OptionKind = OptionKind.TEXT
    required: bool = False
    choices: tuple[str, ...] = ()
    # Whether `Core.suggest` has values for it.
    suggests: bool = False


@dataclass(frozen=True, slots=True)
class MenuEntry:
    name: str
    descriptions: Mapping[str, str]
    options: tuple[Option, ...] = ()
    for_organisers: bool = False
    # Other names by which it is understood, for a platform that passes on only known commands.
    aliases: tuple[str, ...] = ()
    # For a platform whose menus are lists to scroll through, and so must be short.
    in_players_menu: bool = True
    in_organisers_menu: bool = True


@dataclass(frozen=True, slots=True)
class Suggestion:
    label: str
    value: str


class Inbox(Protocol):
    """Keeps a platform's updates through a crash. A write returns whether it was stored."""

    async def keep(self, updates: Mapping[int, str]) -> bool: ...

    async def kept(self) -> dict[int, str]:
        """Returns the updates by their numbers, lowest first."""

    async def drop(self, number: int) -> bool: ...


# Edits one message. It raises only `DeliveryError`.
Redraw = Callable[[Message], Awaitable[None]]


class Core(Protocol):
    """The application, as an adapter sees it."""

    def menu(self) -> Sequence[MenuEntry]: ...

    def as_options(self, line: str) -> tuple[str, Mapping[str, str | bool]] | None:
        """A typed line's command, and its values by option. None if it is no valid command."""

    async def handle(self, update: Update) -> Reply | None:
        """Carries out a command and stores it before returning. Never raises.

        None means that nothing is to be said: a redelivery, chatter, or a known flood.
        """

    async def suggest(self, update: Update, option: str, typed: str) -> Sequence[Suggestion]:
        """Returns at most 25 autocomplete values for an option of the command in `update`."""

    async def greet(self, chat: Chat, language: str) -> Message:
        """Returns the greeting for a group to which the bot was just added."""

    def shown(self, key: str, message: Message, redraw: Redraw, seconds: float) -> None:
        """Hears what a private message now shows, and keeps it up to date if that is a desk.

        `key` is the same for every edit of one message, and `redraw` works for `seconds`.
        """

    async def chat_moved(self, platform: str, old_id: str, new_id: str) -> None: ...

    def inbox(self, platform: str) -> Inbox: ...

    def say(self, key: str, language: str, **arguments: str | int) -> str:
        """Returns a catalogue message, for the few things that an adapter says itself."""


@immutable()
class Address:
    """Where a message goes; the fields mean what they do in `Chat`."""

    platform: str
    chat: str
    place: str = ""
    private: bool = False


class DeliveryError(Exception):
    """A message could not be delivered. The text is logged, so it must hold no token."""


class RetryLater(DeliveryError):
    """A passing fault, or a rate limit with the wait that the platform asks for."""

    def __init__(self, cause: str, seconds: float | None = None) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Obstacle(StrEnum):
    REMOVED = "removed"  # kicked from the group, blocked by the user, or a closed inbox
    PLACE_GONE = "place-gone"  # the channel or topic was deleted or closed
    NO_PERMISSION = "no-permission"


class Unreachable(DeliveryError):
    """Nothing gets through to this address until a person puts it right."""

    def __init__(
        self,
        obstacle: Obstacle,
        *,
        place_name: str = "",
        missing: tuple[Permission, ...] = (),
        confidential: bool = False,
    ) -> None:
        super().__init__(obstacle.value)
        self.obstacle = obstacle
        self.place_name = clean_line(place_name)
        self.missing = missing
        # Not everyone may have been able to read the place, so its posts must go nowhere else.
        self.confidential = confidential


class ChatMoved(DeliveryError):
    def __init__(self, new_id: str) -> None:
        super().__init__(f"moved to {new_id}")
        self.new_id = new_id


class CannotEdit(DeliveryError):
    """The message was deleted or is too old to change."""


class Rejected(DeliveryError):
    """The platform will never accept this message."""


class BadToken(Exception):
    """The platform refuses the token. Its text must not quote it."""


@dataclass
class UnusableProxy(Refusal):
    """The environment names a proxy that the platform's library cannot use."""


class Platform(Protocol):
    """An adapter, as the application sees it. `send` and `edit` raise only `DeliveryError`."""

    name: str

    async def serve(self) -> None:
        """Takes updates until cancelled, reconnecting with back-off. Raises only `BadToken`
        and `UnusableProxy`.

        When cancelled it finishes the commands under way and closes its connections.
        """

    async def send(self, to: Address, message: Message, key: str) -> str:
        """Posts within the platform's rate limits, and returns the message's id.

        `key` (at most 25 characters) is the same when a delivery is tried again.
        """

    async def edit(self, to: Address, message_id: str, message: Message) -> None: ...

    async def is_admin(self, chat_id: str, user_id: str) -> bool | None:
        """Returns whether the user administers the chat, or None if that cannot be told now."""


@runtime_checkable
class LimitsMentions(Protocol):
    """A platform on which only a message's first few mentions notify anybody."""

    mentions_notified: int


@dataclass(frozen=True, slots=True)
class Identity:
    """What `roundkeeper doctor` learns from a token."""

    name: str
    invite_url: str


class LiveCheck(Protocol):
    """A chat in which `roundkeeper doctor --live` tries things. It raises only `DeliveryError`."""

    async def missing(self) -> tuple[Permission, ...]: ...

    async def send(self, message: Message) -> str: ...

    async def edit(self, message_id: str, message: Message) -> None: ...

    async def delete(self, message_id: str) -> None: ...
