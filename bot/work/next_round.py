"""The next round's events, for /pair and the autopilot alike."""

from functools import partial

from bot.model.tournament import Tournament
from bot.work import apart, ratings, slow
from bot.work.absences import absences
from bot.work.site_requests import seeding_ratings
from bot.work.unit_of_work import UnitOfWork
from engine.decisions import rounds
from engine.tournament.events.base import Event, apply_events
from engine.tournament.events.play import RoundPaired

# Up to here a round pairs in about the time that it takes to hand it to another process.
_SMALL_FIELD = 60


async def next_round(
    work: UnitOfWork, tournament: Tournament, *, rematches: bool = False
) -> list[Event]:
    first = [*await seeding_ratings(work, tournament), *await absences(work, tournament)]
    first += await ratings.seeding(work, tournament, apply_events(tournament.state, first))
    state = apply_events(tournament.state, first)
    groups = await apart.groups(work, tournament)
    job = partial(
        rounds.pair_next, state, tournament.alphabetical(), rematches=rematches, groups=groups
    )
    crowded = 2 * state.round_number > len(state.players) > 12
    events = await slow.offload(work, job, long=crowded or len(state.players) > _SMALL_FIELD)
    for event in events:
        if isinstance(event, RoundPaired):
            await ratings.look_up_past_scores(work, tournament, event.round)
    return first + events
