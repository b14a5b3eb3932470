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
from bot.files import club_file, event_files, outgoing
from bot.files.limits import FILE_BYTES, check_size
from bot.files.rating_reports.export import section_of
from bot.files.rating_reports.section import Section
from bot.model.club import NO_CLUB, Club
from bot.model.prizes import entrants
from bot.model.sections import ParentEvent, load_event, matching_titles
from bot.model.tournament import Tournament
from bot.publishing import tournaments as published
from bot.runtime.clock import Clock
from bot.storage import members, results, tournaments
from bot.storage.backups import Backups
from bot.storage.database import Database
from bot.storage.store import Store
from bot.terminal import records
from bot.text import markup
from engine.statements import Refusal, Statement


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
            return await _page(store, club, tournament, wanted), club
        event = await load_event(club, tournament.id, store.tournament)
        if event:
            return await _of_event(database, event, club, wanted), club
        return await _of_tournament(database, tournament, club, wanted), club
    finally:
        await database.close()


async def _page(
    store: Store, club: Club, tournament: Tournament, wanted: outgoing.Wanted
) -> Rendered:
    if wanted.type:
        raise outgoing.ExportTypeUnfit(wanted.what, wanted.type)
    if wanted.round or wanted.band:
        raise outgoing.ExportOptionUnfit("round" if wanted.round else "under/over")
    source = await published.read(store, club, tournament, wanted.now)
    return Rendered((published.single_file(source, short_names=wanted.short_names),), ())


async def _report(database: Database, tournament: Tournament, club: Club) -> Section:
    return section_of(tournament, club, await members.in_tournament(database, tournament))


async def _of_tournament(
    database: Database, tournament: Tournament, club: Club, wanted: outgoing.Wanted
) -> Rendered:
    if wanted.what in outgoing.WITH_ENTRANTS:
        field = entrants(tournament, await members.in_tournament(database, tournament), wanted.now)
        return outgoing.export_prizes(tournament, club, wanted, field)
    return outgoing.export(tournament, club, wanted, await _report(database, tournament, club))


async def _of_event(
    database: Database, event: ParentEvent, club: Club, wanted: outgoing.Wanted
) -> Rendered:
    if wanted.what in event_files.WHOLE:
        known = [await members.in_tournament(database, each) for each in event.sections]
        return event_files.whole(event, club, wanted.what, known, wanted.now)
    if wanted.what in event_files.SHARED:
        return await _of_tournament(database, event.longest, club, wanted)
    files, notes, refusals = [], list[Statement](), []
    for section in event.sections:
        try:
            made = await _of_tournament(database, section, club, wanted)
            files += [(section, file) for file in made.files]
            notes += made.notes
        except Refusal as refusal:
            refusals.append(refusal)
            notes += [event_files.SectionLeftOut(section.title), refusal]
    if not files:
        raise refusals[0]
    if wanted.suffix == "csv":
        return Rendered((event_files.merged_csv(event, wanted.what, files),), tuple(notes))
    return Rendered(tuple(file for _, file in files), tuple(notes))


async def _tournament(store: Store, name: str | None) -> Tournament:
    """Finds the newest tournament of that name, or the newest of all."""
    ids = await tournaments.newest_first(store.database)
    if not ids:
        raise NothingToExport(str(store.database.path))
    parents = await tournaments.parents(store.database)
    number = command_line.number_in(name) if name else parents.get(ids[0], ids[0])
    if name and number not in ids:
        titles = await results.titles(store.database, None)
        number = max(matching_titles(name, titles, parents), default=None)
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
