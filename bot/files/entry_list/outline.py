"""Follows a list down the page: which section each player is under, and who is only waiting."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.files.entry_list import other_rows, statements
from bot.files.entry_list.entries import Entry, EntryList, Row, excerpt
from engine.statements import Statement

_SHOWN_NAMES = 5
_SHOWN_SECTIONS = 12


@dataclass
class Outline:
    entries: list[Entry] = field(default_factory=list)
    waiting: list[Entry] = field(default_factory=list)
    skipped: list[Row] = field(default_factory=list)
    _section: str | None = None
    _team: str | None = None
    # The row that began a waiting list, while the rows below it are read.
    _waiting_from: Row | None = None
    _waiting_head: str = ""

    def begin_part(self, row: Row) -> bool:
        """Returns whether the row heads a section, a team or a waiting list, and follows it."""
        if row.width > 1:
            return False
        if other_rows.begins_waiting_list(row.text):
            self._waiting_from = row
            self.skipped.append(row)
        elif team := other_rows.team_named(row.text):
            self._team, self._waiting_from = team, None
        elif section := other_rows.section_named(row.text):
            self._section, self._waiting_from = section, None
        else:
            return False
        return True

    def pass_over(self, rows: Sequence[Row]) -> None:
        """Leaves out the rows above the players, though one may name the first section."""
        for row in rows:
            if not self.begin_part(row):
                self.skipped.append(row)

    def add(self, entry: Entry) -> None:
        entry = replace(
            entry, section=entry.section or self._section, team=entry.team or self._team
        )
        if self._waiting_from and other_rows.lists_withdrawals(self._waiting_from.text):
            self._waiting_head = self._waiting_head or self._waiting_from.text.strip(":")
        elif self._waiting_from:
            entry = replace(entry, waiting=True)
        (self.waiting if self._waiting_from else self.entries).append(entry)

    def entry_list(self, notes: Sequence[Statement] = ()) -> EntryList:
        said = list(notes)
        if self.skipped:
            first = min(self.skipped, key=lambda row: row.number)
            # The other cells of a row could hold somebody's sex or date of birth.
            text = excerpt(next(filter(None, first.cells)))
            said.append(statements.EntryRowsSkipped(len(self.skipped), first.number, text))
        if sections := [*dict.fromkeys(entry.section for entry in self.entries if entry.section)]:
            more = ["…"] if sections[_SHOWN_SECTIONS:] else []
            said.append(statements.EntrySections((*sections[:_SHOWN_SECTIONS], *more)))
        if queue := tuple(entry.name for entry in self.waiting if entry.waiting):
            more = ["…"] if queue[_SHOWN_NAMES:] else []
            said.append(statements.EntryWaitingList(len(queue), (*queue[:_SHOWN_NAMES], *more)))
        if gone := tuple(entry.name for entry in self.waiting if not entry.waiting):
            said.append(statements.EntryWaiting(self._waiting_head, len(gone), gone[:_SHOWN_NAMES]))
        counts = Counter(entry.name for entry in self.entries)
        if repeated := [name for name, count in counts.items() if count > 1]:
            said.append(statements.EntryNamesRepeated(tuple(repeated[:_SHOWN_NAMES])))
        return EntryList(tuple(self.entries), tuple(said), tuple(self.waiting))
