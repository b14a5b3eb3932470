"""The tie-breaks of US Chess rule 34E, which treat unplayed rounds otherwise than FIDE's."""

from dataclasses import replace

from engine.crosstable import PLAYED, Mark
from engine.tiebreaks.codes import Code
from engine.tiebreaks.sheet import Round, Sheet
from engine.tiebreaks.working import Term, Working, total

_KASHDAN_POINTS = {Mark.WIN: 4, Mark.DRAW: 2, Mark.LOSS: 1}


def modified_median(sheet: Sheet, code: Code, player: int) -> Working:
    """MM, 34E1: a plus score drops the lowest, a minus score the highest, an even one both."""
    dropped = 2 if sheet.rounds >= 9 else 1
    lead = 2 * sheet.points[player] - sheet.win * len(_rounds(sheet, player))
    cuts = replace(code, cut_low=dropped * (lead >= 0), cut_high=dropped * (lead <= 0))
    return solkoff(sheet, cuts, player)


def solkoff(sheet: Sheet, code: Code, player: int) -> Working:
    """SOLK, 34E2."""
    return _sum_of_opponents(sheet, code, player, sheet.scores(_adjusted))


def cumulative(sheet: Sheet, code: Code, player: int) -> Working:
    """CUM, 34E3."""
    return total(_running_scores(sheet, player), code, sheet.unit)


def opposition_cumulative(sheet: Sheet, code: Code, player: int) -> Working:
    """OCUM."""
    return _sum_of_opponents(sheet, code, player, sheet.scores(_cumulative))


def kashdan(sheet: Sheet, code: Code, player: int) -> Working:
    """KASH, 34E7."""
    rounds = _rounds(sheet, player)
    return total([Term(r.number, r.opponent, _KASHDAN_POINTS.get(r.mark, 0)) for r in rounds], code)


def _rounds(sheet: Sheet, player: int) -> list[Round]:
    """Without the rest rounds of a round robin."""
    return [round for round in sheet.rows[player] if round.opponent or not sheet.table.round_robin]


def _adjusted(sheet: Sheet, player: int) -> int:
    return sum(r.points if r.mark in PLAYED else sheet.draw for r in _rounds(sheet, player))


def _running_scores(sheet: Sheet, player: int) -> list[Term]:
    """Points from a bye or a forfeit are taken off once, in the round that gave them."""
    terms = []
    score = 0
    for round in sheet.rows[player]:
        earned = round.points if round.mark in PLAYED else 0
        terms.append(Term(round.number, round.opponent, score + earned))
        score += round.points
    return terms


def _cumulative(sheet: Sheet, player: int) -> int:
    return sum(int(term.amount) for term in _running_scores(sheet, player))


def _sum_of_opponents(sheet: Sheet, code: Code, player: int, values: dict[int, int]) -> Working:
    terms = [
        Term(round.number, round.opponent, values[round.opponent])
        if round.opponent and round.mark in PLAYED
        else Term(round.number, None, 0)
        for round in _rounds(sheet, player)
    ]
    return total(terms, code, sheet.unit)
