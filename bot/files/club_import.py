"""Reads a club's file into statements for another club, having tried them on a scratch database."""

import gzip
import io
import json
import re
import sqlite3
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from bot.chat.platform import Address
from bot.files.archive import ArchiveTooNew
from bot.files.club_file import GZIP, VERSION
from bot.files.limits import MEGABYTE, UnpackedFileOverLimit
from bot.model.agenda import Kind
from bot.model.club import Phase
from bot.model.members import member_key, new_member_id
from bot.model.results import moment_of, time_of
from bot.model.tournament import LabelKind, Tournament
from bot.storage import club_tables, jobs, results, schema, tournaments
from bot.storage.database import Sql
from bot.text import markup, zones
from bot.text.details import read_detail
from bot.text.wording import LANGUAGES
from engine.decisions.consistency import check
from engine.limits import MAX_NAME, MAX_PLAYERS
from engine.ratings import Speed
from engine.statements import Refusal

Record = dict[str, Any]
# Read as an exact fraction, 1e999999999 would take hours.
_UNWIELDY = re.compile(r"[\d.]e[-+]?\d|\\", re.IGNORECASE)
# No sound file comes near these.
_HUGE, _LONG_AGO = 10**9, datetime(1970, 1, 1, tzinfo=UTC)
_SIGNS_OF_DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError),
    *(sqlite3.Error, struct.error, Refusal),
)
_CODED_DETAILS = ("born", "sex", "title", "federation", "fide_id", "us_id")


@dataclass
class ClubFileDamaged(Refusal):
    part: str


class _Table(BaseModel, extra="forbid", strict=True):
    columns: list[str]
    rows: list[list[int | float | str | None]]


class _File(BaseModel, extra="forbid"):
    kind: Literal["roundkeeper-club"]
    version: Literal[2]
    language: str
    timezone: str
    tables: dict[str, _Table]


@dataclass(frozen=True)
class Destination:
    club: int
    venue: Address
    # By platform and user id, the members whom the club knows already.
    accounts: Mapping[tuple[str, str], int]
    last_ids: Mapping[str, int]
    now: datetime


@dataclass(frozen=True)
class ImportedClub:
    language: str
    timezone: str
    statements: list[Sql]
    members: int
    tournaments: int
    running: list[Tournament]


def read(data: bytes, to: Destination, most_bytes: int) -> ImportedClub:
    file = _parsed(data, most_bytes)
    with _blaming("language"):
        _require(file.language in LANGUAGES)
    with closing(sqlite3.connect(":memory:")) as scratch:
        schema.migrate(scratch)
        scratch.commit()
        scratch.execute("PRAGMA foreign_keys=ON")
        scratch.execute(
            "INSERT INTO clubs (id, name, language, timezone, key) VALUES (?, '', '', '', '')",
            (to.club,),
        )
        statements = _inserted(scratch, file, to)
        phases = dict(scratch.execute("SELECT id, phase FROM tournaments"))
        running = []
        with _blaming("actions"):
            for tournament in tournaments.replay_all(scratch):
                _require(phases.pop(tournament.id) == tournament.phase)
                statements += _derived(tournament, to.now)
                running += [tournament] if tournament.phase is Phase.RUNNING else []
            _require(not phases)
        [(count,)] = scratch.execute("SELECT count(*) FROM tournaments WHERE phase != 'void'")
        [(members,)] = scratch.execute("SELECT count(*) FROM members")
    timezone = zones.read_zone(file.timezone).key
    return ImportedClub(file.language, timezone, statements, members, count, running)


@contextmanager
def _blaming(part: str) -> Iterator[None]:
    try:
        yield
    except _SIGNS_OF_DAMAGE as error:
        raise ClubFileDamaged(markup.clean_line(part[:60])) from error


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _parsed(data: bytes, most_bytes: int) -> _File:
    try:
        if data.startswith(GZIP):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(most_bytes + 1)
        if len(data) > most_bytes:
            raise UnpackedFileOverLimit(most_bytes // MEGABYTE)
        content = json.loads(data)
        version = content.get("version") if isinstance(content, dict) else None
        if isinstance(version, int) and VERSION < version < 1000:
            raise ArchiveTooNew(version)
        return _File.model_validate(content)
    except ValidationError as error:
        place = ".".join(map(str, error.errors(include_input=False)[0]["loc"][:2]))
        raise ClubFileDamaged(markup.clean_line(place[:60]) or "JSON") from None
    except (OSError, EOFError, zlib.error, ValueError, RecursionError):
        raise ClubFileDamaged("JSON") from None


def _inserted(scratch: sqlite3.Connection, file: _File, to: Destination) -> list[Sql]:
    for table in file.tables.keys() ^ club_tables.CARRIED.keys():
        raise ClubFileDamaged(markup.clean_line(table[:60]))
    shapes = {table: club_tables.shape(scratch, table) for table in club_tables.CARRIED}
    records = {}
    for table, shape in shapes.items():
        with _blaming(table):
            records[table] = [*_records(file.tables[table], shape)]
    ids = _Ids(records, to)
    statements: list[Sql] = []
    for table, shape in shapes.items():
        with _blaming(table):
            for record in records[table]:
                for column, owner in shape.references.items():
                    record[column] = ids.renumbered(owner, record[column])
                record |= club_tables.CARRIED[table]
                record |= {"club": to.club} if shape.has_club else {}
                if _prepare(table, record, to):
                    statements.append((club_tables.insert(table, [*record]), [*record.values()]))
                    scratch.execute(*statements[-1])
    return statements


def _records(table: _Table, shape: club_tables.Shape) -> Iterator[Record]:
    _require(sorted(table.columns) == sorted(shape.types))
    for row in table.rows:
        cells = zip(table.columns, row, strict=True)
        yield {column: _value(value, shape.types[column]) for column, value in cells}


def _value(value: Any, declared: str) -> object:
    if value is None:
        return None
    if declared == "BLOB":
        return bytes.fromhex(value)
    if declared == "TEXT":
        _require(isinstance(value, str))
        return markup.clean(value)
    _require(not isinstance(value, str) and (declared == "REAL" or value == int(value)))
    return value if declared == "REAL" else int(value)


class _Ids:
    """Gives out the new club's ids. An id whose row was deleted gets one that no row will have."""

    def __init__(self, records: Mapping[str, list[Record]], to: Destination) -> None:
        self._new: dict[str, dict[int, int]] = {}
        for table, last in to.last_ids.items():
            if table in records and table != "members":
                old = sorted(record["id"] or 0 for record in records[table])
                self._new[table] = {number: new for new, number in enumerate(old, last + 1)}
        self._new["members"] = {
            record["person"]: known
            for record in records["accounts"]
            if (known := to.accounts.get((record["platform"], record["user"])))
        }

    def renumbered(self, table: str, number: int | None) -> int | None:
        if number is None or (number <= 0 and table == "members"):
            return number
        new = self._new.setdefault(table, {})
        if number not in new:
            new[number] = new_member_id() if table == "members" else -len(new) - 1
        return new[number]


def _prepare(table: str, record: Record, to: Destination) -> bool:
    """Checks and completes a row, and returns whether it is wanted."""
    match table:
        case "members":
            _require(0 < len(record["name"]) <= MAX_NAME and record["id"] > 0)
            record["key"] = member_key(record["name"])
            record |= {key: read_detail(key, record[key]) for key in _CODED_DETAILS if record[key]}
        case "accounts":
            # A username alone may since have passed to somebody else.
            known = (record["platform"], record["user"]) in to.accounts
            return not known and not record["user"].startswith("@")
        case "tournaments":
            record |= {
                "platform": to.venue.platform,
                "chat": to.venue.chat,
                "place": to.venue.place,
            }
        case "actions":
            _require(not _UNWIELDY.search(record["events"]))
            _require(datetime.fromisoformat(record["at"]) >= _LONG_AGO)
        case "labels":
            # A setting may hold every round's day, or what an imported report said.
            _require(len(record["text"]) <= 10 * MAX_NAME or record["kind"] == LabelKind.SETTING)
        case "rating_adjustments":
            _require(record["speed"] in set(Speed) and 0 < record["rating"] < _HUGE)
            _require(time_of(record["position"]) >= _LONG_AGO)
        case "seasons":
            _require(0 < len(record["name"]) <= MAX_NAME and 0 <= (record["best"] or 0) < _HUGE)
            _require(moment_of(record["started"]) >= _LONG_AGO)
            _require(record["closed"] is None or moment_of(record["closed"]) >= _LONG_AGO)
            scale = record["scale"].split(",") if record["scale"] else []
            _require(all(re.fullmatch(r"[0-9]{1,9}(/[1-9][0-9]{0,8})?", each) for each in scale))
        case "season_scores":
            _require(all(abs(record[key]) < _HUGE for key in ("points", "games", "gain")))
            _require(record["place"] is None or min(record["place"], record["sharing"]) > 0)
            _require(max(record["place"] or 0, record["sharing"]) <= MAX_PLAYERS)
        case "jobs":
            # What was done must not be done again. What is still to do follows from the log.
            _require(record["kind"] in set(Kind))
            return bool(record["status"] == "done")
        case "site_games":
            _require(re.fullmatch("[A-Za-z0-9]*", record["id"]))
    return True


def _derived(tournament: Tournament, now: datetime) -> list[Sql]:
    if tournament.phase is Phase.VOID:
        return []
    check(tournament.state)
    blank = Tournament.blank(tournament.id, tournament.club, tournament.venue)
    return [
        *tournaments.mark_present_labels(None, tournament),
        *results.changes(None, tournament),
        *jobs.sync_jobs(blank, tournament, now),
    ]
