"""What `/new from=` takes over from an event in sections."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from bot.model.sections import ParentEvent, is_quads, section_name
from bot.model.settings import text_labels
from bot.model.tournament import Tournament
from bot.views import editions
from bot.work import placing, sections
from bot.work.next_edition import next_edition, next_settings
from bot.work.unit_of_work import UnitOfWork
from engine.decisions import rules
from engine.tournament.events.lifecycle import TournamentOpened
from engine.tournament.state import TournamentState


async def copy_sections(
    work: UnitOfWork,
    earlier: ParentEvent,
    parent: Tournament,
    fields: Mapping[str, Any],
    texts: Mapping[str, str | None],
) -> int:
    """Opens the sections again under a new parent, and returns how many players they hold.

    `fields` and `texts` are the settings that were given anew.
    """
    count = 0
    for old in earlier.sections:
        rules.check_settings(settings := replace(next_settings(old), **fields))
        blank = TournamentState(settings, secrets.randbits(48))
        edition = await next_edition(work, old, blank, text_labels(texts))
        state = replace(edition.state, dates=parent.state.dates, autopilot=parent.state.autopilot)
        opening = [TournamentOpened(state)]
        await sections.open_section(work, parent, section_name(old), opening, edition.labels)
        count += len(state.players)
    if is_quads(earlier.parent):
        # Quads are drawn anew from the whole field.
        await sections.rearrange(work, await work.load(parent.id), [])
    await _move_up(work, parent)
    people: dict[int, str] = {}
    for number in work.club.sections_of(parent.id) or [parent.id]:
        labels = (await work.load(number)).labels.players.values()
        people |= {label.person: label.text for label in labels if label.person}
    work.mail.tell(
        parent, people, partial(editions.entered, tournament=parent, earlier=earlier.title)
    )
    return count


async def _move_up(work: UnitOfWork, parent: Tournament) -> None:
    """Moves those who have outgrown their section, if another one fits them."""
    event = await work.event_of(parent)
    for number in work.club.sections_of(parent.id):
        section = await work.load(number)
        targets = {
            player: found[0].id
            for player, who in (await placing.entrants_of(work, section)).items()
            if event
            and not section.state.team_of(player)
            and not placing.limits(section).allows(who)
            and (found := placing.fitting(event.sections, who))
        }
        await sections.move(work, section, targets)
