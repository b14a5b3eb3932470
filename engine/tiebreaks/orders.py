"""An order of tie-breaks, from a preset or from what an organiser typed."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from engine.statements import Refusal
from engine.tiebreaks.codes import BASES, UnknownTiebreak, parse_code

MAX_TIEBREAKS = 60

# For a Swiss, then for a round robin, where everyone has the same opponents.
PRESETS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "fide": (("BH/C1", "BH", "SB", "DE", "WIN"), ("SB", "DE", "WIN", "KS")),
    "us-chess": (("MM", "SOLK", "CUM", "OCUM"), ("SB", "DE")),
    "classic": (("BHNB", "SB"), ("SB",)),
}

_PLAIN_NAMES = {
    "PTS": "points, score",
    "DE": "direct encounter, head to head, h2h",
    "WIN": "wins, most wins, number of wins",
    "WON": "games won, wins over the board, played wins",
    "BPG": "games with black, games played with black, most blacks, blacks, black games",
    "BWG": "wins with black, games won with black, black wins",
    "PS": "progressive, progressive score, progressive scores, sum of progressive scores",
    "REP": "rounds played, rounds elected to play, games elected to play, ge",
    "STD": "standard points",
    "TPN": "pairing number, tournament pairing number, starting number, seed",
    "BH": "buchholz, bucholz, buchholtz",
    "AOB": "average buchholz, average buchholz of opponents, average of opponents buchholz",
    "FB": "fore buchholz",
    "SB": "sonneborn berger, sonneborn, berger, neustadtl",
    "KS": "koya, koya system",
    "ARO": "average rating, average rating of opponents, average opponent rating",
    "TPR": "performance, performance rating, tournament performance rating",
    "PTP": "perfect performance, perfect tournament performance",
    "APRO": "average performance, average performance of opponents",
    "APPO": "average perfect performance, average perfect performance of opponents",
    "RTNG": "rating",
    "BHNB": "buchholz without bye points, buchholz without byes",
    "MM": "modified median",
    "SOLK": "solkoff",
    "CUM": "cumulative",
    "OCUM": "opposition cumulative, cumulative of opposition, opponents cumulative",
    "KASH": "kashdan",
    "PCT": "percentage",
    "BH/M1": "median, median buchholz",
    "BH/M2": "median 2, median buchholz 2",
}
_MODIFIER_WORDS = {
    "cut": "C",
    "median": "M",
    "limit": "L",
    "reverse": "R",
    "reversed": "R",
    "fore": "F",
    "last round drawn": "F",
    "forfeits as played": "P",
}
_LAST_MODIFIER = re.compile(
    rf"(.*?)(?:[-/ (]+|(?=(?:cut|c|m)[0-9]))({'|'.join(_MODIFIER_WORDS)}|[cmlpfrg])"
    r"(?: ?([-+]?[0-9]+))?\)?"
)


@dataclass
class UnknownTiebreakPreset(Refusal):
    name: str


@dataclass
class TooManyTiebreaks(Refusal):
    most: int


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


_CODES = {_letters(base): base for base in BASES} | {
    _letters(name): code for code, names in _PLAIN_NAMES.items() for name in names.split(",")
}


def preset_named(text: str) -> str | None:
    """`us-chess` for "US Chess"; None if the text is no preset's name."""
    return next((preset for preset in PRESETS if _letters(preset) == _letters(text)), None)


def preset_order(name: str, round_robin: bool) -> tuple[str, ...]:
    preset = name if name in PRESETS else preset_named(name)
    if preset is None:
        raise UnknownTiebreakPreset(name[:40])
    return PRESETS[preset][round_robin]


def parse_order(text: str) -> tuple[str, ...]:
    """Codes or plain names, as codes. Points come first anyway, so a leading PTS is dropped."""
    return read_order(text, _code_of, parse_code)


def read_order(
    text: str, code_of: Callable[[str], str], check: Callable[[str], object]
) -> tuple[str, ...]:
    """`code_of` gives a name's code, or "" if it has none, and `check` refuses an unfit code."""
    parts = re.split(r"(?i)[,;>\n]|\b(?:and )?then\b", text)
    names = [" ".join(name.split()) for name in parts if name.strip()]
    if len(names) > MAX_TIEBREAKS:
        raise TooManyTiebreaks(MAX_TIEBREAKS)
    codes = [code for name in names for code in _codes_of(name, code_of)]
    if len(codes) > MAX_TIEBREAKS:
        raise TooManyTiebreaks(MAX_TIEBREAKS)
    for code in codes:
        check(code)
    return tuple(code for code in codes if code != "PTS" or codes[0] != "PTS")


def _codes_of(name: str, code_of: Callable[[str], str]) -> list[str]:
    if code := code_of(name):
        return [code]
    codes = [code_of(word) for word in name.split()[: MAX_TIEBREAKS + 1]]
    if not all(codes):
        raise UnknownTiebreak(name[:40])
    return codes


def _code_of(name: str) -> str:
    """Empty if the name means nothing."""
    if len(name) > 100:
        return ""
    # Dashes, and the dotted and dotless i of a Turkish keyboard.
    text = unicodedata.normalize("NFKC", name).translate(str.maketrans("–—−İı", "---ii")).lower()
    modifiers = ""
    while (code := _CODES.get(_letters(text))) is None:
        match = _LAST_MODIFIER.fullmatch(text.strip())
        if match is None:
            return ""
        text, word, amount = match.groups(default="")
        modifiers = f"/{_modifier(word, amount)}{modifiers}"
    return code + modifiers


def _modifier(word: str, amount: str) -> str:
    letter = _MODIFIER_WORDS.get(word, word.upper())
    if letter in "CM":
        return letter + (amount.lstrip("-") or "1")
    return f"L{int(amount):+}" if letter == "L" and amount else letter + amount
