"""Swiss histories to pair from."""

from engine.crosstable import Card, Cell, Colour, Crosstable, Mark, Scoring
from engine.pairing.field import Field

SCORING = Scoring()
MARKS = {
    ">": (Mark.WIN, Mark.LOSS),
    "=": (Mark.DRAW, Mark.DRAW),
    "<": (Mark.LOSS, Mark.WIN),
    "+": (Mark.FORFEIT_WIN, Mark.FORFEIT_LOSS),
}


def field_after(size, *rounds, planned=9, apart=(), **details):
    """A round reads `1>4 2=5 3<6 7+8 9`: White first, `+` a forfeit, a lone number the bye."""
    cells = {number: [] for number in range(1, size + 1)}
    for text in rounds:
        row = dict.fromkeys(cells, _cell(Mark.ZERO_BYE))
        for board in text.split():
            sign = board.strip("0123456789")
            if not sign:
                row[int(board)] = _cell(Mark.PAIRING_BYE)
                continue
            white, black = map(int, board.split(sign))
            row[white] = _cell(MARKS[sign][0], black, Colour.WHITE)
            row[black] = _cell(MARKS[sign][1], white, Colour.BLACK)
        for number, cell in row.items():
            cells[number].append(cell)
    cards = tuple(Card(number, None, tuple(row)) for number, row in cells.items())
    kept_apart = frozenset(map(frozenset, apart))
    return Field(Crosstable(cards, SCORING, planned), kept_apart=kept_apart, **details)


def with_results(pairing, random):
    boards = [f"{white}{random.choice('>>=<<')}{black}" for white, black in pairing.pairs]
    return " ".join([*boards, str(pairing.bye or "")])


def meetings(pairing):
    return {tuple(sorted(pair)) for pair in pairing.pairs}


def every_round(players):
    """All the ways to pair an even number of players."""
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_round([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


def _cell(mark, opponent=None, colour=None):
    return Cell(mark, SCORING.points(mark), opponent, colour)
