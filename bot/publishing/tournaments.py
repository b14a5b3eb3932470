"""Reads what the pages of a tournament show, and draws them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from bot.chat.replies import File
from bot.documents.sheets import titled_stem
from bot.documents.web import html
from bot.documents.web.event import PROJECTOR, EventPages
from bot.documents.web.prizes import PrizeSource, has_prize_page
from bot.documents.web.tournament import TournamentViews
from bot.model.club import Club
from bot.model.prizes import Entrants, entrants
from bot.model.sections import load_event
from bot.model.tournament import Tournament
from bot.publishing.drawing import DrawingJob, Drawn, names_to_shorten, packed, public_club
from bot.publishing.names import Names
from bot.storage import members
from bot.storage.database import Row
from bot.storage.store import Store

_DRAWN_IN_A_THREAD = 30


@dataclass(frozen=True)
class Source:
    """A tournament, or an event with its sections, before any name is shortened."""

    club: Club
    whole: Tournament
    parts: tuple[Tournament, ...]
    names: Sequence[Row]
    # By id, for the parts that have prizes.
    entrants: Mapping[int, Entrants]

    def without_history(self) -> "Source":
        """Only an explanation needs the log, which is slow to hand to a process."""
        whole, *parts = (
            replace(each, log=each.log.without_history()) for each in (self.whole, *self.parts)
        )
        return replace(self, whole=whole, parts=tuple(parts))

    def pages(self) -> EventPages:
        names = Names(self.names, self.club.language)
        prizes = {n: PrizeSource(each, names.throughout) for n, each in self.entrants.items()}
        parts = [
            TournamentViews(self.club, names.tournament(each), prizes.get(each.id))
            for each in self.parts
        ]
        return EventPages(self.club, names.within(self.whole.title), parts)


def is_explanation(name: str) -> bool:
    return "why-" in name


async def read(store: Store, club: Club, whole: Tournament, now: datetime) -> Source:
    event = await load_event(club, whole.id, store.tournament)
    parts = event.sections if event else (whole,)
    fields = {
        each.id: entrants(each, await members.in_tournament(store.database, each), now)
        for each in parts
        if has_prize_page(each)
    }
    names = await names_to_shorten(store.database, club)
    return Source(public_club(club), whole, parts, names, fields)


async def job(
    store: Store, club: Club, number: int, now: datetime, wanted: Collection[str]
) -> DrawingJob | None:
    whole = await store.tournament(number)
    if whole is None or whole.club != club.id or whole.log.is_void:
        return None
    source = await read(store, club, whole, now)
    explains = any(map(is_explanation, wanted))
    size = max(sum(len(each.state.players) for each in source.parts), len(source.names))
    source = source if explains else source.without_history()
    run = partial(_draw, source, wanted, club.publication(number).url)
    return DrawingJob(run, long=explains or size > _DRAWN_IN_A_THREAD)


def _draw(source: Source, wanted: Collection[str], url: str) -> Drawn:
    pages = source.pages()
    drawn: Drawn = {}
    for name in wanted:
        layout: html.Layout = "projector" if name == PROJECTOR else "page"
        page = pages.page(name)
        drawn[name] = packed(html.render(source.club, page, layout, url)) if page else None
    return drawn


def single_file(source: Source, *, short_names: bool = False) -> File:
    """Draws every page into one file. It blocks, so offload it."""
    if short_names:
        labels = (label for each in source.parts for label in each.labels.entries)
        everybody = [(label.text, None, None) for label in labels]
        source = replace(source, names=[*source.names, *everybody])
    page = source.pages().single_file()
    stem = titled_stem(page.title) or "tournament"
    return File(f"{stem}.html", html.render(source.club, page, "file"))
