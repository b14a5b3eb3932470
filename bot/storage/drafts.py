"""The draft that an organiser last looked at, with the changes made to it by hand."""

import json
from dataclasses import dataclass

from bot.model.tournament import Tournament
from bot.storage.database import Database, Sql
from engine.decisions.drafts import Edit, EditKind
from engine.tournament.events.play import RoundPaired


@dataclass(frozen=True, slots=True)
class StoredDraft:
    # A hash of the pairing to which the edits were made.
    pairing: str
    rematches: bool
    edits: tuple[Edit, ...] = ()


def save(tournament: Tournament, draft: StoredDraft) -> Sql:
    edits = json.dumps([[edit.kind, edit.player, edit.target] for edit in draft.edits])
    return (
        "INSERT OR REPLACE INTO drafts (tournament, head, pairing, rematches, edits)"
        " VALUES (?, ?, ?, ?, ?)",
        (tournament.id, tournament.log.head, draft.pairing, draft.rematches, edits),
    )


async def load(database: Database, tournament: Tournament) -> StoredDraft | None:
    """Returns the draft, unless a round has been published since it was made."""
    query = "SELECT head, pairing, rematches, edits FROM drafts WHERE tournament = ?"
    for head, pairing, rematches, edits in await database.read(query, tournament.id):
        since = (event for action in tournament.log.actions[head:] for event in action.events)
        if not any(isinstance(event, RoundPaired) for event in since):
            made = (Edit(EditKind(kind), *numbers) for kind, *numbers in json.loads(edits))
            return StoredDraft(pairing, bool(rematches), tuple(made))
    return None
