"""Tie-breaks: FIDE C.07 (March 2026), US Chess rule 34E, and Buchholz without bye points."""

from engine.tiebreaks.codes import (
    BASES,
    RATING_BASES,
    Code,
    UnfitTiebreakModifier,
    UnknownTiebreak,
    parse_code,
)
from engine.tiebreaks.orders import PRESETS, parse_order, preset_named, preset_order
from engine.tiebreaks.ranking import Breakdown, Element, Ranked, breakdown, rank
from engine.tiebreaks.working import Method

__all__ = [
    "BASES",
    "PRESETS",
    "RATING_BASES",
    "Breakdown",
    "Code",
    "Element",
    "Method",
    "Ranked",
    "UnfitTiebreakModifier",
    "UnknownTiebreak",
    "breakdown",
    "parse_code",
    "parse_order",
    "preset_named",
    "preset_order",
    "rank",
]
