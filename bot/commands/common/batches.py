"""Finds the actions that one command took in an event and its sections, to undo them together."""

from bot.commands.common.call import Call
from bot.model.tournament import Tournament
from engine.log import Action
from engine.tournament.events.lifecycle import TournamentOpened, TournamentRenamed
from engine.tournament.events.sections import PlayerMovedIn, SectionRemoved

# Taking back only a part of these would leave a player in two sections, or a section astray.
_INSEPARABLE = (TournamentOpened, TournamentRenamed, PlayerMovedIn, SectionRemoved)


async def taken_together(
    call: Call, tournament: Tournament, action: Action, *, only_here: bool
) -> list[tuple[Tournament, Action]]:
    """Returns the action and the others of its batch that still stand, each log's latest first."""
    event = tournament.parent or tournament.id
    sections = [section for section, parent in call.club.parents.items() if parent == event]
    if not (action.batch and sections):
        return [(tournament, action)]
    found = [
        (each, other)
        for each in [await call.load(number) for number in (*sections, event)]
        for other in reversed(each.log.actions)
        if other.batch == action.batch and (other is action or _stands(each, other))
    ]
    events = (e for each, other in found for e in _subject(each, other).events)
    if only_here and not any(isinstance(each, _INSEPARABLE) for each in events):
        return [pair for pair in found if pair[0].id == tournament.id]
    return found


def _subject(tournament: Tournament, action: Action) -> Action:
    return tournament.log.action(action.reversal.action) if action.reversal else action


def _stands(tournament: Tournament, action: Action) -> bool:
    is_undone = _subject(tournament, action).number in tournament.log.undone
    return is_undone == bool(action.reversal and not action.reversal.restores)
