"""Everything that follows from an action, in the action's own transaction.

A command, its undo, an import and the autopilot all pass through this list, so none of them has
to know who else cares about the change.
"""

from collections.abc import Callable
from datetime import datetime

from bot.delivery.announcements import announce_changes
from bot.delivery.arranging_announcements import announce_arrangements
from bot.delivery.calendar_announcements import announce_calendar_changes
from bot.delivery.entry_announcements import announce_entries, announce_prizes
from bot.delivery.mail import Mail
from bot.delivery.team_announcements import tell_captains
from bot.model.club import Club
from bot.model.tournament import Tournament
from bot.storage import jobs, results
from bot.storage.store import Changes
from bot.work.services import Services
from engine.immutable import immutable


@immutable()
class Step:
    """A tournament before and after its latest action."""

    services: Services
    club: Club
    changes: Changes
    now: datetime
    before: Tournament
    after: Tournament

    @property
    def mail(self) -> Mail:
        return Mail(self.club, self.changes, self.now)


def _check_online_settings(step: Step) -> None:
    """An undo only brings back settings that were accepted before."""
    settings = step.after.state.settings
    if settings is not step.before.state.settings and not step.after.log.actions[-1].reversal:
        step.services.site_client.require_playable(settings)


def _record_results(step: Step) -> None:
    step.changes.statements += results.changes(step.before, step.after)


def _follow_online_games(step: Step) -> None:
    if step.after.is_online:
        step.changes.online.add(step.after.id)


def _plan_autopilot(step: Step) -> None:
    step.changes.statements += jobs.sync_jobs(step.before, step.after, step.now)
    if step.after.state.autopilot:
        step.changes.autopilot_clubs.add(step.club.id)


def _announce(step: Step) -> None:
    change = step.mail, step.before, step.after
    announce_changes(*change)
    announce_calendar_changes(*change)
    announce_arrangements(*change)
    announce_entries(*change)
    announce_prizes(*change)
    tell_captains(*change)


# A reaction adds to `step.changes`, or raises a `Refusal`, which cancels the whole command.
REACTIONS: tuple[Callable[[Step], None], ...] = (
    _check_online_settings,
    _record_results,
    _follow_online_games,
    _plan_autopilot,
    _announce,
)
