"""The school or club table of an individual tournament: the best few scores, added up."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.tournament.state import Standing, Standings


@dataclass(frozen=True, slots=True)
class SchoolRules:
    best: int = 4
    # A school with fewer players is not listed.
    least: int = 2
    # Whether those left over form a second team, and so on.
    b_teams: bool = False
    # The places in a team that only a girl or woman can fill.
    girls: int = 0


@dataclass(frozen=True, slots=True)
class SchoolRow:
    school: str
    # 0 for a school's first team.
    team: int
    counted: tuple[Standing, ...]
    rank: int = 0

    @property
    def points(self) -> Fraction:
        return sum((row.points for row in self.counted), Fraction(0))

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(row.players[0] for row in self.counted)


def school_table(
    standings: Standings, schools: Mapping[int, str], girls: Set[int], rules: SchoolRules
) -> list[SchoolRow]:
    """Ranks by points, then complete teams first, then by the players' tie-breaks added up."""
    by_school: dict[str, list[Standing]] = {}
    for row in standings.rows:
        if school := schools.get(row.players[0]):
            by_school.setdefault(school, []).append(row)
    teams = [
        SchoolRow(school, number, counted)
        for school, rows in by_school.items()
        for number, counted in enumerate(_teams(rows, girls, rules))
    ]
    # A direct encounter is a place among tied players, which means nothing in a sum.
    added = [index for index, code in enumerate(standings.tiebreaks) if not code.startswith("DE")]

    def merit(team: SchoolRow) -> tuple[object, ...]:
        sums = (sum(row.values[index] or 0 for row in team.counted) for index in added)
        return team.points, len(team.counted) == rules.best, *sums

    places: dict[tuple[object, ...], int] = {}
    return [
        replace(team, rank=places.setdefault(merit(team), place))
        for place, team in enumerate(sorted(teams, key=merit, reverse=True), 1)
    ]


def _teams(
    rows: Sequence[Standing], girls: Set[int], rules: SchoolRules
) -> Iterator[tuple[Standing, ...]]:
    reserved = min(rules.girls, rules.best)
    left = {row.players[0]: row for row in rows}
    while left:
        chosen = [player for player in left if player in girls][:reserved]
        chosen += [player for player in left if player not in chosen][: rules.best - reserved]
        if len(chosen) < min(rules.least, rules.best):
            return
        yield tuple(left.pop(player) for player in [*left] if player in chosen)
        if not rules.b_teams:
            return
