"""Runs a job in all the sections of an event at once, so that they share one post."""

from dataclasses import replace

from bot.model.agenda import Job, Kind, agenda
from bot.model.sections import is_quads
from bot.model.tournament import Tournament
from bot.storage import jobs
from bot.work import sections
from bot.work.autopilot import TASKS
from bot.work.unit_of_work import UnitOfWork
from engine.statements import Refusal

_SHARED = (Kind.ASK, Kind.PAIR, Kind.STANDINGS, Kind.FINISH)


async def run_job(work: UnitOfWork, tournament: Tournament, job: Job) -> None:
    if job.kind is Kind.PAIR and is_quads(tournament):
        for quad in (await sections.split_into_quads(work, tournament)).sections:
            await TASKS[job.kind](work, quad, replace(job, tournament=quad.id))
        return
    event = await work.event_of(tournament) if job.kind in _SHARED else None
    others = [each for each in event.running if each.id != tournament.id] if event else []
    if job.kind is Kind.STANDINGS and any(_is_behind(each, job.round) for each in others):
        # The last section to complete the round puts up the standings of all.
        return
    await TASKS[job.kind](work, tournament, job)
    for section in others:
        await _run_if_due(work, section, replace(job, tournament=section.id))
    if event and job.kind is Kind.FINISH:
        await sections.remove_unplayed(work, tournament)


def _is_behind(section: Tournament, number: int) -> bool:
    state = section.state
    if not state.rounds or state.round_number > number:
        return False
    has_more = section.rules.planned_rounds(state) > number
    due = Job(section.id, Kind.STANDINGS, number) in agenda(section)
    return state.autopilot.standings and has_more and not due


async def _run_if_due(work: UnitOfWork, section: Tournament, job: Job) -> None:
    if not await jobs.is_due(work.services.store.database, job, work.now):
        return
    try:
        await TASKS[job.kind](work, section, job)
    except Refusal:
        # The job stays due, and in its own turn the organisers are told what holds it up.
        return
    work.changes.statements.append(jobs.close(job, work.now))
