"""Players as people type them: `1. Ada Lovelace (1850)`, or several on a single line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from bot.files.entry_list import asides, other_rows, statements
from bot.files.entry_list.entries import (
    UNRATED,
    Entry,
    EntryList,
    Row,
    entry,
    excerpt,
    means_unrated,
    number_in,
)
from bot.files.entry_list.headings import NAMES, PERHAPS_RATINGS, RATINGS, is_also_a_name, role_of
from bot.files.entry_list.outline import Outline
from bot.files.spreadsheet import as_typed
from engine.limits import MAX_NAME, MAX_PLAYERS, MIN_RATING

_BULLET = re.compile(r"(?:#?\d{1,4} ?[.):-](?!\d)|#\d{1,4} |[-*–—] |[•·]) ?")
_LEADING_NUMBER = re.compile(r"(\d{1,4}) (?=\D)")
_UNRATED = "|".join(map(re.escape, UNRATED))
_LABEL = r"(?:(?:elo|rating|rated|fide|ukd):? )?"
_RATED = (
    re.compile(rf"(.*?)[(\[] ?{_LABEL}(-?\d[^()\[\]]*?|{_UNRATED}|[-–?]?) ?[)\]]", re.I),
    re.compile(
        rf"(.*?)(?:^|[ ,;:|]|(?<=[^\W\d])[-–](?=\d{{4}}))"
        rf"{_LABEL}(-?\d[.,]\d{{3}}|[-~]?\d{{3}}\S*|0|{_UNRATED}|[-–?])",
        re.I,
    ),
)
# What is left of a second rating, or of a mistyped one.
_STRAY_NUMBER = re.compile(r"(?:^|[ ,;(\[])\d{3,}\b|(?:^| )\d\w?\d\w?\d\b|(?:^| )\d\d[A-Za-z]\d$|;")
_SEPARATING_COMMA = re.compile(r"(?<!\b\d),|,(?!\d{3}\b)")
_ID = re.compile(r"\d{5,10}(?:[,; ]+\d{5,10})*,?")
_MOST_TITLES = 3
_LONGEST_ENTRY = 3 * MAX_NAME


def read(rows: Sequence[Row]) -> EntryList:
    if rows and all(_ID.fullmatch(without_bullet(row.text)) for row in rows[len(rows) > 1 :]):
        raise statements.EntryOnlyIds
    if len(rows) == 1 and not other_rows.is_remark(rows[0].text):
        return _read_single_line(rows[0])
    start, outline = _first_player(rows), Outline()
    outline.pass_over(rows[:start])
    people = {row for row in rows[start:] if _is_person(row)}
    numbered = _is_numbered([row for row in rows[start:] if row in people])
    with_federation = asides.have_federations([row.text[-_LONGEST_ENTRY:] for row in people])
    previous, left_out = None, []
    for row in rows[start:]:
        if row not in people:
            outline.pass_over([row])
            continue
        text = row.text.partition(" ")[2] if numbered else row.text
        if len(text) > _LONGEST_ENTRY:
            raise statements.EntryRowTooLong(row.number)
        line = asides.split(without_bullet(text), with_federation=with_federation)
        previous = _entry_after(previous, row.number, line.player)
        if line.federation:
            previous = replace(
                previous, details=replace(previous.details, federation=line.federation)
            )
        status = line.aside if other_rows.begins_waiting_list(line.aside) else ""
        outline.add(previous, status)
        left_out += [(row.number, excerpt(line.aside))] if line.aside and not status else []
    return outline.entry_list(
        [statements.EntryAsides(len(left_out), *each) for each in left_out[:1]]
    )


def _is_person(row: Row) -> bool:
    is_filler = other_rows.is_remark(row.text) or other_rows.is_empty_place(row.text)
    return not (is_filler or Outline().begin_part(row))


def _entry_after(previous: Entry | None, row: int, text: str) -> Entry:
    if previous and text == _next_in_series(previous):
        return entry(row, text, "")
    return _entry(row, text)


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet and text[bullet.end() :] else text


def title_count(rows: Sequence[Row]) -> int:
    """How many of the first rows are titles, by their words or by a gap above rated players."""
    top = list(takewhile(lambda row: row.text in row.cells, rows[:-1][:_MOST_TITLES]))
    for count in range(len(top), 0, -1):
        if other_rows.is_title(top[count - 1].text) and not _is_rated(top[: count - 1], any):
            return count
        players = rows[count:]
        is_apart = players[0].number > top[count - 1].number + 1 and len(players) > count
        if is_apart and _is_rated(players, all) and not _is_rated(top[:count], any):
            return count
    return 0


def _is_rated(rows: Sequence[Row], quantity: Callable[[Iterable[object]], bool]) -> bool:
    players = (row.text[-_LONGEST_ENTRY:] for row in rows)
    return quantity(_name_and_rating(text)[1] and not other_rows.is_title(text) for text in players)


def _next_in_series(previous: Entry) -> str | None:
    """After `Player 99`, `Player 100` is a name and not a rating."""
    stem, _, number = previous.name.rpartition(" ")
    return f"{stem} {int(number) + 1}" if previous.rating is None and number.isdecimal() else None


def _first_player(rows: Sequence[Row]) -> int:
    """Where the players start, below any titles and a header."""
    titles = title_count(rows)
    for position, row in enumerate(rows[: _MOST_TITLES + 2]):
        if _is_header(row.text) and (position <= titles or " " in row.text):
            return max(titles, position + 1)
    bullets = [bool(_BULLET.match(row.text)) for row in rows]
    first = bullets.index(True) if any(bullets) else 0
    if 0 < first < len(rows) - 1 and all(bullets[first:]) and _starts(rows[first]):
        return first
    return titles


def _starts(row: Row) -> bool:
    return not row.text[0].isdecimal() or bool(re.match(r"0*1\D", row.text))


def _is_header(text: str) -> bool:
    if re.search(r"\d", text):
        return False
    roles = {role_of(word) for word in re.split(r"[ ,;]+", text)[:20]}
    is_wide = roles & set(NAMES) and roles & {*RATINGS, *PERHAPS_RATINGS}
    return bool(is_wide) or (role_of(text, whole=True) in NAMES and not is_also_a_name(text))


def _is_numbered(rows: Sequence[Row]) -> bool:
    """Whether the lines are counted with bare numbers: `1 Ada`, `2 Ben`."""
    numbers = [int(found[1]) for row in rows if (found := _LEADING_NUMBER.match(row.text))]
    rising = all(a <= b for a, b in pairwise(numbers))
    return len(numbers) == len(rows) > 1 and numbers[0] < MIN_RATING and rising


def _entry(row: int, text: str) -> Entry:
    if len(text) > _LONGEST_ENTRY:
        raise statements.EntryRowTooLong(row)
    name, rating = _name_and_rating(text)
    # A name may end in a number, if its rating follows: `Player 150 1850`, `Player 1500 (1850)`.
    own_number = r" \d+$" if text.endswith(")") else r" \d{3}$"
    stem = re.sub(own_number, "", name) if rating else name
    if _STRAY_NUMBER.search(stem) or name.count(",") > 1:
        raise statements.EntryLineUnclear(row, excerpt(text))
    return entry(row, name, rating)


def _name_and_rating(text: str) -> tuple[str, str]:
    text = _unquoted(without_bullet(text).rstrip(",; "))
    for pattern in _RATED:
        if found := pattern.fullmatch(text):
            return _unquoted(found[1].rstrip(" ,;:|-–—")), found[2].rstrip(".")
    leading = _LEADING_NUMBER.match(text)
    if leading and int(leading[1]) >= MIN_RATING:
        return _unquoted(text[leading.end() :].lstrip("-–— ")), leading[1]
    return text, ""


def _unquoted(text: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"|“([^“”]*)”', text)
    return as_typed((quoted[1] or quoted[2] or "").replace('""', '"').strip() if quoted else text)


def _read_single_line(row: Row) -> EntryList:
    if _is_header(row.text):
        return EntryList(())
    groups = [list(_pieces(group)) for group in re.split(r";(?! ?\d{3,4} ?(?:;|$))", row.text)]
    groups = [group for group in groups if group]
    if sum(map(len, groups)) > 2 * MAX_PLAYERS:
        raise statements.EntryListTooLong(MAX_PLAYERS)
    all_pairs = len(groups) > 1 and all(len(group) == 2 for group in groups)
    entries: list[Entry] = []
    joined: list[str] = []
    for group in groups:
        players = [_entry(row.number, piece) for piece in group]
        if _is_surname_first(players, all_pairs):
            players = [_entry(row.number, ", ".join(group))]
            joined.append(players[0].name)
        entries += players
    return Outline(entries).entry_list([statements.EntryCommaInName(name) for name in joined[:1]])


def _pieces(text: str) -> Iterator[str]:
    """The text between commas. A quoted name stays whole, and a rating stays with its name."""
    piece = ""
    for part in _SEPARATING_COMMA.split(text):
        is_rating = number_in(part.strip()) is not None or means_unrated(part.strip())
        is_quoted = piece.startswith(('"', "“")) and len(re.findall('["“”]', piece)) % 2
        if piece and (is_rating or is_quoted) and len(piece) <= _LONGEST_ENTRY:
            piece += f",{part.rstrip()}"
            continue
        if piece:
            yield piece
        piece = part.strip()
    if piece:
        yield piece


def _is_surname_first(players: Sequence[Entry], all_pairs: bool) -> bool:
    """`Lovelace, Ada 1850` is one player, but `Ada, Ben` and `Ada 1850, Ben` are two."""
    if (
        len(players) != 2
        or players[0].rating is not None
        or "," in players[0].name + players[1].name
    ):
        return False
    return all_pairs or (players[1].rating is not None and " " not in players[0].name)
