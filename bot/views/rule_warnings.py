"""Notes on settings that were accepted, but will not do what the organiser may expect."""

import re

from bot.model.tournament import Tournament
from bot.text.wording import Words
from bot.views.tiebreak_names import tiebreak_name
from engine.formats.round_robin import RoundRobin
from engine.formats.teams import TeamRoundRobin

# Where everyone meets everyone, players on equal points are equal on these too (FIDE C.07, 8).
_BUCHHOLZ_FAMILY = ("BH", "FB", "AOB", "BHNB", "MM", "SOLK")


def idle_tiebreaks(words: Words, tournament: Tournament) -> list[str]:
    state, rules = tournament.state, tournament.rules
    codes = rules.tiebreaks(state) if rules.round_robin else ()
    idle = [tiebreak_name(words, c) for c in codes if re.split("[:/]", c)[0] in _BUCHHOLZ_FAMILY]
    return [words("buchholz-in-round-robin", names=idle)] if idle else []


def other_round_count(words: Words, tournament: Tournament, asked: int | None) -> list[str]:
    """Says how many rounds a round robin will have, if that is not the number asked for."""
    state, rules = tournament.state, tournament.rules
    planned = rules.planned_rounds(state)
    if (
        not isinstance(rules, RoundRobin | TeamRoundRobin)
        or asked in (None, planned)
        or len(state.active) < 2
    ):
        return []
    cycle = rules.cycle_length(state)
    return [words("rounds-not-whole-cycles", asked=asked, planned=planned, cycle=cycle)]
