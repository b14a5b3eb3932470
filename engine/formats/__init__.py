"""The formats. Other code reaches them only through `format_of` and `Format`."""

from engine.formats.base import Format
from engine.formats.bughouse import bughouse
from engine.formats.keizer import Keizer
from engine.formats.knockout import Knockout
from engine.formats.round_robin import RoundRobin
from engine.formats.swiss import Swiss
from engine.formats.teams import TeamRoundRobin, TeamSwiss
from engine.tournament.settings import FormatName
from engine.tournament.state import TournamentState


def format_of(state: TournamentState) -> Format:
    match state.settings.format:
        case FormatName.SWISS:
            return Swiss()
        case FormatName.ROUND_ROBIN:
            return RoundRobin(cycles=1)
        case FormatName.DOUBLE_ROUND_ROBIN:
            return RoundRobin(cycles=2)
        case FormatName.KNOCKOUT:
            return Knockout()
        case FormatName.KEIZER:
            return Keizer()
        case FormatName.TEAM_SWISS:
            return TeamSwiss()
        case FormatName.TEAM_ROUND_ROBIN:
            return TeamRoundRobin()
        case FormatName.BUGHOUSE:
            return bughouse(state.settings)
