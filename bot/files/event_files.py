"""The files of a whole event in sections."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.chat.replies import File
from bot.documents import sheets
from bot.files import archive
from bot.files.imported import Imported
from bot.files.rating_reports import readiness, us_chess
from bot.files.rating_reports.export import section_of
from bot.files.spreadsheet import csv_file
from bot.model.club import Club
from bot.model.members import Member
from bot.model.prizes import entrants
from bot.model.sections import ParentEvent, name_in, section_name
from bot.model.tournament import Tournament
from engine.sections import MAX_QUAD_PLAYERS
from engine.statements import Statement

KIND = "roundkeeper-event"
# These are one file for the whole event.
WHOLE = ("json", "uscf")
# These show the calendar, which the sections share.
SHARED = ("ics", "timetable")


@dataclass
class SectionLeftOut(Statement):
    title: str


@dataclass(frozen=True)
class ImportedEvent:
    parent: Imported
    # Their titles are the sections' own names.
    sections: tuple[Imported, ...]


def whole(
    event: ParentEvent,
    club: Club,
    what: str,
    members: Sequence[Mapping[int, Member]],
    now: datetime,
) -> sheets.Rendered:
    """Builds one of `WHOLE` from each section's members. It blocks, so offload it."""
    sections = list(zip(event.sections, members, strict=True))
    stem = sheets.file_stem(event.parent, "", 0) or "tournament"
    if what == "json":
        parts = [json.loads(archive.write(s, entrants(s, own, now))) for s, own in sections]
        parent = json.loads(archive.write(event.parent))
        content = {"kind": KIND, "event": parent, "sections": parts}
        text = json.dumps(content, ensure_ascii=False, indent=1) + "\n"
        return sheets.Rendered((File(f"{stem}.json", text.encode()),), ())
    reports = [section_of(each, club, own) for each, own in sections]
    played = [each for each in reports if each.tournament.state.rounds] or reports[:1]
    zipped = us_chess.write(event.title, played, now.astimezone(played[0].zone).date())
    return sheets.Rendered((File(f"{stem}.zip", zipped),), tuple(readiness.for_us_chess(played)))


def merged_csv(event: ParentEvent, what: str, files: Sequence[tuple[Tournament, File]]) -> File:
    """Puts the sections' tables below each other, with a last column that names the section."""
    columns: dict[str, None] = {}
    rows = []
    for section, file in files:
        table = _table(file.content)
        [name] = _table(csv_file([["section"], [section_name(section)]]))
        columns |= dict.fromkeys(table.fieldnames or ())
        rows += [row | name for row in table]
    text = io.StringIO()
    writer = csv.DictWriter(text, [*columns, "section"])
    writer.writeheader()
    writer.writerows(rows)
    stem = sheets.file_stem(event.parent, what, 0) or "tournament"
    return File(f"{stem}.csv", text.getvalue().encode("utf-8-sig"))


def _table(content: bytes) -> "csv.DictReader[str]":
    return csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""))


def read(data: bytes) -> ImportedEvent | None:
    """Returns None for any other file, a damaged one included, which has its own refusal."""
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        return None
    if not isinstance(content, dict) or content.get("kind") != KIND:
        return None
    parts = content.get("sections")
    if not isinstance(parts, list) or not 0 < len(parts) <= MAX_QUAD_PLAYERS // 4:
        raise archive.ArchiveBadValue("sections", "unreadable")
    parent, *sections = (
        archive.read(json.dumps(each).encode()) for each in (content.get("event"), *parts)
    )
    if parent.state.rounds:
        raise archive.ArchiveBadValue("event.tournament.rounds", "unknown")
    return ImportedEvent(
        parent, tuple(replace(each, title=name_in(each.title)) for each in sections)
    )
