"""`roundkeeper export` and `roundkeeper import`."""

import asyncio
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from bot.app import App, open_app
from bot.chat import command_line
from bot.chat.platform import Attachment, Platform, Update
from bot.chat.replies import File
from bot.commands.common.lookup import UnknownTournament
from bot.config import Config
from bot.documents.sheets import Rendered
from bot.files import club_file, outgoing
from bot.files.limits import FILE_BYTES, check_size
from bot.files.rating_reports.export import section_of
from bot.model.club import NO_CLUB, Club
from bot.model.tournament import Tournament
from bot.publishing import tournaments as published
from bot.runtime.clock import Clock
from bot.storage import members, results, tournaments
from bot.storage.backups import Backups
from bot.storage.database import Database
from bot.storage.store import Store
from bot.terminal import records
from bot.text import markup, names
from engine.statements import Refusal


@dataclass
class NoDatabaseToExport(Refusal):
    file: str


@dataclass
class NothingToExport(Refusal):
    file: str


@dataclass
class ExportNotSaved(Refusal):
    file: str
    cause: str


@dataclass
class ImportFileUnreadable(Refusal):
    file: str
    cause: str


class Console(Platform, Protocol):
    def from_organiser(self, line: str) -> Update: ...


def export(config: Config, wanted: outgoing.Wanted, name: str | None, output: Path | None) -> int:
    """Text goes to standard output, and so does one other file unless that is a terminal."""
    if wanted.short_names and wanted.what != "html":
        raise outgoing.ExportOptionUnfit("--short-names")
    made, club = asyncio.run(_exported(config, wanted, name))
    for note in made.notes:
        print(markup.plain(club.words.statement(note)), file=sys.stderr)
    first = made.files[0]
    printed = first.name.endswith((".pdf", ".png", ".zip"))
    if output or len(made.files) > 1 or (printed and sys.stdout.isatty()):
        for number, file in enumerate(made.files, 1):
            path = _save(file, output, number if len(made.files) > 1 else None)
            print(markup.plain(club.words("export-saved", file=str(path))), file=sys.stderr)
    elif first.name.endswith(".csv"):
        # The byte order mark is for spreadsheets. In a pipe it would spoil the first heading.
        sys.stdout.write(first.content.decode("utf-8-sig").replace("\r\n", "\n"))
    else:
        sys.stdout.buffer.write(first.content)
    return 0


def _save(file: File, output: Path | None, number: int | None) -> Path:
    """Saves one file. An existing file is overwritten only if the user gave its name."""
    named = output is not None and not output.is_dir()
    path = (output or Path()) / file.name
    if output and named:
        path = output.with_stem(f"{output.stem}-{number}") if number else output
    try:
        with path.open("wb" if named else "xb") as target:
            target.write(file.content)
    except OSError as error:
        raise ExportNotSaved(str(path), error.strerror or "?") from error
    return path


async def _exported(
    config: Config, wanted: outgoing.Wanted, name: str | None
) -> tuple[Rendered, Club]:
    path = config.database.path
    if not path.is_file():
        raise NoDatabaseToExport(str(path))
    database = await Database.open(path, Backups(config, Clock()).before_migration)
    try:
        store = Store(database, config.web.address)
        if wanted.what in records.KINDS:
            return await records.export(store, wanted, name)
        tournament = await _tournament(store, name)
        club = await store.club(tournament.club) or NO_CLUB
        if wanted.what == "html":
            return await _page(store, club, tournament, wanted, whole_event=not name), club
        section = section_of(tournament, club, await members.in_tournament(database, tournament))
        return outgoing.export(tournament, club, wanted, section), club
    finally:
        await database.close()


async def _page(
    store: Store, club: Club, tournament: Tournament, wanted: outgoing.Wanted, *, whole_event: bool
) -> Rendered:
    if wanted.type:
        raise outgoing.ExportTypeUnfit(wanted.what, wanted.type)
    if wanted.round or wanted.band:
        raise outgoing.ExportOptionUnfit("round" if wanted.round else "under/over")
    if whole_event and tournament.parent:
        tournament = await store.tournament(tournament.parent) or tournament
    source = await published.read(store, club, tournament)
    return Rendered((published.single_file(source, short_names=wanted.short_names),), ())


async def _tournament(store: Store, name: str | None) -> Tournament:
    """Finds the newest tournament of that name, or the newest of all."""
    ids = await tournaments.newest_first(store.database)
    if not ids:
        raise NothingToExport(str(store.database.path))
    number = command_line.number_in(name) if name else ids[0]
    if name and number not in ids:
        number = max(names.matches(name, await results.titles(store.database, None)), default=None)
    if (tournament := await store.tournament(number or 0)) is None:
        raise UnknownTournament((name or "")[:60])
    return tournament


def import_file(
    config: Config,
    path: Path,
    options: Mapping[str, str | None],
    console_for: Callable[[App], Console],
) -> int:
    """Imports a file as the console's organiser, so that the console can carry on with it."""
    try:
        with path.open("rb") as source:
            data = source.read(FILE_BYTES + 1)
            if club_file.is_club_file(data):
                data += source.read()
            else:
                check_size(len(data))
    except OSError as error:
        raise ImportFileUnreadable(str(path), error.strerror or "?") from error
    return asyncio.run(_import(config, path.name, data, options, console_for))


async def _import(
    config: Config,
    name: str,
    data: bytes,
    options: Mapping[str, str | None],
    console_for: Callable[[App], Console],
) -> int:
    async def read() -> bytes:
        return data

    async with open_app(config, Clock()) as app:
        console = console_for(app)
        await app.attach(console)
        update = console.from_organiser("import sure=yes")
        given = {key: value for key, value in options.items() if value}
        attachment = Attachment(name, len(data), read)
        reply = await app.handle(replace(update, options=given, attachment=attachment))
        await app.outbox.flush()
    ok = reply is not None and reply.ok
    for message in reply.messages if reply else ():
        print(message.text, file=sys.stdout if ok else sys.stderr)
    return 0 if ok else 1
