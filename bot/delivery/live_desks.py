"""Redraws each organiser's newest desk when its tournament changes.

Nothing is stored. After a restart, or once a platform refuses the edit, the next tap resumes it.
"""

import asyncio
import logging
from dataclasses import dataclass

from bot.chat.paging import pages
from bot.chat.platform import DeliveryError, Redraw, RetryLater
from bot.chat.replies import DeskView, Message
from bot.model.sections import load_event
from bot.runtime.clock import Clock
from bot.storage.store import Changes, Store
from bot.text.wording import words_for
from bot.views.desk import Desk

log = logging.getLogger(__name__)

# A tap's own answer arrives in this time, and a burst of reports becomes one edit.
_PAUSE_SECONDS = 2
_RETRY_SECONDS = 30
_EDIT_SECONDS = 10


@dataclass
class _Shown:
    view: DeskView
    redraw: Redraw
    until: float
    # When to look at the tournament next, if it may have changed.
    due: float | None


class LiveDesks:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._desks: dict[str, _Shown] = {}

    def shown(self, key: str, message: Message, redraw: Redraw, seconds: float) -> None:
        self._desks.pop(key, None)
        if view := message.desk:
            now = self._clock.monotonic()
            self._desks = {
                other: desk
                for other, desk in self._desks.items()
                if desk.view.organiser != view.organiser
            }
            # A result may have come in while the message was on its way.
            self._desks[key] = _Shown(view, redraw, now + seconds, now + _PAUSE_SECONDS)

    def changed(self, changes: Changes) -> None:
        for desk in self._desks.values() if changes.tournaments else ():
            if desk.due is None and any(each in changes.tournaments for each, _ in desk.view.heads):
                desk.due = self._clock.monotonic() + _PAUSE_SECONDS

    async def redraw_due(self) -> None:
        now = self._clock.monotonic()
        self._desks = {key: desk for key, desk in self._desks.items() if now < desk.until}
        due = {key: desk for key, desk in self._desks.items() if desk.due and desk.due <= now}
        await asyncio.gather(*(self._attempt(key, desk) for key, desk in due.items()))

    async def _attempt(self, key: str, desk: _Shown) -> None:
        desk.due = None
        try:
            message = await self._drawn(desk.view)
            # A tap may have put something else there meanwhile.
            if message is None or self._desks.get(key) is not desk:
                return
            async with asyncio.timeout(_EDIT_SECONDS):
                await desk.redraw(message)
        except (RetryLater, TimeoutError):
            desk.due = self._clock.monotonic() + _RETRY_SECONDS
        except DeliveryError as failure:
            log.debug("A desk is no longer redrawn: %r", failure)
            desk.until = 0
        else:
            if message.desk:
                desk.view = message.desk
            else:
                desk.until = 0

    async def _drawn(self, view: DeskView) -> Message | None:
        """Returns the desk as it should now be, or None if there is nothing new to show."""
        store = self._store
        tournament = await store.tournament(view.tournament)
        club = tournament and await store.club(tournament.club)
        if not (tournament and club and tournament.state.rounds):
            return None
        event = await load_event(club, view.event, store.tournament) if view.event else None
        desk = Desk(words_for(view.language), tournament, event, view.organiser, view.at)
        return None if desk.heads == view.heads else pages(desk.redrawn(view))[-1]
