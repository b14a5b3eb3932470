"""Every kind of event. Their class and field names are part of the stored format."""

from engine.tournament.events import calendar, lifecycle, play, roster
from engine.tournament.events.base import Event

EVENTS: tuple[type[Event], ...] = (
    lifecycle.TournamentOpened,
    lifecycle.TournamentRenamed,
    lifecycle.SettingsChanged,
    lifecycle.PlayStarted,
    lifecycle.TournamentFinished,
    roster.PlayerEntered,
    roster.PlayerSeeded,
    roster.PlayerRelabelled,
    roster.RatingChanged,
    roster.StatusChanged,
    roster.AttendanceChanged,
    roster.BoardFixed,
    roster.KeptApart,
    roster.PartnerInvited,
    roster.TeamFormed,
    roster.TeamDissolved,
    roster.PlayersMerged,
    play.RoundPaired,
    play.GameAdded,
    play.GameRemoved,
    play.ByeChanged,
    play.ResultRecorded,
    play.ResultConfirmed,
    play.ResultDisputed,
    play.GamePostponed,
    calendar.DatesSet,
    calendar.RoundMoved,
    calendar.DateSkipped,
    calendar.DatesCleared,
    calendar.AutopilotSet,
)
