"""What follows from not answering whether one is coming."""

from bot.model.agenda import Job, Kind, is_check_in
from bot.model.tournament import Tournament
from bot.storage import jobs
from bot.work.unit_of_work import UnitOfWork
from engine.crosstable import Mark
from engine.decisions.calendar import players_yet_to_answer
from engine.tournament.events.base import Event
from engine.tournament.events.roster import AttendanceChanged, PlayerEntered, StatusChanged
from engine.tournament.schedule import Silence
from engine.tournament.state import ByeRequest


async def absences(work: UnitOfWork, tournament: Tournament) -> list[Event]:
    """Returns the events that leave out the players who did not answer.

    It spares those who could not answer: players whom an organiser typed in, and those who have
    joined or come back since the question.
    """
    state = tournament.state
    number = state.round_number + 1
    if state.autopilot.silence is Silence.PRESENT or not tournament.rules.takes_absences:
        return []
    question = Job(tournament.id, Kind.ASK, number)
    asked = await jobs.ran_at(work.services.store.database, question)
    if asked is None or is_check_in(state, number):
        return []
    arrived = {
        event.player
        for action in tournament.log.live()
        if int(action.at.timestamp()) > asked
        for event in action.events
        if isinstance(event, PlayerEntered | StatusChanged)
    }
    return [
        AttendanceChanged(player, number, ByeRequest(number, Mark.ZERO_BYE))
        for player in players_yet_to_answer(state)
        if player not in arrived and work.club.accounts_of(tournament.person_of(player))
    ]
