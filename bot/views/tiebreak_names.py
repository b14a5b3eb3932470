"""A tie-break's code, such as BH/C1, in a reader's words."""

from collections.abc import Iterator
from fractions import Fraction

from bot.text.wording import Words
from engine.tiebreaks import Code, parse_code


def tiebreak_name(words: Words, code: str) -> str:
    parsed = parse_code(code)
    name = words(f"tiebreak-name-{parsed.base.lower()}")
    for modifier, arguments in _modifiers(parsed):
        name = words(f"tiebreak-name-{modifier}", name=name, **arguments)
    return name


def tiebreak_explanation(words: Words, code: str) -> str:
    """One sentence, and one more for each modifier."""
    parsed = parse_code(code)
    parts = [(parsed.base.lower(), {}), *_modifiers(parsed)]
    return " ".join(words(f"tiebreak-about-{part}", **arguments) for part, arguments in parts)


def _modifiers(code: Code) -> Iterator[tuple[str, dict[str, object]]]:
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
