"""The kinds of value that only a team event's settings have."""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from engine.statements import Refusal
from engine.teams.table import MAX_BOARDS
from engine.teams.tiebreaks import parse_team_order
from engine.tiebreaks import preset_named, preset_order
from engine.tournament.setting_kinds import Kind, halves

_COLOURS = re.compile(f"W[WB]{{0,{MAX_BOARDS - 1}}}")


class TeamByeWorth(StrEnum):
    DRAW = "draw"
    WIN = "win"


@dataclass
class BadBoardColours(Refusal):
    pass


class TeamByePoints(Kind):
    """A drawn match, a won one, or so many match points and game points."""

    examples = tuple(worth.value for worth in TeamByeWorth)

    def read(self, option: str, typed: str, current: Any) -> TeamByeWorth | tuple[Fraction, ...]:
        if typed.lower() in self.examples:
            return TeamByeWorth(typed.lower())
        return tuple(halves(option, typed, 2))

    def write(self, value: TeamByeWorth | tuple[Fraction, Fraction]) -> str:
        if isinstance(value, TeamByeWorth):
            return value.value
        return "-".join(f"{float(points):g}" for points in value)

    def in_range(self, value: TeamByeWorth | tuple[Fraction, Fraction]) -> bool:
        return isinstance(value, TeamByeWorth) or all(
            0 <= points <= MAX_BOARDS and points.denominator <= 10 for points in value
        )


class BoardColours(Kind):
    """The colours of the team that is named first, repeated down the boards."""

    examples = ("WB", "WBBW", "W")

    def read(self, option: str, typed: str, current: Any) -> str:
        if not self.in_range(colours := "".join(typed.upper().split())):
            raise BadBoardColours
        return colours

    def in_range(self, value: str) -> bool:
        return bool(_COLOURS.fullmatch(value))


class TeamTiebreaks(Kind):
    """None stands for the default order."""

    examples = ("auto", "GPTS,EDE,BC", "EDE,GPTS", "EMGSB/C1,GPTS,BH")

    def read(self, option: str, typed: str, current: Any) -> tuple[str, ...] | None:
        preset = preset_named(typed)
        if typed.lower() == "auto" or preset == "fide":
            return None
        return parse_team_order(",".join(preset_order(preset, False)) if preset else typed)

    def write(self, value: tuple[str, ...] | None) -> str:
        return "auto" if value is None else ",".join(value)

    def in_range(self, value: tuple[str, ...] | None) -> bool:
        return not value or parse_team_order(",".join(value)) == value
