"""What the bot says, in a form that every platform can show."""

from dataclasses import dataclass
from enum import StrEnum

from bot.text.markup import plain
from engine.immutable import immutable

# What an adapter can count on in every message that it is handed. A page's characters fit
# Discord's embed and Telegram's message even when each one has to be escaped.
PAGE_CHARACTERS = 1900
BUTTON_BYTES = 64
BUTTON_LABEL_CHARACTERS = 40
BUTTONS_A_ROW = 5
BUTTON_ROWS = 5
SELECT_CHOICES = 25
FILES_A_MESSAGE = 10
TOAST_CHARACTERS = 200


class Style(StrEnum):
    NORMAL = "normal"
    PRIMARY = "primary"
    DANGER = "danger"


@immutable()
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
class Select:
    """A list to pick one from: a drop-down where there is one, and elsewhere rows of buttons."""

    placeholder: str
    choices: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class TextField:
    option: str
    # A form has room for 45 characters.
    question: str
    example: str = ""


@dataclass(frozen=True, slots=True)
class Prompt:
    """Asks for typed text. The answer comes back as a press of `line`, with `Update.options`.

    A platform with forms asks for all fields at once, and the others for the first. So the
    command must prompt again for whatever is still missing, also if nothing was given.
    """

    # The title of the form, and the label of the button that opens it.
    label: str
    line: str
    fields: tuple[TextField, ...]


@immutable()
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
class DeskView:
    """What a result desk was drawn from, so that it can be drawn again when that changes."""

    tournament: int
    event: int | None
    organiser: int
    language: str
    round: int
    # The game with which the page begins, and the game of each row.
    at: int
    games: tuple[int, ...]
    # Each tournament that it tells of, with its latest action.
    heads: tuple[tuple[int, int], ...]


@immutable()
class Message:
    """Blocks shown one below the other. A `str` block may hold spans of `bot.text.markup`."""

    blocks: tuple[str | Table, ...]
    title: str = ""
    buttons: tuple[tuple[AnyButton, ...], ...] = ()
    files: tuple[File, ...] = ()
    # The id of an earlier message that this one points to, as `Platform.send` gave it.
    follows: str = ""
    # These two are for replies only. The select stands above the buttons, and takes one row.
    select: Select | None = None
    prompt: Prompt | None = None
    # An adapter that has shown such a message privately tells `Core.shown`.
    desk: DeskView | None = None

    @property
    def only_asks(self) -> bool:
        """Whether typing is the only way on, so that the box for it can open at once."""
        return bool(self.prompt and not self.buttons and not self.select)

    def rows(self, select_width: int) -> tuple[tuple[AnyButton, ...], ...]:
        """Returns the select's choices and the buttons, for a platform with no drop-down."""
        choices = self.select.choices if self.select else ()
        starts = range(0, len(choices), select_width)
        return (*(choices[start : start + select_width] for start in starts), *self.buttons)

    @property
    def text(self) -> str:
        """Title and blocks with no formatting."""
        parts = [
            "\n".join(block.lines) if isinstance(block, Table) else plain(block)
            for block in self.blocks
        ]
        return "\n".join([self.title, *parts] if self.title else parts)


@immutable()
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
