"""What a web page is made of. Every string is already worded, and is shown as text."""

from dataclasses import dataclass

from bot.documents.printing import Bracket, Column, Graph

HOME = "home"
# The look of the row that heads a team match's boards.
MATCH = "match-heading"


@dataclass(frozen=True, slots=True)
class Link:
    text: str
    # The name of a page, or a relative address that ends in one.
    target: str
    current: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    label: str
    links: tuple[Link, ...]
    # The main menu is drawn as tabs, and the others as a row of small buttons.
    main: bool = False


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    target: str = ""
    # Smaller, after the text: a rating, for example.
    detail: str = ""
    # A `Shade`, the colour of a player's pieces, or `MATCH`.
    look: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    heading: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    leaders: int = 0


@dataclass(frozen=True, slots=True)
class Text:
    paragraphs: tuple[str, ...]
    heading: str = ""
    # Small print, such as the key under a table.
    muted: bool = False


@dataclass(frozen=True, slots=True)
class ZoneNote:
    """Names the time zone of the page's times, which the browser changes to the reader's."""

    text: str


@dataclass(frozen=True, slots=True)
class Tile:
    title: str
    target: str
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tiles:
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Seat:
    """Where a player is now: what somebody who follows them sees first."""

    player: Link
    when: str
    # "Board 3", or why there is none.
    board: str
    standing: str
    colour: str = ""
    game: str = ""
    result: str = ""


@dataclass(frozen=True, slots=True)
class Tree:
    bracket: Bracket
    # By name, the player's page.
    targets: dict[str, str]


Block = Table | Text | ZoneNote | Tiles | Seat | Tree | Graph | Menu


@dataclass(frozen=True, slots=True)
class View:
    """The part of a page below its title and menus."""

    name: str
    heading: str
    blocks: tuple[Block, ...]
    about: str = ""
    searchable: bool = False
    # It is about one player, so a single file shows it only when its link is followed.
    personal: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    subtitle: str
    menus: tuple[Menu, ...]
    # Several only in a single file, or as the slides of a projector.
    views: tuple[View, ...]
    # Everybody who can be followed. The browser shows those whom the reader has chosen.
    seats: tuple[Seat, ...] = ()
    # How often the browser asks for news. 0 is never.
    poll_seconds: int = 0
    projector: str = ""
