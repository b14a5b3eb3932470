"""Team tie-breaks: FIDE C.07 (March 2026) articles 11 to 13, and the players' on matches."""

from engine.teams.tiebreaks.codes import (
    TeamCode,
    default_order,
    parse_team_code,
    parse_team_order,
)
from engine.teams.tiebreaks.ranking import rank_teams

__all__ = ["TeamCode", "default_order", "parse_team_code", "parse_team_order", "rank_teams"]
