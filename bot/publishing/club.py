"""Reads what the club's own pages show, and draws them."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.documents.web import club as club_pages
from bot.documents.web import html
from bot.documents.web.club import HONOURS_A_PAGE, ROWS_AT_HOME, Records
from bot.documents.web.page import HOME, Tile
from bot.documents.web.tournament import progress
from bot.model.club import Club, Phase
from bot.model.records import Profile
from bot.model.sections import section_name
from bot.publishing.drawing import DrawingJob, Drawn, names_to_shorten, packed, public_club
from bot.publishing.names import Names
from bot.storage import members, profiles, ratings, results, seasons
from bot.storage.database import Row
from bot.storage.store import Store
from bot.views.rules import headline

_NAME = re.compile(r"([a-z]+)(?:-([1-9]\d{0,18}))?")
_DRAWN_IN_A_THREAD = 100
_MOST_SECTIONS_LISTED = 6

# By the name of a page: what it shows, its kind and its number.
_Read = Mapping[str, tuple[Records, str, int]]


async def job(store: Store, club: Club, now: datetime, wanted: Collection[str]) -> DrawingJob:
    known = tuple(await seasons.newest_first(store.database, club.id))
    common = Records(_addresses(club), known, len(club.in_phase(Phase.FINISHED)))
    read = {}
    for name in wanted:
        if found := _NAME.fullmatch(name):
            kind, number = found[1], int(found[2] or 0)
            if records := await _records(store, club, now, common, kind, number):
                read[name] = records, kind, number
    names = await names_to_shorten(store.database, club)
    size = len(names) + sum(_rows(records) for records, _, _ in read.values())
    return DrawingJob(
        partial(_draw, public_club(club), read, names), long=size > _DRAWN_IN_A_THREAD
    )


def _rows(records: Records) -> int:
    lists = [*(records.ratings or {}).values(), records.season.rows if records.season else ()]
    return sum(map(len, lists)) + len(records.profile.events if records.profile else ())


def _draw(club: Club, read: _Read, to_shorten: Sequence[Row]) -> Drawn:
    names = Names(to_shorten, club.language)
    club = replace(club, name=names.within(club.name))
    return {
        name: packed(html.render(club, club_pages.page(club, names.throughout(records), kind, n)))
        for name, (records, kind, n) in read.items()
    }


def _addresses(club: Club) -> dict[int, str]:
    addresses = {}
    for number, publication in club.publications.items():
        if publication.token and club.tournaments.get(number, Phase.VOID) is not Phase.VOID:
            addresses[number] = start = f"../{publication.token}/"
            addresses |= {each: f"{start}{each}-standings" for each in club.sections_of(number)}
    return addresses


async def _records(
    store: Store, club: Club, now: datetime, common: Records, kind: str, number: int
) -> Records | None:
    database = store.database
    season = next((each for each in common.seasons if number in (0, each.id)), None)
    if kind == HOME and not number:
        return replace(
            common,
            running=await _running(store, club, common.addresses),
            ratings=await ratings.lists(database, club.id, now),
            season=await seasons.table(database, season) if season else None,
            honours=tuple(await results.roll_of_honour(database, club.id, ROWS_AT_HOME)),
        )
    if kind == "ratings" and not number:
        return replace(common, ratings=await ratings.lists(database, club.id, now))
    if kind == "season" and season:
        return replace(common, season=await seasons.table(database, season))
    if kind == "honours" and (skip := max(number - 1, 0) * HONOURS_A_PAGE) < common.finished:
        honours = await results.roll_of_honour(database, club.id, HONOURS_A_PAGE, skip)
        return replace(common, honours=tuple(honours))
    # SQLite has no larger number than this.
    if kind == "member" and number < 2**63:
        member = await members.get(database, club.id, number)
        profile = member and _public(
            club, common, await profiles.profile(database, club.id, member)
        )
        if profile and (profile.events or profile.ratings):
            return replace(common, profile=profile)
    return None


async def _running(store: Store, club: Club, addresses: Mapping[int, str]) -> tuple[Tile, ...]:
    tiles = []
    for number in sorted(addresses.keys() & club.publications.keys(), reverse=True):
        if club.is_running(number) and (whole := await store.tournament(number)):
            sections = club.sections_of(number)[:_MOST_SECTIONS_LISTED]
            parts = filter(None, [await store.tournament(each) for each in sections])
            lines = tuple(f"{section_name(each)}: {progress(club, each)}" for each in parts)
            lines = lines or (headline(club.words, whole), progress(club, whole))
            tiles.append(Tile(whole.title, addresses[number], lines))
    return tuple(tiles)


def _public(club: Club, records: Records, profile: Profile) -> Profile:
    """Leaves out the tournaments that are running but not published."""
    hidden = set(club.in_phase(Phase.RUNNING)) - records.addresses.keys()
    titles = {each.title for each in profile.events if each.tournament in hidden}
    best = profile.best_win
    return replace(
        profile,
        events=tuple(each for each in profile.events if each.tournament not in hidden),
        recent=tuple(game for game in profile.recent if game.title not in titles),
        best_win=best if best and best.title not in titles else None,
    )
