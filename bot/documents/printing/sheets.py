"""Lays out a sheet: the page, the size of type, column widths and where tables are cut."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.documents.printing import text
from bot.documents.printing.documents import Cell, Column, Emphasis, Section, Sheet
from bot.documents.printing.pages import Layout, Page, Paper, even_chunks, paper_page, picture_page

# Sizes of type, in points.
_LARGEST, _SMALLEST_UPRIGHT, _SMALLEST, _PICTURE = 13.0, 9.0, 7.5, 14.0
# Widths, in ems.
_PADDING = 0.8
_WRAPPED_LEAST, _WRAPPED_MOST = 10.0, 17.0
_HEADING_MOST = 5.5
_PICTURE_LEAST, _PICTURE_MOST = 24.0, 46.0
_BOLD = 1.1
PICTURE_ROWS = 26
_ROWS_IN_LARGE_TYPE = 26
_LONG_TABLE = 20


@dataclass(frozen=True, slots=True)
class _Table:
    """A section, with the width that each column would like."""

    section: Section
    widths: tuple[float, ...]

    @property
    def least_widths(self) -> list[float]:
        columns = zip(self.section.columns, self.widths, strict=True)
        return [min(width, _WRAPPED_LEAST) if column.wraps else width for column, width in columns]


def layout(sheet: Sheet, paper: Paper | None) -> Layout:
    page, size, parts = _fitted(sheet, paper)
    room = page.inner_width / size
    groups = _page_runs(parts) if paper else _pictures(parts)
    content: dict[str, object] = {
        "size": size,
        "groups": [[_drawn(table, room) for table in group] for group in groups],
        "footnotes": [text.breakable(note, room) for note in sheet.footnotes],
    }
    return Layout("sheet", page, sheet.title, sheet.subtitle, content)


def picture_count(sheet: Sheet) -> int:
    return len(_pictures(_fitted(sheet, None)[2]))


def _fitted(sheet: Sheet, paper: Paper | None) -> tuple[Page, float, list[_Table]]:
    """The page, the size of type, and the tables in parts that are narrow enough."""
    tables = [_measured(section) for section in sheet.sections]
    page, size = _paper_page(tables, paper) if paper else _picture_page(tables)
    parts = [part for table in tables for part in _cut_down(table, page.inner_width / size)]
    if len(parts) > len(tables):
        # The parts are narrower than the whole, so they may take larger type.
        page, size = _paper_page(parts, paper) if paper else _picture_page(parts)
    return page, size, parts


def _text_of(cell: str | Cell) -> str:
    return cell if isinstance(cell, str) else cell.text


def _measured(section: Section) -> _Table:
    widths = []
    for index, column in enumerate(section.columns):
        cells = {text.printable(_text_of(row[index])) for row in section.rows}
        widest = max(map(text.width, cells), default=0)
        if column.emphasis is Emphasis.STRONG:
            widest *= _BOLD
        heading = text.width(column.heading)
        longest_word = max(map(text.width, column.heading.split()), default=0)
        wanted = max(widest, min(heading, _HEADING_MOST), longest_word, 1) + _PADDING
        widths.append(min(wanted, _WRAPPED_MOST))
    return _Table(section, tuple(widths))


def _paper_page(tables: Sequence[_Table], paper: Paper) -> tuple[Page, float]:
    least = max((sum(table.least_widths) for table in tables), default=1)
    wanted = max((sum(table.widths) for table in tables), default=1)
    page = paper_page(paper)
    if page.inner_width / least < _SMALLEST_UPRIGHT:
        page = paper_page(paper, landscape=True)
    rows = sum(len(table.section.rows) for table in tables)
    largest = _LARGEST if rows <= _ROWS_IN_LARGE_TYPE else _LARGEST - 2
    # Smaller type is better than wrapped names, but only down to a comfortable size.
    unwrapped = max(page.inner_width / wanted, _SMALLEST_UPRIGHT + 1)
    return page, max(_SMALLEST, min(largest, unwrapped, page.inner_width / least))


def _picture_page(tables: Sequence[_Table]) -> tuple[Page, float]:
    least = max((sum(table.least_widths) for table in tables), default=1)
    wanted = max((sum(table.widths) for table in tables), default=1)
    ems = min(max(min(wanted, least + 3), _PICTURE_LEAST), _PICTURE_MOST)
    return picture_page(ems * _PICTURE), _PICTURE


def _cut_down(table: _Table, room: float) -> Iterator[_Table]:
    """The table in parts that fit the room, each starting with the same few columns."""
    least, columns = table.least_widths, table.section.columns
    repeated = next((at + 1 for at, column in enumerate(columns) if column.wraps), 1)
    rest = range(repeated, len(columns))
    parts: list[Sequence[int]] = [rest]
    for most in range(len(rest), 0, -1):
        parts = even_chunks(rest, most)
        widest = max(sum(least[at] for at in part) for part in parts)
        if sum(least[:repeated]) + widest <= room + 0.01:
            break
    for part in parts:
        kept = [*range(repeated), *part]
        rows = tuple(tuple(row[at] for at in kept) for row in table.section.rows)
        section = replace(table.section, columns=tuple(columns[at] for at in kept), rows=rows)
        yield _Table(section, tuple(table.widths[at] for at in kept))


def _page_runs(tables: Sequence[_Table]) -> list[list[_Table]]:
    """A long table starts on a new page, so that it can be pinned up by itself."""
    runs: list[list[_Table]] = [[]]
    for table in tables:
        if runs[-1] and len(table.section.rows) >= _LONG_TABLE:
            runs.append([])
        runs[-1].append(table)
    return runs


def _pictures(tables: Sequence[_Table]) -> list[list[_Table]]:
    """Long tables are cut across, and short ones share a picture."""
    pictures: list[list[_Table]] = [[]]
    for table in tables:
        leaders = table.section.leaders
        for rows in even_chunks(table.section.rows, PICTURE_ROWS):
            used = sum(len(other.section.rows) + 3 for other in pictures[-1])
            if used and used + len(rows) > PICTURE_ROWS:
                pictures.append([])
            section = replace(table.section, rows=tuple(rows), leaders=leaders)
            pictures[-1].append(_Table(section, table.widths))
            leaders = max(0, leaders - len(rows))
    return pictures


def _final_widths(table: _Table, room: float) -> list[float]:
    """Wrapping columns get what they want first; then all columns share what is left."""
    least = table.least_widths
    spare, lacking = max(0, room - sum(least)), sum(table.widths) - sum(least)
    share = min(1, spare / lacking) if lacking else 0
    widths = [low + share * (high - low) for low, high in zip(least, table.widths, strict=True)]
    weights = [4 if column.wraps else 1 for column in table.section.columns]
    unit = (room - sum(widths)) / sum(weights)
    return [width + unit * weight for width, weight in zip(widths, weights, strict=True)]


def _drawn(table: _Table, room: float) -> dict[str, object]:
    section, widths = table.section, _final_widths(table, room)
    rooms = [
        (width - _PADDING + 0.01) / (_BOLD if column.emphasis is Emphasis.STRONG else 1)
        for column, width in zip(section.columns, widths, strict=True)
    ]
    return {
        "heading": text.breakable(section.heading, room / 2),
        "leaders": section.leaders,
        "columns": list(map(_drawn_column, section.columns, widths)),
        "rows": [list(map(text.breakable, map(_text_of, row), rooms)) for row in section.rows],
        "shades": {
            f"{x},{y}": cell.shade
            for y, row in enumerate(section.rows, 1)
            for x, cell in enumerate(row)
            if isinstance(cell, Cell)
        },
    }


def _drawn_column(column: Column, width: float) -> dict[str, object]:
    return {
        "heading": text.breakable(column.heading, width),
        "align": column.align,
        "emphasis": column.emphasis,
        "width": width,
    }
