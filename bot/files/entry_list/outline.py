"""Follows a list down the page: which section each player is under, and who is only waiting."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.files.entry_list import other_rows, statements
from bot.files.entry_list.entries import Entry, EntryList, Row, excerpt
from bot.files.entry_list.spellings import one_spelling
from bot.text.folding import fold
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
    _sections_seen: set[str] = field(default_factory=set)
    # A waiting list that only follows the last section is everybody's, not that section's.
    _waiting_by_section: bool = False

    def begin_part(self, row: Row) -> bool:
        """Returns whether the row heads a section, a team or a waiting list, and follows it."""
        if row.width > 1:
            return False
        if other_rows.begins_waiting_list(row.text):
            self._waiting_from = row
            self.skipped.append(row)
            if len(self._sections_seen) > 1 and not self._waiting_by_section:
                self._section = None
        elif team := other_rows.team_named(row.text):
            self._team, self._waiting_from = team, None
        elif section := other_rows.section_named(row.text):
            self._waiting_by_section |= self._waiting_from is not None
            # A section that comes again divides the waiting list, and does not end it.
            if section not in self._sections_seen:
                self._waiting_from = None
            self._section = section
            self._sections_seen.add(section)
        else:
            return False
        return True

    def pass_over(self, rows: Sequence[Row]) -> None:
        """Leaves out the rows above the players, though one may name the first section."""
        for row in rows:
            if not self.begin_part(row):
                self.skipped.append(row)

    def add(self, entry: Entry, status: str = "") -> None:
        """`status` is what the row itself says of a withdrawal or a waiting list."""
        entry = replace(
            entry, section=entry.section or self._section, team=entry.team or self._team
        )
        status = status or (self._waiting_from.text if self._waiting_from else "")
        if other_rows.lists_withdrawals(status):
            self._waiting_head = self._waiting_head or status.strip(":")
        elif status:
            entry = replace(entry, waiting=True)
        (self.waiting if status else self.entries).append(entry)

    def entry_list(self, notes: Sequence[Statement] = ()) -> EntryList:
        self._spell_sections_alike()
        said = [*notes, *self._drop_repeats()]
        if self.skipped:
            first = min(self.skipped, key=lambda row: row.number)
            # The other cells of a row could hold somebody's sex or date of birth.
            text = excerpt(next(filter(None, first.cells)))
            said.append(statements.EntryRowsSkipped(len(self.skipped), first.number, text))
        if sections := [*dict.fromkeys(entry.section for entry in self.entries if entry.section)]:
            said.append(statements.EntrySections(_first(sections, _SHOWN_SECTIONS)))
        if queue := tuple(entry.name for entry in self.waiting if entry.waiting):
            said.append(statements.EntryWaitingList(len(queue), _first(queue)))
        if gone := tuple(entry.name for entry in self.waiting if not entry.waiting):
            said.append(statements.EntryWaiting(self._waiting_head, len(gone), _first(gone)))
        counts = Counter(entry.name for entry in self.entries)
        if repeated := [name for name, count in counts.items() if count > 1]:
            said.append(statements.EntryNamesRepeated(tuple(repeated[:_SHOWN_NAMES])))
        return EntryList(tuple(self.entries), tuple(said), tuple(self.waiting))

    def _drop_repeats(self) -> list[Statement]:
        """A form is often sent twice. The later answer counts, in the place of the earlier."""
        latest: dict[object, Entry] = {}
        repeated = []
        for place, entry in enumerate(self.entries):
            own = entry.details
            # Namesakes may be born in one year, and one player may enter two sections.
            proof = own.fide_id or own.us_id or (own.born if "-" in (own.born or "") else None)
            key = (fold(entry.name), proof, entry.team, entry.section) if proof else place
            repeated += [entry.name] if key in latest else []
            latest[key] = entry
        self.entries = [*latest.values()]
        names = tuple(dict.fromkeys(repeated))
        return [statements.EntrySentTwice(_first(names))] if names else []

    def _spell_sections_alike(self) -> None:
        usual = one_spelling(e.section for e in (*self.entries, *self.waiting) if e.section)
        for part in self.entries, self.waiting:
            part[:] = (replace(e, section=usual[e.section]) if e.section else e for e in part)


def _first(names: Sequence[str], most: int = _SHOWN_NAMES) -> tuple[str, ...]:
    return (*names[:most], "…") if names[most:] else tuple(names)
