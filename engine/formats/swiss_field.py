"""A Swiss tournament as the pairing systems read it: one cell a round, and none left open."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from fractions import Fraction

from engine.crosstable import LOSSES, PLAYED, WINS, Cell, Crosstable, Mark, Scoring


def pairing_table(table: Crosstable, legs: int) -> Crosstable:
    """Builds the table to pair from, with `legs` games a pairing. Open games count as draws."""
    if legs == 1 and Mark.PENDING not in {cell.mark for card in table.cards for cell in card.cells}:
        return Crosstable(table.cards, table.scoring, table.planned_rounds)
    cards = (
        replace(
            card,
            cells=tuple(
                _round_cell(card.cells[first : first + legs], table.scoring)
                for first in range(0, len(card.cells), legs)
            ),
        )
        for card in table.cards
    )
    scoring = Scoring(*(points * legs for points in astuple(table.scoring)))
    return Crosstable(tuple(cards), scoring, table.planned_rounds // legs)


def _round_cell(games: Sequence[Cell], scoring: Scoring) -> Cell:
    """Merges a round's games into one cell.

    It has the colour of the first game, so that players take turns to start with White.
    """
    if len(games) == 1 and games[0].mark is not Mark.PENDING:
        return games[0]
    cells = [
        replace(cell, mark=Mark.DRAW, points=scoring.draw) if cell.mark is Mark.PENDING else cell
        for cell in games
    ]
    marks = [cell.mark for cell in cells]
    if PLAYED.isdisjoint(marks):
        mark = Mark.FORFEIT_WIN if Mark.FORFEIT_WIN in marks else marks[0]
    else:
        lead = sum((each in WINS) - (each in LOSSES) for each in marks)
        mark = Mark.DRAW if lead == 0 else Mark.WIN if lead > 0 else Mark.LOSS
    return replace(cells[0], mark=mark, points=sum((cell.points for cell in cells), Fraction(0)))
