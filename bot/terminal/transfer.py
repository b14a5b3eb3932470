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
from bot.files import outgoing
from bot.files.limits import FILE_BYTES, check_size
from bot.model.club import NO_CLUB, Club
from bot.model.tournament import Tournament
from bot.runtime.clock import Clock
from bot.storage import tournaments
from bot.storage.backups import Backups
from bot.storage.database import Database
from bot.storage.store import Store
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
    """Text goes to standard output, and so does one PDF or picture unless that is a terminal."""
    tournament, club = asyncio.run(_stored(config, name))
    made = outgoing.export(tournament, club, wanted)
    for note in made.notes:
        print(markup.plain(club.words.statement(note)), file=sys.stderr)
    first, printed = made.files[0], wanted.suffix in ("pdf", "png")
    if output or len(made.files) > 1 or (printed and sys.stdout.isatty()):
        for number, file in enumerate(made.files, 1):
            path = _save(file, output, number if len(made.files) > 1 else None)
            print(markup.plain(club.words("export-saved", file=str(path))), file=sys.stderr)
    elif wanted.suffix == "csv":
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


async def _stored(config: Config, name: str | None) -> tuple[Tournament, Club]:
    path = config.database.path
    if not path.is_file():
        raise NoDatabaseToExport(str(path))
    database = await Database.open(path, Backups(config, Clock()).before_migration)
    try:
        store, ids = Store(database), await tournaments.newest_first(database)
        if not ids:
            raise NothingToExport(str(path))
        number = command_line.number_in(name) if name else ids[0]
        wanted = [number] if number in ids else ids
        found = {each: c for each in wanted if (c := await store.tournament(each))}
        if name and number not in ids:
            wanted = names.matches(name, {each: c.title for each, c in found.items()})
        if not wanted:
            raise UnknownTournament((name or "")[:60])
        tournament = found[max(wanted)]
        return tournament, await store.club(tournament.club) or NO_CLUB
    finally:
        await database.close()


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
    except OSError as error:
        raise ImportFileUnreadable(str(path), error.strerror or "?") from error
    check_size(len(data))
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
