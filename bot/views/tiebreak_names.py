"""A tie-break's code, such as BH/C1, in a reader's words."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from bot.text.wording import Words
from engine.teams.tiebreaks import parse_team_code
from engine.teams.tiebreaks.codes import TEAM_BASES
from engine.tiebreaks import Code, parse_code

_Part = tuple[str, dict[str, object]]


@lru_cache(maxsize=256)
def tiebreak_name(words: Words, code: str) -> str:
    return _name(words, _any_parts(code))


def tiebreak_explanation(words: Words, code: str) -> str:
    """One sentence, and one more for each modifier."""
    return _explanation(words, _any_parts(code))


def team_tiebreak_name(words: Words, code: str) -> str:
    return _name(words, _team_parts(code))


def _name(words: Words, parts: list[_Part]) -> str:
    name = words(f"tiebreak-name-{parts[0][0]}")
    for modifier, arguments in parts[1:]:
        name = words(f"tiebreak-name-{modifier}", name=name, **arguments)
    return name


def _explanation(words: Words, parts: list[_Part]) -> str:
    return " ".join(words(f"tiebreak-about-{part}", **arguments) for part, arguments in parts)


def _parts(code: Code) -> list[_Part]:
    return [(code.base.lower(), {}), *_modifiers(code)]


def _any_parts(code: str) -> list[_Part]:
    base = code.partition("/")[0]
    return _team_parts(code) if ":" in base or base in TEAM_BASES else _parts(parse_code(code))


def _team_parts(code: str) -> list[_Part]:
    parsed = parse_team_code(code)
    parts = _parts(parsed.code)
    if parsed.score:
        parts.insert(1, (f"in-{parsed.score.lower()}", {}))
    return parts


def _modifiers(code: Code) -> Iterator[_Part]:
    if code.cut_low:
        yield "median" if code.cut_high else "cut", {"count": code.cut_low}
    if code.limit:
        halves = abs(code.limit)
        amounts: dict[str, object] = {"halves": halves, "points": Fraction(halves, 2)}
        yield "raised" if code.limit > 0 else "lowered", amounts
    if code.least_games:
        yield "minimum", {"count": code.least_games}
    if code.forfeits_played:
        yield "forfeits", {}
    if code.fore:
        yield "fore", {}
    if code.reverse:
        yield "reverse", {}
