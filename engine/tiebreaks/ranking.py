"""Ranks a crosstable, and shows where one player's tie-break value comes from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, repeat
from math import inf, lcm

from engine.crosstable import Crosstable
from engine.immutable import immutable
from engine.tiebreaks import encounter, opponents, own_record, ratings, us_chess
from engine.tiebreaks.codes import Code, parse_code
from engine.tiebreaks.sheet import Rule, Sheet, sheet_of
from engine.tiebreaks.sums import plain_sums
from engine.tiebreaks.working import Method, Working, ratio

# Every base code but DE, which has no value outside a group of tied players.
_RULES: dict[str, Rule] = {
    "PTS": own_record.points,
    "PCT": own_record.percentage,
    "WIN": own_record.wins,
    "WON": own_record.games_won,
    "BPG": own_record.games_with_black,
    "BWG": own_record.wins_with_black,
    "PS": own_record.progressive_score,
    "REP": own_record.rounds_elected_to_play,
    "STD": own_record.standard_points,
    "TPN": own_record.pairing_number,
    "BH": opponents.buchholz,
    "AOB": opponents.average_buchholz,
    "FB": opponents.fore_buchholz,
    "SB": opponents.sonneborn_berger,
    "KS": opponents.koya,
    "BHNB": opponents.buchholz_without_byes,
    "ARO": ratings.average_rating,
    "TPR": ratings.performance,
    "PTP": ratings.perfect_performance,
    "APRO": ratings.average_performance,
    "APPO": ratings.average_perfect_performance,
    "RTNG": ratings.own_rating,
    "MM": us_chess.modified_median,
    "SOLK": us_chess.solkoff,
    "CUM": us_chess.cumulative,
    "OCUM": us_chess.opposition_cumulative,
    "KASH": us_chess.kashdan,
}

_Values = Mapping[int, Fraction | None]
_POINTS, _ZERO = Code("PTS"), Fraction(0)


@immutable()
class Ranked:
    """`values` follows the order. For DE it is the place among the tied, if DE separated them."""

    number: int
    rank: int
    points: Fraction
    values: tuple[Fraction | None, ...]


@dataclass(frozen=True, slots=True)
class Element:
    """`opponent` is None for a bye, and for the dummy that stands in for an unplayed game."""

    round: int
    opponent: int | None
    amount: Fraction
    cut: bool = False


@dataclass(frozen=True, slots=True)
class Breakdown:
    code: str
    value: Fraction | None
    method: Method
    elements: tuple[Element, ...]


def rank(
    table: Crosstable, order: Sequence[str], *, unrated: int | None = None
) -> tuple[Ranked, ...]:
    """Ranks the players, best first. Points come first unless the order places PTS itself.

    `unrated` stands in for missing ratings. Players still level share a rank, in number order.
    """
    sheet = sheet_of(table, unrated)
    codes = _with_points(order)
    groups, columns = _apply(sheet, codes)
    points = columns[codes.index(_POINTS)]
    sheet.clear()
    return ranked_rows(groups, points, columns[len(columns) - len(order) :])


def ranked_rows(
    groups: list[list[int]], points: _Values, shown: Sequence[_Values]
) -> tuple[Ranked, ...]:
    """A row for each member of these groups, which are in order and each share a rank."""
    places: dict[int, int] = {}
    for group in groups:
        places |= dict.fromkeys(sorted(group), len(places) + 1)
    own = [_ZERO if each is None else each for each in map(points.get, places)]
    columns = [map(column.get, places) for column in shown]
    values = zip(*columns, strict=True) if shown else repeat(())
    return tuple(map(Ranked, places, places.values(), own, values))


def breakdown(
    table: Crosstable,
    code: str,
    number: int,
    *,
    unrated: int | None = None,
    after: Sequence[str] = (),
) -> Breakdown:
    """Shows how a value was reached. `after` is the order before `code`, which DE depends on."""
    sheet = sheet_of(table, unrated)
    parsed = parse_code(code)
    if parsed.base == "DE":
        working = _encounter_working(sheet, parsed, number, _with_points(after))
    else:
        working = _RULES[parsed.base](sheet, parsed, number)
    elements = [
        Element(term.round, term.opponent, Fraction(term.amount, working.unit), cut)
        for terms, cut in ((working.kept, False), (working.cut, True))
        for term in terms
    ]
    elements.sort(key=lambda element: element.round)
    return Breakdown(code, working.value, working.method, tuple(elements))


def _with_points(order: Sequence[str]) -> list[Code]:
    return [parse_code(code) for code in (order if "PTS" in order else ("PTS", *order))]


def _apply(sheet: Sheet, codes: Sequence[Code]) -> tuple[list[list[int]], list[_Values]]:
    """The groups still tied after these tie-breaks, best first, and the values of each."""
    groups = [list(sheet.rows)]
    columns = []
    for code in codes:
        if sums := _sums(sheet, code):
            groups = _split(groups, sums[0], descending=not code.reverse)
            columns.append(_as_values(*sums))
        else:
            is_encounter = code.base == "DE"
            columns.append(_places(sheet, code, groups) if is_encounter else values_of(sheet, code))
            groups = split_by_values(groups, columns[-1], code)
    return groups, columns


def split_by_values(groups: list[list[int]], values: _Values, code: Code) -> list[list[int]]:
    """Splits each tied group by one tie-break's values, best first."""
    contested = {n: values.get(n) for group in groups if len(group) > 1 for n in group}
    return _split(groups, _sort_keys(contested, code), descending=False)


def _split(
    groups: list[list[int]], keys: Mapping[int, float], *, descending: bool
) -> list[list[int]]:
    key = keys.__getitem__
    split: list[list[int]] = []
    for group in groups:
        if len(group) == 1:
            split.append(group)
        else:
            for _, tied in groupby(sorted(group, key=key, reverse=descending), key):
                split.append([*tied])
    return split


def _sort_keys(values: _Values, code: Code) -> dict[int, float]:
    """Whole numbers, which compare many times faster than fractions. No value sorts last."""
    lower_first = (code.base in ("DE", "TPN")) != code.reverse
    given = {n: value.as_integer_ratio() for n, value in values.items() if value is not None}
    scale = lcm(*{below for _, below in given.values()}) * (1 if lower_first else -1)
    whole = {n: above * scale // below for n, (above, below) in given.items()}
    return dict.fromkeys(values, inf) | whole


def values_of(sheet: Sheet, code: Code) -> _Values:
    if sums := _sums(sheet, code):
        return _as_values(*sums)
    return {n: working.value for n, working in sheet.workings(_RULES[code.base], code).items()}


def _sums(sheet: Sheet, code: Code) -> tuple[dict[int, int], int] | None:
    """Everyone's value as a whole number, and its unit, if the tie-break is a plain sum."""
    if (found := plain_sums(sheet, code)) is None:
        return None
    sums, unit = found
    if len(sums) == len(sheet.rows):
        return found
    rest = {
        n: int(sum([term.amount for term in _RULES[code.base](sheet, code, n).kept]))
        for n in sheet.rows.keys() - sums.keys()
    }
    return sums | rest, unit


def _as_values(sums: dict[int, int], unit: int) -> _Values:
    return dict(zip(sums, map(ratio, sums.values(), repeat(unit)), strict=True))


def _places(sheet: Sheet, code: Code, groups: list[list[int]]) -> _Values:
    return places_of(encounter.separate(sheet, code, group) for group in groups if len(group) > 1)


def places_of(split: Iterable[list[list[int]]]) -> _Values:
    """Everyone's place within their tied group, for each group that was split."""
    places: dict[int, Fraction] = {}
    for parts in split:
        place = 1
        for part in parts if len(parts) > 1 else ():
            places |= dict.fromkeys(part, Fraction(place))
            place += len(part)
    return places


def _encounter_working(sheet: Sheet, code: Code, number: int, before: Sequence[Code]) -> Working:
    tied = next(group for group in _apply(sheet, before)[0] if number in group)
    terms = encounter.encounters(sheet, code, number, set(tied))
    return Working(_places(sheet, code, [tied]).get(number), Method.PLACE, terms, unit=sheet.unit)
