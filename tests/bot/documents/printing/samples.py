"""Documents made by hand, to test the drawing apart from any tournament."""

import random
from collections.abc import Callable, Sequence

from bot.documents import printing
from bot.documents.printing import (
    Align,
    Cell,
    Column,
    Emphasis,
    Match,
    Section,
    Shade,
    Side,
    Slot,
    Stage,
)

TITLE = "Sample Club Championship"
_RANK = Column("#", Align.RIGHT, Emphasis.MUTED)
_NAME = Column("Name", wraps=True)
_RATING = Column("Rating", Align.RIGHT, Emphasis.MUTED)
_POINTS = Column("Pts", Align.CENTRE, Emphasis.STRONG)


def _leading_cells(names: Sequence[str], at: int) -> tuple[str, ...]:
    halves = 13 - 12 * at // len(names)
    points = f"{halves // 2 or ''}{'½' * (halves % 2)}"
    return str(at + 1), names[at], str(2200 - 900 * at // len(names)), points


def standings(names: Sequence[str]) -> printing.Sheet:
    tie_breaks = (Column(code, Align.RIGHT) for code in ("BH-C1", "BH", "SB"))
    rows = tuple(
        (*_leading_cells(names, at), f"{28 - at % 9}½", str(32 - at % 7), f"{24 - at % 11}.25")
        for at in range(len(names))
    )
    notes = (
        "BH-C1: the opponents' points added up, leaving out the lowest.",
        "BH: the opponents' points added up.",
        "SB: the points of the opponents beaten, and half the points of those drawn with.",
    )
    section = Section("", (_RANK, _NAME, _RATING, _POINTS, *tie_breaks), rows, leaders=3)
    return printing.Sheet(TITLE, "Standings after round 7", (section,), notes)


def crosstable(names: Sequence[str], rounds: int = 7) -> printing.Sheet:
    chance = random.Random(1)

    def game() -> str | Cell:
        met = f"{chance.randint(1, len(names))}{chance.choice('wb')}"
        return chance.choice((Cell(f"{met}1", Shade.WIN), Cell(f"{met}0", Shade.LOSS), f"{met}½"))

    columns = (Column(f"R{number + 1}", Align.CENTRE) for number in range(rounds))
    rows = tuple(
        (*_leading_cells(names, at), *(game() for _ in range(rounds))) for at in range(len(names))
    )
    section = Section("", (_RANK, _NAME, _RATING, _POINTS, *columns), rows)
    return printing.Sheet(TITLE, "Crosstable", (section,))


def _boards(names: Sequence[str]) -> list[tuple[int, str, str]]:
    return [(at // 2 + 1, names[at], names[at + 1]) for at in range(0, len(names) - 1, 2)]


def pairings(names: Sequence[str]) -> printing.Sheet:
    board = Column("Board", Align.CENTRE, Emphasis.STRONG)
    white, black = Column("White", wraps=True), Column("Black", wraps=True)
    boards = _boards(names)
    by_board = tuple((str(number), first, "–", second) for number, first, second in boards)
    by_name = [(first, str(number), "White", second) for number, first, second in boards]
    by_name += [(second, str(number), "Black", first) for number, first, second in boards]
    name_columns = (_NAME, board, Column("Colour"), Column("Opponent", wraps=True))
    sections = (
        Section("By board", (board, white, Column("Result", Align.CENTRE), black), by_board),
        Section("By name", name_columns, tuple(sorted(by_name))),
    )
    return printing.Sheet(TITLE, "Pairings for round 3", sections)


def slips(names: Sequence[str]) -> printing.Slips:
    games = tuple(
        printing.Slip(
            f"Round 3, board {number}", Side("White", first, "1850"), Side("Black", second, "1700")
        )
        for number, first, second in _boards(names)
    )
    return printing.Slips(TITLE, games, ("1–0", "½–½", "0–1"), "Signature")


def bracket(names: Sequence[str]) -> printing.Bracket:
    """A knockout in which the better seed wins every match."""
    seeds = [1]
    while len(seeds) < len(names):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]

    def match(winner: int, loser: int) -> Match:
        if loser > len(names):
            return Match(Slot(names[winner - 1], str(winner), won=True), Slot("Bye", vacant=True))
        top = Slot(names[winner - 1], str(winner), "1½", won=True)
        return Match(top, Slot(names[loser - 1], str(loser), "½"))

    stages = []
    while len(seeds) > 1:
        heading = {2: "Final", 4: "Semi-finals"}.get(len(seeds), f"Last {len(seeds)}")
        stages.append(Stage(heading, tuple(map(match, seeds[::2], seeds[1::2]))))
        seeds = seeds[::2]
    third = Stage("Third place", (match(3, 4),)) if len(names) > 3 else None
    return printing.Bracket(TITLE, "Knockout", tuple(stages), third)


KINDS: tuple[Callable[[Sequence[str]], printing.Document], ...] = (
    standings,
    crosstable,
    pairings,
    slips,
    bracket,
)
