"""What follows from not answering whether one is coming."""

from bot.competition import Competition
from bot.scheduler.agenda import is_check_in
from bot.storage import jobs
from bot.storage.jobs import Job, Kind
from bot.work import Work
from engine.crosstable import Mark
from engine.tournament.calendar import silent
from engine.tournament.events.base import Event
from engine.tournament.events.roster import AttendanceChanged, PlayerEntered, StatusChanged
from engine.tournament.schedule import Silence
from engine.tournament.state import ByeRequest


async def absences(work: Work, competition: Competition) -> list[Event]:
    """Only those who were asked and could answer are left out: not a player whom an organiser
    typed in, nor one who has joined or come back since."""
    state = competition.state
    number = state.round_number + 1
    if state.autopilot.silence is Silence.PRESENT or not competition.rules.free_pairing:
        return []
    question = Job(competition.id, Kind.ASK, number)
    asked = await jobs.ran_at(work.services.store.database, question)
    if asked is None or is_check_in(state, number):
        return []
    arrived = {
        event.player
        for action in competition.log.live()
        if int(action.at.timestamp()) > asked
        for event in action.events
        if isinstance(event, PlayerEntered | StatusChanged)
    }
    return [
        AttendanceChanged(player, number, ByeRequest(number, Mark.ZERO_BYE))
        for player in silent(state)
        if player not in arrived and work.club.accounts_of(competition.person_of(player))
    ]
