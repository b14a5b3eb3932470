"""A tie-break's code, such as BH/C1, and its modifiers (C.07 article 14)."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.statements import Refusal

# Each base code with the modifiers that it takes: Cut, Median, forfeits as Played, Fore, Limit,
# Reverse, and the least number of Games.
BASES = {
    "PTS": "",
    "DE": "P",
    "WIN": "R",
    "WON": "R",
    "BPG": "R",
    "BWG": "R",
    "PS": "CR",
    "REP": "R",
    "STD": "R",
    "TPN": "R",
    "BH": "CMPFR",
    "AOB": "FR",
    "FB": "CMPR",
    "SB": "CMPR",
    "KS": "LR",
    "ARO": "CMR",
    "TPR": "R",
    "PTP": "R",
    "APRO": "R",
    "APPO": "R",
    "RTNG": "R",
    "BHNB": "CMR",
    "MM": "R",
    "SOLK": "CMR",
    "CUM": "R",
    "OCUM": "R",
    "KASH": "R",
    "PCT": "G",
}
RATING_BASES = ("ARO", "TPR", "PTP", "APRO", "APPO", "RTNG")
_MODIFIER = re.compile(r"[CM][1-9]|G[1-9][0-9]?|L[-+]?[0-9]{1,2}|[PFR]")


@dataclass
class UnknownTiebreak(Refusal):
    name: str


@dataclass
class UnfitTiebreakModifier(Refusal):
    code: str
    modifier: str


@dataclass(frozen=True, slots=True)
class Code:
    base: str
    cut_low: int = 0
    cut_high: int = 0
    forfeits_played: bool = False
    fore: bool = False
    reverse: bool = False
    # Half-points by which the Koya line is moved.
    limit: int = 0
    least_games: int = 0


@lru_cache(maxsize=256)
def parse_code(text: str) -> Code:
    base, *modifiers = text.split("/")
    if base not in BASES:
        raise UnknownTiebreak(text[:40])
    code = Code(base)
    kinds: set[str] = set()
    for modifier in modifiers:
        kind = modifier[:1].replace("M", "C")
        if not _MODIFIER.fullmatch(modifier) or modifier[0] not in BASES[base] or kind in kinds:
            raise UnfitTiebreakModifier(base, modifier[:20])
        kinds.add(kind)
        code = _modified(code, modifier)
    return code


def _modified(code: Code, modifier: str) -> Code:
    amount = int(modifier[1:] or 0)
    match modifier[0]:
        case "C":
            return replace(code, cut_low=amount)
        case "M":
            return replace(code, cut_low=amount, cut_high=amount)
        case "L":
            return replace(code, limit=amount)
        case "G":
            return replace(code, least_games=amount)
        case "P":
            return replace(code, forfeits_played=True)
        case "F":
            return replace(code, fore=True)
        case _:
            return replace(code, reverse=True)
