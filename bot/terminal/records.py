"""What `roundkeeper export ratings`, `season` and `club` give."""

from dataclasses import dataclass
from functools import partial

from bot.chat import command_line
from bot.documents.sheets import BandOnlyForStandings, Rendered
from bot.files import club_file, outgoing, records
from bot.model.club import NO_CLUB, Club
from bot.storage import ratings, results, seasons, tournaments
from bot.storage.store import Store
from bot.text import names
from engine.ratings import Speed
from engine.statements import Refusal

KINDS = ("ratings", "season", "club")


@dataclass
class NoRatingsCalled(Refusal):
    name: str


@dataclass
class NoSeasonToExport(Refusal):
    name: str | None


@dataclass
class WhichClubToExport(Refusal):
    clubs: tuple[str, ...]


async def export(store: Store, wanted: outgoing.Wanted, name: str | None) -> tuple[Rendered, Club]:
    if wanted.band:
        raise BandOnlyForStandings
    if wanted.round:
        raise outgoing.ExportOptionUnfit("round")
    return await {"ratings": _ratings, "season": _season, "club": _club}[wanted.what](
        store, wanted, name
    )


async def _club(store: Store, wanted: outgoing.Wanted, name: str | None) -> tuple[Rendered, Club]:
    """`name` is a club or its `#number`. It can be left out if only one club is stored."""
    if wanted.type:
        raise outgoing.ExportTypeUnfit(wanted.what, wanted.type)
    known = await results.club_names(store.database)
    found = names.matches(name, known) if name else [*known]
    number = command_line.number_in(name or "") or (found[0] if len(found) == 1 else 0)
    if (club := await store.club(number)) is None:
        raise WhichClubToExport(
            tuple(f"{known[each]} #{each}" for each in (found or [*known])[:20])
        )
    file = await store.database.read_in_thread(partial(club_file.write, club=club))
    return Rendered((file,), ()), club


async def _ratings(
    store: Store, wanted: outgoing.Wanted, name: str | None
) -> tuple[Rendered, Club]:
    """`name` is a speed, a club or a tournament. The default is the newest tournament's club."""
    database = store.database
    speed = next((each for each in Speed if each == (name or "").lower()), None)
    titles, known = await results.titles(database, None), await results.club_names(database)
    if name and not speed:
        called, played = names.matches(name, known), names.matches(name, titles)
        if not called and not played:
            raise NoRatingsCalled(name[:60])
    else:
        called, played = [] if titles else [*known], [*titles]
    number = await tournaments.club_of(database, max(played)) if played and not called else None
    club = await store.club(number or max(called, default=0)) or NO_CLUB
    lists = await ratings.lists(database, club.id, wanted.now)
    chosen = {each: rows for each, rows in lists.items() if speed in (None, each)}
    return records.ratings(club, chosen, wanted.type or "csv", wanted.paper), club


async def _season(store: Store, wanted: outgoing.Wanted, name: str | None) -> tuple[Rendered, Club]:
    """Takes the newest season of that name, or the newest of all."""
    known = {each.id: each for each in await seasons.newest_first(store.database, None)}
    found = names.matches(name, {key: each.name for key, each in known.items()}) if name else known
    if not found:
        raise NoSeasonToExport(name and name[:60])
    season = known[max(found)]
    club, table = (
        await store.club(season.club) or NO_CLUB,
        await seasons.table(store.database, season),
    )
    return records.season(club, table, wanted.type or "csv", wanted.paper), club
