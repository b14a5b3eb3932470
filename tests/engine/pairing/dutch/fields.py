from dataclasses import replace

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.pairing.field import Field

RESULTS = {
    ">": (Mark.WIN, Mark.LOSS),
    "<": (Mark.LOSS, Mark.WIN),
    "=": (Mark.DRAW, Mark.DRAW),
    "+": (Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS),
    "?": (Mark.PENDING, Mark.PENDING),
}
BYES = {"U": Mark.PAIRING_BYE, "H": Mark.HALF_BYE, "F": Mark.FULL_BYE}


def field_after(players, *rounds, planned=9, **options):
    """A round reads `1>3 4=2 5U`, White first, up to 9 players. Whoever is left out was away."""
    scoring = Scoring()
    away = Cell(Mark.ZERO_BYE, scoring.points(Mark.ZERO_BYE))
    cells = {number: [away] * len(rounds) for number in range(1, players + 1)}
    for at, text in enumerate(rounds):
        for white, sign, *black in text.split():
            if not black:
                cells[int(white)][at] = Cell(BYES[sign], scoring.points(BYES[sign]))
                continue
            board = int(white), int(*black)
            for number, mark, colour in zip(board, RESULTS[sign], Colour, strict=True):
                cells[number][at] = Cell(mark, scoring.points(mark), sum(board) - number, colour)
    cards = tuple(Card(number, None, tuple(row)) for number, row in cells.items())
    return Field(Crosstable(cards, scoring, planned), **options)


def with_points(field, worth):
    cards = tuple(
        replace(card, cells=tuple(replace(c, points=worth(card, c)) for c in card.cells))
        for card in field.table.cards
    )
    return replace(field, table=replace(field.table, cards=cards))


def apart(*pairs):
    return frozenset(map(frozenset, pairs))
