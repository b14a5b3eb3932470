"""Pairs the round again, and tells one team the reasons for its match or its bye."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from engine.statements import Statement
from engine.teams.swiss import reasons
from engine.teams.swiss.bracket import Bracket, Pairs
from engine.teams.swiss.colours import allocate
from engine.teams.swiss.entrants import Entrant, entrants, scorer_for
from engine.teams.swiss.pool import Pool
from engine.teams.swiss.rounds import brackets, bye_order, choose_bye
from engine.teams.table import TeamField


def explain(field: TeamField, team: int, instead: int | None = None) -> tuple[Statement, ...]:
    """The reasons, and why the team does not meet `instead`. An absent team has none.

    Without `instead`, it answers for the opponent that the order of numbers alone would give.
    """
    scorer = scorer_for(field)
    pool = Pool(entrants(field, scorer))
    bye = choose_bye(pool, field.round)
    if bye and bye.number == team:
        return tuple(_bye_reasons(pool, bye, scorer.unit))
    for bracket in brackets(pool, bye):
        for entrant in bracket.teams:
            if entrant.number == team:
                paired = _PairedBracket(field, bracket, bracket.pairs(), bye, scorer.unit)
                return tuple(paired.reasons_for(entrant, instead))
    return ()


def _bye_reasons(pool: Pool, bye: Entrant, unit: int) -> Iterator[Statement]:
    yield reasons.TeamHasBye(bye.number, Fraction(bye.score, unit))
    ordered = sorted(pool.teams, key=bye_order)
    for team in ordered[: ordered.index(bye)]:
        yield reasons.TeamPassedOverForBye(team.number, "needed" if team.may_have_bye else "barred")


@dataclass
class _PairedBracket:
    field: TeamField
    bracket: Bracket
    pairs: Pairs
    bye: Entrant | None
    unit: int

    def reasons_for(self, team: Entrant, instead: int | None) -> Iterator[Statement]:
        pair = next(pair for pair in self.pairs if team in pair)
        opponent = pair[pair[0] is team]
        if team.score == opponent.score:
            yield reasons.TeamsOnSameScore(team.number, opponent.number, self._points(team.score))
        else:
            yield self._moved_up(*sorted(pair, key=lambda side: side.score))
        for side in pair:
            if virtual := side.score - side.primary:
                yield reasons.TeamHasVirtualPoints(side.number, self._points(virtual))
        teams = self.bracket.teams
        other = instead or teams[teams.index(team) - len(teams) // 2].number
        if other not in (team.number, opponent.number):
            yield reasons.TeamsNotPaired(team.number, other, self._why_not(team, other))
        white, black, rule = allocate(*pair, self.field.table.rules)
        yield reasons.TeamHasWhite(white.number, black.number, rule)

    def _points(self, units: int) -> Fraction:
        return Fraction(units, self.unit)

    def _moved_up(self, lower: Entrant, higher: Entrant) -> Statement:
        residents = Pool([team for team in self.bracket.teams if team.score == higher.score])
        joined = len(self.bracket.teams) - len(residents.teams)
        spare = [1 << i for i in range(len(residents.teams))] if joined % 2 else [0]
        if joined == 1:
            cause = "odd"
        elif any(residents.pairable(residents.everyone ^ bit) for bit in spare):
            cause = "rest"
        else:
            cause = "met"
        low, high = self._points(lower.score), self._points(higher.score)
        return reasons.TeamMovedUp(lower.number, low, higher.number, high, cause)

    def _why_not(self, team: Entrant, number: int) -> str:
        if frozenset((team.number, number)) in self.field.kept_apart:
            return "apart"
        if number in team.barred:
            return "met"
        if number in self.field.absent or (self.bye and self.bye.number == number):
            return "out"
        other = next((t for t in self.bracket.teams if t.number == number), None)
        if other is None or self.bracket.score not in (team.score, other.score):
            return "bracket"
        rest = Pool([t for t in self.bracket.teams if t not in (team, other)])
        if not rest.pairable(rest.everyone):
            return "rest"
        forced = [(team, other), *Bracket(self.bracket.score, rest.teams).pairs()]
        costs = [sum(self.bracket.cost(*pair) for pair in pairs) for pairs in (self.pairs, forced)]
        if len({cost // len(self.bracket.teams) for cost in costs}) > 1:
            return "colours"
        return "order" if costs[0] == costs[1] else "floats"
