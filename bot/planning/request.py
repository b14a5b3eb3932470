"""What an organiser may tell the planner."""

import re

from pydantic import BaseModel, field_validator


class PlanRequest(BaseModel, frozen=True, extra="forbid"):
    """Ranges are checked by `make_plan`, whose refusals come with an example."""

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

    @field_validator("gap", "draw_rate", mode="before")
    @classmethod
    def _without_unit(cls, value: object) -> object:
        return (
            re.sub(r"(?i)(?:%|m|mins?|minutes?)$", "", value) if isinstance(value, str) else value
        )
