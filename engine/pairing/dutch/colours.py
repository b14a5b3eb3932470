"""Who has White (C.04.3 art. 5.2)."""

from enum import StrEnum

from engine.crosstable import Colour
from engine.pairing.dutch.players import ABSOLUTE, Player


class Rule(StrEnum):
    """In the order of art. 5.2.1 to 5.2.5; the second has two steps."""

    BOTH_PREFERENCES = "both-preferences"
    STRONGER_PREFERENCE = "stronger-preference"
    WIDER_DIFFERENCE = "wider-difference"
    ALTERNATION = "alternation"
    HIGHER_RANK = "higher-rank"
    INITIAL_COLOUR = "initial-colour"


def colour_of(higher: Player, lower: Player, initial: Colour) -> tuple[Colour, Rule]:
    """The higher-ranked player's colour, and the rule that gave it."""
    wish = higher.preference
    if wish is None:
        if lower.preference:
            return lower.preference.other, Rule.BOTH_PREFERENCES
        return initial if higher.position % 2 else initial.other, Rule.INITIAL_COLOUR
    if wish is not lower.preference:
        return wish, Rule.BOTH_PREFERENCES
    if higher.strength != lower.strength:
        return wish if higher.strength > lower.strength else wish.other, Rule.STRONGER_PREFERENCE
    wider = abs(higher.colour_difference) - abs(lower.colour_difference)
    if wider and higher.strength is ABSOLUTE:
        return wish if wider > 0 else wish.other, Rule.WIDER_DIFFERENCE
    for own, theirs in zip(reversed(higher.colours), reversed(lower.colours), strict=False):
        if own is not theirs:
            return theirs, Rule.ALTERNATION
    return wish, Rule.HIGHER_RANK
