"""The slides of the projector view: each holds what fits a screen in large type."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat.paging import in_rows
from bot.documents.printing import Emphasis
from bot.documents.printing.pages import even_chunks
from bot.documents.web.page import MATCH, Cell, Table, Text, Tree, View
from bot.documents.web.tournament import TournamentViews
from bot.text.joining import dotted

# The style sheet gives a row a thirteenth of the room below the title.
_ROWS = 12
_TABLES_A_SLIDE = 2
_STAGES = 3


def slides(parts: Sequence[TournamentViews]) -> Iterator[View]:
    for part in parts:
        state = part.tournament.state
        if state.rounds and not state.final:
            yield from _slides(part, part.pairings(), None)
            # A name, a board and a colour are all that somebody needs to find their seat.
            yield from _slides(part, part.by_name(), 3)
        is_knockout = "bracket" in part.tabs
        if is_knockout:
            yield from _last_stages(part)
        if state.final or not is_knockout:
            standings = part.standings()
            columns = _up_to_points(standings)
            # Teams are so often level that their first tie-break is shown too.
            yield from _slides(part, standings, columns and columns + bool(state.teams))


def _last_stages(part: TournamentViews) -> Iterator[View]:
    """Yields the bracket from the quarter-finals on, once they are paired."""
    view = part.tabs["bracket"][1]()
    [tree] = view.blocks
    assert isinstance(tree, Tree)
    if len(tree.bracket.stages) - part.tournament.state.round_number < _STAGES:
        shown = replace(tree.bracket, stages=tree.bracket.stages[-_STAGES:], third_place=None)
        yield View(view.name, _title(part, view), (Tree(shown, {}),))


def _title(part: TournamentViews, view: View) -> str:
    return dotted(part.section, view.heading)


def _up_to_points(view: View) -> int | None:
    columns = next((each.columns for each in view.blocks if isinstance(each, Table)), ())
    return next((n for n, each in enumerate(columns, 1) if each.emphasis is Emphasis.STRONG), None)


def _slides(part: TournamentViews, view: View, columns: int | None) -> Iterator[View]:
    title = _title(part, view)
    tables = (block for block in view.blocks if isinstance(block, Table))
    pieces = [piece for table in tables for piece in _pieces(table, columns)]
    if not pieces:
        texts = tuple(block for block in view.blocks if isinstance(block, Text))
        yield View(view.name, title, texts)
    for number, shown in enumerate(in_rows(pieces, _TABLES_A_SLIDE), 1):
        yield View(f"{view.name}-slide-{number}", title, tuple(shown), view.about)


def _pieces(table: Table, columns: int | None) -> Iterator[Table]:
    leaders = table.leaders
    for rows in _chunks(table.rows):
        cells = tuple(
            tuple(Cell(cell.text, look=cell.look) for cell in row[:columns]) for row in rows
        )
        yield replace(table, columns=table.columns[:columns], rows=cells, leaders=leaders)
        leaders = max(0, leaders - len(rows))


def _chunks(rows: Sequence[tuple[Cell, ...]]) -> Iterator[Sequence[tuple[Cell, ...]]]:
    """Keeps the boards of a team match together, if they fit."""
    starts = [index for index, row in enumerate(rows) if row[0].look == MATCH]
    size = len(rows) // len(starts) if starts else 0
    yield from (
        in_rows(rows, _ROWS // size * size) if 0 < size <= _ROWS else even_chunks(rows, _ROWS)
    )
