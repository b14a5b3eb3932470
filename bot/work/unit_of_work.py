"""One piece of work on a club: it reads tournaments, and gathers what to write."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from propcache.api import cached_property

from bot.delivery.mail import Mail
from bot.model.club import Account, Club, Person, Phase
from bot.model.members import Member
from bot.model.sections import ParentEvent, load_event
from bot.model.tournament import Label, Tournament
from bot.storage import clubs, members, tournaments
from bot.storage.database import Conflict, Sql
from bot.storage.store import Changes
from bot.work.reactions import REACTIONS, Step
from bot.work.services import Services
from engine.decisions import waiting_list
from engine.decisions.consequences import with_consequences
from engine.log import Action, Reversal
from engine.tournament.events.base import Event


@dataclass
class UnitOfWork:
    """Gathers changes, which are committed together after the work has returned."""

    services: Services
    club: Club
    # None if the lock must be held to the end; otherwise `bot.work.slow` may release it.
    club_lock: asyncio.Lock | None
    changes: Changes = field(init=False, default_factory=Changes)
    now: datetime = field(init=False)
    # By id, the members that this work has stored, which the database does not show yet.
    saved_members: dict[int, Member] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.now = self.services.clock.now()
        if self.club.id:
            self.changes.club_generations[self.club.id] = self.club.generation

    @cached_property
    def batch(self) -> int:
        """Marks this work's actions in an event's sections, which are undone together."""
        return secrets.randbits(48) + 1

    @property
    def actor(self) -> int | None:
        """Returns the person whom the history names, or None for the bot itself."""
        return None

    @property
    def mail(self) -> Mail:
        return Mail(self.club, self.changes, self.now)

    async def load(self, tournament_id: int) -> Tournament:
        staged = self.changes.tournaments.get(tournament_id)
        tournament = staged or await self.services.store.tournament(tournament_id)
        if tournament is None or tournament.club != self.club.id:
            raise Conflict("the tournament is gone")
        if not staged:
            self.changes.tournament_generations[tournament_id] = tournament.generation
        return tournament

    async def tournaments(self, *phases: Phase) -> list[Tournament]:
        return [await self.load(number) for number in self.club.in_phase(*phases)]

    async def event_of(self, tournament: Tournament) -> ParentEvent | None:
        """Returns the event of which this is a section or the parent, as the work has left it."""
        return await load_event(self.club, tournament.parent or tournament.id, self.load)

    def record(
        self, tournament: Tournament, events: Sequence[Event], labels: Sequence[Label] = ()
    ) -> Tournament:
        """Adds one action, and tells those whom it concerns."""
        everything = tuple(with_consequences(tournament.state, events))
        action = Action(tournament.log.head + 1, self.now, self.actor, everything)
        return self._append(tournament, action, labels)

    def reverse(self, tournament: Tournament, reversal: Reversal) -> Tournament:
        action = Action(tournament.log.head + 1, self.now, self.actor, reversal=reversal)
        after = self._append(tournament, action, ())
        # An undo holds no events, so the place that it frees is given out by an action of its own.
        if not after.log.is_void and (moved := waiting_list.move_up(after.state)):
            self._append(after, Action(after.log.head + 1, self.now, None, tuple(moved)), ())
        return after

    def write(self, *statements: Sql) -> None:
        """Changes the club's own rows."""
        self.changes.statements += statements
        self.changes.clubs.add(self.club.id)

    def save_person(self, person: Person) -> None:
        self.write(clubs.save_person(self.club.id, person))
        self.club = replace(self.club, people={**self.club.people, person.id: person})

    def save_members(self, changed: Sequence[Member]) -> None:
        if not changed:
            return
        self.write(*(members.save(self.club.id, member) for member in changed))
        self.saved_members |= {member.id: member for member in changed}
        people = {
            member.id: replace(person, name=member.name, rating=member.rating)
            for member in changed
            if (person := self.club.people.get(member.id))
        }
        self.club = replace(self.club, people={**self.club.people, **people})

    def save_account(self, account: Account) -> None:
        self.write(clubs.save_account(self.club.id, account))
        key = (account.platform, account.user)
        self.club = replace(self.club, accounts={**self.club.accounts, key: account})

    def _append(self, before: Tournament, action: Action, labels: Sequence[Label]) -> Tournament:
        # A parent's opening comes before its sections are known.
        if before.parent or before.id in self.club.parents.values() or not before.log.head:
            action = replace(action, batch=self.batch)
        after = before.after(action, labels)
        if before.log.head and before.id not in self.changes.tournaments:
            self.changes.tournament_generations[before.id] = before.generation
        self.changes.statements += tournaments.append(before, after)
        self.changes.tournaments[after.id] = after
        if self.club.tournaments.get(after.id) is not after.phase:
            self.club = replace(
                self.club, tournaments={**self.club.tournaments, after.id: after.phase}
            )
            if after.parent:
                self.club = replace(
                    self.club, parents={**self.club.parents, after.id: after.parent}
                )
            self.changes.clubs.add(self.club.id)
        step = Step(self.services, self.club, self.changes, self.now, before, after)
        for react in REACTIONS:
            react(step)
        return after
