"""A tie-break's value together with the terms that it came from, and the cuts made among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from math import floor
from operator import attrgetter

from engine.tiebreaks.codes import Code


class Method(StrEnum):
    """How the elements make the value."""

    SUM = "sum"
    MEAN = "mean"
    # From the opponents' ratings, which are the elements, and the score against them.
    PERFORMANCE = "performance"
    # A place among the tied players; the elements are the points scored against them.
    PLACE = "place"
    # A fact about the player, with no elements.
    GIVEN = "given"


# A ranking makes these by the hundred, and frozen ones take twice as long to make.
@dataclass(slots=True)
class Term:
    round: int
    opponent: int | None
    amount: int | Fraction
    # Cuts go by this first, then by the amount.
    significance: int = 0
    # A voluntary unplayed round (C.07 16.1).
    voluntary: bool = False


_AMOUNT, _VOLUNTARY = attrgetter("amount"), attrgetter("voluntary")
_CUT_ORDER = attrgetter("significance", "amount")


@dataclass(slots=True)
class Working:
    value: Fraction | None
    method: Method
    kept: Sequence[Term] = ()
    cut: Sequence[Term] = ()
    # The terms' amounts are in parts of this size.
    unit: int = 1


def total(terms: list[Term], code: Code, unit: int = 1) -> Working:
    kept, cut = _cut(terms, code)
    return Working(ratio(sum(map(_AMOUNT, kept)), unit), Method.SUM, kept, cut, unit)


def mean(terms: list[Term], code: Code, *, whole: bool) -> Working:
    kept, cut = _cut(terms, code)
    if not kept:
        return Working(None, Method.MEAN, kept, cut)
    value = Fraction(sum(term.amount for term in kept), len(kept))
    return Working(Fraction(half_up(value)) if whole else value, Method.MEAN, kept, cut)


def half_up(value: Fraction) -> int:
    return floor(value + Fraction(1, 2))


@lru_cache(maxsize=1024)
def ratio(amount: int | Fraction, unit: int) -> Fraction:
    """The same few values come up again and again, and a fraction is slow to make."""
    return Fraction(amount, unit)


def _cut(terms: list[Term], code: Code) -> tuple[list[Term], list[Term]]:
    if not code.cut_low and not code.cut_high:
        return terms, []
    kept = sorted(terms, key=_CUT_ORDER)
    cut = []
    for _ in range(min(code.cut_low, len(kept))):
        # C.07 16.5: a round that the player chose to miss goes first, unless it is worth less.
        missed = min(filter(_VOLUNTARY, kept), key=_AMOUNT, default=kept[0])
        cut.append(missed if missed.amount >= kept[0].amount else kept[0])
        kept.remove(cut[-1])
    for _ in range(min(code.cut_high, len(kept))):
        cut.append(kept.pop())
    return kept, cut
