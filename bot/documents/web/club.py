"""The club's own pages: what is running, ratings, seasons, the roll of honour and profiles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.documents.printing import Align, Column, Emphasis, Shade, Sheet
from bot.documents.sheets import club as sheets
from bot.documents.web import tables
from bot.documents.web.page import (
    HOME,
    Block,
    Cell,
    Link,
    Menu,
    Page,
    Table,
    Text,
    Tile,
    Tiles,
    View,
)
from bot.model.club import Club
from bot.model.records import Honour, Profile, RatingLists, Season, SeasonTable
from bot.views import profiles
from bot.views.statements import few

_POLL_SECONDS = 20
ROWS_AT_HOME = 5
HONOURS_A_PAGE = 50
_SHADES = {Fraction(1): Shade.WIN, Fraction(0): Shade.LOSS}


@dataclass(frozen=True)
class Records:
    """What one of the club's pages shows. Whatever it does not show is left empty."""

    # By id, the relative address of each tournament that is published.
    addresses: Mapping[int, str]
    seasons: tuple[Season, ...]
    finished: int
    running: tuple[Tile, ...] = ()
    ratings: RatingLists | None = None
    season: SeasonTable | None = None
    honours: tuple[Honour, ...] = ()
    profile: Profile | None = None


def page(club: Club, records: Records, kind: str, number: int) -> Page:
    words = club.words
    labels = {
        HOME: words("web-club-home"),
        "ratings": words("web-ratings"),
        "season": words("web-season") if records.seasons else "",
        "honours": words("web-honours") if records.finished else "",
    }
    links = tuple(Link(label, name, name == kind) for name, label in labels.items() if label)
    blocks: tuple[Block, ...]
    if records.profile:
        view = View(kind, records.profile.name, (*_profile(club, records, records.profile),))
    elif kind == HOME:
        view = View(kind, words("web-running"), tuple(_home(club, records)))
    elif records.season:
        sheet = sheets.season_table(club, records.season)
        blocks = (*_season(club, records.season), *tables.notes(sheet), *_seasons(club, records))
        view = View(kind, sheet.title, blocks, sheet.subtitle, searchable=True)
    elif kind == "ratings":
        view = View(kind, labels[kind], tuple(_ratings(club, records)), searchable=True)
    else:
        blocks = (_honours(club, records), *_honour_pages(club, records, number or 1))
        view = View(kind, labels[kind], blocks, searchable=True)
    menu = Menu(words("web-menu"), links, main=True)
    return Page(club.name or words("web-club-home"), "", (menu,), (view,), (), _POLL_SECONDS)


def _home(club: Club, records: Records) -> Iterator[Block]:
    words = club.words
    yield Tiles(records.running) if records.running else Text((words("web-none-running"),))
    tops = [block for block in _ratings(club, records) if isinstance(block, Table)]
    if records.season and records.season.rows:
        tops[:0] = _season(club, records.season, records.season.season.name)
    yield from (replace(table, rows=table.rows[:ROWS_AT_HOME]) for table in tops)
    if records.honours:
        yield replace(_honours(club, records), heading=words("web-honours"))


def _with_profiles(sheet: Sheet, members: Sequence[int | None], heading: str) -> Table:
    """Links by the order of the rows, as two members may have the same name."""
    table = tables.table(sheet.sections[0], {})
    rows = tuple(
        (rank, replace(name, target=f"member-{member}" if member else ""), *rest)
        for member, (rank, name, *rest) in zip(members, table.rows, strict=True)
    )
    return replace(table, heading=heading, rows=rows)


def _ratings(club: Club, records: Records) -> Iterator[Block]:
    lists = sorted((records.ratings or {}).items(), key=lambda each: -len(each[1]))
    for speed, rows in lists:
        sheet = sheets.rating_list(club, speed, rows)
        yield _with_profiles(sheet, [row.member for row in rows], sheet.title)
    yield from tables.notes(sheet) if lists else [Text((club.words("ratings-empty", speed=None),))]


def _season(club: Club, table: SeasonTable, heading: str = "") -> Iterator[Table]:
    members = [row.member if row.name else None for row in table.rows]
    if members:
        yield _with_profiles(sheets.season_table(club, table), members, heading)


def _seasons(club: Club, records: Records) -> Iterator[Menu]:
    shown = records.season and records.season.season.id
    links = tuple(
        Link(each.name, f"season-{each.id}", each.id == shown) for each in records.seasons
    )
    if len(links) > 1:
        yield Menu(club.words("web-season"), links)


def _honours(club: Club, records: Records) -> Table:
    words = club.words
    columns = (
        Column(words("web-tournament"), wraps=True),
        Column(words("web-winner"), emphasis=Emphasis.STRONG, wraps=True),
    )
    rows = tuple(
        (
            Cell(
                each.title,
                records.addresses.get(each.tournament, ""),
                words.day(each.finished, club.zone),
            ),
            Cell(few(words, [" & ".join(side) for side in each.winners], 4)),
        )
        for each in records.honours
    )
    return Table("", columns, rows)


def _honour_pages(club: Club, records: Records, shown: int) -> Iterator[Menu]:
    numbers = range(1, (records.finished - 1) // HONOURS_A_PAGE + 2)
    if len(numbers) > 1:
        links = tuple(Link(str(n), f"honours-{n}", n == shown) for n in numbers)
        yield Menu(club.words("web-page"), links)


def _profile(club: Club, records: Records, profile: Profile) -> Iterator[Block]:
    words = club.words
    if lines := tuple(profiles.record_lines(words, profile)):
        yield Text(lines)
    for record in profile.ratings:
        title, *form = profiles.rating_lines(words, replace(profile, ratings=(record,)))
        yield Text(tuple(form), title)
        if len(record.history) > 1:
            yield sheets.rating_graph(words, club, profile.name, record)
    if profile.events:
        yield _events(club, records, profile)
    if profile.recent:
        yield _games(club, profile)


def _events(club: Club, records: Records, profile: Profile) -> Table:
    words = club.words
    columns = (
        Column(words("web-tournament"), wraps=True),
        Column(words("web-place"), Align.RIGHT, Emphasis.STRONG),
    )
    rows = tuple(
        (
            Cell(each.title, records.addresses.get(each.tournament, "")),
            Cell(f"{'=' * each.shared}{each.place} / {each.field}" if each.place else "…"),
        )
        for each in profile.events
    )
    return Table(words("profile-events", count=len(rows)), columns, rows)


def _games(club: Club, profile: Profile) -> Table:
    words = club.words
    columns = (
        Column(words("column-colour")),
        Column(words("column-opponent"), wraps=True),
        Column(words("column-result"), Align.CENTRE, Emphasis.STRONG),
    )
    rows = tuple(
        (
            Cell(words(f"column-{game.colour}"), look=game.colour),
            Cell(game.opponent, detail=f"{game.title} · {words('sheet-round', round=game.round)}"),
            Cell(words.points(game.score), look=_SHADES.get(game.score, "")),
        )
        for game in profile.recent
    )
    return Table(words("profile-recent"), columns, rows)
