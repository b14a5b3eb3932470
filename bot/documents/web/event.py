"""Every page behind a tournament's link. An event's link covers all its sections."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from propcache.api import cached_property

from bot.documents.printing import Column
from bot.documents.web import projector
from bot.documents.web.page import (
    HOME,
    Block,
    Cell,
    Link,
    Menu,
    Page,
    Seat,
    Table,
    Tile,
    Tiles,
    View,
)
from bot.documents.web.tournament import TABS, TournamentViews, progress
from bot.model.club import Club
from bot.text.joining import dotted
from bot.text.names import name_key
from bot.views.rules import headline

PROJECTOR = "projector"
_NAME = re.compile(r"(\d+-)?([a-z]+)((?:-[1-9]\d*)*)")
_POLL_SECONDS = 3
# A single file leaves out the cards and the earlier rounds above this many players times rounds,
# and the explanations above the second number of players.
_MOST_GAMES_IN_FILE = 5000
_MOST_EXPLAINED_IN_FILE = 100


class EventPages:
    """`parts` are the sections of an event, or else the one tournament."""

    def __init__(self, club: Club, title: str, parts: Sequence[TournamentViews]) -> None:
        self._club, self._title, self._words = club, title, club.words
        self._parts = {part.prefix: part for part in parts}

    def page(self, name: str) -> Page | None:
        if name == PROJECTOR:
            slides = tuple(projector.slides([*self._parts.values()]))
            return replace(self._page(None, (), *slides), seats=())
        if name == HOME and "" not in self._parts:
            return self._page(None, (self._sections(None, ""),), self._overview())
        found = _NAME.fullmatch(self._parts[""].first if name == HOME else name)
        if found is None:
            return None
        part, kind = self._parts.get(found[1] or ""), found[2]
        view = part and part.find(kind, *map(int, found[3].split("-")[1:]))
        if not part or not view:
            # A reader may be on a view when an undo empties it, or when quads are formed.
            return (
                self.page(HOME)
                if kind in TABS and not found[3] and (part or not found[1])
                else None
            )
        menus = (self._sections(part, kind), part.menu(kind))
        page = self._page(part, menus if part.prefix else menus[1:], view)
        if kind == "why":
            # An explanation pairs the round again, which is too slow to repeat at every result.
            return replace(page, seats=(), poll_seconds=0)
        return replace(page, seats=()) if kind == "player" else page

    def single_file(self) -> Page:
        """Every view on one page, linked by anchors."""
        menus = [part.menu("") for part in self._parts.values()]
        views = [view for part in self._parts.values() for view in self._all_views(part)]
        page = self._page(None, menus, *views)
        return replace(page, poll_seconds=0, projector="")

    def _all_views(self, part: TournamentViews) -> Iterator[View]:
        state, players = part.tournament.state, part.players
        views = [part.tabs[name][1]() for name in dict.fromkeys((part.first, *part.tabs))]
        is_small = len(players.pages) * state.round_number <= _MOST_GAMES_IN_FILE
        if is_small:
            views += map(part.pairings, range(state.round_number - 1, 0, -1))
        for view in views:
            yield replace(view, heading=dotted(part.section, view.heading))
        for player in players.pages if is_small else ():
            yield players.card(player)
            if state.rounds and len(players.pages) <= _MOST_EXPLAINED_IN_FILE:
                yield players.why(player, state.round_number)

    def _page(self, part: TournamentViews | None, menus: Sequence[Menu], *views: View) -> Page:
        shown = part or next(iter(self._parts.values()))
        subtitle = headline(self._words, shown.tournament)
        if part and part.section:
            subtitle = f"{part.section} · {subtitle}"
        elif len(self._parts) > 1:
            subtitle = self._words.series([each.section for each in self._parts.values()][:8])
        return Page(
            self._title, subtitle, tuple(menus), views, self._seats, _POLL_SECONDS, PROJECTOR
        )

    @cached_property
    def _seats(self) -> tuple[Seat, ...]:
        everybody = (part.players for part in self._parts.values())
        return tuple(players.seat(each) for players in everybody for each in players.pages)

    def _sections(self, current: TournamentViews | None, kind: str) -> Menu:
        """A reader who changes section stays on the same kind of view."""
        links = [Link(self._words("web-all-sections"), HOME, current is None)]
        for prefix, part in self._parts.items():
            target = prefix + (kind if kind in part.tabs else part.first)
            links.append(Link(part.section, target, part is current))
        return Menu(self._words("web-section"), tuple(links))

    def _overview(self) -> View:
        """The sections, and everybody by name for a reader who does not know the section."""
        words = self._words
        tiles = tuple(
            Tile(part.section, prefix + part.first, (progress(self._club, part.tournament),))
            for prefix, part in self._parts.items()
        )
        columns = (
            Column(words("column-name"), wraps=True),
            Column(words("web-section"), wraps=True),
            Column(words("column-board"), wraps=True),
        )
        rows = [
            (
                Cell(seat.player.text, seat.player.target),
                Cell(part.section),
                Cell(seat.board, "", seat.colour and words(f"column-{seat.colour}"), seat.colour),
            )
            for part in self._parts.values()
            for seat in map(part.players.seat, part.players.pages)
        ]
        rows.sort(key=lambda row: name_key(row[0].text))
        everybody = [Table(words("sheet-by-name"), columns, tuple(rows))] if rows else []
        blocks: tuple[Block, ...] = (Tiles(tiles), *everybody)
        return View(HOME, words("web-all-sections"), blocks, searchable=bool(rows))
