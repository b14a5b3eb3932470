"""The options that /new and /settings share, and the settings that they stand for."""

from dataclasses import fields, replace
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.commands.common.declaration import Arguments, RoundNumber
from bot.commands.common.values import BadNumbers, numbers
from engine import tiebreaks, time_control
from engine.crosstable import Scoring
from engine.limits import MAX_ROUNDS
from engine.tournament.settings import (
    CatchUp,
    Decider,
    FirstRound,
    FormatName,
    KeizerShares,
    Partners,
    Settings,
    System,
)


class RuleArguments(Arguments, frozen=True):
    format: FormatName | None = None
    rounds: RoundNumber = None
    time: str | None = None
    tiebreaks: str | None = None
    system: System | None = None
    first_round: FirstRound | None = None
    games: Annotated[int | None, Field(ge=1, le=2)] = None
    points: str | None = None
    bye_points: str | None = None
    byes: Annotated[int | None, Field(ge=0, le=MAX_ROUNDS)] = None
    late_entry: Literal["open", "closed"] | None = None
    catch_up: CatchUp | None = None
    check_in: bool | None = None
    strict: bool | None = None
    acceleration: Literal["baku", "none"] | None = None
    online: bool | None = None
    ratings: Literal["entered", "lichess"] | None = None
    third_place: bool | None = None
    decider: Decider | None = None
    partners: Partners | None = None
    top_value: Annotated[int | None, Field(ge=2, le=10_000)] = None
    shares: str | None = None
    rematch_after: Annotated[int | None, Field(ge=0, le=MAX_ROUNDS)] = None

    def wanted(self, current: Settings) -> dict[str, Any]:
        """By the names of `Settings`, in its types."""
        given = self.model_dump(exclude_none=True)
        wanted = {
            field.name: given[field.name] for field in fields(Settings) if field.name in given
        }
        if self.time:
            wanted["time"] = (
                None if self.time.lower() == "none" else str(time_control.parse(self.time))
            )
        if self.tiebreaks:
            wanted["tiebreaks"] = tiebreaks.preset_named(self.tiebreaks) or tiebreaks.parse_order(
                self.tiebreaks
            )
        if self.points or self.bye_points:
            wanted["scoring"] = self._scoring(current.scoring)
        if self.byes is not None:
            wanted["half_point_byes"] = self.byes
        if self.late_entry:
            wanted["late_entry"] = self.late_entry == "open"
        if self.acceleration:
            wanted["accelerated"] = self.acceleration == "baku"
        if self.ratings:
            wanted["site_ratings"] = self.ratings == "lichess"
        if self.shares:
            wanted["shares"] = KeizerShares(*numbers("shares", self.shares, 4, most=1))
        return wanted

    def _scoring(self, scoring: Scoring) -> Scoring:
        if self.points:
            win, draw, loss = _halves("points", self.points, 3)
            scoring = Scoring(win, draw, loss, win)
        if self.bye_points:
            scoring = replace(scoring, pairing_bye=_halves("bye_points", self.bye_points, 1)[0])
        return scoring


def _halves(option: str, typed: str, count: int) -> list[Fraction]:
    values = numbers(option, typed, count, most=10)
    if any(value.denominator > 2 for value in values):
        raise BadNumbers(option, typed)
    return values
