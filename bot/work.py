"""One piece of work on a club: it reads, decides, and gathers what to write."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import TypeVar

from bot.clock import Clock
from bot.club import Account, Club, Person, Phase
from bot.competition import Competition, Label
from bot.config import Config
from bot.delivery.mail import Mail
from bot.delivery.news import spread_news
from bot.online.desk import Desk
from bot.platform import Platform
from bot.scheduler.agenda import keep_up
from bot.scheduler.news import calendar_news
from bot.storage import clubs, competitions
from bot.storage.database import Conflict, Sql
from bot.storage.store import Changes, Store
from bot.throttle import Throttle
from bot.workers import Workers
from engine.tournament.consequences import settled
from engine.tournament.events.base import Event
from engine.tournament.log import Action, Reversal

Value = TypeVar("Value")

# Ranking this many players holds up the event loop for about 15 ms.
_RANKED_AT_ONCE = 150


@dataclass
class Services:
    config: Config
    store: Store
    clock: Clock
    workers: Workers
    # Wrong link and club codes, by account.
    guesses: Throttle
    platforms: Mapping[str, Platform] = field(default_factory=dict)
    desk: Desk = field(init=False)

    def __post_init__(self) -> None:
        self.desk = Desk(self.clock)

    async def still_admin(self, club: Club, account: Account) -> bool:
        """They may have lost the right since they last spoke in the home chat. If its platform
        cannot tell, what was last seen holds."""
        home = club.home
        if home is None or not account.admin:
            return False
        platform = self.platforms.get(home.platform)
        return platform is None or await platform.is_admin(home.id, account.user) is not False


@dataclass
class Work:
    """Nothing is written until the work has returned, and then all of it or none."""

    services: Services
    club: Club
    # The club's lock, if it may be let go during slow work.
    turn: asyncio.Lock | None
    changes: Changes = field(init=False, default_factory=Changes)
    now: datetime = field(init=False)

    def __post_init__(self) -> None:
        self.now = self.services.clock.now()

    @property
    def actor(self) -> int | None:
        """The person whom the history names; None for the bot itself."""
        return None

    @property
    def mail(self) -> Mail:
        return Mail(self.club, self.changes, self.now)

    async def load(self, competition_id: int) -> Competition:
        staged = self.changes.competitions.get(competition_id)
        competition = staged or await self.services.store.competition(competition_id)
        if competition is None or competition.club != self.club.id:
            raise Conflict("the tournament is gone")
        return competition

    async def competitions(self, *phases: Phase) -> list[Competition]:
        return [await self.load(number) for number in self.club.in_phase(*phases)]

    def record(
        self, competition: Competition, events: Sequence[Event], labels: Sequence[Label] = ()
    ) -> Competition:
        """Adds one action, and tells those whom it concerns."""
        everything = tuple(settled(competition.state, events))
        action = Action(competition.log.head + 1, self.now, self.actor, everything)
        return self._append(competition, action, labels)

    def reverse(self, competition: Competition, reversal: Reversal) -> Competition:
        action = Action(competition.log.head + 1, self.now, self.actor, reversal=reversal)
        return self._append(competition, action, ())

    def write(self, *statements: Sql) -> None:
        """Changes the club's own rows."""
        self.changes.statements += statements
        self.changes.clubs.add(self.club.id)

    def save_person(self, person: Person) -> None:
        self.write(clubs.save_person(self.club.id, person))
        self.club = replace(self.club, people={**self.club.people, person.id: person})

    def save_account(self, account: Account) -> None:
        self.write(clubs.save_account(self.club.id, account))
        key = (account.platform, account.user)
        self.club = replace(self.club, accounts={**self.club.accounts, key: account})

    async def offload(self, job: Callable[[], Value], *, long: bool) -> Value:
        """Runs a picklable job off the event loop while the club's other commands go on.

        If one of them moves the log that this work then appends to, the work is done again.
        """
        if self.turn is None or not long:
            return await self.services.workers.run(job, long=long)
        self.turn.release()
        try:
            return await self.services.workers.run(job, long=True)
        finally:
            await asyncio.shield(self.turn.acquire())

    async def view(self, competition: Competition, job: Callable[[Competition], Value]) -> Value:
        """Runs a picklable job that ranks the field: at once, or if that is large in a process.

        The job may be given the tournament without its history, which is slow to hand over.
        """
        if len(competition.state.players) <= _RANKED_AT_ONCE:
            return job(competition)
        present = replace(competition, log=replace(competition.log, actions=()))
        return await self.offload(partial(job, present), long=True)

    def _append(self, before: Competition, action: Action, labels: Sequence[Label]) -> Competition:
        after = before.after(action, labels)
        self.changes.statements += competitions.append(before, after)
        self.changes.competitions[after.id] = after
        if self.club.tournaments.get(after.id) is not after.phase:
            self.club = replace(
                self.club, tournaments={**self.club.tournaments, after.id: after.phase}
            )
            self.changes.clubs.add(self.club.id)
        self.changes.statements += keep_up(before, after, self.now)
        spread_news(self.mail, before, after)
        calendar_news(self.mail, before, after)
        return after
