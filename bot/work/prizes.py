"""Keeps a finished tournament's prize list as it was when a winner's details are erased."""

from collections.abc import Set
from dataclasses import replace
from functools import partial

from bot.model import prizes
from bot.model.tournament import Tournament
from bot.storage import members
from bot.work import slow
from bot.work.unit_of_work import UnitOfWork
from engine.tournament.events.base import Event
from engine.tournament.events.prizes import PrizesSet


async def keep_prizes_won(
    work: UnitOfWork, tournament: Tournament, players: Set[int]
) -> list[Event]:
    """Notes only the categories in which these players won, which the prize list has shown."""
    rules = tournament.state.prizes
    if not (tournament.state.final and rules):
        return []
    known = await members.in_tournament(work.services.store.database, tournament)
    field = prizes.entrants(tournament, known, work.now)
    job = partial(prizes.won_by_age_or_sex, tournament, field)
    won = [each for each in await slow.offload(work, job, long=False) if each[0] in players]
    kept = replace(rules, won_before_erasure=(*rules.won_before_erasure, *won))
    return [PrizesSet(kept)] if won else []
