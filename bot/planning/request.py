"""What an organiser may tell the planner."""

import re

from pydantic import BaseModel, field_validator

NO_MEALS = "none"


class PlanRequest(BaseModel, frozen=True, extra="forbid"):
    """Ranges are checked by `make_plan`, whose refusals come with an example."""

    # Of an event in sections, those of one section.
    players: int | None = None
    time: str | None = None
    shape: str | None = None
    rounds: int | None = None
    # Minutes between rounds.
    gap: int | None = None
    hours: str | None = None
    meals: str | None = None
    clear_winner: bool = False
    # Per cent of games.
    draw_rate: int | None = None
    format: str | None = None
    # Games that each pair plays in a round.
    games: int = 1
    early_time: str | None = None
    early_rounds: int = 2
    weeks: int | None = None
    # From one round of a weekly event to the next. `weeks` then counts the dates.
    weeks_apart: int = 1
    sections: int | None = None
    # Of each team, when `players` counts teams.
    boards: int | None = None
    # Minutes at the end of the last day.
    prizegiving: int | None = None
    children: bool = False
    online: bool = False
    # Whether the chance of a sole winner was asked for.
    odds: bool = False
    # The first day, as it was typed.
    date: str | None = None
    # What was taken for granted, such as `rapid,hours`, so that the answer can say so.
    assumed: str = ""

    @field_validator("gap", "draw_rate", mode="before")
    @classmethod
    def _without_unit(cls, value: object) -> object:
        return (
            re.sub(r"(?i)(?:%|m|mins?|minutes?)$", "", value) if isinstance(value, str) else value
        )

    def assumes(self, what: str) -> bool:
        return what in self.assumed.split(",")

    @property
    def wants_odds(self) -> bool:
        return self.odds or self.clear_winner or self.draw_rate is not None
