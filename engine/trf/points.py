"""What each result is worth: records 162 and 299, and the engines' XXS and BB records."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from engine.crosstable import Colour, Mark, Scoring
from engine.trf.refusals import Part
from engine.trf.text import Line

# By JaVaFo's names, which are the finest.
_PLAYED_KEYS = {Mark.WIN: "W", Mark.DRAW: "D", Mark.LOSS: "L"}
_UNPLAYED_KEYS = {
    Mark.FORFEIT_WIN: "FW",
    Mark.FORFEIT_LOSS: "FL",
    Mark.PAIRING_BYE: "PAB",
    Mark.FULL_BYE: "FPB",
    Mark.HALF_BYE: "HPB",
    Mark.ZERO_BYE: "ZPB",
}
_SHORTHANDS = {
    "W": "WW BW FW FPB",
    "D": "WD BD HPB",
    "L": "WL BL",
    "A": "FL ZPB",
    "Z": "FL ZPB",
    "P": "PAB",
    "X": "",
    "BBW": "WW BW FW FPB",
    "BBD": "WD BD HPB",
    "BBL": "WL BL",
    "BBZ": "ZPB",
    "BBF": "FL",
    "BBU": "PAB",
}
_STANDARD = {
    **dict.fromkeys(("WW", "BW", "FW", "FPB", "PAB"), Fraction(1)),
    **dict.fromkeys(("WD", "BD", "HPB"), Fraction(1, 2)),
    **dict.fromkeys(("WL", "BL", "FL", "ZPB"), Fraction(0)),
}
RECORDS = ("162", "XXS", *(name for name in _SHORTHANDS if name.startswith("BB")))

Worth = dict[tuple[Mark, Colour | None], Fraction]


def read_points(lines: Iterable[Line]) -> tuple[Scoring, Worth]:
    values = dict(_STANDARD)
    bye_is_stated = False
    for line in lines:
        for name, text in _settings(line):
            if name not in _SHORTHANDS and name not in values:
                raise line.bad(Part.POINTS, name)
            keys = _SHORTHANDS.get(name, name).split()
            values |= dict.fromkeys(keys, line.points(text))
            bye_is_stated |= "PAB" in keys
        # Only under XXS does the bye stay at one point when a win is worth more.
        if not bye_is_stated and line.record != "XXS":
            values["PAB"] = values["WW"]
    worth: Worth = {}
    for colour in (*Colour, None):
        side = "B" if colour is Colour.BLACK else "W"
        worth |= {(mark, colour): values[side + key] for mark, key in _PLAYED_KEYS.items()}
        worth |= {(mark, colour): values[key] for mark, key in _UNPLAYED_KEYS.items()}
        worth[Mark.PENDING, colour] = Fraction(0)
    return Scoring(values["WW"], values["WD"], values["WL"], values["PAB"]), worth


def _settings(line: Line) -> Iterator[tuple[str, str]]:
    if line.record.startswith("BB"):
        yield line.record, line.value
        return
    words = re.findall("[A-Z]+|[^A-Z= \t]+", line.value.upper())
    if len(words) % 2 or len(words) > 40:
        raise line.bad(Part.POINTS, line.value)
    yield from zip(words[::2], words[1::2], strict=True)
