"""Tables without a separator: a block of `Name = ...` lines a player, columns, or dashes."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.files.entry_list.columns import HEADER_WITHIN
from bot.files.entry_list.entries import Row, tidy
from bot.files.entry_list.headings import NAMES, role_of

_FIELD = re.compile(r"\s*([^=:,;\t]{1,60}?)\s*[=:](.*)", re.DOTALL)
_HEADING = re.compile(r"\S+(?: \S+)*")
_DASH = re.compile(" [-–—/] ")
_MOST_KEYS = 60
_WIDEST_TABLE = 400


def records(lines: Sequence[str]) -> list[Row] | None:
    """A header and a row for each block, if the text is such blocks."""
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    fields = [(n, tidy(m[1]), tidy(m[2])) for n, line in written if (m := _FIELD.match(line))]
    keys = list(dict.fromkeys(key for _, key, _ in fields))
    if len(fields) < 2 or 2 * len(fields) <= len(written) or len(keys) > _MOST_KEYS:
        return None
    names = {key for key in keys if role_of(key, whole=True) in NAMES and key[-1] != "s"}
    if not any(key in names and value for _, key, value in fields):
        return None
    # Lines such as "Event = ..." come once, above the first block.
    counts = {key: sum(key == other for _, other, _ in fields) for key in keys}
    first = next(key for key in keys if counts[key] >= max(counts[name] for name in names))
    blocks: list[tuple[int, dict[str, str]]] = []
    for number, key, value in fields:
        if key == first or (blocks and key in blocks[-1][1]):
            blocks.append((number, {}))
        if blocks:
            blocks[-1][1][key] = value
    keys = list(dict.fromkeys(key for _, block in blocks for key in block))
    start, used = blocks[0][0], {number for number, _, _ in fields}
    others = [Row(n, (tidy(line),)) for n, line in written if n < start or n not in used]
    rows = [Row(number, tuple(block.get(key, "") for key in keys)) for number, block in blocks]
    return [*others, Row(start, tuple(keys)), *rows]


def aligned(lines: Sequence[str]) -> list[Row] | None:
    """The rows, if a header has wide gaps between its headings and the lines below keep to them."""
    lines = [line.rstrip() for line in lines]
    for position, header in enumerate(lines[:HEADER_WITHIN]):
        spans = [*_HEADING.finditer(header[:_WIDEST_TABLE])]
        if len(spans) < 2 or not any(role_of(span[0], whole=True) in NAMES for span in spans):
            continue
        body = [line for line in lines[position + 1 :] if re.search(r"\w.*  ", line[:200])]
        cuts = [_cut(body, left.end(), right.start()) for left, right in pairwise(spans)]
        if not body or None in cuts:
            return None
        edges = list(pairwise([0, *cuts, None]))
        return [
            Row(number, tuple(tidy(line[a:b]) for a, b in edges))
            if number > position and all(line[a : a + 1] in ("", " ") for a in cuts if a)
            else Row(number, (tidy(line),))
            for number, line in enumerate(lines, 1)
            if line
        ]
    return None


def dashed(lines: Sequence[str]) -> list[Row] | None:
    """The rows, if most are typed like `Ada - 1850 - Leeds`, with three parts or more."""
    written = [(number, tidy(line)) for number, line in enumerate(lines, 1) if line.strip()]
    rows = [Row(number, tuple(_DASH.split(line)[:_MOST_KEYS])) for number, line in written]
    is_table = 1 < sum(row.width > 2 for row in rows) >= 0.8 * len(rows)
    return rows if is_table else None


def _cut(body: Sequence[str], start: int, end: int) -> int | None:
    """The last place between two headings at which every line has a space."""
    places = range(end - 1, start - 1, -1)
    return next((at for at in places if all(line[at : at + 1] in ("", " ") for line in body)), None)
