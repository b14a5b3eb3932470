"""The next round as it would be published: the rules' pairing, and any changes made by hand."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace

from propcache.api import cached_property

from bot.model.tournament import Tournament
from bot.storage import codec, drafts
from bot.storage.drafts import StoredDraft
from bot.work import ratings
from bot.work.next_round import next_round
from bot.work.unit_of_work import UnitOfWork
from engine.decisions.drafts import Edit, edited
from engine.log import Action
from engine.statements import Refusal
from engine.tournament.events.base import Event, apply_events
from engine.tournament.state import TournamentState


@dataclass(frozen=True)
class Draft:
    tournament: Tournament
    # The events of the pairing as the rules give it.
    paired: tuple[Event, ...]
    rematches: bool
    edits: tuple[Edit, ...] = ()
    # There were changes by hand, but to a pairing that the rules no longer give.
    lost_edits: bool = False

    @cached_property
    def by_the_rules(self) -> TournamentState:
        return apply_events(self.tournament.state, self.paired)

    @cached_property
    def changes(self) -> list[Event]:
        return edited(self.by_the_rules, self.edits) if self.edits else []

    @property
    def events(self) -> list[Event]:
        return [*self.paired, *self.changes]

    @cached_property
    def digest(self) -> str:
        """The hash that a button carries, so that it acts only on the draft it stands under."""
        return hashlib.sha256(codec.encode(self.events).encode()).hexdigest()[:8]

    @property
    def stored(self) -> StoredDraft:
        round_ = self.by_the_rules.rounds[-1]
        boards = [(game.board, game.players) for game in round_.games]
        byes = [(bye.player, str(bye.mark)) for bye in round_.byes]
        pairing = hashlib.sha256(repr((round_.number, boards, byes)).encode()).hexdigest()[:16]
        return StoredDraft(pairing, self.rematches, self.edits)

    def tried(self, work: UnitOfWork) -> Tournament:
        """Returns the tournament as it would be with the draft published."""
        action = Action(self.tournament.log.head + 1, work.now, None, tuple(self.events))
        return self.tournament.after(action)


async def next_draft(work: UnitOfWork, tournament: Tournament, *, rematches: bool = False) -> Draft:
    plain = Draft(
        tournament, tuple(await next_round(work, tournament, rematches=rematches)), rematches
    )
    stored = await drafts.load(work.services.store.database, tournament)
    if stored is None or not stored.edits:
        return plain
    if stored.pairing == plain.stored.pairing:
        with suppress(Refusal):
            draft = replace(plain, edits=stored.edits)
            changed = apply_events(draft.by_the_rules, draft.changes)
            await ratings.look_up_past_scores(work, tournament, changed.rounds[-1])
            return draft
    return replace(plain, lost_edits=True)


def keep(work: UnitOfWork, draft: Draft) -> None:
    # As a write of the club's, it makes a /pair that is under way start again.
    work.write(drafts.save(draft.tournament, draft.stored))
