"""Team events in FIDE's Tournament Report File: reads records 310 and 013, and writes both."""

from engine.trf.teams.reader import read_teams
from engine.trf.teams.report import Team, TeamReport
from engine.trf.teams.writer import write_teams

__all__ = ["Team", "TeamReport", "read_teams", "write_teams"]
