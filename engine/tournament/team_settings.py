"""The declarations of the settings that only a team event has. `Settings` gives their defaults."""

from typing import TYPE_CHECKING

from engine.teams.table import MAX_BOARDS, Preferences, Score
from engine.tournament.setting_declaration import Fixed, Posted, Setting
from engine.tournament.setting_kinds import Choice, Number
from engine.tournament.team_setting_kinds import BoardColours, TeamByePoints, TeamTiebreaks

if TYPE_CHECKING:
    from engine.tournament.settings import Settings


def is_swiss(settings: "Settings") -> bool:
    return settings.format == "team-swiss"


def is_league(settings: "Settings") -> bool:
    return settings.format == "team-round-robin"


def by_teams(settings: "Settings") -> bool:
    return is_swiss(settings) or is_league(settings)


BOARDS = Setting(
    Number(1, MAX_BOARDS, 2, 3, 4, 5, 6, 8),
    applies=by_teams,
    fixed=Fixed.AT_START,
    posted=Posted.ALWAYS,
)
CYCLES = Setting(Number(1, 2, 1, 2), applies=is_league, fixed=Fixed.AT_START)
PRIMARY = Setting(
    Choice({"match-points": Score.MATCH_POINTS, "game-points": Score.GAME_POINTS}),
    applies=by_teams,
    fixed=Fixed.AT_START,
    posted=Posted.ALWAYS,
)
MATCH_POINTS = Setting(
    Choice({"2-1-0": 2, "3-1-0": 3}),
    "match_points",
    by_teams,
    Fixed.AT_START,
    posted=Posted.ELSEWHERE,
)
TIEBREAKS = Setting(
    TeamTiebreaks(), applies=by_teams, posted=Posted.ELSEWHERE, affects_pairing=False
)
BOARD_ORDER = Setting(Choice({"fixed": True, "free": False}), "board_order", by_teams, quiet=True)
BOARD_COLOURS = Setting(BoardColours(), applies=by_teams, fixed=Fixed.AT_START, quiet=True)
BYE = Setting(TeamByePoints(), applies=is_swiss, fixed=Fixed.AT_START, quiet=True)
PREFERENCES = Setting(Choice(Preferences), applies=is_swiss, quiet=True)
