"""Which team has White on board 1."""

from enum import StrEnum

from engine.crosstable import Colour
from engine.teams.swiss.entrants import Entrant
from engine.teams.table import TeamRules


class ColourRule(StrEnum):
    """In the order in which they are tried."""

    INITIAL_COLOUR = "initial-colour"
    PREFERENCE = "preference"
    STRONGER_PREFERENCE = "stronger-preference"
    FEWER_WHITES = "fewer-whites"
    LAST_DIFFERENCE = "last-difference"
    FIRST_TEAM_PREFERENCE = "first-team-preference"
    ALTERNATION = "alternation"


def allocate(one: Entrant, other: Entrant, rules: TeamRules) -> tuple[Entrant, Entrant, ColourRule]:
    """The White team, the other team, and the rule that decided."""

    def standing(team: Entrant) -> tuple[int, int, int]:
        return team.primary, team.secondary if rules.secondary_decides_colours else 0, -team.number

    first, second = (one, other) if standing(one) > standing(other) else (other, one)
    colour, rule = _colour_of(first, second, rules.initial_colour)
    return (first, second, rule) if colour is Colour.WHITE else (second, first, rule)


def _colour_of(first: Entrant, second: Entrant, initial: Colour) -> tuple[Colour, ColourRule]:
    if not first.colours and not second.colours:
        return initial if first.position % 2 else initial.other, ColourRule.INITIAL_COLOUR
    wish = first.preference
    if wish and wish is not second.preference:
        return wish, ColourRule.PREFERENCE
    if not wish and second.preference:
        return second.preference.other, ColourRule.PREFERENCE
    if wish and first.strong != second.strong:
        return wish if first.strong else wish.other, ColourRule.STRONGER_PREFERENCE
    if gap := first.colour_difference - second.colour_difference:
        return Colour.WHITE if gap < 0 else Colour.BLACK, ColourRule.FEWER_WHITES
    for own, theirs in zip(reversed(first.colours), reversed(second.colours), strict=False):
        if own is not theirs:
            return theirs, ColourRule.LAST_DIFFERENCE
    if wish:
        return wish, ColourRule.FIRST_TEAM_PREFERENCE
    return first.colours[-1].other if first.colours else second.colours[-1], ColourRule.ALTERNATION
