"""The Keizer ranking: every place has a value, and points are shares of those values."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from operator import mul

from engine.crosstable import Cell, Mark
from engine.formats.scoresheet import Scoresheet
from engine.tournament.settings import KeizerShares, Settings

_OF_OPPONENT = {Mark.WIN: Fraction(1), Mark.FORFEIT_WIN: Fraction(1), Mark.DRAW: Fraction(1, 2)}


@dataclass(frozen=True, slots=True)
class Earning:
    """What one game, or its absence, brings: a share of the value of `source`."""

    round: int
    mark: Mark
    source: int
    share: Fraction


@dataclass(frozen=True, slots=True)
class Ladder:
    # From first place down. Level players keep the order they had.
    ranking: tuple[int, ...]
    scores: Mapping[int, Fraction]
    # Those that the scores were counted with: by the ranking before the latest round.
    values: Mapping[int, int]


def ladder(sheet: Scoresheet, settings: Settings) -> Ladder:
    """After each round, every round so far is scored again, once, with the latest values."""
    ranking = [side[0] for side in sheet.sides]
    top = settings.top_value or (3 * len(ranking) + 1) // 2
    of_own = own_shares(settings.shares)
    # Counted in whole parts of a point: a season of fractions would take seconds.
    parts = lcm(*(share.denominator for share in (_OF_OPPONENT | of_own).values()))
    worth = {mark: int(share * parts) for mark, share in (_OF_OPPONENT | of_own).items()}
    # By player and then by source, the parts of the source's value that the player has earned.
    claims = {player: {player: parts} for player in ranking}
    values = _values(ranking, top)
    totals = {player: value * parts for player, value in values.items()}
    for first in range(0, sheet.table.rounds, settings.games):
        values = _values(ranking, top)
        for (player, claim), card in zip(claims.items(), sheet.table.cards, strict=True):
            for cell in card.cells[first : first + settings.games]:
                if earned := worth.get(cell.mark):
                    source = _source(sheet, player, cell, of_own)
                    claim[source] = claim.get(source, 0) + earned
            totals[player] = sum(map(mul, map(values.__getitem__, claim), claim.values()))
        ranking.sort(key=lambda player: -totals[player])
    scores = {player: Fraction(total, parts) for player, total in totals.items()}
    return Ladder(tuple(ranking), scores, values)


def _values(ranking: list[int], top: int) -> dict[int, int]:
    # A field can outgrow its top value, and a win must never cost points.
    return {player: max(top - place, 1) for place, player in enumerate(ranking)}


def earnings(sheet: Scoresheet, player: int, settings: Settings) -> Iterator[Earning]:
    of_own = own_shares(settings.shares)
    for index, cell in enumerate(sheet.table.cards[sheet.numbers[player] - 1].cells):
        share = (_OF_OPPONENT | of_own).get(cell.mark, Fraction(0))
        source = _source(sheet, player, cell, of_own)
        yield Earning(index // settings.games + 1, cell.mark, source, share)


def _source(sheet: Scoresheet, player: int, cell: Cell, of_own: Container[Mark]) -> int:
    """Whose value the cell earns a share of."""
    return sheet.side(cell.opponent)[0] if cell.opponent and cell.mark not in of_own else player


def own_shares(shares: KeizerShares) -> dict[Mark, Fraction]:
    return {
        Mark.PAIRING_BYE: shares.bye,
        Mark.FULL_BYE: shares.club_duty,
        Mark.HALF_BYE: shares.excused,
        Mark.ZERO_BYE: shares.unexcused,
        Mark.FORFEIT_LOSS: shares.unexcused,
    }
