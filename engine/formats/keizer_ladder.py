"""The Keizer ranking: every place has a value, and points are shares of those values."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm

from engine.crosstable import Mark
from engine.formats.scoresheet import Scoresheet
from engine.tournament.settings import KeizerShares, Settings

_OF_OPPONENT = {Mark.WIN: Fraction(1), Mark.FORFEIT_WIN: Fraction(1), Mark.DRAW: Fraction(1, 2)}


@dataclass(frozen=True, slots=True)
class Earning:
    """What one game, or its absence, brings: a share of the value of `source`."""

    round: int
    mark: Mark
    opponent: int | None
    source: int
    share: Fraction


@dataclass(frozen=True, slots=True)
class Ladder:
    # From first place down. Level players keep the order they had.
    ranking: tuple[int, ...]
    scores: Mapping[int, Fraction]
    # Those that the scores were counted with: by the ranking before the latest round.
    values: Mapping[int, int]
    earnings: Mapping[int, tuple[Earning, ...]]


def ladder(sheet: Scoresheet, settings: Settings) -> Ladder:
    """After each round, every round so far is scored again, once, with the latest values."""
    ranking = [side[0] for side in sheet.sides]
    top = settings.top_value or (3 * len(ranking) + 1) // 2
    earnings = {player: _earnings(sheet, player, settings) for player in ranking}
    # Counted in whole parts of a point: a season of fractions would take seconds.
    parts = lcm(*{earning.share.denominator for each in earnings.values() for earning in each})
    claims = {player: Counter({player: parts}) for player in ranking}
    values = _values(ranking, top)
    totals = {player: value * parts for player, value in values.items()}
    for first in range(0, sheet.table.rounds, settings.games):
        values = _values(ranking, top)
        for player, claim in claims.items():
            for earning in earnings[player][first : first + settings.games]:
                share = earning.share
                claim[earning.source] += share.numerator * parts // share.denominator
            totals[player] = sum(values[source] * share for source, share in claim.items())
        ranking.sort(key=lambda player: -totals[player])
    scores = {player: Fraction(total, parts) for player, total in totals.items()}
    return Ladder(tuple(ranking), scores, values, earnings)


def _values(ranking: list[int], top: int) -> dict[int, int]:
    # A field can outgrow its top value, and a win must never cost points.
    return {player: max(top - place, 1) for place, player in enumerate(ranking)}


def _earnings(sheet: Scoresheet, player: int, settings: Settings) -> tuple[Earning, ...]:
    of_own = own_shares(settings.shares)
    earnings = []
    for index, cell in enumerate(sheet.table.cards[sheet.numbers[player] - 1].cells):
        opponent = sheet.side(cell.opponent)[0] if cell.opponent else None
        if opponent is None or cell.mark in of_own:
            source, share = player, of_own[cell.mark]
        else:
            source, share = opponent, _OF_OPPONENT.get(cell.mark, Fraction(0))
        earnings.append(Earning(index // settings.games + 1, cell.mark, opponent, source, share))
    return tuple(earnings)


def own_shares(shares: KeizerShares) -> dict[Mark, Fraction]:
    return {
        Mark.PAIRING_BYE: shares.bye,
        Mark.FULL_BYE: shares.club_duty,
        Mark.HALF_BYE: shares.excused,
        Mark.ZERO_BYE: shares.unexcused,
        Mark.FORFEIT_LOSS: shares.unexcused,
    }
