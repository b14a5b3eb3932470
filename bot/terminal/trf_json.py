"""A report file's pairings and standings as JSON, for players and teams alike."""

import json
from collections.abc import Callable, Container, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from engine.pairing.field import Pairing

if TYPE_CHECKING:
    from engine.tiebreaks import Ranked

# These order the tied players without giving each a score.
_WITHOUT_VALUE = ("DE", "TPN")


def pairing_line(file: str, pairing: Pairing, file_number: Callable[[int], int]) -> str:
    pairs = [[file_number(number) for number in pair] for pair in pairing.pairs]
    bye = pairing.bye and file_number(pairing.bye)
    return json.dumps({"file": file, "pairs": pairs, "bye": bye})


def entry(
    number: int, codes: Sequence[str], ranked: "Ranked", hidden: Container[str] = ()
) -> dict[str, object]:
    values = {
        code: _json_number(value)
        for code, value in zip(codes, ranked.values, strict=True)
        if code.partition("/")[0] not in _WITHOUT_VALUE and code not in hidden
    }
    return {"number": number, "rank": ranked.rank, "values": values}


def _json_number(value: Fraction | None) -> float | None:
    if value is None:
        return None
    return value.numerator if value.denominator == 1 else float(value)
