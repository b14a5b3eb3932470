"""The Keizer ranking: every place has a value, and points are shares of those values."""

from collections.abc import Iterator, Mapping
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
    cards, of_own = sheet.table.cards, own_shares(settings.shares)
    top = settings.top_value or (3 * len(cards) + 1) // 2
    # Counted in whole parts of a point: a season of fractions would take seconds.
    parts = lcm(2, *(share.denominator for share in of_own.values()))
    own_parts = {mark: int(share * parts) for mark, share in of_own.items()}
    # Players go by their numbers on the sheet, which are places in these lists.
    ranking = [card.number for card in cards]
    own = [parts] * (len(cards) + 1)
    beaten: list[list[int]] = [[] for _ in own]
    drawn: list[list[int]] = [[] for _ in own]
    opponents = {mark: beaten if share == 1 else drawn for mark, share in _OF_OPPONENT.items()}
    values = _values(ranking, top)
    totals = [value * parts for value in values]
    for first in range(0, sheet.table.rounds, settings.games):
        for card in cards:
            for cell in card.cells[first : first + settings.games]:
                if cell.mark in own_parts:
                    own[card.number] += own_parts[cell.mark]
                elif cell.opponent and cell.mark in opponents:
                    opponents[cell.mark][card.number].append(cell.opponent)
        values = _values(ranking, top)
        value_of = values.__getitem__
        totals = [
            value * share + parts * sum(map(value_of, wins)) + parts // 2 * sum(map(value_of, ties))
            for value, share, wins, ties in zip(values, own, beaten, drawn, strict=True)
        ]
        ranking.sort(key=totals.__getitem__, reverse=True)
    players = {number: sheet.side(number)[0] for number in ranking}
    scores = {player: Fraction(totals[number], parts) for number, player in players.items()}
    return Ladder(tuple(scores), scores, {player: values[n] for n, player in players.items()})


def _values(ranking: list[int], top: int) -> list[int]:
    values = [0] * (len(ranking) + 1)
    for place, number in enumerate(ranking):
        # A field can outgrow its top value, and a win must never cost points.
        values[number] = max(top - place, 1)
    return values


def earnings(sheet: Scoresheet, player: int, settings: Settings) -> Iterator[Earning]:
    of_own = own_shares(settings.shares)
    shares = _OF_OPPONENT | of_own
    for index, cell in enumerate(sheet.table.cards[sheet.numbers[player] - 1].cells):
        share = shares.get(cell.mark, Fraction(0))
        against = cell.opponent if cell.mark not in of_own else None
        source = sheet.side(against)[0] if against else player
        yield Earning(index // settings.games + 1, cell.mark, source, share)


def own_shares(shares: KeizerShares) -> dict[Mark, Fraction]:
    return {
        Mark.PAIRING_BYE: shares.bye,
        Mark.FULL_BYE: shares.club_duty,
        Mark.HALF_BYE: shares.excused,
        Mark.ZERO_BYE: shares.unexcused,
        Mark.FORFEIT_LOSS: shares.unexcused,
    }
