"""Tie-breaks from a player's own results (C.07 article 7)."""

from collections.abc import Iterable
from fractions import Fraction

from engine.crosstable import PLAYED, Colour, Mark
from engine.tiebreaks.codes import Code
from engine.tiebreaks.sheet import Round, Sheet
from engine.tiebreaks.working import Method, Term, Working, total


def points(sheet: Sheet, code: Code, player: int) -> Working:
    """PTS. Unlike a tie-break, it has a bye's points as soon as the round is paired."""
    terms = [
        Term(round, cell.opponent, cell.points.numerator * sheet.unit // cell.points.denominator)
        for round, cell in enumerate(sheet.cells[player], 1)
        if cell.mark is not Mark.PENDING
    ]
    return total(terms, code, sheet.unit)


def percentage(sheet: Sheet, code: Code, player: int) -> Working:
    """PCT, which is not FIDE's: the share of the possible points in games that were played.

    It has no value with fewer games than the code asks for, or else than half of the rounds.
    """
    points = [game.points for game in _games(sheet, player)]
    if not points or len(points) < (code.least_games or sheet.rounds / 2):
        return Working(None, Method.GIVEN)
    return Working(Fraction(100 * sum(points), len(points) * sheet.win), Method.GIVEN)


def wins(sheet: Sheet, code: Code, player: int) -> Working:
    """WIN, 7.1."""
    return _count([round for round in sheet.rows[player] if round.points == sheet.win], code)


def games_won(sheet: Sheet, code: Code, player: int) -> Working:
    """WON, 7.2."""
    return _count((game for game in _games(sheet, player) if game.mark is Mark.WIN), code)


def games_with_black(sheet: Sheet, code: Code, player: int) -> Working:
    """BPG, 7.3."""
    return _count((g for g in _games(sheet, player) if g.colour is Colour.BLACK), code)


def wins_with_black(sheet: Sheet, code: Code, player: int) -> Working:
    """BWG, 7.4."""
    games = _games(sheet, player)
    return _count((g for g in games if g.colour is Colour.BLACK and g.mark is Mark.WIN), code)


def progressive_score(sheet: Sheet, code: Code, player: int) -> Working:
    """PS, 7.5. The earliest round is the least significant."""
    terms = []
    score = 0
    for round in sheet.rows[player]:
        score += round.points
        terms.append(Term(round.number, round.opponent, score, round.number))
    return total(terms, code, sheet.unit)


def rounds_elected_to_play(sheet: Sheet, code: Code, player: int) -> Working:
    """REP, 7.6."""
    return _count((r for r in sheet.rows[player] if not is_voluntary(r)), code)


def standard_points(sheet: Sheet, code: Code, player: int) -> Working:
    """STD, 7.7."""
    terms = []
    for round in sheet.rows[player]:
        par = sheet.draw
        if round.opponent and round.mark in PLAYED:
            par = int(sheet.cells[round.opponent][round.number - 1].points * sheet.unit)
        halves = (round.points >= par) + (round.points > par)
        terms.append(Term(round.number, round.opponent, halves))
    return total(terms, code, 2)


def pairing_number(sheet: Sheet, code: Code, player: int) -> Working:
    """TPN, 7.8."""
    return Working(Fraction(player), Method.GIVEN)


def is_voluntary(round: Round) -> bool:
    """A requested bye or a forfeit loss (16.1)."""
    return round.mark in (Mark.HALF_BYE, Mark.ZERO_BYE, Mark.FORFEIT_LOSS)


def _games(sheet: Sheet, player: int) -> Iterable[Round]:
    # 15.2 can be read as counting a round robin's forfeit wins here. FIDE's checker does not.
    return (game for _, game in sheet.games(player, with_forfeits=False))


def _count(rounds: Iterable[Round], code: Code) -> Working:
    return total([Term(round.number, round.opponent, 1) for round in rounds], code)
