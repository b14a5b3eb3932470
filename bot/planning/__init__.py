"""Reads a planning question as people type it, and words the answer."""

from bot.planning.overrun import overrun
from bot.planning.request import PlanRequest

__all__ = ["PlanRequest", "overrun"]
