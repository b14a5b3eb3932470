"""Asking the site from within a command."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from bot.model.tournament import Tournament
from bot.runtime.threads import on_loop
from bot.sites.accounts import accounts_in
from bot.sites.client import site_clock
from bot.sites.site import SiteUnavailable
from bot.work import slow
from bot.work.unit_of_work import UnitOfWork
from engine.limits import MAX_RATING, MIN_RATING
from engine.tournament.events.base import Event
from engine.tournament.events.roster import RatingChanged

Value = TypeVar("Value")


async def ask(work: UnitOfWork, request: Callable[[], Coroutine[Any, Any, Value]]) -> Value:
    """Awaits the site without the club's lock, so reload any tournament afterwards."""
    if work.club_lock is None:
        raise SiteUnavailable
    async with slow.unlocked(work):
        return await on_loop(request())


async def seeding_ratings(work: UnitOfWork, tournament: Tournament) -> list[Event]:
    """Fetches the site's ratings for round 1. A player without one keeps the entered rating."""
    state, site_client = tournament.state, work.services.site_client
    if state.start or not state.settings.seeds_by_site:
        return []
    accounts = accounts_in(work.club, tournament)
    if unknown := [name for name in accounts.values() if not site_client.remembered(name)]:
        with suppress(SiteUnavailable):
            await ask(work, lambda: site_client.look_up(unknown))
    events: list[Event] = []
    for player, name in accounts.items():
        account = site_client.remembered(name)
        if account is None or account.closed:
            continue
        rating = account.ratings.get(site_client.site.speed(site_clock(state.settings.time)))
        if rating and not (rating.provisional and state.players[player].rating):
            events.append(RatingChanged(player, min(max(rating.value, MIN_RATING), MAX_RATING)))
    return events
