"""Reads a planning question as people type it, and words the answer."""

from bot.planning.answer import answer
from bot.planning.loose import read_loose
from bot.planning.overrun import overrun
from bot.planning.plan import Plan, make_plan
from bot.planning.request import PlanRequest
from bot.planning.working import working

__all__ = ["Plan", "PlanRequest", "answer", "make_plan", "overrun", "read_loose", "working"]
