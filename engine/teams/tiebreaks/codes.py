"""A team tie-break's code, such as BH:GP/C1, and an order of them as an organiser types it."""

import re
from dataclasses import dataclass, replace

from engine.statements import Refusal
from engine.teams.table import Score
from engine.tiebreaks import (
    RATING_BASES,
    Code,
    UnfitTiebreakModifier,
    UnknownTiebreak,
    parse_code,
    parse_order,
)
from engine.tiebreaks.orders import read_order

EXTENDED_SB = ("EMMSB", "EMGSB", "EGMSB", "EGGSB")
# Each kind of extended direct encounter, with the board tie-breaks that follow it (13.3.2).
ENCOUNTERS = {
    "EDE": (),
    "EDEBT": ("BC", "TBR"),
    "EDEBB": ("BC", "BBE"),
    "EDET": ("TBR",),
    "EDEB": ("BBE",),
}
# Each code that only teams have, with the players' code whose modifiers it takes.
TEAM_BASES = {
    **dict.fromkeys(("MPTS", "GPTS", "MPVGP", "BC", "TBR", "BBE"), "PTS"),
    **dict.fromkeys(EXTENDED_SB, "SB"),
    **dict.fromkeys(ENCOUNTERS, "DE"),
    "SSSC": "BH",
}
# These order the tied teams without giving each a score. Their value is a place among the tied.
PLACE_BASES = ("DE", "TBR", "BBE", *ENCOUNTERS)

_PLAIN_NAMES = {
    "MPTS": "match ?points|mp",
    "GPTS": "(?:game|board) ?points|gp",
    "MPVGP": "secondary score",
    "BC": "board count",
    "TBR": "top board(?: results?)?",
    "BBE": "bottom board(?: elimination)?",
    "EDE": "extended direct encounter",
    "EMGSB": "olympiad (?:sb|sonneborn.berger)",
    "SSSC": "scores and schedule strength(?: combination)?",
}
_SCORE = re.compile(
    r"(?: ?: ?| \(?(?:on|in|by) | \()(?:(mp|match points)|gp|(?:game|board) points)\)?",
    re.IGNORECASE,
)


@dataclass
class TiebreakNotForTeams(Refusal):
    code: str


@dataclass(frozen=True, slots=True)
class TeamCode:
    # The base, which may be one of `TEAM_BASES`, and its modifiers.
    code: Code
    # None stands for the event's primary score.
    score: Score | None = None


def default_order(round_robin: bool) -> tuple[str, ...]:
    """C.07 names no default. Most leagues look at the other score first."""
    if round_robin:
        return "MPVGP", "EDE", "EMGSB", "BC"
    return "MPVGP", "EDE", "EMGSB/C1", "BH"


def parse_team_code(text: str) -> TeamCode:
    head, slash, modifiers = text.partition("/")
    base, colon, score = head.partition(":")
    if base in RATING_BASES:
        raise TiebreakNotForTeams(base)
    if colon and (base in TEAM_BASES or score not in tuple(Score)):
        raise UnfitTiebreakModifier(base, f":{score[:20]}")
    try:
        code = parse_code(TEAM_BASES.get(base, base) + slash + modifiers)
    except UnfitTiebreakModifier as refusal:
        raise UnfitTiebreakModifier(base, refusal.modifier) from None
    return TeamCode(replace(code, base=base), Score(score) if colon else None)


def parse_team_order(text: str) -> tuple[str, ...]:
    """Codes or plain names, as codes. The primary score comes first, so a leading PTS goes."""
    return read_order(text, _code_of, parse_team_code)


def _code_of(name: str) -> str:
    """Empty unless the name is that of one tie-break."""
    score = team_base = ""
    if found := _SCORE.search(name):
        score = ":MP" if found[1] else ":GP"
        name = name[: found.start()] + name[found.end() :]
    for base, stand_in in TEAM_BASES.items():
        names = f"{base}|{_PLAIN_NAMES.get(base, base)}"
        if found := re.match(f"(?:{names})(?![a-z])", name, re.IGNORECASE):
            # The players' parser knows every way to write a modifier.
            team_base, name = base, stand_in + name[found.end() :]
            break
    try:
        # After another code, PTS is not dropped.
        _, *codes = parse_order(f"WIN,{name}")
    except UnfitTiebreakModifier as refusal:
        raise UnfitTiebreakModifier(team_base or refusal.code, refusal.modifier) from None
    except UnknownTiebreak:
        return ""
    if len(codes) != 1:
        return ""
    base, slash, modifiers = codes[0].partition("/")
    return (team_base or base) + score + slash + modifiers
