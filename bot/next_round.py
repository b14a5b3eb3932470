"""The next round's events, for /pair and the autopilot alike."""

from functools import partial

from bot.competition import Competition
from bot.online.asking import seeding_ratings
from bot.scheduler.silence import absences
from bot.work import Work
from engine.tournament import rounds
from engine.tournament.events.base import Event, fold

# Up to here a round pairs in about the time that it takes to hand it to another process.
_SMALL_FIELD = 60


async def next_round(
    work: Work, competition: Competition, *, rematches: bool = False
) -> list[Event]:
    first = [*await seeding_ratings(work, competition), *await absences(work, competition)]
    state = fold(competition.state, first)
    if state.settings.online or competition.links:
        # Links may be stored while this waits, and they do not move the log.
        work.changes.rewritten.add(competition.id)
    job = partial(rounds.pair_next, state, competition.alphabetical(), rematches=rematches)
    crowded = 2 * state.round_number > len(state.players) > 12
    return first + await work.offload(job, long=crowded or len(state.players) > _SMALL_FIELD)
