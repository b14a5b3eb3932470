"""Finds a table's header, and decides which column holds what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.files.entry_list import headings, personal, statements
from bot.files.entry_list.contents import Contents
from bot.files.entry_list.entries import Chosen, Row, excerpt, number_in
from bot.files.entry_list.headings import NAMES, PERHAPS_RATINGS, RATINGS, Role, role_of
from bot.text.folding import fold
from engine.limits import MAX_RATING, MIN_RATING

HEADER_WITHIN = 30
NO_COLUMN = "none"
_LOW_TOP_RATING = 600
_KEPT = (
    *(Role.FIDE_ID, Role.US_ID, Role.BORN, Role.SEX, Role.TITLE, Role.FEDERATION),
    *(Role.CLUB, Role.TEAM, Role.SECTION, Role.GIVEN_NAME, Role.FAMILY_NAME),
    *(Role.AGE, Role.AGE_GROUP),
)


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    contents: Contents
    role: Role | None

    @property
    def label(self) -> str:
        """Its heading, or else its number."""
        return excerpt(self.heading.rstrip(".:")) or f"#{self.place + 1}"


@dataclass(frozen=True)
class Layout:
    # Their cells make up the name, in this order. Empty if that is in doubt.
    name: tuple[Column, ...]
    # The first that has a player's rating gives it. None if that is in doubt.
    ratings: tuple[Column, ...] | None
    details: Mapping[Role, Column]


def find_header(rows: Sequence[Row]) -> int | None:
    """The header's position. A title such as "Players" yields to a fuller header below it."""
    best, most, below_players = None, 0, False
    for position, row in enumerate(rows[:HEADER_WITHIN]):
        if _is_player(row):
            below_players = True
            continue
        roles = [role for cell in row.cells if cell and (role := role_of(cell))]
        names = [cell for cell in row.cells if cell and role_of(cell) in NAMES]
        alone = bool(names) and not below_players and not headings.is_also_a_name(names[0])
        ids = bool({Role.FIDE_ID, Role.US_ID} & set(roles)) and not below_players
        rated = bool(set(roles) & set(RATINGS))
        several = len(set(roles)) > 1 and (rated or bool(names))
        score = 100 * rated + 10 * len(set(roles)) + (row.width > 1)
        if (alone or ids or several) and score > most:
            best, most = position, score
    return _unknown_header(rows) if best is None else best


def _is_player(row: Row) -> bool:
    ratings = (MIN_RATING <= (number_in(cell) or 0) <= MAX_RATING for cell in row.cells)
    return row.width > 1 and any(ratings)


def _unknown_header(rows: Sequence[Row]) -> int | None:
    """In any language, a header has words above a column of numbers."""
    first = next((at for at, row in enumerate(rows[:HEADER_WITHIN]) if _is_player(row)), 0)
    for position, row in enumerate(rows[:first]):
        below = rows[position + 1 :]
        if row.width < 2 or any(re.search(r"\d\d", cell) for cell in row.cells):
            continue
        for place, cell in enumerate(row.cells):
            is_word = any(map(str.isalpha, cell)) and Contents.of([cell]).cells
            if is_word and Contents.of([each.cell(place) for each in below]).are_ratings:
                return position
    return None


def columns_of(header: Row | None, rows: Sequence[Row]) -> list[Column]:
    width = max(len(row.cells) for row in (*rows, header or Row(0, ())))
    found = []
    for place in range(width):
        heading = header.cell(place) if header else ""
        contents = Contents.of([row.cell(place) for row in rows])
        found.append(Column(place, heading, contents, _role(heading, contents)))
    return found


def _role(heading: str, contents: Contents) -> Role | None:
    role = role_of(heading) if heading else None
    # Ticket shops and forms have no heading of their own for a section.
    if (role is None or "ticket" in fold(heading)) and heading and contents.are_sections:
        return Role.AGE_GROUP if contents.mostly(personal.oldest_in_group, 1) else Role.SECTION
    if role is None:
        return contents.evident_role
    if role is Role.FIDE and contents.are_ids:
        return Role.FIDE_ID
    if role in (Role.USCF, Role.ID) and contents.are_us_ids:
        return Role.US_ID
    if role in PERHAPS_RATINGS:
        return role if contents.are_ratings else Role.OTHER
    # A "ranking" is a rating in some countries and a place in others, and a "year" may be a class.
    is_small = contents.mostly(lambda cell: (number_in(cell) or MIN_RATING) < MIN_RATING, 1)
    if is_small and (role is Role.BORN or fold(heading) in ("ranking", "classement")):
        return Role.OTHER
    return role


def layout(columns: Sequence[Column], chosen: Chosen) -> Layout:
    first = {column.role: column for column in reversed(columns) if column.role}
    if Role.BORN in first and first[Role.BORN].contents.cells:
        first = {role: c for role, c in first.items() if role not in (Role.AGE, Role.AGE_GROUP)}
    if Role.FIDE_ID in first:
        # Beside FIDE's, a column called only "ID" holds some national federation's numbers.
        first = {r: c for r, c in first.items() if role_of(c.heading) is not Role.ID}
    if chosen.name:
        name = tuple(_picked(columns, part) for part in chosen.name.split("+")[:2])
    else:
        name = _named_by_heading(first, bool(possible_names(columns))) or _named_by_contents(
            columns
        )
    details = {role: first[role] for role in _KEPT if role in first}
    if len(name) == 2 and not chosen.name:
        given, family = reversed(name) if headings.is_hungarian(name[0].heading) else name
        details |= {Role.GIVEN_NAME: given, Role.FAMILY_NAME: family}
    if chosen.rating:
        unrated = fold(chosen.rating) == NO_COLUMN
        return Layout(name, () if unrated else (_picked(columns, chosen.rating),), details)
    return Layout(name, _ratings([each for each in columns if each not in name]), details)


def _picked(columns: Sequence[Column], typed: str) -> Column:
    """The column with this heading, number or spreadsheet letter."""
    wanted = fold(typed)
    found = [column for column in columns if fold(column.heading) == wanted] or [
        column for column in columns if wanted in (str(column.place + 1), chr(97 + column.place))
    ]
    if not wanted or not found:
        raise statements.EntryColumnUnknown(excerpt(typed), len(columns))
    return found[0]


def _named_by_heading(first: Mapping[Role, Column], has_words: bool) -> tuple[Column, ...]:
    filled = {role: first[role] for role in NAMES if role in first and first[role].contents.cells}
    named = filled or {role: first[role] for role in NAMES if role in first}
    # "Player" may also head the players' numbers.
    if has_words:
        named = {r: c for r, c in named.items() if not c.contents.mostly(str.isdecimal, 1)}
    name, given, family = (named.get(r) for r in (Role.NAME, Role.GIVEN_NAME, Role.FAMILY_NAME))
    if Role.FULL_NAME in named:
        return (named[Role.FULL_NAME],)
    if name and bool(given) != bool(family) and not _includes(name, given or family or name):
        given, family = given or name, family or name
    elif name:
        return (name,)
    if given and family:
        return (family, given) if headings.is_hungarian(family.heading) else (given, family)
    return tuple(named.values())[:1]


def _includes(whole: Column, part: Column) -> bool:
    words = {word for cell in whole.contents.cells for word in re.findall(r"\w+", fold(cell))}
    return part.contents.mostly(lambda cell: set(re.findall(r"\w+", fold(cell))) <= words)


def possible_names(columns: Sequence[Column]) -> list[Column]:
    return [c for c in columns if c.contents.are_words and c.role not in (Role.SEX, Role.BORN)]


def possible_ratings(columns: Sequence[Column]) -> list[Column]:
    return [c for c in columns if c.contents.are_ratings and c.role is not Role.BORN]


def _named_by_contents(columns: Sequence[Column]) -> tuple[Column, ...]:
    """The one column of words, or the one of them that has a different full name in every row."""
    wordy = [column for column in possible_names(columns) if column.role is None]
    varied = [column for column in wordy if column.contents.variety > 0.7]
    full = [column for column in wordy if column.contents.are_full_names]
    only = wordy if len(wordy) == 1 else full
    if not only and len(varied) == 1 and varied[0] is wordy[0]:
        only = varied
    return tuple(only) if len(only) == 1 else ()


def _is_like_ratings(column: Column) -> bool:
    """Under an unknown heading, numbers may also be years of birth, or rooms."""
    return not column.contents.may_be_years and max(column.contents.numbers) >= _LOW_TOP_RATING


def _ratings(columns: Sequence[Column]) -> tuple[Column, ...] | None:
    headed = [c for role in (*RATINGS, *PERHAPS_RATINGS) for c in columns if c.role is role]
    if filled := [column for column in headed if column.contents.cells]:
        # A player without an international rating is seeded on the national one, or the reverse.
        spare = [c for c in filled[1:] if c.role in RATINGS[:3] and c.contents.are_ratings]
        return (filled[0], *spare[:1])
    if headed:
        return (headed[0],)
    unknown = [column for column in possible_ratings(columns) if column.role is None]
    likely = [column for column in unknown if not column.heading or _is_like_ratings(column)]
    if len(likely) > 1:
        # With a header, the players can be shown unrated, and the column chosen afterwards.
        return () if likely[0].heading else None
    return tuple(likely)
