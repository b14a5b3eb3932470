"""What the bot says, in a form that every platform can show."""

from dataclasses import dataclass
from enum import StrEnum

from bot.text.markup import plain

# What an adapter can count on in every message that it is handed. A page's characters fit
# Discord's embed and Telegram's message even when each one has to be escaped.
PAGE_CHARACTERS = 1900
BUTTON_BYTES = 64
BUTTON_LABEL_CHARACTERS = 40
BUTTONS_A_ROW = 5
BUTTON_ROWS = 5
FILES_A_MESSAGE = 10
TOAST_CHARACTERS = 200


class Style(StrEnum):
    NORMAL = "normal"
    PRIMARY = "primary"
    DANGER = "danger"


@dataclass(frozen=True, slots=True)
class Button:
    """A command with its arguments filled in. A press comes back as `Update.line`."""

    label: str
    line: str
    style: Style = Style.NORMAL


@dataclass(frozen=True, slots=True)
class LinkButton:
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class StartButton:
    """Opens a private chat that begins with `/start PAYLOAD`.

    Only for platforms on which a bot cannot write first; the others leave it out.
    """

    label: str
    payload: str


AnyButton = Button | LinkButton | StartButton


@dataclass(frozen=True, slots=True)
class Table:
    """Lines that are already aligned, for a fixed-width font. They hold no markup."""

    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes
    description: str = ""

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(".png")


@dataclass(frozen=True, slots=True)
class Message:
    """Blocks shown one below the other. A `str` block may hold spans of `bot.text.markup`."""

    blocks: tuple[str | Table, ...]
    title: str = ""
    buttons: tuple[tuple[AnyButton, ...], ...] = ()
    files: tuple[File, ...] = ()
    # The id of an earlier message that this one points to, as `Platform.send` gave it.
    follows: str = ""

    @property
    def text(self) -> str:
        """Title and blocks with no formatting."""
        parts = [
            "\n".join(block.lines) if isinstance(block, Table) else plain(block)
            for block in self.blocks
        ]
        return "\n".join([self.title, *parts] if self.title else parts)


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer to one update: one message, or several when it is long."""

    messages: tuple[Message, ...]
    # False for a refusal.
    ok: bool = True
    # For the caller's eyes alone, where the platform can do that.
    private: bool = False
    # Stands in for the messages after a press where `private` is not possible. 200 characters.
    toast: str = ""
    # After a press, takes the place of the message with the button: paging, answered questions.
    replaces: bool = False
    # An announcement in this same chat says it all, so a platform that needs no answer is silent.
    announced: bool = False
    # It was refused because the caller lacks the role.
    forbidden: bool = False
    # The caller's language, for what an adapter adds. Empty if it is not known.
    language: str = ""
