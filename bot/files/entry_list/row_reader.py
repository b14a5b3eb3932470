"""One row of a table to an entry, with notes on what had to be judged."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.files.entry_list import headings, lines, other_rows, personal, statements
from bot.files.entry_list.columns import Column, Layout
from bot.files.entry_list.entries import Entry, Row, entry, excerpt, means_unrated, number_in
from bot.files.entry_list.headings import NAMES, Role
from bot.model.members import DETAILS, Details
from bot.text.folding import fold
from engine.limits import MAX_NAME, MAX_RATING, MIN_RATING
from engine.statements import Statement

_SHOWN_HEADINGS = 8
# Headings that only Swiss-Manager and chess-results write. Both put the family name first.
_FAMILY_FIRST_PROGRAMS = (
    {"fideid", "fed"},
    {"fideid", "nr."},
    {"fideid", "no."},
    {"elonat", "eloint"},
    {"rtgi", "rtgn"},
    {"rtg", "fed"},
)


class RowReader:
    def __init__(
        self, header: Row | None, table: Sequence[Column], layout: Layout, people: Sequence[Row]
    ) -> None:
        self._header, self._table, self._layout = header, table, layout
        self._ratings = layout.ratings or ()
        born = layout.details.get(Role.BORN)
        self._day_first = personal.is_day_first(row.cell(born.place) for row in people if born)
        titles = {fold(column.heading) for column in table}
        self._family_first = headings.is_family_first(layout.name[0].heading) or any(
            signs <= titles for signs in _FAMILY_FIRST_PROGRAMS
        )
        # People answer a form in their own words.
        self._is_form = any(
            re.search(r"\?|timestamp|idobelyeg|zaman damgasi|start time|e-?mail", title)
            for title in titles
        )
        self._bulleted = not header and all(
            lines.without_bullet(name) != name for name in filter(None, map(self._name, people))
        )
        self._unread: dict[Column, list[int]] = {}
        self._in_words: list[tuple[int, str]] = []
        self._spare_ratings = 0
        self._years_only = self._short_years = False
        self._statuses = [column for column in table if column.role is Role.STATUS]
        self._statuses_used: set[int] = set()
        self._check_headings()

    def _check_headings(self) -> None:
        for column in (*self._layout.name, *self._ratings[:1]):
            if self._header and column.heading and self._header.cells.count(column.heading) > 1:
                raise statements.EntryColumnRepeated(self._header.number, column.label)

    def is_nobody(self, row: Row) -> bool:
        """A row with neither name nor rating, or a place that is kept free."""
        name = self._name(row)
        if name:
            return other_rows.is_empty_place(name) or other_rows.is_remark(name)
        rated = any(number_in(row.cell(column.place)) for column in self._ratings)
        return not rated and (row.width < 3 or not any(map(str.isalpha, row.text)))

    def status(self, row: Row) -> str:
        """The cell, if any, by which the player has withdrawn or is waiting for a place."""
        for column in self._statuses:
            if other_rows.begins_waiting_list(text := row.cell(column.place)):
                self._statuses_used.add(column.place)
                return text
        return ""

    def entry(self, row: Row) -> Entry:
        name = self._name(row)
        if self._header and any(row.cells[len(self._header.cells) :]):
            raise statements.EntryRowTooWide(row.number)
        if self._header and len(row.cells) == 1 and len(self._table) > 1 and name[-3:].isdecimal():
            # It was typed as `Ada;1850` or `Ada 1850` under a header with commas.
            raise statements.EntryLineUnclear(row.number, excerpt(name))
        name = lines.without_bullet(name) if self._bulleted else name
        found = entry(row.number, name, self._rating(row))
        values = {
            role.value: self._value(row, role, column)
            for role, column in self._layout.details.items()
        }
        details = Details(**{key: value for key, value in values.items() if key in DETAILS})
        words = found.name.split()
        if self._family_first and len(words) == 2 and not found.details.family_name:
            details = Details(words[1], words[0]).updated(details)
        age = values.get(Role.AGE) or values.get(Role.AGE_GROUP)
        return replace(
            found,
            age=int(age) if age else None,
            details=found.details.updated(details),
            section=values.get(Role.SECTION),
            team=values.get(Role.TEAM),
        )

    def _name(self, row: Row) -> str:
        return " ".join(filter(None, (row.cell(column.place) for column in self._layout.name)))

    def _rating(self, row: Row) -> str:
        for column in self._ratings:
            text = row.cell(column.place)
            if means_unrated(text) or number_in(text) == 0:
                continue
            self._spare_ratings += column is not self._ratings[0]
            if not self._is_form or number_in(text) is not None:
                return text
            self._in_words.append((row.number, excerpt(text)))
            numbers = re.findall(r"(?<![\d.,])\d{3,4}(?!\d)", text)
            return next((n for n in numbers if MIN_RATING <= int(n) <= MAX_RATING), "")
        return ""

    def _value(self, row: Row, role: Role, column: Column) -> str | None:
        text = row.cell(column.place)
        is_free_text = role in (*NAMES, Role.CLUB, Role.TEAM, Role.SECTION)
        if not text.strip("-–—?./0 " if not is_free_text else "-–—?. "):
            return None
        value = self._understood(role, text) if len(text) <= MAX_NAME else None
        if value is None and not means_unrated(text):
            self._unread.setdefault(column, []).append(row.number)
        return value

    def _understood(self, role: Role, text: str) -> str | None:
        match role:
            case Role.FIDE_ID | Role.US_ID | Role.TITLE | Role.FEDERATION:
                return personal.detail_in(role, text)
            case Role.BORN:
                born, is_cut = personal.born_in(personal.with_century(text), self._day_first)
                self._years_only |= is_cut
                self._short_years |= personal.with_century(text) != text
                return born
            case Role.AGE if years := re.match(r"[0-9]{1,2}\b", text):
                return years[0]
            case Role.AGE | Role.AGE_GROUP:
                # A group such as "Open" or "Adult" sets no limit, which is no fault.
                return str(personal.oldest_in_group(text) or "")
            case Role.SEX:
                return personal.sex_in(text)
            case Role.SECTION:
                return other_rows.section_name(text)
            case Role.CLUB | Role.TEAM if fold(text) in ("none", "n/a", "nincs", "yok"):
                return None
            case _:
                return text

    def notes(self) -> list[Statement]:
        layout, ratings = self._layout, self._ratings
        used = (*layout.name, *ratings)
        others = [c for c in self._table if c not in used and (c.heading or c.contents.cells)]
        ages = [layout.details[r] for r in (Role.AGE, Role.AGE_GROUP) if r in layout.details]
        read = [c for c in others if c in layout.details.values() or c.place in self._statuses_used]
        kept = [c.label for c in read if c.contents.cells and c not in ages]
        ignored = [
            column.label
            for column in others
            if column not in read and (column.heading or column.contents.numbers[:1] != [1])
        ]
        said: list[Statement] = []
        if layout.name[0].role not in NAMES and (kept or ignored):
            said.append(statements.EntryNameColumn(" + ".join(c.label for c in layout.name)))
        if ratings and (
            kept or ignored or len(ratings) > 1 or (self._header and not ratings[0].role)
        ):
            said.append(statements.EntryRatingColumn(ratings[0].label))
        elif ignored or ages:
            said.append(statements.EntryRatingColumnMissing())
        if self._spare_ratings:
            said.append(statements.EntrySpareRatings(self._spare_ratings, ratings[1].label))
        if self._in_words:
            said.append(statements.EntryRatingInWords(len(self._in_words), *self._in_words[0]))
        if kept:
            said.append(statements.EntryColumnsKept(tuple(kept)))
        said += [statements.EntryAges(column.label) for column in ages]
        if self._short_years:
            said.append(statements.EntryShortYears(layout.details[Role.BORN].label))
        if self._years_only:
            said.append(statements.EntryBirthYearsOnly(layout.details[Role.BORN].label))
        for column, rows in self._unread.items():
            said.append(statements.EntryCellsUnread(column.label, len(rows), rows[0]))
        if ignored:
            more = ["…"] if ignored[_SHOWN_HEADINGS:] else []
            said.append(statements.EntryColumnsIgnored((*ignored[:_SHOWN_HEADINGS], *more)))
        return said
