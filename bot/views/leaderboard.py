"""A ranked list of names with a few figures each, as pages that fit a phone."""

from collections.abc import Sequence

from bot.chat.paging import in_rows
from bot.chat.replies import Table
from bot.views.short_names import name_column, width_of
from bot.views.standings import ROWS_A_PAGE, WIDTH


def tables(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Table]:
    """Returns a table for each page. A row is a rank, a name and then its figures."""
    return [_table([headings, *page]) for page in in_rows(rows, ROWS_A_PAGE)]


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def _table(rows: Sequence[Sequence[str]]) -> Table:
    rank_width, name_width, *widths = (
        max(map(width_of, column)) for column in zip(*rows, strict=True)
    )
    name_width = min(name_width, WIDTH - rank_width - sum(widths) - len(widths) - 1)
    names = name_column([row[1] for row in rows], name_width)
    lines = (
        " ".join([row[0].rjust(rank_width), name, *map(str.rjust, row[2:], widths)])
        for row, name in zip(rows, names, strict=True)
    )
    return Table(tuple(line.rstrip() for line in lines))
