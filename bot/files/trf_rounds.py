"""The rounds of a report file as games and byes."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count

from engine.crosstable import BYES, Card, Colour, Mark
from engine.tournament.games import Backing, Bye, Game, Method, Result, Round
from engine.trf import Report

_RESULTS = {(result.mark(Colour.WHITE), result.mark(Colour.BLACK)): result for result in Result}
# What some programs write for a round without an opponent.
_AS_BYE = {Mark.WIN: Mark.FULL_BYE, Mark.FORFEIT_WIN: Mark.FULL_BYE, Mark.DRAW: Mark.HALF_BYE}


def rounds_of(report: Report, how_many: int) -> tuple[Round, ...]:
    """A file has no board numbers, so boards follow the scores, as FIDE orders them."""
    cards, ids = report.table.cards, count(1)
    scores = {card.number: Fraction(0) for card in cards}

    def precedence(pair: tuple[int, int]) -> tuple[Fraction, Fraction, int]:
        higher = min(pair, key=lambda number: (-scores[number], number))
        return -scores[higher], -scores[pair[0]] - scores[pair[1]], higher

    rounds = []
    for number in range(1, how_many + 1):
        games = []
        for board, pair in enumerate(sorted(pairs_in(report, number), key=precedence), 1):
            result = _result(report, number, *pair)
            backing = Backing.RULING if result else None
            late = result is None and number < how_many
            games.append(
                Game(
                    next(ids), number, board, *pair, result=result, backing=backing, postponed=late
                )
            )
        rounds.append(Round(number, Method.IMPORTED, tuple(games), tuple(_byes(cards, number))))
        for card in cards:
            scores[card.number] += card.cells[number - 1].points
    return tuple(rounds)


def pairs_in(report: Report, number: int) -> Iterator[tuple[int, int]]:
    """White first. In a forfeit written without colours, that is the lower number."""
    cards = report.table.cards
    for card in cards:
        cell = card.cells[number - 1]
        if cell.opponent and card.number < cell.opponent:
            other = cards[cell.opponent - 1].cells[number - 1]
            has_black = cell.colour is Colour.BLACK or other.colour is Colour.WHITE
            yield (cell.opponent, card.number) if has_black else (card.number, cell.opponent)


def _result(report: Report, number: int, white: int, black: int) -> Result | None:
    cards = report.table.cards
    marks = cards[white - 1].cells[number - 1].mark, cards[black - 1].cells[number - 1].mark
    return _RESULTS.get(marks)


def _byes(cards: tuple[Card, ...], number: int) -> Iterator[Bye]:
    for card in cards:
        cell = card.cells[number - 1]
        mark = _AS_BYE.get(cell.mark, cell.mark)
        if cell.opponent is None and mark in BYES - {Mark.ZERO_BYE}:
            yield Bye(card.number, mark, unpaired=mark is Mark.PAIRING_BYE)
