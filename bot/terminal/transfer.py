"""`roundkeeper export` and `roundkeeper import`."""

import asyncio
import sys
from dataclasses import dataclass

from bot import lines, names
from bot.call import UnknownTournament
from bot.competition import Competition
from bot.config import Config
from bot.files import tables
from bot.files.spreadsheet import csv_text
from bot.storage import competitions
from bot.storage.database import Database
from bot.storage.store import Store
from engine.statements import Refusal


@dataclass
class NoDatabaseToExport(Refusal):
    file: str


@dataclass
class NothingToExport(Refusal):
    file: str


def export(config: Config, what: str, name: str | None) -> int:
    competition = asyncio.run(_stored(config, name))
    rows = {"standings": tables.standings, "games": tables.games}[what](competition)
    sys.stdout.write(csv_text(rows))
    return 0


async def _stored(config: Config, name: str | None) -> Competition:
    path = config.database.path
    if not path.is_file():
        raise NoDatabaseToExport(str(path))
    database = await Database.open(path)
    try:
        store, ids = Store(database), await competitions.newest_first(database)
        if not ids:
            raise NothingToExport(str(path))
        number = lines.number_in(name) if name else ids[0]
        wanted = [number] if number in ids else ids
        found = {each: c for each in wanted if (c := await store.competition(each))}
        if name and number not in ids:
            wanted = names.matches(name, {each: c.title for each, c in found.items()})
        if not wanted:
            raise UnknownTournament((name or "")[:60])
        return found[max(wanted)]
    finally:
        await database.close()
