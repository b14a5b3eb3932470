"""What can be printed. Every string is already worded, and is printed as it stands."""

from dataclasses import dataclass
from enum import StrEnum

from engine.statements import Statement


class Align(StrEnum):
    LEFT = "left"
    CENTRE = "centre"
    RIGHT = "right"


class Emphasis(StrEnum):
    PLAIN = "plain"
    STRONG = "strong"
    MUTED = "muted"


class Shade(StrEnum):
    WIN = "win"
    LOSS = "loss"
    BLOCKED = "blocked"  # The diagonal of an all-play-all table.


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    shade: Shade


@dataclass(frozen=True, slots=True)
class Column:
    """A table's column. One that `wraps` takes the spare width and breaks long lines.

    A table too wide for a page is cut into parts. Each repeats the columns up to the first that
    wraps, so put the name before the rounds.
    """

    heading: str
    align: Align = Align.LEFT
    emphasis: Emphasis = Emphasis.PLAIN
    wraps: bool = False


@dataclass(frozen=True, slots=True)
class Section:
    """A table. The first `leaders` rows are highlighted, as for a podium."""

    heading: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[str | Cell, ...], ...]
    leaders: int = 0

    def __post_init__(self) -> None:
        if not self.columns or any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError("a section needs columns, and every row a cell for each")


@dataclass(frozen=True, slots=True)
class Sheet:
    """Standings, pairings, a crosstable or a timetable."""

    title: str
    subtitle: str
    sections: tuple[Section, ...]
    footnotes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Side:
    """One player on a result slip. `label` is "White" or "Black"; `detail` may be a rating."""

    label: str
    name: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Slip:
    """One result slip. `heading` names the game, as in "Round 3, board 5"."""

    heading: str
    first: Side
    second: Side


@dataclass(frozen=True, slots=True)
class Slips:
    """Result slips to cut out. Each has the title, the `results` to tick and two lines to sign."""

    title: str
    slips: tuple[Slip, ...]
    results: tuple[str, ...]
    signature: str


@dataclass(frozen=True, slots=True)
class Slot:
    """One side of a match. `vacant` greys a name that is no player's: "Bye". Empty is undecided."""

    name: str = ""
    seed: str = ""
    score: str = ""
    won: bool = False
    vacant: bool = False


@dataclass(frozen=True, slots=True)
class Match:
    top: Slot = Slot()
    bottom: Slot = Slot()


@dataclass(frozen=True, slots=True)
class Stage:
    """A round of a knockout. Matches 0 and 1 lead to match 0 of the next stage, and so on."""

    heading: str
    matches: tuple[Match, ...]


@dataclass(frozen=True, slots=True)
class Bracket:
    """Every stage down to the final, byes and undecided matches included."""

    title: str
    subtitle: str
    stages: tuple[Stage, ...]
    third_place: Stage | None = None

    def __post_init__(self) -> None:
        sizes = [len(stage.matches) for stage in reversed(self.stages)]
        if not sizes or sizes != [2**power for power in range(len(sizes))]:
            raise ValueError("each stage needs half the matches of the one before, down to one")
        if self.third_place and len(self.third_place.matches) != 1:
            raise ValueError("third place is decided by one match")


@dataclass(frozen=True, slots=True)
class Graph:
    """A line through evenly spaced values, with a label under each end."""

    title: str
    subtitle: str
    values: tuple[int, ...]
    first_label: str
    last_label: str

    def __post_init__(self) -> None:
        if len(self.values) < 2:
            raise ValueError("a line needs two values")


Document = Sheet | Slips | Bracket | Graph


@dataclass(frozen=True, slots=True)
class Printed:
    """One PDF, or PNG pictures in order. `missing` holds the characters that no font has."""

    files: tuple[bytes, ...]
    missing: str


@dataclass(frozen=True)
class LettersNotPrinted(Statement):
    """What to tell the reader when `Printed.missing` is not empty."""

    letters: str
